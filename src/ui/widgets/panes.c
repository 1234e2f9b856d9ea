#include "ui/widgets/panes.h"

#include <stdbool.h>

struct _FrPanes {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(FrPanes, fr_panes, GTK_TYPE_WIDGET)

enum {
  START,
  CENTRE,
  END,
  N_PARTS
};

static void list_parts(GtkWidget *widget, GtkWidget *parts[N_PARTS], int widths[N_PARTS]) {
  GtkWidget *part = gtk_widget_get_first_child(widget);
  for (int i = 0; i < N_PARTS; i++, part = gtk_widget_get_next_sibling(part)) {
    parts[i] = part;
    gtk_widget_measure(part, GTK_ORIENTATION_HORIZONTAL, -1, &widths[i], NULL, NULL, NULL);
  }
}

static void fr_panes_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline) {
  GtkWidget *parts[N_PARTS];
  int widths[N_PARTS];
  list_parts(widget, parts, widths);
  *minimum = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = widths[CENTRE] + MAX(widths[START], widths[END]);
  } else {
    for (int i = 0; i < N_PARTS; i++) {
      int height = 0;
      gtk_widget_measure(parts[i], orientation, widths[i], &height, NULL, NULL, NULL);
      *minimum = MAX(*minimum, height);
    }
  }
  *natural = *minimum;
}

static void fr_panes_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  GtkWidget *parts[N_PARTS];
  int widths[N_PARTS];
  list_parts(widget, parts, widths);
  const bool all_fit = widths[START] + widths[CENTRE] + widths[END] <= width;
  gtk_widget_set_child_visible(parts[END], all_fit);
  widths[CENTRE] = width - widths[START] - (all_fit ? widths[END] : 0);

  for (int i = 0, x = 0; i < (all_fit ? N_PARTS : END); x += widths[i++])
    gtk_widget_size_allocate(parts[i], &(GtkAllocation){x, 0, widths[i], height}, -1);
}

static void fr_panes_dispose(GObject *object) {
  for (GtkWidget *part; (part = gtk_widget_get_first_child(GTK_WIDGET(object)));)
    gtk_widget_unparent(part);
  G_OBJECT_CLASS(fr_panes_parent_class)->dispose(object);
}

static void fr_panes_class_init(FrPanesClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = fr_panes_dispose;
  GTK_WIDGET_CLASS(klass)->measure = fr_panes_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = fr_panes_size_allocate;
}

static void fr_panes_init(FrPanes *self) {}
