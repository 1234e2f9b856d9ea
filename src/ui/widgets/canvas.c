#include "ui/widgets/canvas.h"

#include "ui/settings.h"
#include "ui/wiring.h"

#include <adwaita.h>
#include <math.h>

#define ZOOM_STEP 1.25
#define PIXELS_PER_SCROLL_STEP 40
#define REVEAL_MARGIN 40

typedef struct {
  FrCamera camera; /* unless fitted */
  bool fitted;
  FrCamera at_gesture_start;
  FrSpot pointer;
  GtkShortcutController *keys;
} FrCanvasPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FrCanvas, fr_canvas, GTK_TYPE_WIDGET)

static FrCamera fitted_camera(FrCanvas *self) {
  return FR_CANVAS_GET_CLASS(self)->fit(self, MAX(gtk_widget_get_width(GTK_WIDGET(self)), 1),
                                        MAX(gtk_widget_get_height(GTK_WIDGET(self)), 1));
}

FrCamera fr_canvas_get_camera(FrCanvas *self) {
  const FrCanvasPrivate *priv = fr_canvas_get_instance_private(self);
  if (priv->fitted)
    return fitted_camera(self);
  FrCamera camera = priv->camera;
  camera.width = gtk_widget_get_width(GTK_WIDGET(self));
  camera.height = gtk_widget_get_height(GTK_WIDGET(self));
  return camera;
}

void fr_canvas_set_camera(FrCanvas *self, FrCamera camera) {
  FrCanvasPrivate *priv = fr_canvas_get_instance_private(self);
  const FrCamera fit = fitted_camera(self);
  priv->fitted = camera.scale < fit.scale;

  /* The middle of the view stays over the drawing, whose size the fitted camera tells. */
  const double zoom = camera.scale / fit.scale;
  const FrSpot middle = {fit.width / 2, fit.height / 2};
  camera.x = round(CLAMP(camera.x, middle.x - 2 * (middle.x - fit.x) * zoom, middle.x));
  camera.y = round(CLAMP(camera.y, middle.y - 2 * (middle.y - fit.y) * zoom, middle.y));
  priv->camera = camera;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fr_canvas_fit(FrCanvas *self) {
  FrCanvasPrivate *priv = fr_canvas_get_instance_private(self);
  priv->fitted = true;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

bool fr_canvas_is_fitted(FrCanvas *self) {
  const FrCanvasPrivate *priv = fr_canvas_get_instance_private(self);
  return priv->fitted;
}

static double shift_into(double at, double extent) {
  const double margin = fmin(REVEAL_MARGIN, extent / 2);
  return CLAMP(at, margin, extent - margin) - at;
}

void fr_canvas_reveal(FrCanvas *self, double x, double y) {
  if (fr_canvas_is_fitted(self))
    return;
  FrCamera camera = fr_canvas_get_camera(self);
  const FrSpot at = fr_camera_to_view(&camera, x, y);
  camera.x += shift_into(at.x, camera.width);
  camera.y += shift_into(at.y, camera.height);
  fr_canvas_set_camera(self, camera);
}

bool fr_canvas_find_arrow(guint key, FrDirection *way) {
  static const guint arrows[] = {GDK_KEY_Up,    GDK_KEY_Down,    GDK_KEY_Right,    GDK_KEY_Left,
                                 GDK_KEY_KP_Up, GDK_KEY_KP_Down, GDK_KEY_KP_Right, GDK_KEY_KP_Left};
  for (size_t i = 0; i < G_N_ELEMENTS(arrows); i++)
    if (key == arrows[i]) {
      *way = (FrDirection)(i % FR_N_STRAIGHT_DIRECTIONS);
      return true;
    }
  return false;
}

static void zoom(FrCanvas *self, FrCamera camera, double factor, FrSpot anchor) {
  const double largest = fmax(FR_CANVAS_GET_CLASS(self)->largest_scale, fitted_camera(self).scale);
  fr_camera_zoom(&camera, fmin(camera.scale * factor, largest), anchor);
  fr_canvas_set_camera(self, camera);
}

static void zoom_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  const FrCamera camera = fr_canvas_get_camera(FR_CANVAS(widget));
  const double factor = ZOOM_STEP * ZOOM_STEP;
  zoom(FR_CANVAS(widget), camera, g_str_has_suffix(name, "-in") ? factor : 1 / factor,
       (FrSpot){camera.width / 2, camera.height / 2});
}

static void fit_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  fr_canvas_fit(FR_CANVAS(widget));
}

/* A wheel zooms. Two fingers on a touchpad pan, as they do everywhere, and zoom with Ctrl. */
static gboolean on_scroll(FrCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll) {
  const FrCanvasPrivate *priv = fr_canvas_get_instance_private(self);
  FrCamera camera = fr_canvas_get_camera(self);
  const bool wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
  if (wheel || gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) &
                   GDK_CONTROL_MASK) {
    zoom(self, camera, pow(ZOOM_STEP, wheel ? -dy : -dy / PIXELS_PER_SCROLL_STEP), priv->pointer);
  } else if (!priv->fitted) {
    camera.x -= dx;
    camera.y -= dy;
    fr_canvas_set_camera(self, camera);
  }
  return GDK_EVENT_STOP;
}

static void on_motion(FrCanvas *self, double x, double y) {
  FrCanvasPrivate *priv = fr_canvas_get_instance_private(self);
  priv->pointer = (FrSpot){x, y};
}

static void on_gesture_begin(FrCanvas *self) {
  FrCanvasPrivate *priv = fr_canvas_get_instance_private(self);
  priv->at_gesture_start = fr_canvas_get_camera(self);
}

static void on_pan(FrCanvas *self, double dx, double dy) {
  const FrCanvasPrivate *priv = fr_canvas_get_instance_private(self);
  FrCamera camera = priv->at_gesture_start;
  camera.x += dx;
  camera.y += dy;
  fr_canvas_set_camera(self, camera);
}

static void on_pinch(FrCanvas *self, double factor, GtkGesture *pinch) {
  const FrCanvasPrivate *priv = fr_canvas_get_instance_private(self);
  FrSpot centre = priv->pointer;
  gtk_gesture_get_bounding_box_center(pinch, &centre.x, &centre.y);
  zoom(self, priv->at_gesture_start, factor, centre);
}

static void fr_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  FrCanvas *self = FR_CANVAS(widget);
  const FrCamera camera = fr_canvas_get_camera(self);
  cairo_t *cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)camera.width, (float)camera.height));
  FR_CANVAS_GET_CLASS(self)->draw(self, cr, &camera, fr_settings_get_theme());
  cairo_destroy(cr);
}

static void fr_canvas_class_init(FrCanvasClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  widget_class->snapshot = fr_canvas_snapshot;
  gtk_widget_class_set_css_name(widget_class, "canvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_install_action(widget_class, "canvas.zoom-in", NULL, zoom_action);
  gtk_widget_class_install_action(widget_class, "canvas.zoom-out", NULL, zoom_action);
  gtk_widget_class_install_action(widget_class, "canvas.fit", NULL, fit_action);
}

static void add_controller(FrCanvas *self, void *controller, const char *signal,
                           GCallback callback) {
  g_signal_connect_swapped(controller, signal, callback, self);
  if (GTK_IS_GESTURE(controller))
    g_signal_connect_swapped(controller, "begin", G_CALLBACK(on_gesture_begin), self);
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void add_keys(FrCanvas *self) {
  static const struct {
    guint key;
    const char *action;
  } keys[] = {
      {GDK_KEY_plus, "canvas.zoom-in"},         {GDK_KEY_equal, "canvas.zoom-in"},
      {GDK_KEY_KP_Add, "canvas.zoom-in"},       {GDK_KEY_minus, "canvas.zoom-out"},
      {GDK_KEY_KP_Subtract, "canvas.zoom-out"}, {GDK_KEY_0, "canvas.fit"},
  };
  FrCanvasPrivate *priv = fr_canvas_get_instance_private(self);
  priv->keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
    GtkShortcutTrigger *trigger =
        gtk_alternative_trigger_new(gtk_keyval_trigger_new(keys[i].key, 0),
                                    gtk_keyval_trigger_new(keys[i].key, GDK_CONTROL_MASK));
    gtk_shortcut_controller_add_shortcut(
        priv->keys, gtk_shortcut_new(trigger, gtk_named_action_new(keys[i].action)));
  }
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(priv->keys));
}

void fr_canvas_take_keys_from_window(FrCanvas *self) {
  const FrCanvasPrivate *priv = fr_canvas_get_instance_private(self);
  gtk_shortcut_controller_set_scope(priv->keys, GTK_SHORTCUT_SCOPE_GLOBAL);
}

static void fr_canvas_init(FrCanvas *self) {
  GtkGesture *pan = gtk_gesture_drag_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(pan), GDK_BUTTON_MIDDLE);
  add_controller(self, pan, "drag-update", G_CALLBACK(on_pan));
  add_controller(self, gtk_gesture_zoom_new(), "scale-changed", G_CALLBACK(on_pinch));
  add_controller(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
  add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                 "scroll", G_CALLBACK(on_scroll));
  add_keys(self);

  fr_redraw_with_theme(GTK_WIDGET(self));
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  fr_canvas_fit(self);
}
