#include "formats/contents.h"

void fr_contents_free(FrContents *contents) {
  g_free(contents->description);
  g_free(contents->etag);
  g_clear_pointer(&contents->board, fr_board_free);
  g_clear_pointer(&contents->goal, fr_board_free);
  g_clear_pointer(&contents->maze, fr_maze_free);
  g_clear_pointer(&contents->picture, fr_picture_unref);
  g_clear_pointer(&contents->scenarios, fr_scenarios_free);
  g_free(contents);
}
