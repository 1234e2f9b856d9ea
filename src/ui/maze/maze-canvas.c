#include "ui/maze/maze-canvas.h"

#include "maze/generators/generation.h"
#include "render/maze/legend.h"
#include "run/maze/cell-report.h"
#include "ui/settings.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>
#include <math.h>

#define LARGEST_SCALE 96

struct _FrMazeCanvas {
  FrCanvas parent_instance;

  FrMazeHand *hand;
  FrPlayback *playback;
  FrScout *scout;

  FrMazePainter *painter;
  FrRun *painted_run; /* kept, since the painter has read its trace */
  bool painted_reel;
  FrPoint size;
  guint repaint_tick;

  bool sees_through_fog, shows_picture;
  cairo_surface_t *picture;
  FrPictureLayout layout;
  FrPoint cursor, focus;
};

G_DEFINE_FINAL_TYPE(FrMazeCanvas, fr_maze_canvas, FR_TYPE_CANVAS)

static guint view_changed_signal;

static const FrMaze *get_maze(FrMazeCanvas *self) {
  return fr_maze_document_get_maze(fr_maze_hand_get_document(self->hand));
}

static void refresh(FrMazeCanvas *self) {
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit(self, view_changed_signal, 0);
}

/* NULL unless the playback is part of the way through a generator's recording. */
static FrGeneration *get_generation(FrMazeCanvas *self) {
  const FrReel *reel = fr_playback_get_reel(self->playback);
  const FrMoment moment = fr_playback_get_moment(self->playback);
  const bool midway = reel && !reel->counts_expansions && moment.track == FR_TRACK_SEARCH &&
                      moment.step < reel->length;
  return midway ? (FrGeneration *)reel->owner : NULL;
}

static void add_report(FrMazeCanvas *self, FrMazeView *view) {
  const FrScoutReport *report = fr_scout_get_report(self->scout);
  const FrMoment *moment = &view->moment;
  if (!report || get_generation(self))
    return;
  if (!moment->problem || moment->track == FR_TRACK_PATH ||
      moment->step == fr_playback_get_length(self->playback, FR_TRACK_SEARCH))
    view->reachable = report->reachable;
  FrPath *path = report->result.path;
  if (!moment->problem && path)
    view->moment = (FrMoment){report->job.problem, .path = path, .track = FR_TRACK_PATH,
                              .step = path->length, .position = path->length};
}

FrMazeView fr_maze_canvas_get_view(FrMazeCanvas *self) {
  const FrMoment moment = fr_playback_get_moment(self->playback);
  const bool is_drawing = fr_maze_hand_get_kit(self->hand).tool != FR_TOOL_INSPECT;
  FrMazeView view = {
      .maze = moment.problem ? moment.problem->maze : get_maze(self),
      .moment = moment,
      /* What is drawn under fog must show. */
      .sees_through_fog =
          moment.job && moment.job->beliefs && (self->sees_through_fog || is_drawing),
      .picture = self->picture,
      .layout = self->layout,
      .density = gtk_widget_get_scale_factor(GTK_WIDGET(self)),
  };
  add_report(self, &view);
  return view;
}

static bool paint_maze(FrMazeCanvas *self, cairo_t *cr, FrMazeView *view, const FrCamera *camera,
                       const FrTheme *theme) {
  FrGeneration *generation = get_generation(self);
  if (generation) {
    FrRect dirty;
    view->maze = fr_generation_seek(generation, view->moment.step, &dirty);
    if (self->painted_reel)
      fr_maze_painter_note_edit(self->painter, view->maze, dirty);
  }
  self->painted_reel = generation != NULL;
  return fr_maze_paint(self->painter, cr, view, camera, theme);
}

/* Dashes of the accent colour on white, which show on wall and road alike. */
static void outline(cairo_t *cr, const FrCamera *camera, FrRect cells, const FrTheme *theme,
                    bool dashed) {
  const double dash = 5;
  const FrSpot from = fr_camera_to_view(camera, cells.x, cells.y);
  const FrSpot to = fr_camera_to_view(camera, cells.x + cells.width, cells.y + cells.height);
  const FrSpot first = {fmax(round(from.x), -dash), fmax(round(from.y), -dash)};
  cairo_rectangle(cr, first.x, first.y, fmin(round(to.x), camera->width + dash) - first.x,
                  fmin(round(to.y), camera->height + dash) - first.y);
  cairo_set_line_width(cr, 2);
  fr_draw_set_colour(cr, 0xFFFFFF);
  cairo_stroke_preserve(cr);
  cairo_set_dash(cr, &dash, dashed, 0);
  fr_draw_set_colour(cr, theme->accent);
  cairo_stroke(cr);
  cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_cursor(FrMazeCanvas *self, cairo_t *cr, const FrCamera *camera,
                         const FrTheme *theme) {
  const FrKit kit = fr_maze_hand_get_kit(self->hand);
  const bool sized = fr_kit_uses_size(kit) && kit.tool != FR_TOOL_BOX;
  if (fr_maze_contains(get_maze(self), self->cursor))
    outline(cr, camera, fr_brush_footprint((FrBrush){.size = sized ? kit.size : 1}, self->cursor),
            theme, false);
}

static gboolean repaint(GtkWidget *widget, GdkFrameClock *clock, void *data) {
  FR_MAZE_CANVAS(widget)->repaint_tick = 0;
  gtk_widget_queue_draw(widget);
  return G_SOURCE_REMOVE;
}

static void draw(FrCanvas *canvas, cairo_t *cr, const FrCamera *camera, const FrTheme *theme) {
  FrMazeCanvas *self = FR_MAZE_CANVAS(canvas);
  FrMazeView view = fr_maze_canvas_get_view(self);
  view.in_a_hurry = true;
  if (!paint_maze(self, cr, &view, camera, theme) && !self->repaint_tick)
    self->repaint_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), repaint, NULL, NULL);

  FrGeneration *generation = get_generation(self);
  if (generation && view.moment.step > 0) {
    const FrPoint at = fr_generation_get_focus(generation, view.moment.step);
    outline(cr, camera, (FrRect){at.x, at.y, 1, 1}, theme, false);
  }
  const FrRect selection = fr_maze_hand_get_selection(self->hand);
  if (selection.width > 0)
    outline(cr, camera, selection, theme, true);
  paint_cursor(self, cr, camera, theme);
}

bool fr_maze_canvas_is_plain(FrMazeCanvas *self) {
  const FrMazeView view = fr_maze_canvas_get_view(self);
  return fr_canvas_is_fitted(FR_CANVAS(self)) && !get_generation(self) && !view.picture &&
         !view.reachable && !view.sees_through_fog;
}

cairo_surface_t *fr_maze_canvas_record(FrMazeCanvas *self, const FrTheme *theme) {
  const FrCamera camera = fr_canvas_get_camera(FR_CANVAS(self));
  cairo_surface_t *recording = cairo_recording_surface_create(
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){0, 0, camera.width, camera.height + FR_LEGEND_HEIGHT});
  g_autoptr(cairo_t) cr = cairo_create(recording);
  FrMazeView view = fr_maze_canvas_get_view(self);
  view.on_paper = true;
  cairo_rectangle(cr, 0, 0, camera.width, camera.height);
  cairo_clip(cr);
  paint_maze(self, cr, &view, &camera, theme);
  cairo_reset_clip(cr);
  cairo_translate(cr, 0, camera.height);
  fr_maze_legend_paint(cr, &view, camera.width, theme);
  return recording;
}

static FrCamera fit(FrCanvas *canvas, double width, double height) {
  return fr_maze_fit_camera(get_maze(FR_MAZE_CANVAS(canvas)), width, height);
}

char *fr_maze_canvas_describe_cursor(FrMazeCanvas *self) {
  const FrMaze *maze = get_maze(self);
  if (!fr_maze_contains(maze, self->cursor))
    return NULL;
  const FrMoment moment = fr_playback_get_moment(self->playback);
  g_autofree char *place = fr_maze_place_name(maze, self->cursor);
  g_autofree char *report = fr_cell_report(maze, &moment, self->cursor);
  return g_strjoin(" · ", place, report, NULL);
}

static void describe(FrMazeCanvas *self) {
  const FrMaze *maze = get_maze(self);
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, _("%d by %d cells."), maze->width, maze->height);
  if (fr_maze_check_endpoints(maze, NULL)) {
    g_autofree char *start = fr_maze_place_name(maze, maze->start);
    g_autofree char *goal = fr_maze_place_name(maze, fr_maze_goal(maze, 0));
    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("Start at %s, goal at %s."), start, goal);
  }
  g_autofree char *cursor = fr_maze_canvas_describe_cursor(self);
  if (cursor) {
    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("Cursor at %s."), cursor);
  }
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 text->str, -1);
}

static void update_picture(FrMazeCanvas *self) {
  const FrPicture *picture =
      self->shows_picture
          ? fr_maze_document_get_picture(fr_maze_hand_get_document(self->hand), &self->layout)
          : NULL;
  if (!picture)
    g_clear_pointer(&self->picture, cairo_surface_destroy);
  else if (!self->picture)
    self->picture = fr_draw_new_surface(fr_picture_get_pixbuf(picture));
}

static void on_stroked(FrMazeCanvas *self, const FrRect *dirty) {
  const FrMaze *maze = get_maze(self);
  /* What was last painted is the document as it was, unless it was a recording or an agent's. */
  if (!self->painted_reel && !(self->painted_run && fr_run_get_job(self->painted_run)->beliefs))
    fr_maze_painter_note_edit(self->painter, maze, *dirty);
  if (self->size.x != maze->width || self->size.y != maze->height)
    fr_canvas_fit(FR_CANVAS(self));
  self->size = (FrPoint){maze->width, maze->height};
  update_picture(self);
  refresh(self);
}

static void on_playback_replaced(FrMazeCanvas *self) {
  FrRun *run = fr_playback_get_run(self->playback);
  if (run != self->painted_run)
    fr_maze_painter_forget_run(self->painter);
  g_set_object(&self->painted_run, run);
}

/* A zoomed view follows a walker, and a state that is picked, but not the leaps of a search. */
static void on_playback_changed(FrMazeCanvas *self) {
  const FrMoment moment = fr_playback_get_moment(self->playback);
  const bool leaps = moment.track == FR_TRACK_SEARCH && fr_playback_is_playing(self->playback) &&
                     moment.job && !moment.job->beliefs;
  const FrPoint focus =
      leaps || fr_canvas_is_fitted(FR_CANVAS(self)) ? FR_NO_POINT : fr_maze_moment_focus(&moment);
  if (focus.x >= 0 && !fr_point_equal(focus, self->focus) && !fr_maze_hand_is_pressed(self->hand))
    fr_canvas_reveal(FR_CANVAS(self), focus.x + 0.5, focus.y + 0.5);
  self->focus = focus;
  refresh(self);
}

void fr_maze_canvas_set_sees_through_fog(FrMazeCanvas *self, bool sees) {
  self->sees_through_fog = sees;
  refresh(self);
}

void fr_maze_canvas_set_shows_picture(FrMazeCanvas *self, bool shows) {
  self->shows_picture = shows;
  g_clear_pointer(&self->picture, cairo_surface_destroy);
  update_picture(self);
  refresh(self);
}

void fr_maze_canvas_set_cursor(FrMazeCanvas *self, FrPoint cell) {
  if (fr_point_equal(cell, self->cursor))
    return;
  self->cursor = cell;
  describe(self);
  refresh(self);
}

FrPoint fr_maze_canvas_get_cursor(FrMazeCanvas *self) {
  return self->cursor;
}

void fr_maze_canvas_watch(FrMazeCanvas *self, FrMazeHand *hand, FrPlayback *playback,
                          FrScout *scout) {
  self->hand = g_object_ref(hand);
  self->playback = g_object_ref(playback);
  self->scout = g_object_ref(scout);
  self->size = (FrPoint){get_maze(self)->width, get_maze(self)->height};
  fr_listen(self, fr_maze_hand_get_document(hand), "stroked", on_stroked);
  fr_listen(self, fr_maze_hand_get_document(hand), "changed", describe);
  fr_listen(self, hand, "changed", refresh);
  fr_listen(self, playback, "replaced", on_playback_replaced);
  fr_listen(self, playback, "changed", on_playback_changed);
  fr_listen(self, scout, "reported", refresh);
  describe(self);
}

static void fr_maze_canvas_finalize(GObject *object) {
  FrMazeCanvas *self = FR_MAZE_CANVAS(object);
  fr_maze_painter_free(self->painter);
  g_clear_pointer(&self->picture, cairo_surface_destroy);
  g_clear_object(&self->painted_run);
  g_clear_object(&self->hand);
  g_clear_object(&self->playback);
  g_clear_object(&self->scout);
  G_OBJECT_CLASS(fr_maze_canvas_parent_class)->finalize(object);
}

static void fr_maze_canvas_class_init(FrMazeCanvasClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_maze_canvas_finalize;
  FR_CANVAS_CLASS(klass)->fit = fit;
  FR_CANVAS_CLASS(klass)->draw = draw;
  FR_CANVAS_CLASS(klass)->largest_scale = LARGEST_SCALE;
  view_changed_signal = g_signal_new("view-changed", FR_TYPE_MAZE_CANVAS, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fr_maze_canvas_init(FrMazeCanvas *self) {
  self->painter = fr_maze_painter_new();
  self->cursor = self->focus = FR_NO_POINT;
}
