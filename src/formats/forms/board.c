/* A board as rows of tiles, or as one flat list, in any spelling that a table allows. */
#include "base/error.h"
#include "formats/text/table.h"
#include "formats/tiles.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MAX_TILES = FR_BOARD_MAX_SIDE * FR_BOARD_MAX_SIDE,
  MAX_WORDS = 3 * MAX_TILES, /* with room for empty cells */
  MAX_RUN_TOGETHER = 16,
};

typedef struct {
  FrSpan line;
  GArray *words; /* FrSpan */
} Row;

typedef struct {
  const FrSource *source;
  GArray *rows;          /* Row */
  int64_t width, height; /* as the text states them, either way round; 0 if it does not */
} Sheet;

static void row_clear(void *row) {
  g_array_unref(((Row *)row)->words);
}

static Sheet sheet_new(const FrSource *source) {
  const Sheet sheet = {source, g_array_new(FALSE, FALSE, sizeof(Row))};
  g_array_set_clear_func(sheet.rows, row_clear);
  return sheet;
}

static void sheet_clear(Sheet *sheet) {
  g_array_unref(sheet->rows);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

static GArray *words_of(const Sheet *sheet, guint row) {
  return g_array_index(sheet->rows, Row, row).words;
}

static FrSpan word_at(const GArray *words, guint index) {
  return g_array_index(words, FrSpan, index);
}

static guint count_filled(const GArray *words) {
  guint n = 0;
  for (guint i = 0; i < words->len; i++)
    n += !fr_span_is_empty(word_at(words, i));
  return n;
}

static GArray *join_rows(const Sheet *sheet, bool with_empty) {
  GArray *all = g_array_new(FALSE, FALSE, sizeof(FrSpan));
  for (guint row = 0; row < sheet->rows->len; row++)
    for (guint i = 0; i < words_of(sheet, row)->len; i++) {
      const FrSpan word = word_at(words_of(sheet, row), i);
      if (with_empty || !fr_span_is_empty(word))
        g_array_append_val(all, word);
    }
  return all;
}

/* Takes the rows of a block, from the current one on. */
static bool gather(Sheet *sheet, FrTable *table, GError **error) {
  size_t n_words = 0;
  do {
    const Row row = {table->line, g_array_copy(table->cells)};
    g_array_append_val(sheet->rows, row);
    n_words += row.words->len;
    if (n_words > MAX_WORDS) {
      g_set_error(error, FR_ERROR, FR_ERROR_TOO_LARGE, _("A board has at most %d×%d cells"),
                  FR_BOARD_MAX_SIDE, FR_BOARD_MAX_SIDE);
      return fr_source_locate(sheet->source, table->line.start, error);
    }
  } while (fr_table_next_row(table));
  return true;
}

/* "3", "4 3" or "4x3" on a row of its own, which the number of tiles bears out. */
static void take_size_row(Sheet *sheet) {
  g_autoptr(GArray) all = join_rows(sheet, false);
  const guint n_numbers = count_filled(words_of(sheet, 0));
  int64_t width = 0;
  int64_t height = 0;
  const bool is_spaced =
      n_numbers == 3 && (fr_span_is(word_at(all, 1), "x") || fr_span_is(word_at(all, 1), "×"));
  if (sheet->rows->len < 2 || (n_numbers > 2 && !is_spaced))
    return;
  const bool is_spelled = n_numbers == 1 && fr_span_to_size(word_at(all, 0), &width, &height);
  if (!is_spelled && !(fr_span_to_integer(word_at(all, 0), &width) &&
                       fr_span_to_integer(word_at(all, n_numbers - 1), &height)))
    return;
  if (MIN(width, height) < FR_BOARD_MIN_SIDE || MAX(width, height) > MAX_TILES ||
      fr_tiles_spell_board(sheet->source, all))
    return;
  const int64_t n_cells = width * height;
  const int64_t n_rest = all->len - n_numbers;
  const int64_t n_characters = n_rest * (int64_t)fr_span_length(word_at(all, n_numbers));
  const bool stands_apart = n_numbers == 1 && count_filled(words_of(sheet, 1)) > 1;
  const bool may_be_tiles = n_numbers == 2 && words_of(sheet, 0)->len == words_of(sheet, 1)->len;
  g_array_remove_range(all, 0, n_numbers);
  if (may_be_tiles && !fr_tiles_spell_board(sheet->source, all))
    return;
  if (stands_apart || n_rest == n_cells || n_rest + 1 == n_cells || n_characters == n_cells) {
    g_array_remove_index(sheet->rows, 0);
    sheet->width = width;
    sheet->height = height;
  }
}

/* "123 456 780" and "0xfe169b4c0a73d852": each word is a row, and each character a tile. */
static void split_run_together(Sheet *sheet) {
  g_autoptr(GArray) all = join_rows(sheet, false);
  FrSpan *words = &g_array_index(all, FrSpan, 0);
  if (all->len == 1 && fr_span_starts_with(words[0], "0x"))
    words[0].start += 2;
  size_t n_characters = 0;
  for (guint i = 0; i < all->len; i++) {
    if (fr_span_length(words[i]) < 2)
      return;
    n_characters += fr_span_length(words[i]);
  }
  int64_t first = 0;
  const bool is_padded = all->len >= 4 && fr_span_length(words[0]) == 2 &&
                         fr_span_to_integer(words[0], &first) && first <= all->len &&
                         sheet->rows->len != all->len;
  if (n_characters > MAX_RUN_TOGETHER || is_padded ||
      (sheet->rows->len > 1 && sheet->rows->len != all->len))
    return;
  const FrSpan line = g_array_index(sheet->rows, Row, 0).line;
  g_array_set_size(sheet->rows, 0);
  for (guint i = 0; i < all->len; i++) {
    const Row row = {line, g_array_new(FALSE, FALSE, sizeof(FrSpan))};
    for (const char *at = words[i].start; at < words[i].end; at = g_utf8_next_char(at)) {
      const FrSpan character = fr_span_of_character(at);
      g_array_append_val(row.words, character);
    }
    g_array_append_val(sheet->rows, row);
  }
}

static FrBoard *build(const Sheet *sheet, const GArray *words, int64_t width, int64_t height,
                      GError **error) {
  const char *place = word_at(words, 0).start;
  if (!fr_board_check_size(width, height, error)) {
    fr_source_locate(sheet->source, place, error);
    return NULL;
  }
  if (words->len != width * height) {
    fr_source_fail(sheet->source, place, error, _("A %d×%d board has %d cells, but there are %u"),
                   (int)width, (int)height, (int)(width * height), words->len);
    return NULL;
  }
  return fr_tiles_read(sheet->source, &g_array_index(words, FrSpan, 0), (int32_t)width,
                       (int32_t)height, error);
}

static int64_t square_side(int64_t n_cells) {
  const int64_t side = llround(sqrt((double)n_cells));
  return side * side == n_cells ? side : 0;
}

/* Empty cells at the ends are stray separators, unless one is needed as the blank. */
static void trim_flat(GArray *words, int64_t n_cells) {
  const guint n_filled = count_filled(words);
  const bool needs_blank = n_cells > 0 ? n_filled + 1 == n_cells : square_side(n_filled + 1) > 0;
  const guint n_wanted = n_filled + needs_blank;
  while (words->len > n_wanted && fr_span_is_empty(word_at(words, words->len - 1)))
    g_array_set_size(words, words->len - 1);
  guint first = 0;
  while (words->len - first > n_wanted && fr_span_is_empty(word_at(words, first)))
    first++;
  g_array_remove_range(words, 0, first);
}

/* How many of the first words are a size, as in "3 1 2 …", "4 3 1 2 …" or "4x3 1 2 …". */
static guint read_leading_size(const Sheet *sheet, const GArray *words, int64_t *width,
                               int64_t *height) {
  if (words->len < 3)
    return 0;
  if (fr_span_to_size(word_at(words, 0), width, height))
    return 1;
  if (!fr_span_to_integer(word_at(words, 0), width) || *width < FR_BOARD_MIN_SIDE ||
      *width > FR_BOARD_MAX_SIDE || fr_tiles_spell_board(sheet->source, words))
    return 0;
  *height = *width;
  if (*width * *height + 1 == words->len)
    return 1;
  return fr_span_to_integer(word_at(words, 1), height) && *width * *height + 2 == words->len ? 2
                                                                                             : 0;
}

static void take_leading_size(Sheet *sheet, GArray *words) {
  int64_t width = 0;
  int64_t height = 0;
  const guint n = read_leading_size(sheet, words, &width, &height);
  if (n == 0)
    return;
  g_array_remove_range(words, 0, n);
  sheet->width = width;
  sheet->height = height;
}

static FrBoard *read_flat(Sheet *sheet, GError **error) {
  const FrReadHints *hints = &sheet->source->hints;
  g_autoptr(GArray) words = join_rows(sheet, sheet->rows->len == 1);
  trim_flat(words, hints->width > 0 ? hints->width * hints->height : sheet->width * sheet->height);
  if (sheet->width == 0)
    take_leading_size(sheet, words);
  if (hints->width > 0)
    return build(sheet, words, hints->width, hints->height, error);
  if (sheet->width > 0)
    return build(sheet, words, sheet->width, sheet->height, error);
  const int64_t side = square_side(words->len);
  if (side > 1 || words->len > MAX_TILES)
    return build(sheet, words, side ? side : words->len, side ? side : 1, error);

  bool is_rectangle = false;
  for (guint width = 2; width * width < words->len; width++)
    is_rectangle |= words->len % width == 0;
  if (is_rectangle && fr_tiles_spell_board(sheet->source, words))
    g_set_error(error, FR_QUESTION, FR_QUESTION_SIZE,
                _("A list of %u tiles is not square, so its size must be given"), words->len);
  else
    fr_source_fail(sheet->source, word_at(words, 0).start, error,
                   g_dngettext(NULL, "A list of %u value makes no square board",
                               "A list of %u values makes no square board", words->len),
                   words->len);
  return NULL;
}

/* Returns the number of columns that are left. */
static guint drop_empty_columns(Sheet *sheet) {
  g_autofree bool *is_used = g_new0(bool, FR_TABLE_MAX_CELLS);
  guint width = 0;
  for (guint row = 0; row < sheet->rows->len; row++)
    for (guint i = 0; i < words_of(sheet, row)->len; i++)
      if (!is_used[i] && !fr_span_is_empty(word_at(words_of(sheet, row), i))) {
        is_used[i] = true;
        width++;
      }
  for (guint row = 0; row < sheet->rows->len; row++) {
    GArray *words = words_of(sheet, row);
    guint n_kept = 0;
    for (guint i = 0; i < words->len; i++)
      if (is_used[i])
        g_array_index(words, FrSpan, n_kept++) = word_at(words, i);
    g_array_set_size(words, n_kept);
  }
  return width;
}

static bool lines_up(const Row *a, guint i, const Row *b, guint j) {
  const FrSpan p = word_at(a->words, i);
  const FrSpan q = word_at(b->words, j);
  return p.start - a->line.start < q.end - b->line.start &&
         q.start - b->line.start < p.end - a->line.start;
}

/* In a row that is one short, the blank is under the one tile of a full row that nothing is under.
 */
static void fill_gap(Row *row, const Row *full) {
  if (row->words->len + 1 != full->words->len || row->line.start == full->line.start)
    return;
  guint gap = 0;
  while (gap < row->words->len && lines_up(row, gap, full, gap))
    gap++;
  for (guint i = gap; i < row->words->len; i++)
    if (!lines_up(row, i, full, i + 1))
      return;
  const char *place = gap > 0 ? word_at(row->words, gap - 1).end : row->line.start;
  const FrSpan blank = {place, place};
  g_array_insert_val(row->words, gap, blank);
}

static bool has_blank(const Sheet *sheet) {
  g_autoptr(GArray) all = join_rows(sheet, true);
  int64_t tile = 0;
  for (guint i = 0; i < all->len; i++) {
    const FrSpan word = word_at(all, i);
    if (fr_word_is_blank(word) || (fr_span_to_integer(word, &tile) && tile == FR_BLANK))
      return true;
  }
  return false;
}

static FrBoard *read_grid(Sheet *sheet, GError **error) {
  const guint height = sheet->rows->len;
  Row *rows = &g_array_index(sheet->rows, Row, 0);
  if (!has_blank(sheet))
    for (guint y = 0; y < height; y++)
      fill_gap(&rows[y], &rows[y == 0 ? 1 : y - 1]);
  /* Where the first row is the odd one out, it is the one to name. */
  const guint width = rows[height > 2 && rows[1].words->len == rows[2].words->len].words->len;
  for (guint y = 0; y < height; y++)
    if (rows[y].words->len != width) {
      const GArray *words = rows[y].words;
      fr_source_fail(sheet->source, word_at(words, 0).start, error,
                     g_dngettext(NULL, "Row %u has %u tile, where the others have %u",
                                 "Row %u has %u tiles, where the others have %u", words->len),
                     y + 1, words->len, width);
      return NULL;
    }
  g_autoptr(GArray) words = join_rows(sheet, true);
  if (sheet->width > 0 && (MIN(sheet->width, sheet->height) != MIN(width, height) ||
                           MAX(sheet->width, sheet->height) != MAX(width, height))) {
    /* A lone number may be either side. */
    if (sheet->width != sheet->height || (sheet->width != width && sheet->width != height) ||
        !fr_tiles_spell_board(sheet->source, words))
      return build(sheet, words, sheet->width, sheet->height, error);
  }
  return build(sheet, words, width, height, error);
}

static FrBoard *read_block(const FrSource *source, FrTable *table, GError **error) {
  g_auto(Sheet) sheet = sheet_new(source);
  if (!gather(&sheet, table, error))
    return NULL;
  take_size_row(&sheet);
  split_run_together(&sheet);
  const bool is_flat = sheet.rows->len == 1 || drop_empty_columns(&sheet) == 1;
  return is_flat ? read_flat(&sheet, error) : read_grid(&sheet, error);
}

/* Whether the first two lines of values are each a board. */
static bool is_batch(const FrSource *source) {
  FrLines lines = fr_lines_of(source->text);
  FrSpan line;
  int n_boards = 0;
  while (n_boards < 2 && fr_lines_next(&lines, &line)) {
    g_auto(FrTable) table = fr_table_of(line);
    if (!fr_table_next_row(&table))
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
static bool read_goal(FrSource *source, FrTable *table, FrContents *contents, GError **error) {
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
  return !fr_table_next_block(table) || refuse_several(error);
}

static bool recognise_board(FrSource *source) {
  g_auto(FrTable) table = fr_table_of(source->text);
  return fr_table_next_row(&table);
}

static bool read_board(FrSource *source, FrContents *contents, GError **error) {
  g_auto(FrTable) table = fr_table_of(source->text);
  if (!fr_table_next_row(&table))
    return fr_source_reject(source, fr_span_trim(source->text), _("a board"), error);
  contents->board = read_block(source, &table, error);
  if (!contents->board)
    return is_batch(source) && refuse_several(error);
  fr_contents_describe(contents, _("Read as a %d×%d board."), contents->board->width,
                       contents->board->height);
  return !fr_table_next_block(&table) || read_goal(source, &table, contents, error);
}

int32_t fr_read_count_tiles(GBytes *bytes) {
  const FrSource source =
      fr_source_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL, NULL);
  g_auto(FrTable) table = fr_table_of(source.text);
  g_auto(Sheet) sheet = sheet_new(&source);
  if (!fr_table_next_row(&table) || !gather(&sheet, &table, NULL))
    return 0;
  split_run_together(&sheet);
  g_autoptr(GArray) words = join_rows(&sheet, sheet.rows->len == 1);
  trim_flat(words, 0);
  return (int32_t)words->len;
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
