/* The inside of an FrMazeWorkspace: what the searches derive from a maze and keep between queries.
 *
 * The planes span the whole maze, but a row takes memory, is filled in and is charged only once a
 * search has come near it. So a short search in a huge maze is quick and fits a small budget. */
#pragma once

#include "maze/search/automatic/automatic.h"
#include "maze/search/automatic/pincer.h"
#include "maze/search/stops.h"
#include "maze/solvers.h"
#include "search/kernels/graph.h"

struct FrMazeWorkspace {
  FrBudget *own_budget; /* unlimited: each search pays from its own for what is here */
  FrPincer *pincer;     /* NULL unless the workspace is a live one */

  /* What all the rest was derived from. */
  uint64_t revision;
  int32_t width, height;
  FrMazeFeatures features;

  /* By cell. The labels have a margin, so that any cell's neighbours can be read. */
  FrDirectionSet *moves;
  FrLabel *labels[2]; /* by FrSide */
  uint32_t stamp;
  FrState first_covered, n_covered; /* the cells of the rows that are ready */

  FrStops stops; /* for jumps */
  FrAutomatic *automatic;

  /* While a search runs. */
  const FrMaze *maze;
  FrSearch *search;
  size_t charged;
};

/* Brackets a search. */
void fr_workspace_enter(FrMazeWorkspace *workspace, const FrMaze *maze, FrSearch *search);
void fr_workspace_leave(FrMazeWorkspace *workspace);

/* Readies the planes, with every label unreached and the start's row covered. Automatic has no
 * labels, and what it keeps is dropped by any search that has. These functions give false, with the
 * limit in the search's result, if the budget ends. */
bool fr_workspace_open_planes(FrMazeWorkspace *workspace, size_t n_sides);

bool fr_workspace_cover_all(FrMazeWorkspace *workspace);

/* Covers every row, and readies the stops. */
bool fr_workspace_open_stops(FrMazeWorkspace *workspace);

/* The slow half of fr_workspace_cover(). */
bool fr_workspace_widen(FrMazeWorkspace *workspace, FrState cell);

/* Readies the row of `cell`. */
FR_INLINE bool fr_workspace_cover(FrMazeWorkspace *workspace, FrState cell) {
  return G_LIKELY(cell - workspace->first_covered < workspace->n_covered) ||
         fr_workspace_widen(workspace, cell);
}
