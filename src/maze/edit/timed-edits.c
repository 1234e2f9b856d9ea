#include "maze/edit/timed-edits.h"

#include <string.h>

bool fr_timed_edits_catch_up(GArray *edits, const FrMaze *original, const FrMaze *edited,
                             uint32_t step) {
  if (original->width != edited->width || original->height != edited->height ||
      !fr_point_equal(original->start, edited->start) ||
      !fr_point_arrays_equal(original->goals, edited->goals))
    return false;

  /* The later edits come back as differences, unless they have been undone since. */
  guint n_kept = edits->len;
  while (n_kept > 0 && g_array_index(edits, FrTimedEdit, n_kept - 1).step >= step)
    n_kept--;
  g_array_set_size(edits, n_kept);
  g_autoptr(FrMaze) known =
      fr_maze_at_step(original, (FrAgentScript){(const FrTimedEdit *)edits->data, n_kept}, step);

  for (int32_t y = 0; y < edited->height; y++) {
    const FrCell *before = &known->cells[y * known->width];
    const FrCell *after = &edited->cells[y * edited->width];
    if (memcmp(before, after, (size_t)edited->width) == 0)
      continue;
    for (int32_t x = 0; x < edited->width; x++)
      if (before[x] != after[x])
        g_array_append_vals(edits, &(FrTimedEdit){step, {x, y}, after[x]}, 1);
  }
  return true;
}

FrMaze *fr_maze_at_step(const FrMaze *original, FrAgentScript script, uint32_t step) {
  FrMaze *maze = fr_maze_copy(original);
  if (script.n_edits == 0 || script.edits[0].step > step)
    return maze;
  FrCell *cells = fr_maze_edit_cells(maze);
  for (size_t i = 0; i < script.n_edits && script.edits[i].step <= step; i++)
    cells[fr_maze_index(maze, script.edits[i].at)] = script.edits[i].cell;
  return maze;
}
