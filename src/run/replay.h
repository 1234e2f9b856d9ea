/* Turns moves back into states, at any point along a path. */
#pragma once

#include "run/problem.h"
#include "search/path.h"

/* Seeks along one path through sparse checkpoints, so that a seek costs the same anywhere. */
typedef struct FrReplay FrReplay;

typedef struct {
  const FrBoard *board; /* puzzles; valid until the next call on the replay */
  FrTile tile;          /* puzzles: the one that slid last, or the blank before any move */
  FrPoint at;           /* the blank, or the walker */
  double g;             /* the cost so far */
  double h;             /* Manhattan distance (octile with diagonals) to the nearest goal */
} FrReplayState;

/* `path` must be legal in `problem`. It takes a reference to both. */
FrReplay *fr_replay_new(FrProblem *problem, FrPath *path);
void fr_replay_free(FrReplay *replay);

/* The state after `moves` moves, which is at most the path's length. */
FrReplayState fr_replay_seek(FrReplay *replay, uint32_t moves);

/* Lays checkpoints for a few milliseconds, so that no later seek has to. False once done. */
bool fr_replay_prepare(FrReplay *replay);

/* h at about `moves`, for a plot, without seeking. 0 where it is not yet prepared. */
double fr_replay_outline(const FrReplay *replay, uint32_t moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrReplay, fr_replay_free)
