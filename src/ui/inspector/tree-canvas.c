#include "ui/inspector/tree-canvas.h"

#include "render/tree/tree-painter.h"
#include "ui/settings.h"

#include <glib/gi18n.h>
#include <math.h>

#define CLICK_SLACK 4

struct _FrTreeCanvas {
  FrCanvas parent_instance;

  FrLens *lens; /* NULL while it is clear */
  FrSearchTree tree;
  FrCamera at_press;
};

G_DEFINE_FINAL_TYPE(FrTreeCanvas, fr_tree_canvas, FR_TYPE_CANVAS)

static guint chosen_signal;

static const FrTwig *focus_of(const FrTreeCanvas *self) {
  return fr_search_tree_at(&self->tree, self->tree.focus);
}

/* The layout changes with every step. Zoomed in, the focus is what holds still. */
static void follow_focus(FrTreeCanvas *self, const FrSearchTree *old) {
  FrCanvas *canvas = FR_CANVAS(self);
  FrCamera camera = fr_canvas_get_camera(canvas);
  const FrSpot now = fr_tree_locate(&self->tree, focus_of(self), &camera);
  const FrTwig *twin = fr_search_tree_find(old, focus_of(self)->node);
  const FrTwig *old_focus = fr_search_tree_at(old, old->focus);
  const FrSpot before = fr_tree_locate(old, twin ? twin : old_focus, &camera);
  FrSpot at = fr_camera_to_view(&camera, before.x, before.y);
  const bool hidden = fmin(at.x, camera.width - at.x) < camera.scale / 2 ||
                      fmin(at.y, camera.height - at.y) < camera.scale;
  if (hidden && twin != old_focus)
    at = (FrSpot){camera.width / 2, camera.height / 2};
  camera.x = at.x - now.x * camera.scale;
  camera.y = at.y - now.y * camera.scale;
  fr_canvas_set_camera(canvas, camera);
}

void fr_tree_canvas_show(FrTreeCanvas *self, FrLens *lens, uint32_t max_twigs) {
  const FrSearchTree old = self->tree;
  g_autoptr(GArray) old_twigs = old.twigs ? g_array_ref(old.twigs) : NULL;
  self->lens = lens;
  fr_search_tree_update(&self->tree, lens, max_twigs);
  if (old_twigs && !fr_canvas_is_fitted(FR_CANVAS(self)))
    follow_focus(self, &old);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fr_tree_canvas_clear(FrTreeCanvas *self) {
  self->lens = NULL;
  fr_search_tree_clear(&self->tree);
  fr_canvas_fit(FR_CANVAS(self));
}

static FrCamera fit(FrCanvas *canvas, double width, double height) {
  const FrTreeCanvas *self = FR_TREE_CANVAS(canvas);
  return self->lens ? fr_tree_fit_camera(&self->tree, width, height)
                    : (FrCamera){width, height, .scale = 1};
}

static void draw(FrCanvas *canvas, cairo_t *cr, const FrCamera *camera, const FrTheme *theme) {
  const FrTreeCanvas *self = FR_TREE_CANVAS(canvas);
  if (self->lens)
    fr_tree_paint(cr, &self->tree, self->lens, camera, theme);
}

cairo_surface_t *fr_tree_canvas_record(FrTreeCanvas *self) {
  if (!self->lens)
    return NULL;
  const FrCamera camera = fr_canvas_get_camera(FR_CANVAS(self));
  const FrTheme *theme = fr_settings_get_theme();
  cairo_surface_t *surface = cairo_recording_surface_create(
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){0, 0, camera.width, camera.height + FR_TREE_LEGEND_HEIGHT});
  g_autoptr(cairo_t) cr = cairo_create(surface);
  fr_draw_set_colour(cr, theme->background);
  cairo_paint(cr);
  cairo_rectangle(cr, 0, 0, camera.width, camera.height);
  cairo_clip(cr);
  fr_tree_paint(cr, &self->tree, self->lens, &camera, theme);
  cairo_reset_clip(cr);
  cairo_translate(cr, 0, camera.height);
  fr_tree_paint_legend(cr, camera.width, theme);
  return surface;
}

static void zoom_to_focus(FrTreeCanvas *self) {
  FrCamera camera = fr_canvas_get_camera(FR_CANVAS(self));
  const FrSpot at = fr_tree_locate(&self->tree, focus_of(self), &camera);
  camera.scale = fmax(camera.scale, FR_TREE_READING_SCALE);
  camera.x = camera.width / 2 - at.x * camera.scale;
  camera.y = camera.height / 2 - at.y * camera.scale;
  fr_canvas_set_camera(FR_CANVAS(self), camera);
}

static void on_released(FrTreeCanvas *self, int n_presses, double x, double y) {
  if (!self->lens)
    return;
  const FrCamera camera = fr_canvas_get_camera(FR_CANVAS(self));
  const FrTwig *twig = fr_tree_pick(&self->tree, &camera, (FrSpot){x, y});
  if (n_presses > 1)
    zoom_to_focus(self);
  else if (twig)
    g_signal_emit(self, chosen_signal, 0, twig->node);
}

static void on_drag_begin(FrTreeCanvas *self) {
  self->at_press = fr_canvas_get_camera(FR_CANVAS(self));
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_drag_update(FrTreeCanvas *self, double dx, double dy, GtkGesture *drag) {
  if (hypot(dx, dy) < CLICK_SLACK || fr_canvas_is_fitted(FR_CANVAS(self)))
    return;
  gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
  FrCamera camera = self->at_press;
  camera.x += dx;
  camera.y += dy;
  fr_canvas_set_camera(FR_CANVAS(self), camera);
}

static FrNodeId find_neighbour(const FrTreeCanvas *self, guint key) {
  const FrTwig *focus = focus_of(self);
  if (key == GDK_KEY_Up)
    return fr_lens_get_node(self->lens, focus->node)->parent;
  if (key == GDK_KEY_Down)
    return focus->n_children ? fr_search_tree_at(&self->tree, focus->first_child)->node
                             : FR_NO_NODE;
  const uint32_t index = key == GDK_KEY_Left ? self->tree.focus - 1 : self->tree.focus + 1;
  const FrTwig *beside =
      index < self->tree.twigs->len ? fr_search_tree_at(&self->tree, index) : NULL;
  return beside && beside->level == focus->level ? beside->node : FR_NO_NODE;
}

static gboolean on_key_pressed(FrTreeCanvas *self, guint key) {
  if (!self->lens || key < GDK_KEY_Left || key > GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;
  const FrNodeId node = find_neighbour(self, key);
  if (node)
    g_signal_emit(self, chosen_signal, 0, node);
  return GDK_EVENT_STOP;
}

static void fr_tree_canvas_finalize(GObject *object) {
  fr_search_tree_clear(&FR_TREE_CANVAS(object)->tree);
  G_OBJECT_CLASS(fr_tree_canvas_parent_class)->finalize(object);
}

static void fr_tree_canvas_class_init(FrTreeCanvasClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_tree_canvas_finalize;
  FR_CANVAS_CLASS(klass)->fit = fit;
  FR_CANVAS_CLASS(klass)->draw = draw;
  FR_CANVAS_CLASS(klass)->largest_scale = 2 * FR_TREE_READING_SCALE;
  chosen_signal = g_signal_new("chosen", FR_TYPE_TREE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void fr_tree_canvas_init(FrTreeCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  GtkGesture *click = gtk_gesture_click_new();
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(widget, keys);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Search tree"), -1);
}
