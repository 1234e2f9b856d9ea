/* Automatic has two ways to a shortest path. A wave needs nothing made beforehand, and costs about
 * the same for each cell that it passes. An atlas answers far sooner, but must first be built, so
 * that is done only once the waves have cost as much as it will. A maze that is being edited gets a
 * pincer instead, if there is room. */
#include "maze/search/automatic/automatic.h"

#include "maze/search/automatic/atlas.h"
#include "maze/search/automatic/pincer.h"
#include "maze/search/automatic/wave.h"

/* Prices are in the cells that a wave would settle in the same time. */
enum {
  CELLS_PER_PRICE = 16,
  SUBGOAL_PRICE = 24, /* with its share of a few searches */
  MAX_ATLAS_GOALS = 64,
};

struct FrAutomatic {
  bool diagonals;
  FrPoint last_start;
  GArray *last_goals;

  FrWave wave;
  FrAtlas atlas;
  bool has_atlas;
  uint64_t price;  /* of the atlas; UINT64_MAX once it has not fitted */
  uint64_t outlay; /* on waves that it could have replaced */
};

void fr_automatic_free(FrAutomatic *automatic) {
  fr_wave_clear(&automatic->wave, NULL);
  fr_atlas_clear(&automatic->atlas, NULL);
  g_clear_pointer(&automatic->last_goals, g_array_unref);
  g_free(automatic);
}

static size_t count_bytes(const FrAutomatic *automatic) {
  return fr_wave_count_bytes(&automatic->wave) + fr_atlas_count_bytes(&automatic->atlas);
}

/* What was kept, charged to this search; or a fresh start, if that is of no use or too large. */
static FrAutomatic *take_up(FrMazeWorkspace *workspace) {
  const FrMaze *maze = workspace->maze;
  FrAutomatic *kept = workspace->automatic;
  if (kept && kept->diagonals == maze->diagonals &&
      fr_budget_charge(workspace->search->budget, count_bytes(kept)))
    return kept;
  g_clear_pointer(&workspace->automatic, fr_automatic_free);
  workspace->automatic = g_new(FrAutomatic, 1);
  *workspace->automatic = (FrAutomatic){
      .diagonals = maze->diagonals,
      .last_start = FR_NO_POINT,
      .price = fr_maze_count_cells(maze) / CELLS_PER_PRICE +
               fr_subgoals_estimate_count(workspace) * SUBGOAL_PRICE,
  };
  return workspace->automatic;
}

/* A wave starts from the end that has stayed put, so that it serves a whole drag of the other. */
static FrSide choose_side(const FrAutomatic *automatic, const FrMaze *maze) {
  if (maze->goals->len > 1)
    return FR_SIDE_BACKWARD;
  if (!fr_point_arrays_equal(maze->goals, automatic->last_goals))
    return FR_SIDE_FORWARD;
  return fr_point_equal(maze->start, automatic->last_start) ? automatic->wave.side
                                                            : FR_SIDE_BACKWARD;
}

/* Whether it costs far less than a wave over the whole maze. */
static bool is_atlas_cheap(const FrAutomatic *automatic, const FrMaze *maze) {
  return automatic->price < fr_maze_count_cells(maze) / 2;
}

/* A drag wants every answer within a frame, so it never waits for a dear atlas. */
static bool suits_atlas(const FrAutomatic *automatic, const FrMaze *maze) {
  const bool is_drag = fr_point_equal(maze->start, automatic->last_start) ||
                       fr_point_arrays_equal(maze->goals, automatic->last_goals);
  return maze->goals->len <= MAX_ATLAS_GOALS && (!is_drag || is_atlas_cheap(automatic, maze));
}

/* False if the wave has no answer within its allowance. */
static bool try_wave(FrAutomatic *automatic, FrMazeWorkspace *workspace, FrTally *tally,
                     uint64_t allowance, FrPath **path) {
  FrWave *wave = &automatic->wave;
  const FrMaze *maze = workspace->maze;
  const FrSide side = choose_side(automatic, maze);
  const bool is_forward = side == FR_SIDE_FORWARD;
  const FrState far_end = fr_maze_index(maze, is_forward ? fr_maze_goal(maze, 0) : maze->start);
  if (!fr_wave_aim(wave, workspace, side) ||
      !fr_wave_spread(wave, workspace, tally, far_end, allowance))
    return false;
  if (fr_wave_has_settled(wave, far_end))
    *path =
        fr_waves_read_path(is_forward ? wave : NULL, is_forward ? NULL : wave, workspace, far_end);
  return true;
}

static FrPath *consult_atlas(FrAutomatic *automatic, FrMazeWorkspace *workspace, FrTally *tally) {
  FrBudget *budget = workspace->search->budget;
  FrResult *result = &workspace->search->result;
  if (!automatic->has_atlas) {
    fr_wave_clear(&automatic->wave, budget);
    automatic->has_atlas = fr_subgoals_build(&automatic->atlas.graph, workspace);
  }
  FrPath *path =
      automatic->has_atlas ? fr_atlas_find_path(&automatic->atlas, workspace, tally) : NULL;
  if (!automatic->has_atlas || result->limit == FR_LIMIT_MEMORY) {
    fr_atlas_clear(&automatic->atlas, budget);
    automatic->has_atlas = false;
  }

  /* A wave on its own may still fit. */
  if (result->limit == FR_LIMIT_MEMORY) {
    automatic->price = UINT64_MAX;
    result->limit = FR_LIMIT_NONE;
    try_wave(automatic, workspace, tally, UINT64_MAX, &path);
  }
  return path;
}

static FrPath *find_path(FrAutomatic *automatic, FrMazeWorkspace *workspace, FrTally *tally) {
  FrResult *result = &workspace->search->result;
  const bool suits = suits_atlas(automatic, workspace->maze);
  if (suits && automatic->outlay >= automatic->price)
    return consult_atlas(automatic, workspace, tally);

  /* Only a cheap atlas is worth breaking off a wave for. It is small, too. */
  const bool may_switch = suits && is_atlas_cheap(automatic, workspace->maze);
  FrPath *path = NULL;
  const bool answered =
      try_wave(automatic, workspace, tally,
               may_switch ? automatic->price - automatic->outlay : UINT64_MAX, &path);
  automatic->outlay += suits ? tally->expanded : 0;
  if (may_switch && !answered && result->limit == FR_LIMIT_MEMORY)
    result->limit = FR_LIMIT_NONE;
  if (answered || result->limit != FR_LIMIT_NONE)
    return path;
  automatic->outlay = MAX(automatic->outlay, automatic->price);
  return consult_atlas(automatic, workspace, tally);
}

static FrPath *answer(FrMazeWorkspace *workspace, FrTally *tally) {
  FrPath *path = NULL;
  if (workspace->pincer && fr_pincer_find_path(workspace->pincer, workspace, tally, &path))
    return path;

  FrAutomatic *automatic = take_up(workspace);
  path = find_path(automatic, workspace, tally);
  automatic->last_start = workspace->maze->start;
  g_clear_pointer(&automatic->last_goals, g_array_unref);
  automatic->last_goals = g_array_copy(workspace->maze->goals);
  fr_budget_refund(workspace->search->budget, count_bytes(automatic));
  return path;
}

void fr_maze_solve_automatic(const FrMaze *maze, FrMazeWorkspace *workspace, FrSearch *search) {
  g_autoptr(FrMazeWorkspace) own = workspace ? NULL : fr_maze_workspace_new();
  workspace = own ? own : workspace;
  FrTally tally = fr_effort_begin(search);
  fr_workspace_enter(workspace, maze, search);
  if (fr_workspace_open_planes(workspace, 0))
    fr_effort_end(&tally, answer(workspace, &tally));
  fr_workspace_leave(workspace);
}

void fr_maze_workspace_look_ahead(FrMazeWorkspace *workspace, const FrMaze *maze,
                                  FrBudget *budget) {
  FrSearch search = {FR_SEARCH_OPTIONS_DEFAULT, budget};
  FrTally tally = fr_effort_begin(&search);
  fr_workspace_enter(workspace, maze, &search);
  if (fr_workspace_open_planes(workspace, 0))
    fr_pincer_look_ahead(workspace->pincer, workspace, &tally);
  fr_workspace_leave(workspace);
}
