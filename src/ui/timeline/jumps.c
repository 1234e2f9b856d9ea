#include "ui/timeline/jumps.h"

#include "run/landmarks.h"

#include <glib/gi18n.h>

typedef struct {
  FrPlayback *playback;
  FrLandmark kind;
  bool forward;
} Jump;

static void on_jump(GtkButton *button, const Jump *jump) {
  const FrMoment moment = fr_playback_get_moment(jump->playback);
  const int64_t step = fr_landmark_find(&moment, jump->kind, jump->forward);
  if (step >= 0)
    fr_playback_seek(jump->playback, step);
  else
    gtk_widget_error_bell(GTK_WIDGET(button));
}

static void free_jump(void *jump, GClosure *closure) {
  g_free(jump);
}

static GtkWidget *new_jump_button(Jump jump) {
  GtkWidget *button =
      gtk_button_new_from_icon_name(jump.forward ? "go-next-symbolic" : "go-previous-symbolic");
  g_autofree char *name = g_strdup_printf(jump.forward ? _("%s: next") : _("%s: previous"),
                                          fr_landmark_title(jump.kind));
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_tooltip_text(button, name);
  g_signal_connect_data(button, "clicked", G_CALLBACK(on_jump), g_memdup2(&jump, sizeof jump),
                        free_jump, 0);
  return button;
}

static void add_row(GtkGrid *grid, int row, const char *title, GtkWidget *control) {
  GtkWidget *label = gtk_label_new(title);
  gtk_label_set_xalign(GTK_LABEL(label), 0);
  gtk_grid_attach(grid, label, 0, row, 1, 1);
  gtk_grid_attach(grid, control, 1, row, 1, 1);
}

static void on_step_entered(GtkSpinButton *spin, FrPlayback *playback) {
  fr_playback_seek(playback, (int64_t)gtk_spin_button_get_value(spin));
}

static GtkWidget *new_step_entry(FrPlayback *playback, const FrMoment *moment) {
  GtkWidget *spin =
      gtk_spin_button_new_with_range(0, fr_playback_get_length(playback, moment->track), 1);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), moment->step);
  gtk_accessible_update_property(GTK_ACCESSIBLE(spin), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Go to step"), -1);
  g_signal_connect_object(spin, "value-changed", G_CALLBACK(on_step_entered), playback, 0);
  return spin;
}

GtkWidget *fr_jumps_new_popover(FrPlayback *playback) {
  const FrMoment moment = fr_playback_get_moment(playback);
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 18, "margin-top",
                               6, "margin-bottom", 6, "margin-start", 6, "margin-end", 6, NULL);
  int n_rows = 0;
  add_row(grid, n_rows++, _("Go to step"), new_step_entry(playback, &moment));

  for (FrLandmark kind = 0; kind < FR_N_LANDMARKS; kind++) {
    if (fr_landmark_find(&moment, kind, true) < 0 && fr_landmark_find(&moment, kind, false) < 0)
      continue;
    GtkWidget *pair = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(pair, "linked");
    gtk_box_append(GTK_BOX(pair), new_jump_button((Jump){playback, kind, false}));
    gtk_box_append(GTK_BOX(pair), new_jump_button((Jump){playback, kind, true}));
    add_row(grid, n_rows++, fr_landmark_title(kind), pair);
  }
  return g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL);
}
