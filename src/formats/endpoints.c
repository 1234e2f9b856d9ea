#include "formats/endpoints.h"

#include <glib/gi18n.h>

static bool has_start(const FrMaze *maze) {
  return !fr_point_equal(maze->start, FR_NO_POINT);
}

static void describe(FrContents *contents, const char *sentence) {
  if (contents)
    fr_contents_describe(contents, "%s", sentence);
}

bool fr_endpoints_mark_start(FrMaze *maze, FrPoint at, const FrSource *source, const char *place,
                             GError **error) {
  if (has_start(maze) && !fr_point_equal(maze->start, at))
    return fr_source_fail(source, place, error, _("This is a second start; the first is at %d,%d"),
                          maze->start.x, maze->start.y);
  maze->start = at;
  return true;
}

bool fr_endpoints_mark_letter(FrMaze *maze, FrPoint at, const FrSource *source, const char *place,
                              GError **error) {
  if (fr_is_one_of(*place, "SAsa"))
    return fr_endpoints_mark_start(maze, at, source, place, error);
  g_array_append_val(maze->goals, at);
  return true;
}

void fr_endpoints_drop_repeated_goals(FrMaze *maze) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  guint n_kept = 0;
  for (guint i = 0; i < maze->goals->len; i++) {
    const FrPoint goal = fr_maze_goal(maze, i);
    if (g_hash_table_add(seen, GUINT_TO_POINTER(fr_maze_index(maze, goal))))
      g_array_index(maze->goals, FrPoint, n_kept++) = goal;
  }
  g_array_set_size(maze->goals, n_kept);
}

/* The only gap with no mark on it, or FR_NO_POINT. */
static FrPoint find_free_gap(const FrMaze *maze, FrBorder border) {
  FrPoint found = FR_NO_POINT;
  uint32_t n_free = 0;
  for (uint32_t i = 0; border.n_gaps <= 2 && i < border.n_gaps; i++) {
    const FrPoint gap = border.middles[i];
    if (!fr_point_equal(gap, maze->start) && !fr_maze_is_goal(maze, gap)) {
      found = gap;
      n_free++;
    }
  }
  return n_free == 1 ? found : FR_NO_POINT;
}

void fr_endpoints_use_gaps(FrMaze *maze, FrBorder border, FrContents *contents) {
  const bool has_goal = maze->goals->len > 0;
  if (border.n_open * 2 > border.length || (has_start(maze) && has_goal))
    return;
  if (!has_start(maze) && !has_goal) {
    if (border.n_gaps != 2)
      return;
    maze->start = border.middles[0];
    fr_maze_add_goal(maze, border.middles[1]);
    describe(contents, _("The two openings are the start and the goal."));
    return;
  }
  const FrPoint gap = find_free_gap(maze, border);
  if (fr_point_equal(gap, FR_NO_POINT))
    return;
  if (has_goal)
    maze->start = gap;
  else
    fr_maze_add_goal(maze, gap);
  describe(contents, has_goal ? _("The opening is the start.") : _("The opening is the goal."));
}

void fr_endpoints_find_openings(FrMaze *maze, FrContents *contents) {
  fr_endpoints_use_gaps(maze, fr_border_of_cells(maze), contents);
}

void fr_endpoints_follow_micromouse(FrMaze *maze, FrContents *contents) {
  if (!has_start(maze)) {
    maze->start = (FrPoint){0, maze->height - 1};
    describe(contents, _("The start is at the bottom left, as for a micromouse."));
  }
  if (maze->goals->len > 0)
    return;
  for (int32_t y = (maze->height - 1) / 2; y <= maze->height / 2; y++)
    for (int32_t x = (maze->width - 1) / 2; x <= maze->width / 2; x++)
      fr_maze_add_goal(maze, (FrPoint){x, y});
  describe(contents, _("The centre is the goal."));
}

void fr_endpoints_settle_thin(FrMaze *maze, FrGapFunc is_gap, const void *data,
                              FrContents *contents) {
  const FrBorder border = fr_border_survey(maze->width, maze->height, is_gap, data);
  if (border.n_open == 0)
    fr_endpoints_follow_micromouse(maze, contents);
  else
    fr_endpoints_use_gaps(maze, border, contents);
}

void fr_endpoints_apply_hints(FrMaze *maze, const FrReadHints *hints) {
  if (hints->has_start)
    maze->start = hints->start;
  if (hints->has_goal) {
    g_array_set_size(maze->goals, 0);
    fr_maze_add_goal(maze, hints->goal);
  }
}
