/* Frontier's own format. A release that changes it raises VERSION, and still reads the old ones. */
#include "base/error.h"
#include "formats/boards/tiles.h"
#include "formats/endpoints.h"
#include "formats/text/token.h"
#include "formats/walls.h"

#include <glib/gi18n.h>

enum {
  VERSION = 1,
  THIN_WALL_SHIFT = 4,
};

static const char costs[] = "#.23456789";
static const char thin_walls[] = ".|_J"; /* none, right, below, both */

G_STATIC_ASSERT(FR_CELL_THIN_RIGHT == 1 << THIN_WALL_SHIFT);
G_STATIC_ASSERT(FR_CELL_THIN_BELOW == 2 << THIN_WALL_SHIFT);

typedef struct {
  FrSource *source;
  FrLines lines;
  FrSpan line; /* the current one */
  FrSpan rest; /* of it, after a keyword */
} Reader;

static void advance(Reader *reader) {
  fr_lines_next_filled(&reader->lines, &reader->line);
}

/* Goes past the current line if it starts with the keyword. */
static bool accept(Reader *reader, const char *keyword) {
  FrSpan rest = reader->line;
  if (!fr_span_is(fr_token_next(&rest).text, keyword))
    return false;
  reader->rest = fr_span_trim(rest);
  advance(reader);
  return true;
}

static bool expect(Reader *reader, const char *keyword, GError **error) {
  if (accept(reader, keyword))
    return true;
  g_autofree char *quoted = g_strdup_printf(_("“%s”"), keyword);
  return fr_source_reject(reader->source, reader->line, quoted, error);
}

static bool read_size(Reader *reader, bool (*check)(int64_t, int64_t, GError **), FrPoint *size,
                      GError **error) {
  int64_t width = 0;
  int64_t height = 0;
  if (!fr_span_to_size(reader->rest, &width, &height))
    return fr_source_reject(reader->source, reader->rest, _("a size such as 4x3"), error);
  *size = (FrPoint){(int32_t)width, (int32_t)height};
  return check(width, height, error) || fr_source_locate(reader->source, reader->rest.start, error);
}

static bool read_tiles(Reader *reader, FrPoint size, FrBoard **board, GError **error) {
  g_autofree FrSpan *words = g_new(FrSpan, (size_t)(size.x * size.y));
  for (int32_t y = 0; y < size.y; y++, advance(reader)) {
    for (int32_t x = 0; x <= size.x; x++) {
      const FrSpan word = fr_token_next_word(&reader->line);
      if (fr_span_is_empty(word) != (x == size.x))
        return fr_source_reject(reader->source, word,
                                x < size.x ? _("a tile") : _("the end of the row"), error);
      if (x < size.x)
        words[y * size.x + x] = word;
    }
  }
  *board = fr_tiles_read(reader->source, words, size.x, size.y, error);
  return *board != NULL;
}

static bool read_puzzle(Reader *reader, FrContents *contents, GError **error) {
  FrPoint size = {0};
  contents->kind = FR_CONTENT_BOARD;
  return read_size(reader, fr_board_check_size, &size, error) && expect(reader, "board", error) &&
         read_tiles(reader, size, &contents->board, error) &&
         (!accept(reader, "goal") || read_tiles(reader, size, &contents->goal, error));
}

static bool read_point(Reader *reader, const FrMaze *maze, FrPoint *point, GError **error) {
  FrSpan rest = reader->rest;
  int64_t x = 0;
  int64_t y = 0;
  if (!fr_token_next_integer(&rest, &x) || !fr_token_next_integer(&rest, &y) ||
      !fr_span_is_empty(rest) || x < 0 || x >= maze->width || y < 0 || y >= maze->height)
    return fr_source_reject(reader->source, reader->rest, _("a cell of the maze, such as 0,0"),
                            error);
  *point = (FrPoint){(int32_t)x, (int32_t)y};
  return true;
}

/* Adds each character's place in `alphabet`, shifted, to its cell. */
static bool read_layer(Reader *reader, FrMaze *maze, const char *alphabet, int shift,
                       GError **error) {
  int values[256];
  memset(values, -1, sizeof values);
  for (int i = 0; alphabet[i]; i++)
    values[(guchar)alphabet[i]] = values[(guchar)g_ascii_tolower(alphabet[i])] = i << shift;
  FrCell *cell = fr_maze_edit_cells(maze);
  for (int32_t y = 0; y < maze->height; y++, advance(reader)) {
    const FrSpan row = reader->line;
    for (const char *at = row.start; at < row.end && at < row.start + maze->width; at++) {
      if (values[(guchar)*at] < 0) {
        g_autofree char *expected = g_strdup_printf(_("one of %s"), alphabet);
        return fr_source_reject(reader->source, fr_span_of_character(at), expected, error);
      }
      *cell++ |= (FrCell)values[(guchar)*at];
    }
    if (fr_span_length(row) != (size_t)maze->width)
      return fr_source_fail_row(reader->source, row.start, y, fr_span_length(row), maze->width,
                                error);
    if (!fr_source_reach(reader->source, row.end, error))
      return false;
  }
  return true;
}

static void clear_outer_walls(FrMaze *maze) {
  FrCell *cells = fr_maze_edit_cells(maze);
  for (int32_t y = 0; y < maze->height; y++)
    cells[fr_maze_index(maze, (FrPoint){maze->width - 1, y})] &= (FrCell)~FR_CELL_THIN_RIGHT;
  for (int32_t x = 0; x < maze->width; x++)
    cells[fr_maze_index(maze, (FrPoint){x, maze->height - 1})] &= (FrCell)~FR_CELL_THIN_BELOW;
}

static bool read_goals(Reader *reader, FrMaze *maze, GError **error) {
  while (accept(reader, "goal")) {
    FrPoint goal = {0};
    if (!read_point(reader, maze, &goal, error))
      return false;
    g_array_append_val(maze->goals, goal);
  }
  fr_endpoints_drop_repeated_goals(maze);
  return true;
}

static bool read_maze(Reader *reader, FrContents *contents, GError **error) {
  FrPoint size = {0};
  contents->kind = FR_CONTENT_MAZE;
  if (!read_size(reader, fr_maze_check_size, &size, error) || !expect(reader, "moves", error))
    return false;
  FrMaze *maze = contents->maze = fr_maze_new(size.x, size.y, 0, error);
  if (!maze)
    return false;
  maze->diagonals = fr_span_is(reader->rest, "8");
  if (!maze->diagonals && !fr_span_is(reader->rest, "4"))
    return fr_source_reject(reader->source, reader->rest, _("4 or 8"), error);
  if ((accept(reader, "start") && !read_point(reader, maze, &maze->start, error)) ||
      !read_goals(reader, maze, error) || !expect(reader, "cells", error) ||
      !read_layer(reader, maze, costs, 0, error) ||
      (accept(reader, "walls") && !read_layer(reader, maze, thin_walls, THIN_WALL_SHIFT, error)))
    return false;
  clear_outer_walls(maze);
  return true;
}

/* Goes past the version line, which a title may stand above. */
static bool find_version(Reader *reader, FrSource *source, int64_t *version) {
  *reader = (Reader){source, fr_lines_of(source->text)};
  advance(reader);
  for (int n = 0; n < FR_MAX_TITLE_LINES; n++) {
    if (!accept(reader, "frontier"))
      advance(reader);
    else if (fr_span_is(fr_token_next(&reader->rest).text, "format") &&
             fr_token_next_integer(&reader->rest, version))
      return true;
  }
  return false;
}

static bool recognise_native(FrSource *source) {
  Reader reader;
  int64_t version = 0;
  return find_version(&reader, source, &version);
}

static bool read_native(FrSource *source, FrContents *contents, GError **error) {
  Reader reader;
  int64_t version = 0;
  find_version(&reader, source, &version);
  if (version != VERSION) {
    g_set_error(error, FR_ERROR, FR_ERROR_UNSUPPORTED,
                _("This file is in format version %lld, and this Frontier reads only version %d; "
                  "open it with a newer Frontier"),
                (long long)version, VERSION);
    return false;
  }
  fr_contents_describe(contents, _("Read as a Frontier file."));
  const bool is_read = accept(&reader, "puzzle")
                           ? read_puzzle(&reader, contents, error)
                           : expect(&reader, "maze", error) && read_maze(&reader, contents, error);
  return is_read && expect(&reader, "end", error) &&
         (fr_span_is_empty(reader.line) ||
          fr_source_reject(source, reader.line, _("the end of the file"), error));
}

static void write_puzzle(GString *text, FrPuzzle puzzle) {
  g_string_append_printf(text, "puzzle %dx%d\nboard\n", puzzle.start->width, puzzle.start->height);
  fr_tiles_append_rows(text, puzzle.start);
  if (puzzle.goal) {
    g_string_append(text, "goal\n");
    fr_tiles_append_rows(text, puzzle.goal);
  }
}

static void write_maze(GString *text, const FrMaze *maze) {
  g_string_append_printf(text, "maze %dx%d\nmoves %d\n", maze->width, maze->height,
                         maze->diagonals ? 8 : 4);
  if (fr_maze_contains(maze, maze->start))
    g_string_append_printf(text, "start %d,%d\n", maze->start.x, maze->start.y);
  for (guint i = 0; i < maze->goals->len; i++)
    if (fr_maze_contains(maze, fr_maze_goal(maze, i)))
      g_string_append_printf(text, "goal %d,%d\n", fr_maze_goal(maze, i).x,
                             fr_maze_goal(maze, i).y);
  g_string_append(text, "cells\n");
  fr_walls_append_rows(text, maze, costs);
  if (!fr_maze_survey(maze).has_thin_walls)
    return;
  g_string_append(text, "walls\n");
  const FrCell *cell = maze->cells;
  for (int32_t y = 0; y < maze->height; y++) {
    for (int32_t x = 0; x < maze->width; x++)
      g_string_append_c(text, thin_walls[*cell++ >> THIN_WALL_SHIFT]);
    g_string_append_c(text, '\n');
  }
}

static GBytes *write_native(FrSubject subject, GError **error) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, "frontier format %d\n", VERSION);
  if (subject.maze)
    write_maze(text, subject.maze);
  else
    write_puzzle(text, subject.puzzle);
  return g_string_free_to_bytes(g_string_append(text, "end\n"));
}

const FrFormat fr_form_native = {
    .name = "frontier",
    .title = N_("Frontier file"),
    .extension = "frontier",
    .keeps = FR_KEEPS_BOARD | FR_KEEPS_BOARD_GOAL | FR_KEEPS_WALL_CELLS | FR_KEEPS_THIN_WALLS |
             FR_KEEPS_TERRAIN | FR_KEEPS_ENDPOINTS | FR_KEEPS_MOVEMENT,
    .recognise = recognise_native,
    .read = read_native,
    .write = write_native,
};
