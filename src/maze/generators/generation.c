#include "maze/generators/generation-recorder.h"

#include "base/vector.h"

#include <string.h>

#define MIN_KEYFRAME_INTERVAL 16384U

/* A cell's index above the bits that flipped in it, so that a step is its own inverse. */
typedef uint32_t Change;
#define FLIP_BITS 8

struct FrGeneration {
  FrVector changes;     /* Change; step t is item t - 1 */
  GPtrArray *keyframes; /* the cells at each multiple of the interval */
  uint32_t interval;
  FrPoint start, goal;

  FrMaze *shown;
  uint32_t shown_step;
};

FrGeneration *fr_generation_new(const FrMaze *blank) {
  FrGeneration *generation = g_new(FrGeneration, 1);
  *generation = (FrGeneration){
      .keyframes = g_ptr_array_new_with_free_func(g_free),
      .interval = MAX(fr_maze_count_cells(blank) / 4, MIN_KEYFRAME_INTERVAL),
      .shown = fr_maze_copy(blank),
  };
  fr_maze_edit_cells(generation->shown); /* so that the site's cells stay where they are */
  g_ptr_array_add(generation->keyframes, g_memdup2(blank->cells, fr_maze_count_cells(blank)));
  return generation;
}

void fr_generation_free(FrGeneration *generation) {
  fr_vector_clear(&generation->changes, NULL);
  g_ptr_array_unref(generation->keyframes);
  fr_maze_free(generation->shown);
  g_free(generation);
}

bool fr_generation_add_step(FrGeneration *generation, FrBudget *budget, const FrMaze *maze,
                            uint32_t index, FrCell flips) {
  Change *change = fr_vector_push(&generation->changes, budget, Change);
  if (!change)
    return false;
  *change = index << FLIP_BITS | flips;
  if (generation->changes.length == (size_t)generation->keyframes->len * generation->interval)
    g_ptr_array_add(generation->keyframes, g_memdup2(maze->cells, fr_maze_count_cells(maze)));
  return true;
}

void fr_generation_finish(FrGeneration *generation, const FrMaze *maze) {
  generation->start = maze->start;
  generation->goal = fr_maze_goal(maze, 0);
}

uint32_t fr_generation_count_steps(const FrGeneration *generation) {
  return (uint32_t)generation->changes.length;
}

FrPoint fr_generation_get_focus(const FrGeneration *generation, uint32_t step) {
  if (step == 0)
    return FR_NO_POINT;
  return fr_maze_point(generation->shown,
                       fr_vector_at(&generation->changes, Change, step - 1) >> FLIP_BITS);
}

static uint32_t distance(uint32_t a, uint32_t b) {
  return MAX(a, b) - MIN(a, b);
}

static FrRect bound_changes(const FrGeneration *generation, uint32_t from, uint32_t to) {
  if (distance(from, to) > MIN_KEYFRAME_INTERVAL)
    return fr_maze_bounds(generation->shown);
  FrRect bounds = {0};
  for (uint32_t step = MIN(from, to) + 1; step <= MAX(from, to); step++) {
    const FrPoint at = fr_generation_get_focus(generation, step);
    bounds = fr_rect_union(bounds, fr_rect_spanning(at, at));
  }
  return bounds;
}

static void show_cells(FrGeneration *generation, uint32_t step) {
  FrCell *cells = fr_maze_edit_cells(generation->shown);
  const uint32_t interval = generation->interval;
  const uint32_t keyframe = MIN((step + interval / 2) / interval, generation->keyframes->len - 1);
  uint32_t from = generation->shown_step;
  if (distance(from, step) > distance(keyframe * interval, step) + interval / 16) {
    memcpy(cells, generation->keyframes->pdata[keyframe], fr_maze_count_cells(generation->shown));
    from = keyframe * interval;
  }
  const Change *changes = generation->changes.items;
  for (uint32_t i = MIN(from, step); i < MAX(from, step); i++)
    cells[changes[i] >> FLIP_BITS] ^= (FrCell)changes[i];
}

const FrMaze *fr_generation_seek(FrGeneration *generation, uint32_t step, FrRect *dirty) {
  FrMaze *maze = generation->shown;
  const uint32_t last = fr_generation_count_steps(generation);
  step = MIN(step, last);
  const bool had_endpoints = maze->goals->len > 0;
  if (dirty)
    *dirty = had_endpoints != (step == last)
                 ? fr_maze_bounds(maze)
                 : bound_changes(generation, generation->shown_step, step);
  if (step != generation->shown_step)
    show_cells(generation, step);
  generation->shown_step = step;

  maze->start = step == last ? generation->start : FR_NO_POINT;
  g_array_set_size(maze->goals, 0);
  if (step == last)
    fr_maze_add_goal(maze, generation->goal);
  return maze;
}
