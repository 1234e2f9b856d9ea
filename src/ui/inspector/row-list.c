#include "ui/inspector/row-list.h"

#include "ui/inspector/row-painter.h"
#include "ui/wiring.h"

#include <adwaita.h>
#include <math.h>

#define SIDE_MARGIN 10

struct _FrRowList {
  GtkWidget parent_instance;

  FrListing listing;
  FrRowPainter *painter;
  GtkAdjustment *adjustment; /* in pixels, below the heading */
  int64_t cursor;            /* the row that the keys move on from, or -1 */
  bool must_centre, activating;
};

typedef enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
} Property;

static guint activated_signal;

static int heading_height(FrRowList *self) {
  return fr_row_painter_measure_height(self->painter, false);
}

static double row_height(FrRowList *self) {
  return fr_row_painter_measure_height(self->painter, self->listing.has_boards);
}

static gboolean get_border(GtkScrollable *scrollable, GtkBorder *border) {
  *border = (GtkBorder){.top = (gint16)heading_height(FR_ROW_LIST(scrollable))};
  return TRUE;
}

static void scrollable_init(GtkScrollableInterface *interface) {
  interface->get_border = get_border;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(FrRowList, fr_row_list, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, scrollable_init))

const FrListing *fr_row_list_get_listing(FrRowList *self) {
  return &self->listing;
}

static double row_at(FrRowList *self, double y) {
  return floor((gtk_adjustment_get_value(self->adjustment) + y - heading_height(self)) /
               row_height(self));
}

uint32_t fr_row_list_get_first_in_view(FrRowList *self) {
  return (uint32_t)fmax(row_at(self, heading_height(self)), 0);
}

double fr_row_list_locate(FrRowList *self, uint32_t index) {
  return heading_height(self) + (index + 0.5) * row_height(self) -
         gtk_adjustment_get_value(self->adjustment);
}

static void describe(FrRowList *self) {
  g_autofree char *description = NULL;
  if (self->listing.n_rows > 0) {
    const int64_t index = CLAMP(self->cursor, 0, self->listing.n_rows - 1);
    g_auto(FrRow) row = fr_listing_get_row(&self->listing, (uint32_t)index);
    description = fr_row_describe(&row, &self->listing.heading);
  }
  const char *title = self->listing.heading.title;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 title ? title : "", GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description ? description : "", -1);
}

static void configure_scrolling(FrRowList *self, int height) {
  const double row = row_height(self);
  const double page = MAX(height - heading_height(self), 0);
  const double value = self->must_centre ? row * ((double)self->cursor - floor(page / row / 2))
                                         : gtk_adjustment_get_value(self->adjustment);
  self->must_centre &= page <= 0;
  gtk_adjustment_configure(self->adjustment, value, 0, fmax(row * self->listing.n_rows, page), row,
                           page, page);
}

/* A row that the user has just chosen stays under the pointer. */
void fr_row_list_show(FrRowList *self, FrListing listing) {
  if (listing.fill != self->listing.fill)
    fr_row_painter_reset(self->painter);
  if (listing.followed >= 0 && listing.followed != self->cursor) {
    self->cursor = listing.followed;
    self->must_centre = !self->activating;
  }
  fr_listing_clear(&self->listing);
  self->listing = listing;
  describe(self);
  configure_scrolling(self, gtk_widget_get_height(GTK_WIDGET(self)));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fr_row_list_clear(FrRowList *self) {
  self->cursor = -1;
  self->must_centre = true;
  fr_row_list_show(self, (FrListing){.followed = -1});
}

static void fr_row_list_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  configure_scrolling(FR_ROW_LIST(widget), height);
}

static void fr_row_list_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  FrRowList *self = FR_ROW_LIST(widget);
  const float width = (float)gtk_widget_get_width(widget) - 2 * SIDE_MARGIN;
  const float height = (float)gtk_widget_get_height(widget);
  const float top = (float)heading_height(self);
  const float pitch = (float)row_height(self);
  const uint32_t first = fr_row_list_get_first_in_view(self);
  const double end = fmin(row_at(self, height - 1) + 1, self->listing.n_rows);

  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(FrRow));
  g_array_set_clear_func(rows, (GDestroyNotify)fr_row_clear);
  fr_row_painter_fit(self->painter, &self->listing.heading, true);
  for (uint32_t index = first; index < end; index++) {
    const FrRow row = fr_listing_get_row(&self->listing, index);
    fr_row_painter_fit(self->painter, &row, false);
    g_array_append_val(rows, row);
  }

  fr_row_painter_draw_heading(self->painter, snapshot, &self->listing.heading,
                              &GRAPHENE_RECT_INIT(SIDE_MARGIN, 0, width, top));
  gtk_snapshot_push_clip(snapshot, &GRAPHENE_RECT_INIT(SIDE_MARGIN, top, width, height - top));
  for (guint i = 0; i < rows->len; i++) {
    const float y = roundf((float)fr_row_list_locate(self, first + i) - pitch / 2);
    fr_row_painter_draw(self->painter, snapshot, &g_array_index(rows, FrRow, i),
                        &GRAPHENE_RECT_INIT(SIDE_MARGIN, y + 1, width, pitch - 2));
  }
  gtk_snapshot_pop(snapshot);
}

static void activate(FrRowList *self, int64_t index) {
  const double row = row_height(self);
  self->cursor = index;
  gtk_adjustment_clamp_page(self->adjustment, (double)index * row, (double)(index + 1) * row);
  self->activating = true;
  g_signal_emit(self, activated_signal, 0, (guint)index);
  self->activating = false;
}

static void on_pressed(FrRowList *self, int n_presses, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (y >= heading_height(self) && row_at(self, y) < self->listing.n_rows)
    activate(self, (int64_t)row_at(self, y));
}

static gboolean on_key_pressed(FrRowList *self, guint key) {
  const int64_t n_rows = self->listing.n_rows;
  const int64_t page = (int64_t)(gtk_adjustment_get_page_size(self->adjustment) / row_height(self));
  const struct {
    guint key;
    int64_t stride;
  } moves[] = {
      {GDK_KEY_Up, -1},          {GDK_KEY_Down, 1},       {GDK_KEY_Page_Up, -page},
      {GDK_KEY_Page_Down, page}, {GDK_KEY_Home, -n_rows}, {GDK_KEY_End, n_rows},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(moves) && n_rows > 0; i++) {
    if (moves[i].key == key) {
      activate(self, CLAMP(self->cursor + moves[i].stride, 0, n_rows - 1));
      return GDK_EVENT_STOP;
    }
  }
  return GDK_EVENT_PROPAGATE;
}

static void fr_row_list_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  if (id == PROP_VADJUSTMENT)
    g_value_set_object(value, FR_ROW_LIST(object)->adjustment);
  else
    g_param_value_set_default(spec, value);
}

static void fr_row_list_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec) {
  FrRowList *self = FR_ROW_LIST(object);
  if (id == PROP_VADJUSTMENT && g_set_object(&self->adjustment, g_value_get_object(value)) &&
      self->adjustment)
    fr_listen(self, self->adjustment, "value-changed", gtk_widget_queue_draw);
}

static void fr_row_list_finalize(GObject *object) {
  FrRowList *self = FR_ROW_LIST(object);
  fr_listing_clear(&self->listing);
  fr_row_painter_free(self->painter);
  g_clear_object(&self->adjustment);
  G_OBJECT_CLASS(fr_row_list_parent_class)->finalize(object);
}

static void fr_row_list_class_init(FrRowListClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  object_class->get_property = fr_row_list_get_property;
  object_class->set_property = fr_row_list_set_property;
  object_class->finalize = fr_row_list_finalize;
  widget_class->size_allocate = fr_row_list_size_allocate;
  widget_class->snapshot = fr_row_list_snapshot;
  g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name(widget_class, "rowlist");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST);
  activated_signal = g_signal_new("activated", FR_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void fr_row_list_init(FrRowList *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->painter = fr_row_painter_new(widget);
  self->cursor = -1;
  gtk_widget_set_focusable(widget, TRUE);

  GtkGesture *click = gtk_gesture_click_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
  gtk_widget_add_controller(widget, keys);
  fr_redraw_with_theme(GTK_WIDGET(self));
}
