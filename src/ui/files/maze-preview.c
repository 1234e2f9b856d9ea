#include "ui/files/maze-preview.h"

#include "render/maze/maze-painter.h"

struct _FrMazePreview {
  FrCanvas parent_instance;

  FrMaze *maze;
  FrMazePainter *painter;
  cairo_surface_t *picture;
  FrPictureLayout layout;
};

G_DEFINE_FINAL_TYPE(FrMazePreview, fr_maze_preview, FR_TYPE_CANVAS)

static guint cell_clicked_signal;

void fr_maze_preview_show(FrMazePreview *self, const FrMaze *maze) {
  const bool is_resized =
      !self->maze || self->maze->width != maze->width || self->maze->height != maze->height;
  g_clear_pointer(&self->maze, fr_maze_free);
  self->maze = fr_maze_copy(maze);
  if (is_resized)
    fr_canvas_fit(FR_CANVAS(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fr_maze_preview_set_picture(FrMazePreview *self, FrPicture *picture, FrPictureLayout layout) {
  if (!self->picture)
    self->picture = fr_draw_new_surface(fr_picture_get_pixbuf(picture));
  self->layout = layout;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static FrCamera fit(FrCanvas *canvas, double width, double height) {
  const FrMaze *maze = FR_MAZE_PREVIEW(canvas)->maze;
  return maze ? fr_maze_fit_camera(maze, width, height) : (FrCamera){width, height, .scale = 1};
}

static void draw(FrCanvas *canvas, cairo_t *cr, const FrCamera *camera, const FrTheme *theme) {
  const FrMazePreview *self = FR_MAZE_PREVIEW(canvas);
  const FrMazeView view = {
      .maze = self->maze,
      .picture = self->picture,
      .layout = self->layout,
      .density = gtk_widget_get_scale_factor(GTK_WIDGET(canvas)),
  };
  if (self->maze)
    fr_maze_paint(self->painter, cr, &view, camera, theme);
}

static void on_released(FrMazePreview *self, int n_presses, double x, double y) {
  const FrCamera camera = fr_canvas_get_camera(FR_CANVAS(self));
  const FrPoint cell = fr_camera_cell_at(&camera, (FrSpot){x, y});
  g_signal_emit(self, cell_clicked_signal, 0, cell.x, cell.y);
}

static void fr_maze_preview_finalize(GObject *object) {
  FrMazePreview *self = FR_MAZE_PREVIEW(object);
  fr_maze_painter_free(self->painter);
  g_clear_pointer(&self->maze, fr_maze_free);
  g_clear_pointer(&self->picture, cairo_surface_destroy);
  G_OBJECT_CLASS(fr_maze_preview_parent_class)->finalize(object);
}

static void fr_maze_preview_class_init(FrMazePreviewClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_maze_preview_finalize;
  FR_CANVAS_CLASS(klass)->fit = fit;
  FR_CANVAS_CLASS(klass)->draw = draw;
  FR_CANVAS_CLASS(klass)->largest_scale = 64;
  cell_clicked_signal = g_signal_new("cell-clicked", FR_TYPE_MAZE_PREVIEW, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void fr_maze_preview_init(FrMazePreview *self) {
  self->painter = fr_maze_painter_new();
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
