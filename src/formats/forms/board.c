/* A board in any spelling that a table allows, and its goal if one follows. */
#include "formats/boards/flat.h"
#include "formats/boards/grid.h"
#include "formats/boards/tiles.h"

#include <glib/gi18n.h>

static FrBoard *read_block(const FrSource *source, FrTextTable *table, GError **error) {
  g_auto(FrBlock) block = fr_block_of(source);
  if (!fr_block_gather(&block, table, error))
    return NULL;
  fr_block_take_size_row(&block);
  fr_block_split_runs(&block);
  const bool is_flat = block.rows->len == 1 || fr_block_drop_empty_columns(&block) == 1;
  return is_flat ? fr_block_read_flat(&block, error) : fr_block_read_grid(&block, error);
}

/* Whether the first two lines of values are each a board. */
static bool is_batch(const FrSource *source) {
  FrLines lines = fr_lines_of(source->text);
  FrSpan line;
  int n_boards = 0;
  while (n_boards < 2 && fr_lines_next(&lines, &line)) {
    g_auto(FrTextTable) table = fr_text_table_of(line);
    if (!fr_text_table_next_row(&table))
      continue;
    g_autoptr(FrBoard) board = read_block(source, &table, NULL);
    if (!board)
      return false;
    n_boards++;
  }
  return n_boards == 2;
}

static bool refuse_several(GError **error) {
  g_clear_error(error);
  g_set_error_literal(error, FR_QUESTION, FR_QUESTION_BATCH, _("There are several boards"));
  return false;
}

static bool names_goal(FrSpan label) {
  for (FrSpan word; word = fr_token_next_word(&label), !fr_span_is_empty(word);)
    if (fr_span_starts_with(word, "goal") || fr_span_starts_with(word, "target"))
      return true;
  return false;
}

/* A second board is the goal if it is labelled so. */
static bool read_goal(FrSource *source, FrTextTable *table, FrContents *contents, GError **error) {
  const char *place = table->line.start;
  if (!names_goal(table->label))
    return fr_source_fail(source, place, error,
                          _("More numbers follow the board, and are not labelled as its goal"));
  contents->goal = read_block(source, table, error);
  if (!contents->goal)
    return false;
  if (contents->goal->width != contents->board->width ||
      contents->goal->height != contents->board->height)
    return fr_source_fail(source, place, error, _("The goal is not the size of the board"));
  fr_contents_describe(contents, _("The second board is its goal."));
  return !fr_text_table_next_block(table) || refuse_several(error);
}

static bool recognise_board(FrSource *source) {
  g_auto(FrTextTable) table = fr_text_table_of(source->text);
  return fr_text_table_next_row(&table);
}

static bool read_board(FrSource *source, FrContents *contents, GError **error) {
  g_auto(FrTextTable) table = fr_text_table_of(source->text);
  if (!fr_text_table_next_row(&table))
    return fr_source_reject(source, fr_span_trim(source->text), _("a board"), error);
  contents->board = read_block(source, &table, error);
  if (!contents->board)
    return is_batch(source) && refuse_several(error);
  fr_contents_describe(contents, _("Read as a %d×%d board."), contents->board->width,
                       contents->board->height);
  return !fr_text_table_next_block(&table) || read_goal(source, &table, contents, error);
}

static GBytes *write_board(FrSubject subject, GError **error) {
  GString *text = g_string_new(NULL);
  fr_tiles_append_rows(text, subject.puzzle.start);
  return g_string_free_to_bytes(text);
}

const FrFormat fr_form_board = {
    .name = "board",
    .title = N_("Rows of numbers"),
    .extension = "txt",
    .keeps = FR_KEEPS_BOARD,
    .kind = FR_CONTENT_BOARD,
    .recognise = recognise_board,
    .read = read_board,
    .write = write_board,
};
