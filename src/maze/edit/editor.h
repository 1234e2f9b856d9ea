/* A maze that is being edited, and its undo history. The tools are in tools.h and selection.h.
 *
 * Changes gather in an open stroke until it is committed, and a stroke is what undo takes back. It
 * keeps only the cells that it changed. */
#pragma once

#include "maze/maze.h"

typedef struct FrMazeEditor FrMazeEditor;

#define FR_DEFAULT_HISTORY_BYTES ((size_t)256 << 20)

/* Takes `maze`, which counts as saved. Past `history_bytes` the oldest strokes are forgotten, but
 * never the newest. */
FrMazeEditor *fr_maze_editor_new(FrMaze *maze, size_t history_bytes);
void fr_maze_editor_free(FrMazeEditor *editor);

/* The same pointer for as long as the editor lives. fr_maze_copy() takes a snapshot. */
const FrMaze *fr_maze_editor_get_maze(const FrMazeEditor *editor);

/* Ends the open stroke. False if it changed nothing, and so left the history alone. */
bool fr_maze_editor_commit(FrMazeEditor *editor);

/* Takes back the open stroke: for Escape, and before each new preview of a line, box or move. */
void fr_maze_editor_roll_back(FrMazeEditor *editor);

/* Both commit the open stroke first. False if there was nothing to undo, or to redo. */
bool fr_maze_editor_undo(FrMazeEditor *editor);
bool fr_maze_editor_redo(FrMazeEditor *editor);
bool fr_maze_editor_can_undo(const FrMazeEditor *editor);
bool fr_maze_editor_can_redo(const FrMazeEditor *editor);

/* Commits the open stroke, and remembers this point in the history. */
void fr_maze_editor_mark_saved(FrMazeEditor *editor);
bool fr_maze_editor_is_modified(const FrMazeEditor *editor);

/* Bounds the cells, starts and goals that anything has changed since the last call, undo and redo
 * included; its width is 0 if nothing has. A new size or movement rule makes it the whole maze. */
FrRect fr_maze_editor_take_dirty(FrMazeEditor *editor);

/* Takes `maze`, which was made from this one, as by transform.h. It is a stroke of its own. */
void fr_maze_editor_replace(FrMazeEditor *editor, FrMaze *maze);

/* The same for an unrelated maze, such as one that was opened or generated. It begins a lineage,
 * which is the same number for as long as undo, redo and editing stay with that maze. */
void fr_maze_editor_start_afresh(FrMazeEditor *editor, FrMaze *maze);
uint64_t fr_maze_editor_get_lineage(const FrMazeEditor *editor);

void fr_maze_editor_set_diagonals(FrMazeEditor *editor, bool diagonals);

/* These refuse, with false, a cell that is outside, a wall, the start or a goal. */
bool fr_maze_editor_move_start(FrMazeEditor *editor, FrPoint to);
bool fr_maze_editor_move_goal(FrMazeEditor *editor, FrPoint from, FrPoint to);
bool fr_maze_editor_add_goal(FrMazeEditor *editor, FrPoint at);

/* False if there is no goal at `at`, or it is the only one. */
bool fr_maze_editor_remove_goal(FrMazeEditor *editor, FrPoint at);

/* What the tools are made of. `paint` is given a copy of each row of `area`, clipped to the maze,
 * to change: `count` cells from `first` on. Walls over the start or a goal are left out, and so are
 * thin walls along the outside. */
typedef void (*FrRowPainter)(FrCell *cells, FrPoint first, int32_t count, const void *data);
void fr_maze_editor_paint(FrMazeEditor *editor, FrRect area, FrRowPainter paint, const void *data);

/* Also for tools: puts the start and each goal where `place` says, which must be inside. */
typedef FrPoint (*FrEndpointPlacer)(FrPoint at, const void *data);
void fr_maze_editor_place_endpoints(FrMazeEditor *editor, FrEndpointPlacer place, const void *data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrMazeEditor, fr_maze_editor_free)
