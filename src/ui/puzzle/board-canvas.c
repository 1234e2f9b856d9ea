#include "ui/puzzle/board-canvas.h"

#include "render/puzzle-moment.h"
#include "run/puzzle/typist.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 6
#define LARGEST_CELL 120
#define LARGEST_DESCRIBED_SIDE 10
#define NO_CELL (-1)

struct _FrBoardCanvas {
  FrCanvas parent_instance;

  FrPuzzleDocument *document;
  FrPlayback *playback;
  FrBoardMode mode;
  FrBoardView marks; /* the hint, the lifted tile and the picture */
  int32_t width, height;
  char *description;

  uint32_t slide_from, slide_to; /* moves by hand that slide together, until they arrive */
  int32_t grabbed;               /* the cell where a drag began */
  FrTypist typist;
  int32_t n_typed; /* cells just before the cursor that were filled in one go */
};

G_DEFINE_FINAL_TYPE(FrBoardCanvas, fr_board_canvas, FR_TYPE_CANVAS)

static guint retyped_signal;

static FrPuzzle get_puzzle(FrBoardCanvas *self) {
  return fr_puzzle_document_get_state(self->document)->problem->puzzle;
}

static bool is_editing(const FrBoardCanvas *self) {
  return self->mode != FR_BOARD_MODE_PLAY;
}

/* What is shown while the timeline has no say. */
static const FrBoard *resting_board(FrBoardCanvas *self) {
  return self->mode == FR_BOARD_MODE_EDIT_GOAL ? get_puzzle(self).goal : get_puzzle(self).start;
}

FrBoard *fr_board_canvas_dup_board(FrBoardCanvas *self) {
  const FrMoment moment = fr_playback_get_moment(self->playback);
  return moment.problem ? fr_puzzle_moment_dup_board(&moment) : fr_board_copy(resting_board(self));
}

static FrCamera fit(FrCanvas *canvas, double width, double height) {
  FrCamera camera = fr_board_fit_camera(resting_board(FR_BOARD_CANVAS(canvas)),
                                        fmax(width - 2 * MARGIN, 1), fmax(height - 2 * MARGIN, 1));
  return (FrCamera){width, height, camera.x + MARGIN, camera.y + MARGIN, camera.scale};
}

static FrBoard *view_moment(FrBoardCanvas *self, FrMoment moment, FrBoardView *view) {
  const double left = self->slide_to - moment.position;
  const bool together = self->slide_to > self->slide_from && moment.step == self->slide_to;
  if (!together || left <= 0) {
    self->slide_from = self->slide_to = 0;
    return fr_puzzle_moment_view(&moment, view);
  }
  moment.position = moment.step;
  FrBoard *board = fr_puzzle_moment_view(&moment, view);
  view->n_sliding = self->slide_to - self->slide_from;
  view->slide_left = left / view->n_sliding;
  return board;
}

static void draw(FrCanvas *canvas, cairo_t *cr, const FrCamera *camera, const FrTheme *theme) {
  FrBoardCanvas *self = FR_BOARD_CANVAS(canvas);
  const FrMoment moment = fr_playback_get_moment(self->playback);
  FrBoardView view = self->marks;
  view.board = resting_board(self);
  view.goal = get_puzzle(self).goal;
  g_autoptr(FrBoard) board = moment.problem ? view_moment(self, moment, &view) : NULL;
  g_autofree char *typed = self->typist.typed ? g_strdup_printf("%d", self->typist.typed) : NULL;
  view.typed = typed;
  view.cursor = is_editing(self) && !view.lifted ? self->typist.cursor + 1 : 0;
  if (view.has_hint || !moment.job)
    view.outlined = FR_BLANK;
  fr_board_paint(cr, &view, camera, theme);
}

static char *describe(FrBoardCanvas *self) {
  if (MAX(self->width, self->height) > LARGEST_DESCRIBED_SIDE)
    return g_strdup_printf(_("A board of %d columns and %d rows"), self->width, self->height);
  g_autoptr(FrBoard) board = fr_board_canvas_dup_board(self);
  g_autofree char *tiles = fr_board_to_string(board);
  if (!is_editing(self))
    return g_steal_pointer(&tiles);
  const FrPoint cursor = fr_board_point(board, self->typist.cursor);
  /* Translators: the first value is the board, and must stay first. */
  return g_strdup_printf(_("%s. Editing row %d, column %d."), tiles, cursor.y + 1, cursor.x + 1);
}

static void refresh(FrBoardCanvas *self) {
  g_autofree char *old = self->description;
  self->description = describe(self);
  if (g_strcmp0(old, self->description) != 0)
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   self->description, -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void place_cursor(FrBoardCanvas *self, int32_t cell) {
  self->typist = (FrTypist){cell};
  self->n_typed = 0;
}

static void let_go(FrBoardCanvas *self) {
  self->grabbed = NO_CELL;
  self->marks.lifted = FR_BLANK;
}

static void on_document_changed(FrBoardCanvas *self, guint slid_from) {
  const FrPuzzleState *state = fr_puzzle_document_get_state(self->document);
  const FrBoard *board = state->problem->puzzle.start;
  if (board->width != self->width || board->height != self->height) {
    self->width = board->width;
    self->height = board->height;
    place_cursor(self, 0);
    fr_canvas_fit(FR_CANVAS(self));
  }
  let_go(self);
  self->slide_from = slid_from;
  self->slide_to = state->moves && !state->pasted ? state->moves->length : 0;
  refresh(self);
}

static int32_t cell_at(FrBoardCanvas *self, FrSpot spot) {
  const FrCamera camera = fr_canvas_get_camera(FR_CANVAS(self));
  const FrPoint cell = fr_camera_cell_at(&camera, spot);
  return fr_rect_contains((FrRect){0, 0, self->width, self->height}, cell)
             ? cell.y * self->width + cell.x
             : NO_CELL;
}

static void slide(FrBoardCanvas *self, const FrBoard *board, int32_t cell) {
  const FrPuzzleState *state = fr_puzzle_document_get_state(self->document);
  const FrMoment moment = fr_playback_get_moment(self->playback);
  const bool in_game = state->moves && !state->pasted && moment.path == state->moves;
  if (cell != NO_CELL)
    fr_puzzle_document_slide(self->document, board, in_game ? moment.step : 0, cell);
}

static void swap(FrBoardCanvas *self, FrSwap cells) {
  if (cells.a != cells.b)
    fr_puzzle_document_swap(
        self->document,
        self->mode == FR_BOARD_MODE_EDIT_GOAL ? FR_PUZZLE_PART_GOAL : FR_PUZZLE_PART_BOARD, cells);
}

static void on_drag_begin(FrBoardCanvas *self, double x, double y) {
  const int32_t cell = cell_at(self, (FrSpot){x, y});
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (!is_editing(self)) {
    g_autoptr(FrBoard) board = fr_board_canvas_dup_board(self);
    slide(self, board, cell);
  } else if (cell != NO_CELL) {
    self->grabbed = cell;
    place_cursor(self, cell);
    refresh(self);
  }
}

static FrSpot drag_position(GtkGestureDrag *drag, double dx, double dy) {
  FrSpot start = {0};
  gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
  return (FrSpot){start.x + dx, start.y + dy};
}

static void on_drag_update(FrBoardCanvas *self, double dx, double dy, GtkGestureDrag *drag) {
  if (self->grabbed == NO_CELL)
    return;
  const FrCamera camera = fr_canvas_get_camera(FR_CANVAS(self));
  const FrPoint from = fr_board_point(resting_board(self), self->grabbed);
  self->marks.lifted = resting_board(self)->tiles[self->grabbed];
  self->marks.lifted_at =
      (FrSpot){from.x + 0.5 + dx / camera.scale, from.y + 0.5 + dy / camera.scale};
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_end(FrBoardCanvas *self, double dx, double dy, GtkGestureDrag *drag) {
  const FrSwap cells = {self->grabbed, cell_at(self, drag_position(drag, dx, dy))};
  let_go(self);
  if (cells.a != NO_CELL && cells.b != NO_CELL) {
    place_cursor(self, cells.b);
    swap(self, cells);
  }
  refresh(self);
}

static void type(FrBoardCanvas *self, gunichar key) {
  FrSwap cells = {0};
  if (!fr_typist_type(&self->typist, resting_board(self), key, &cells))
    return;
  const guint tile = resting_board(self)->tiles[cells.b];
  const bool again = cells.b < cells.a && cells.a - cells.b <= self->n_typed;
  self->n_typed = self->typist.cursor > 0 ? self->n_typed + 1 : 0;
  swap(self, cells);
  if (again)
    g_signal_emit(self, retyped_signal, 0, tile);
}

/* With Shift, the tile goes along. */
static void move_cursor(FrBoardCanvas *self, FrDirection way, bool carrying) {
  const int32_t from = self->typist.cursor;
  const int32_t to = fr_board_neighbour(resting_board(self), from, way);
  if (to < 0)
    return;
  place_cursor(self, to);
  if (carrying)
    swap(self, (FrSwap){from, to});
}

static bool edit_by_key(FrBoardCanvas *self, guint key, GdkModifierType modifiers) {
  const gunichar character = gdk_keyval_to_unicode(key == GDK_KEY_KP_Enter ? GDK_KEY_Return : key);
  FrDirection way = FR_DIRECTION_UP;
  if (fr_canvas_find_arrow(key, &way)) {
    move_cursor(self, way, (modifiers & GDK_SHIFT_MASK) != 0);
  } else if (key == GDK_KEY_BackSpace) {
    self->n_typed = MAX(self->n_typed - (self->typist.typed == 0), 0);
    fr_typist_erase(&self->typist);
  } else if (fr_typist_accepts(character)) {
    type(self, character);
  } else {
    return false;
  }
  const FrPoint cursor = fr_board_point(resting_board(self), self->typist.cursor);
  fr_canvas_reveal(FR_CANVAS(self), cursor.x + 0.5, cursor.y + 0.5);
  refresh(self);
  return true;
}

/* An arrow is the way that the tile goes, as in every such game. */
static bool play_by_key(FrBoardCanvas *self, guint key) {
  FrDirection way = FR_DIRECTION_UP;
  if (!fr_canvas_find_arrow(key, &way))
    return false;
  g_autoptr(FrBoard) board = fr_board_canvas_dup_board(self);
  const FrPoint blank = fr_board_point(board, board->blank);
  slide(self, board, fr_board_neighbour(board, board->blank, fr_direction_opposite(way)));
  fr_canvas_reveal(FR_CANVAS(self), blank.x + 0.5, blank.y + 0.5);
  return true;
}

static gboolean on_key_pressed(FrBoardCanvas *self, guint key, guint code,
                               GdkModifierType modifiers) {
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  return is_editing(self) ? edit_by_key(self, key, modifiers) : play_by_key(self, key);
}

void fr_board_canvas_watch(FrBoardCanvas *self, FrPuzzleDocument *document, FrPlayback *playback) {
  self->document = g_object_ref(document);
  self->playback = g_object_ref(playback);
  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  fr_listen(self, playback, "changed", refresh);
  on_document_changed(self, 0);
}

FrBoardMode fr_board_canvas_get_mode(FrBoardCanvas *self) {
  return self->mode;
}

void fr_board_canvas_set_mode(FrBoardCanvas *self, FrBoardMode mode) {
  self->mode = mode;
  place_cursor(self, 0);
  let_go(self);
  if (is_editing(self))
    gtk_widget_add_css_class(GTK_WIDGET(self), "typing");
  else
    gtk_widget_remove_css_class(GTK_WIDGET(self), "typing");
  refresh(self);
}

void fr_board_canvas_set_hint(FrBoardCanvas *self, const FrDirection *move) {
  self->marks.has_hint = move != NULL;
  self->marks.hint = move ? *move : FR_DIRECTION_UP;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fr_board_canvas_set_picture(FrBoardCanvas *self, cairo_surface_t *picture) {
  g_autoptr(cairo_surface_t) old = self->marks.picture;
  self->marks.picture = cairo_surface_reference(picture);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void fr_board_canvas_finalize(GObject *object) {
  FrBoardCanvas *self = FR_BOARD_CANVAS(object);
  g_clear_object(&self->document);
  g_clear_object(&self->playback);
  cairo_surface_destroy(self->marks.picture);
  g_free(self->description);
  G_OBJECT_CLASS(fr_board_canvas_parent_class)->finalize(object);
}

static void fr_board_canvas_class_init(FrBoardCanvasClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_board_canvas_finalize;
  FR_CANVAS_CLASS(klass)->fit = fit;
  FR_CANVAS_CLASS(klass)->draw = draw;
  FR_CANVAS_CLASS(klass)->largest_scale = LARGEST_CELL;
  retyped_signal = g_signal_new("retyped", FR_TYPE_BOARD_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void fr_board_canvas_init(FrBoardCanvas *self) {
  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));

  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
