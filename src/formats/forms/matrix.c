/* Mazes as a matrix of 0 and 1, of which either may be the wall. */
#include "formats/endpoints.h"
#include "formats/text/table.h"

#include <glib/gi18n.h>

typedef struct {
  FrSource *source;
  GByteArray *values; /* 0, 1, or a mark */
  int32_t width, height;
  const char *second_start; /* in the text; NULL if there is none */
  bool has_start;
} Matrix;

enum {
  START = 2,
  GOAL,
  NOT_A_CELL
};

static uint8_t read_value(FrSpan word) {
  int64_t number = 0;
  if (fr_span_length(word) != 1)
    return fr_span_to_integer(word, &number) && (number == 0 || number == 1) &&
                   (fr_span_find(word, '.') || fr_span_find(word, '+'))
               ? (uint8_t)number
               : NOT_A_CELL;
  switch (g_ascii_toupper(*word.start)) {
  case '0':
    return 0;
  case '1':
    return 1;
  case 'S':
    return START;
  case 'G':
  case 'E':
    return GOAL;
  default:
    return NOT_A_CELL;
  }
}

/* Goes to the next row, and parts a run such as "01101" into its cells. */
static bool next_row(FrTextTable *table) {
  if (!fr_text_table_next_row(table))
    return false;
  fr_text_table_trim_row(table);
  const FrSpan run = fr_text_table_cell(table, 0);
  if (table->cells->len > 1 || fr_span_find(run, '.'))
    return true;
  g_array_set_size(table->cells, 0);
  for (const char *at = run.start; at < run.end && table->cells->len < FR_TEXT_TABLE_MAX_CELLS;
       at = g_utf8_next_char(at)) {
    const FrSpan cell = fr_span_of_character(at);
    g_array_append_val(table->cells, cell);
  }
  return true;
}

/* Goes to the first row of cells. A size above it is left in `size`. */
static bool first_row(FrTextTable *table, FrSpan text, int64_t size[2]) {
  g_auto(FrTextTable) ahead = fr_text_table_of(text);
  if (!fr_text_table_next_row(&ahead))
    return false;
  fr_text_table_trim_row(&ahead);
  const FrSpan first = fr_text_table_cell(&ahead, 0);
  const guint n = ahead.cells->len;
  const bool is_size =
      n <= 2 && (fr_span_to_size(first, &size[0], &size[1]) ||
                 (*first.start != '0' && fr_span_to_integer(first, &size[0]) &&
                  fr_span_to_integer(fr_text_table_cell(&ahead, n - 1), &size[1]) && size[0] > 1 &&
                  next_row(&ahead) && (n == 2 || ahead.cells->len != fr_span_length(first))));
  if (is_size &&
      (ahead.cells->len == size[0] || ahead.cells->len == size[1] || fr_span_find(first, 'x')))
    fr_text_table_next_row(table);
  else
    size[0] = size[1] = 0;
  return next_row(table);
}

static bool recognise_matrix(FrSource *source) {
  g_auto(FrTextTable) table = fr_text_table_of(source->text);
  int64_t size[2] = {0, 0};
  guint n_cells = 0;
  guint n_bits = 0;
  for (bool more = first_row(&table, source->text, size); more && n_cells < 64;
       more = next_row(&table)) {
    n_cells += table.cells->len;
    for (guint i = 0; i < table.cells->len; i++)
      n_bits += read_value(fr_text_table_cell(&table, i)) != NOT_A_CELL;
  }
  if (source->hints.expected == FR_CONTENT_MAZE && n_bits == n_cells)
    return n_cells > 0;
  return n_cells >= 4 && n_bits * 4 > n_cells * 3;
}

static bool take_row(Matrix *matrix, const FrTextTable *table, GError **error) {
  const guint n = table->cells->len;
  const char *place = fr_text_table_cell(table, 0).start;
  if (!fr_source_check_maze_size(matrix->source, place, n, matrix->height + 1, error))
    return false;
  const guint before = matrix->values->len;
  g_byte_array_set_size(matrix->values, before + n);
  for (guint x = 0; x < n; x++) {
    const FrSpan word = fr_text_table_cell(table, x);
    const uint8_t value = matrix->values->data[before + x] = read_value(word);
    if (value == NOT_A_CELL)
      return fr_source_reject(matrix->source, word, _("0 or 1"), error);
    if (value == START && matrix->has_start && !matrix->second_start)
      matrix->second_start = word.start;
    matrix->has_start |= value == START;
  }
  if (matrix->height == 0)
    matrix->width = (int32_t)n;
  if (n != (guint)matrix->width)
    return fr_source_fail_row(matrix->source, place, matrix->height, n, matrix->width, error);
  matrix->height++;
  return fr_source_reach(matrix->source, place, error);
}

/* Refuses too many rows without reading them, where each is a line as long as the first. */
static bool check_height(const FrSource *source, const FrTextTable *table, GError **error) {
  FrLines lines = fr_lines_of((FrSpan){table->line.start, source->text.end});
  FrSpan line = table->line;
  int32_t height = 0;
  const bool is_own_line = fr_text_table_cell(table, 0).start >= line.start;
  while (is_own_line && height <= FR_MAZE_MAX_SIDE && fr_lines_next(&lines, &line) &&
         fr_span_length(line) == fr_span_length(table->line))
    height++;
  return fr_source_check_maze_size(source, line.start, 1, MAX(height, 1), error);
}

static bool take_rows(Matrix *matrix, GError **error) {
  FrSource *source = matrix->source;
  g_auto(FrTextTable) table = fr_text_table_of(source->text);
  int64_t size[2] = {0, 0};
  for (bool more = first_row(&table, source->text, size); more; more = next_row(&table))
    if ((matrix->height == 0 && !check_height(source, &table, error)) ||
        !take_row(matrix, &table, error))
      return false;
  if (size[0] > 0 && matrix->height != (matrix->width == size[0] ? size[1] : size[0]))
    return fr_source_fail(source, table.line.start, error,
                          _("The matrix is %d×%d, which is not the size given above it"),
                          matrix->width, matrix->height);
  /* A program may go on with such things as "start = (0, 0)". */
  while (fr_text_table_next_block(&table))
    if (table.cells->len > 2 || fr_text_table_next_row(&table))
      return fr_source_fail(source, table.line.start, error,
                            _("More numbers follow the matrix, after a line that is not a row"));
  return true;
}

static FrMaze *build(const Matrix *matrix, uint8_t wall, GError **error) {
  g_autoptr(FrMaze) maze = fr_maze_new(matrix->width, matrix->height, FR_CELL_ROAD, error);
  if (!maze)
    return NULL;
  FrCell *cells = fr_maze_edit_cells(maze);
  for (uint32_t i = 0; i < matrix->values->len; i++) {
    const uint8_t value = matrix->values->data[i];
    cells[i] = value == wall ? FR_CELL_WALL : FR_CELL_ROAD;
    if (value < START)
      continue;
    const FrPoint at = fr_maze_point(maze, i);
    if (value == GOAL)
      g_array_append_val(maze->goals, at);
    else if (!fr_endpoints_mark_start(maze, at, matrix->source, matrix->second_start, error))
      return NULL;
  }
  return g_steal_pointer(&maze);
}

static bool is_on_wall(const FrMaze *maze, bool is_given, FrPoint at) {
  return is_given && fr_maze_contains(maze, at) && fr_maze_cost(maze, at) == FR_CELL_WALL;
}

/* `readings[v]` takes v as the wall. Returns the one that the clues point to, or -1. */
static int follow_clues(FrMaze *const readings[2], const FrReadHints *hints, GError **error) {
  bool speaks_for[2] = {false, false};
  for (int wall = 0; wall < 2; wall++) {
    speaks_for[wall] |= fr_border_is_frame(readings[wall]);
    speaks_for[!wall] |= is_on_wall(readings[wall], hints->has_start, hints->start) ||
                         is_on_wall(readings[wall], hints->has_goal, hints->goal);
  }
  if (speaks_for[0] != speaks_for[1])
    return speaks_for[1];
  g_set_error_literal(error, FR_QUESTION, FR_QUESTION_WALL,
                      speaks_for[0] ? _("The border, the start and the goal disagree about whether "
                                        "0 or 1 is the wall")
                                    : _("Nothing shows whether 0 or 1 is the wall"));
  return -1;
}

static FrMaze *choose_reading(const Matrix *matrix, int *wall, GError **error) {
  const FrReadHints *hints = &matrix->source->hints;
  if (hints->wall != FR_WALL_UNKNOWN) {
    *wall = hints->wall == FR_WALL_ONE;
    return build(matrix, (uint8_t)*wall, error);
  }
  g_autoptr(FrMaze) zero = build(matrix, 0, error);
  g_autoptr(FrMaze) one = zero ? build(matrix, 1, error) : NULL;
  *wall = one ? follow_clues((FrMaze *[]){zero, one}, hints, error) : -1;
  return *wall < 0 ? NULL : fr_maze_copy(*wall ? one : zero);
}

static bool read_matrix(FrSource *source, FrContents *contents, GError **error) {
  g_autoptr(GByteArray) values = g_byte_array_new();
  Matrix matrix = {source, values};
  int wall = 0;
  if (take_rows(&matrix, error))
    contents->maze = choose_reading(&matrix, &wall, error);
  if (!contents->maze)
    return false;
  fr_contents_describe(contents, _("Read as a %d×%d matrix in which %d is a wall."), matrix.width,
                       matrix.height, wall);
  fr_endpoints_find_openings(contents->maze, contents);
  return true;
}

static GBytes *write_matrix(FrSubject subject, GError **error) {
  const FrMaze *maze = subject.maze;
  const size_t n_cells = fr_maze_count_cells(maze);
  char *text = g_malloc(2 * n_cells);
  for (size_t i = 0; i < n_cells; i++) {
    text[2 * i] = (maze->cells[i] & FR_CELL_COST_MASK) == FR_CELL_WALL ? '1' : '0';
    text[2 * i + 1] = ',';
  }
  for (size_t end = (size_t)maze->width; end <= n_cells; end += (size_t)maze->width)
    text[2 * end - 1] = '\n';
  return g_bytes_new_take(text, 2 * n_cells);
}

const FrFormat fr_form_matrix = {
    .name = "csv",
    .title = N_("CSV with 1 for walls"),
    .extension = "csv",
    .keeps = FR_KEEPS_WALL_CELLS,
    .kind = FR_CONTENT_MAZE,
    .recognise = recognise_matrix,
    .read = read_matrix,
    .write = write_matrix,
};
