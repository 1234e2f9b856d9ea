#include "search/moving-ai.h"

#include "support/corpus.h"

FrContents *read_corpus(const char *name) {
  g_autofree char *path = fr_corpus_find(name);
  if (!path)
    return NULL;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;
  FrContents *contents = fr_read_file(file, NULL, NULL, &error);
  g_assert_no_error(error);
  return contents;
}

void pose_query(FrMaze *maze, const FrScenario *query) {
  maze->start = query->start;
  g_array_set_size(maze->goals, 0);
  fr_maze_add_goal(maze, query->goal);
}
