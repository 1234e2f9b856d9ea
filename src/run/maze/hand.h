/* The tool that the user holds over a maze, and what pressing, dragging and releasing it do. The
 * pointer and the keyboard both work through it. Places are in cells, with fractions.
 *
 * Signal: "changed", for the kit and the selection. */
#pragma once

#include "maze/edit/tools.h"
#include "run/maze/document.h"

#define FR_TYPE_MAZE_HAND (fr_maze_hand_get_type())
G_DECLARE_FINAL_TYPE(FrMazeHand, fr_maze_hand, FR, MAZE_HAND, GObject)

typedef enum {
  FR_TOOL_INSPECT,
  FR_TOOL_WALL,
  FR_TOOL_THIN_WALL,
  FR_TOOL_ERASE,
  FR_TOOL_TERRAIN,
  FR_TOOL_LINE,
  FR_TOOL_BOX,
  FR_TOOL_FILL,
  FR_TOOL_START,
  FR_TOOL_GOAL,
  FR_TOOL_SELECT,
} FrTool;

#define FR_N_TOOLS (FR_TOOL_SELECT + 1)

typedef struct {
  FrTool tool;
  FrTool material; /* of a line, a box or a fill: one of the four brushes */
  int32_t size;
  uint8_t cost;
} FrKit;

/* The brush whose material the kit lays down, or FR_TOOL_INSPECT if it lays none. */
FrTool fr_kit_material(FrKit kit);

/* Whether the tool takes the kit's material, and whether it takes its size. */
bool fr_kit_uses_material(FrKit kit);
bool fr_kit_uses_size(FrKit kit);

FrMazeHand *fr_maze_hand_new(FrMazeDocument *document);

FrMazeDocument *fr_maze_hand_get_document(FrMazeHand *self);
FrKit fr_maze_hand_get_kit(FrMazeHand *self);
void fr_maze_hand_set_kit(FrMazeHand *self, FrKit kit);
void fr_maze_hand_set_tool(FrMazeHand *self, FrTool tool);

/* Begins a stroke; with `opposite`, one that erases. False if the tool has nothing to do there. */
bool fr_maze_hand_press(FrMazeHand *self, double x, double y, bool opposite);
void fr_maze_hand_drag(FrMazeHand *self, double x, double y);
void fr_maze_hand_release(FrMazeHand *self);

/* Takes back the stroke, or else drops the selection. False if there was neither. */
bool fr_maze_hand_cancel(FrMazeHand *self);

bool fr_maze_hand_is_pressed(FrMazeHand *self);

/* Inside the maze. Its width is 0 if there is none. */
FrRect fr_maze_hand_get_selection(FrMazeHand *self);
void fr_maze_hand_select(FrMazeHand *self, FrRect area);
