/* Reads one moment of a timeline as people do: its states by name, and a puzzle's as boards. The
 * lists, the narration and the tree all look through one. */
#pragma once

#include "run/moment.h"

typedef char *(*FrPlaceNamer)(const FrMaze *maze, FrPoint at);

/* Starts with only `name_place` set. */
typedef struct {
  FrPlaceNamer name_place;

  FrMoment moment;
  FrTrace *trace; /* NULL unless the moment has a search that records its steps exactly */
  FrTraceStyle style;
  uint32_t step; /* of the search: the moment's, or the last exact one if the moment is later */
  bool has_lost_detail; /* the search had gone further by then */

  /* The last board that was asked for. */
  FrBoard *board;
  FrNodeId board_node;
} FrLens;

/* Clear the lens before turning it to another run. */
void fr_lens_focus(FrLens *lens, const FrMoment *moment);
void fr_lens_clear(FrLens *lens);

/* NULL for a puzzle. */
const FrMaze *fr_lens_get_maze(const FrLens *lens);

const FrTraceNode *fr_lens_get_node(const FrLens *lens, FrNodeId node);

/* The node that the lens's step expanded, or at step 0 the first root. */
FrNodeId fr_lens_get_current(const FrLens *lens);

/* The moment's selection, if that node exists by the lens's step. */
FrNodeId fr_lens_get_selected(const FrLens *lens);

/* Whether it shows a puzzle whose boards can be read in miniature. */
bool fr_lens_has_small_boards(const FrLens *lens);

/* Puzzles only. Valid until the next call on the lens. */
const FrBoard *fr_lens_get_board(FrLens *lens, FrNodeId node);

/* A cell's coordinates, or the move that made a board, such as "8 up". */
char *fr_lens_name_node(FrLens *lens, FrNodeId node);

typedef struct {
  FrNodeId first, end;
} FrNodeRange;

/* The children that a node has by the lens's step. */
FrNodeRange fr_lens_get_children(const FrLens *lens, FrNodeId node);

/* Whether the search grows from the goal as well as from the start. */
bool fr_lens_is_two_sided(const FrLens *lens);

/* IDA*'s bound on f during `step`. */
float fr_lens_get_bound(const FrLens *lens, uint32_t step);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrLens, fr_lens_clear)
