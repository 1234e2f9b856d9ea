#include "run/maze/hand.h"

#include "maze/edit/selection.h"

#include <math.h>

typedef enum {
  GRIP_NONE,
  GRIP_TOOL,
  GRIP_START,
  GRIP_GOAL,
  GRIP_SELECTION,
} Grip;

typedef struct {
  double x, y;
} Place;

struct _FrMazeHand {
  GObject parent_instance;

  FrMazeDocument *document;
  FrKit kit;
  FrRect selection;

  /* The stroke. */
  Grip grip;
  bool opposite, travelled;
  Place first, last;
  FrPoint held_goal;
  FrRect held_area;
};

G_DEFINE_FINAL_TYPE(FrMazeHand, fr_maze_hand, G_TYPE_OBJECT)

static guint changed_signal;

bool fr_kit_uses_material(FrKit kit) {
  return kit.tool >= FR_TOOL_LINE && kit.tool <= FR_TOOL_FILL;
}

FrTool fr_kit_material(FrKit kit) {
  if (kit.tool >= FR_TOOL_WALL && kit.tool <= FR_TOOL_TERRAIN)
    return kit.tool;
  if (kit.tool == FR_TOOL_FILL && kit.material == FR_TOOL_THIN_WALL)
    return FR_TOOL_WALL;
  return fr_kit_uses_material(kit) ? kit.material : FR_TOOL_INSPECT;
}

bool fr_kit_uses_size(FrKit kit) {
  const FrTool material = fr_kit_material(kit);
  if (kit.tool == FR_TOOL_BOX)
    return material == FR_TOOL_WALL;
  return material != FR_TOOL_INSPECT && material != FR_TOOL_THIN_WALL && kit.tool != FR_TOOL_FILL;
}

static FrMazeEditor *editor_of(FrMazeHand *self) {
  return fr_maze_document_get_editor(self->document);
}

static const FrMaze *maze_of(FrMazeHand *self) {
  return fr_maze_document_get_maze(self->document);
}

static FrPoint cell_at(Place place) {
  return (FrPoint){(int32_t)floor(place.x), (int32_t)floor(place.y)};
}

static FrPoint corner_near(Place place) {
  return (FrPoint){(int32_t)lround(place.x), (int32_t)lround(place.y)};
}

static FrBrush brush_of(const FrMazeHand *self) {
  const FrTool material = self->opposite ? FR_TOOL_ERASE : fr_kit_material(self->kit);
  return (FrBrush){material == FR_TOOL_ERASE     ? FR_PAINT_ERASER
                   : material == FR_TOOL_TERRAIN ? self->kit.cost
                                                 : FR_PAINT_WALL,
                   self->kit.size};
}

static void toggle_nearest_edge(FrMazeHand *self, Place place) {
  const FrPoint cell = cell_at(place);
  const Place off = {place.x - cell.x - 0.5, place.y - cell.y - 0.5};
  const FrDirection side = fabs(off.x) > fabs(off.y)
                               ? (off.x < 0 ? FR_DIRECTION_LEFT : FR_DIRECTION_RIGHT)
                               : (off.y < 0 ? FR_DIRECTION_UP : FR_DIRECTION_DOWN);
  if (fr_maze_contains(maze_of(self), cell))
    fr_maze_paint_edge(editor_of(self), cell, side,
                       !self->opposite && !fr_maze_has_thin_wall(maze_of(self), cell, side));
}

static void draw_shape(FrMazeHand *self, Place to) {
  FrMazeEditor *editor = editor_of(self);
  const bool thin = self->kit.material == FR_TOOL_THIN_WALL;
  const FrRect box = fr_rect_spanning(cell_at(self->first), cell_at(to));
  fr_maze_editor_roll_back(editor);
  if (self->kit.tool == FR_TOOL_LINE && thin)
    fr_maze_paint_thin_line(editor, corner_near(self->first), corner_near(to), !self->opposite);
  else if (self->kit.tool == FR_TOOL_LINE)
    fr_maze_paint_line(editor, cell_at(self->first), cell_at(to), brush_of(self));
  else if (thin)
    fr_maze_paint_thin_box(editor, box, !self->opposite);
  else if (brush_of(self).ink == FR_PAINT_WALL)
    fr_maze_paint_box(editor, box, brush_of(self));
  else
    fr_maze_paint_solid_box(editor, box, brush_of(self).ink);
}

static void use_tool(FrMazeHand *self, Place to) {
  switch (self->kit.tool) {
  case FR_TOOL_WALL:
  case FR_TOOL_ERASE:
  case FR_TOOL_TERRAIN:
    fr_maze_paint_line(editor_of(self), cell_at(self->last), cell_at(to), brush_of(self));
    break;
  case FR_TOOL_THIN_WALL:
    self->travelled = self->travelled || !fr_point_equal(corner_near(self->last), corner_near(to));
    fr_maze_paint_thin_line(editor_of(self), corner_near(self->last), corner_near(to),
                            !self->opposite);
    break;
  case FR_TOOL_LINE:
  case FR_TOOL_BOX:
    draw_shape(self, to);
    break;
  case FR_TOOL_SELECT:
    fr_maze_hand_select(self, fr_rect_spanning(cell_at(self->first), cell_at(to)));
    break;
  default:
    break;
  }
}

static void move_selection(FrMazeHand *self, FrPoint cell) {
  const FrPoint from = cell_at(self->first);
  FrRect area = self->held_area;
  area.x = CLAMP(area.x + cell.x - from.x, 0, maze_of(self)->width - area.width);
  area.y = CLAMP(area.y + cell.y - from.y, 0, maze_of(self)->height - area.height);
  fr_maze_editor_roll_back(editor_of(self));
  if (area.x != self->held_area.x || area.y != self->held_area.y)
    fr_maze_move_area(editor_of(self), self->held_area, (FrPoint){area.x, area.y});
  fr_maze_hand_select(self, area);
}

void fr_maze_hand_drag(FrMazeHand *self, double x, double y) {
  const Place to = {x, y};
  const FrPoint cell = cell_at(to);
  if (self->grip == GRIP_TOOL)
    use_tool(self, to);
  else if (self->grip == GRIP_START)
    fr_maze_editor_move_start(editor_of(self), cell);
  else if (self->grip == GRIP_SELECTION)
    move_selection(self, cell);
  else if (self->grip == GRIP_GOAL &&
           fr_maze_editor_move_goal(editor_of(self), self->held_goal, cell))
    self->held_goal = cell;
  self->last = to;
  fr_maze_document_show_stroke(self->document);
}

/* Does what the tool does on being pressed, and says what is held from then on. */
static Grip take_hold(FrMazeHand *self, FrPoint cell) {
  const FrTool tool = self->kit.tool;
  const bool on_goal = fr_maze_is_goal(maze_of(self), cell);
  self->held_goal = cell;
  if (tool == FR_TOOL_SELECT) {
    self->held_area = self->selection;
    return fr_rect_contains(self->selection, cell) ? GRIP_SELECTION : GRIP_TOOL;
  }
  if (on_goal && self->opposite)
    return fr_maze_editor_remove_goal(editor_of(self), cell) ? GRIP_TOOL : GRIP_NONE;
  /* A thin wall is often drawn beside the start or a goal, from within its cell. */
  if (fr_kit_material(self->kit) != FR_TOOL_THIN_WALL && !self->opposite) {
    if (on_goal)
      return GRIP_GOAL;
    if (tool == FR_TOOL_START || fr_point_equal(cell, maze_of(self)->start))
      return GRIP_START;
    if (tool == FR_TOOL_GOAL)
      return fr_maze_editor_add_goal(editor_of(self), cell) ? GRIP_TOOL : GRIP_NONE;
  }
  if (tool == FR_TOOL_FILL && fr_maze_contains(maze_of(self), cell))
    fr_maze_paint_fill(editor_of(self), cell, brush_of(self).ink);
  return fr_kit_material(self->kit) == FR_TOOL_INSPECT ? GRIP_NONE : GRIP_TOOL;
}

bool fr_maze_hand_press(FrMazeHand *self, double x, double y, bool opposite) {
  fr_maze_hand_release(self);
  self->first = self->last = (Place){x, y};
  self->opposite = opposite;
  self->travelled = false;
  self->grip = take_hold(self, cell_at(self->first));
  const bool pressed = self->grip != GRIP_NONE;
  fr_maze_hand_drag(self, x, y);
  return pressed;
}

void fr_maze_hand_release(FrMazeHand *self) {
  const Grip grip = self->grip;
  if (grip == GRIP_NONE)
    return;
  self->grip = GRIP_NONE;
  if (grip == GRIP_TOOL && self->kit.tool == FR_TOOL_THIN_WALL && !self->travelled)
    toggle_nearest_edge(self, self->first);
  if (grip == GRIP_GOAL && self->kit.tool == FR_TOOL_GOAL &&
      fr_point_equal(self->held_goal, cell_at(self->first)))
    fr_maze_editor_remove_goal(editor_of(self), self->held_goal);
  fr_maze_document_commit(self->document);
}

bool fr_maze_hand_cancel(FrMazeHand *self) {
  const Grip grip = self->grip;
  if (grip == GRIP_NONE && self->selection.width == 0)
    return false;
  self->grip = GRIP_NONE;
  fr_maze_editor_roll_back(editor_of(self));
  fr_maze_document_commit(self->document);
  fr_maze_hand_select(self, grip == GRIP_SELECTION ? self->held_area : (FrRect){0});
  return true;
}

bool fr_maze_hand_is_pressed(FrMazeHand *self) {
  return self->grip != GRIP_NONE;
}

FrRect fr_maze_hand_get_selection(FrMazeHand *self) {
  return fr_rect_intersect(self->selection, fr_maze_bounds(maze_of(self)));
}

void fr_maze_hand_select(FrMazeHand *self, FrRect area) {
  self->selection = fr_rect_intersect(area, fr_maze_bounds(maze_of(self)));
  if (self->selection.width > 0)
    self->kit.tool = FR_TOOL_SELECT;
  g_signal_emit(self, changed_signal, 0);
}

FrMazeDocument *fr_maze_hand_get_document(FrMazeHand *self) {
  return self->document;
}

FrKit fr_maze_hand_get_kit(FrMazeHand *self) {
  return self->kit;
}

void fr_maze_hand_set_kit(FrMazeHand *self, FrKit kit) {
  fr_maze_hand_release(self);
  self->kit = kit;
  fr_maze_hand_select(self, kit.tool == FR_TOOL_SELECT ? self->selection : (FrRect){0});
}

void fr_maze_hand_set_tool(FrMazeHand *self, FrTool tool) {
  FrKit kit = self->kit;
  kit.tool = tool;
  fr_maze_hand_set_kit(self, kit);
}

/* Something else, such as Undo, has ended the stroke, and may have changed the maze's size. */
static void on_document_changed(FrMazeHand *self) {
  self->grip = GRIP_NONE;
  self->selection = fr_maze_hand_get_selection(self);
}

FrMazeHand *fr_maze_hand_new(FrMazeDocument *document) {
  FrMazeHand *self = g_object_new(FR_TYPE_MAZE_HAND, NULL);
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}

static void fr_maze_hand_finalize(GObject *object) {
  g_object_unref(FR_MAZE_HAND(object)->document);
  G_OBJECT_CLASS(fr_maze_hand_parent_class)->finalize(object);
}

static void fr_maze_hand_class_init(FrMazeHandClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_maze_hand_finalize;
  changed_signal = g_signal_new("changed", FR_TYPE_MAZE_HAND, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void fr_maze_hand_init(FrMazeHand *self) {
  self->kit = (FrKit){FR_TOOL_WALL, FR_TOOL_WALL, .size = 1, .cost = 5};
}
