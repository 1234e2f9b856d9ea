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

void fr_contents_describe(FrContents *contents, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *sentence = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *before = contents->description;
  contents->description = before ? g_strjoin(" ", before, sentence, NULL) : g_strdup(sentence);
}
