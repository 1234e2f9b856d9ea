/* A Cairo drawing that can be zoomed and panned: by the wheel about the pointer, a pinch, the
 * middle button, or the keys + − 0. It shows the whole drawing until the user moves it. Subclasses
 * draw, and have the primary button and the arrow keys to themselves.
 *
 * Actions: canvas.zoom-in, canvas.zoom-out, canvas.fit. */
#pragma once

#include "render/camera.h"
#include "render/theme.h"

#include <gtk/gtk.h>

#define FR_TYPE_CANVAS (fr_canvas_get_type())
G_DECLARE_DERIVABLE_TYPE(FrCanvas, fr_canvas, FR, CANVAS, GtkWidget)

struct _FrCanvasClass {
  GtkWidgetClass parent_class;

  /* The camera that shows all of the drawing, centred. */
  FrCamera (*fit)(FrCanvas *self, double width, double height);
  void (*draw)(FrCanvas *self, cairo_t *cr, const FrCamera *camera, const FrTheme *theme);

  double largest_scale;
};

FrCamera fr_canvas_get_camera(FrCanvas *self);

/* The drawing is kept in view, and cannot be made smaller than it is when fitted. */
void fr_canvas_set_camera(FrCanvas *self, FrCamera camera);

/* Shows all of the drawing, and goes on doing so as it or the widget changes. */
void fr_canvas_fit(FrCanvas *self);
bool fr_canvas_is_fitted(FrCanvas *self);

/* Pans, if it must, to bring a point of the world into view. */
void fr_canvas_reveal(FrCanvas *self, double x, double y);

/* Its keys then work wherever the focus is, unless the widget there has a use for them. */
void fr_canvas_take_keys_from_window(FrCanvas *self);

/* False if the key is no arrow. */
bool fr_canvas_find_arrow(guint key, FrDirection *way);
