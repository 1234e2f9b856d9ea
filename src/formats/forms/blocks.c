/* Mazes with a character for each cell: S G R #, spaces and dots, Pacman's, and their kin. */
#include "formats/endpoints.h"
#include "formats/text/glyph-run.h"
#include "formats/text/table.h"
#include "formats/walls.h"

#include <glib/gi18n.h>

typedef enum {
  UNKNOWN,
  WALL,
  FLOOR,
  START,
  GOAL
} Meaning;

typedef struct {
  FrGlyphSet glyphs;
  int32_t left, width;
  int32_t step; /* 2 where a space follows every cell */
  bool spaces_are_floor;
  uint8_t meanings[FR_N_GLYPHS];
} Layout;

static const FrGlyphLine *line_at(const GArray *run, guint index) {
  return &g_array_index(run, FrGlyphLine, index);
}

static bool is_blank(const FrGlyphLine *line) {
  return line->first == line->end;
}

static bool is_pacman(FrGlyphSet glyphs) {
  return (glyphs & FR_GLYPH(P)) && !(glyphs & FR_GLYPH(S));
}

/* Some glyphs are walls only where there is no likelier one. */
static void give_meanings(FrGlyphSet glyphs, uint8_t *meanings) {
  const bool has_solid = glyphs & (FR_GLYPH(WALL) | FR_GLYPH(PERCENT));
  meanings[FR_GLYPH_SPACE] = meanings[FR_GLYPH_FLOOR] = meanings[FR_GLYPH_DOT] = FLOOR;
  meanings[FR_GLYPH_WALL] = meanings[FR_GLYPH_PERCENT] = WALL;
  meanings[FR_GLYPH_X] = has_solid ? UNKNOWN : WALL;
  meanings[FR_GLYPH_RULE] =
      has_solid || (glyphs & (FR_GLYPH(X) | FR_GLYPH(FLOOR))) ? UNKNOWN : WALL;
  meanings[FR_GLYPH_STAR] = has_solid || (glyphs & (FR_GLYPH(X) | FR_GLYPH(RULE))) ? FLOOR : WALL;
  if (is_pacman(glyphs)) {
    /* Ghosts and capsules are not in the way. */
    meanings[FR_GLYPH_P] = START;
    meanings[FR_GLYPH_O] = FLOOR;
    const bool has_food =
        (glyphs & FR_GLYPH(DOT)) && (glyphs & (FR_GLYPH(PERCENT) | FR_GLYPH(SPACE)));
    meanings[FR_GLYPH_G] = has_food ? FLOOR : GOAL;
    meanings[FR_GLYPH_DOT] = has_food ? GOAL : FLOOR;
  } else if (glyphs & (FR_GLYPH(S) | FR_GLYPH(G) | FR_GLYPH(E))) {
    meanings[FR_GLYPH_S] = START;
    meanings[glyphs & FR_GLYPH(G) ? FR_GLYPH_G : FR_GLYPH_E] = GOAL;
  } else {
    meanings[FR_GLYPH_A] = START;
    meanings[FR_GLYPH_B] = GOAL;
  }
}

static Layout lay_out(const GArray *run) {
  Layout layout = {.left = G_MAXINT32, .step = 1};
  int32_t right = 0;
  int32_t longest = 0;
  bool uses_column[2] = {false, false};
  for (guint i = 0; i < run->len; i++) {
    const FrGlyphLine *line = line_at(run, i);
    if (is_blank(line))
      continue;
    layout.glyphs |= line->glyphs;
    layout.left = MIN(layout.left, line->first);
    right = MAX(right, line->end);
    longest = MAX(longest, line->end - line->first);
    uses_column[0] |= line->uses_column[0];
    uses_column[1] |= line->uses_column[1];
  }
  const bool has_floor = layout.glyphs & (FR_GLYPH(FLOOR) | FR_GLYPH(DOT));
  if (uses_column[0] != uses_column[1] && (has_floor || (longest > 5 && run->len > 2)))
    layout.step = 2;
  layout.spaces_are_floor = !has_floor || (layout.glyphs & FR_GLYPH(P)) ||
                            (layout.step == 1 && (layout.glyphs & FR_GLYPH(SPACE)));
  const int32_t extent = layout.spaces_are_floor ? right - layout.left : longest;
  layout.width = (extent + layout.step - 1) / layout.step;
  give_meanings(layout.glyphs, layout.meanings);
  return layout;
}

/* A blank line is a row of floor, unless spaces are not floor, every other line is blank, or it
 * would break a wall that runs down the side. */
static void drop_blank_lines(GArray *run, const Layout *layout) {
  guint n_filled = 0;
  guint n_walled = 0;
  for (guint i = 0; i < run->len; i++) {
    n_filled += !is_blank(line_at(run, i));
    n_walled += line_at(run, i)->starts_with_wall && line_at(run, i)->first == layout->left;
  }
  const bool is_double_spaced = n_filled >= 3 && run->len + 1 == 2 * n_filled;
  const bool has_side_wall = n_walled >= 3 && n_walled + 2 >= n_filled;
  if (layout->spaces_are_floor && !is_double_spaced && !has_side_wall)
    return;
  guint n_kept = 0;
  for (guint i = 0; i < run->len; i++)
    if (!is_blank(line_at(run, i)))
      g_array_index(run, FrGlyphLine, n_kept++) = *line_at(run, i);
  g_array_set_size(run, n_kept);
}

static bool read_mark(FrSource *source, FrMaze *maze, FrPoint at, Meaning meaning,
                      const FrGlyphLine *line, int32_t index, GError **error) {
  if (meaning == GOAL) {
    g_array_append_val(maze->goals, at);
    return true;
  }
  const char *place = fr_glyphs_locate(line->text, index);
  if (meaning == START)
    return fr_endpoints_mark_start(maze, at, source, place, error);
  return fr_source_reject(
      source, place < line->text.end ? fr_span_of_character(place) : (FrSpan){place, place},
      _("a wall, floor, the start or a goal"), error);
}

static bool read_rows(FrSource *source, const GArray *run, const Layout *layout, FrMaze *maze,
                      GError **error) {
  g_autofree FrGlyphRow *row = g_new(FrGlyphRow, 1);
  FrCell *cells = fr_maze_edit_cells(maze);
  for (int32_t y = 0; y < maze->height; y++, cells += maze->width) {
    const FrGlyphLine *line = line_at(run, (guint)y);
    fr_glyphs_read(line->text, row);
    int32_t x = 0;
    for (int32_t i = layout->spaces_are_floor ? layout->left : line->first; i < line->end;
         i += layout->step, x++) {
      const Meaning meaning = layout->meanings[row->glyphs[i]];
      cells[x] = meaning == WALL ? FR_CELL_WALL : FR_CELL_ROAD;
      if (meaning != WALL && meaning != FLOOR &&
          !read_mark(source, maze, (FrPoint){x, y}, meaning, line, i, error))
        return false;
    }
    if (x != maze->width && !layout->spaces_are_floor)
      return fr_source_fail_row(source, line->text.start, y, (size_t)x, maze->width, error);
    if (!fr_source_reach(source, line->text.end, error))
      return false;
  }
  return true;
}

/* Up to a few more than `limit`. */
static guint count_rows_of_numbers(FrSpan text, guint limit) {
  g_auto(FrTextTable) table = fr_text_table_of(text);
  guint n = 0;
  while (n <= limit && fr_text_table_next_row(&table)) {
    fr_text_table_trim_row(&table);
    n += g_ascii_isdigit(*fr_text_table_cell(&table, 0).start) ? MAX(1, table.cells->len / 3) : 0;
  }
  return n;
}

static bool recognise_blocks(FrSource *source) {
  g_autoptr(GArray) run = fr_glyph_run_find(source->text);
  if (run->len == 0)
    return false;
  const Layout layout = lay_out(run);
  bool has_meaning[GOAL + 1] = {false};
  for (int glyph = 0; glyph < FR_N_GLYPHS; glyph++)
    has_meaning[layout.meanings[glyph]] |= layout.glyphs >> glyph & 1;
  /* Comments and rules around a table of numbers can look like a small maze. */
  const guint n_numeric = count_rows_of_numbers(source->text, run->len);
  if (n_numeric == 0)
    return has_meaning[WALL] || has_meaning[FLOOR] || (has_meaning[START] && has_meaning[GOAL]);
  guint n_open_rows = 0;
  for (guint i = 0; i < run->len; i++)
    n_open_rows += line_at(run, i)->n_strays == 0 &&
                   (line_at(run, i)->glyphs & ~(FR_GLYPH(WALL) | FR_GLYPH(RULE))) != 0;
  return run->len > 1 && (n_open_rows > n_numeric ||
                          (has_meaning[START] && has_meaning[GOAL] && has_meaning[WALL]));
}

static bool read_blocks(FrSource *source, FrContents *contents, GError **error) {
  g_autoptr(GArray) run = fr_glyph_run_find(source->text);
  if (run->len == 0)
    return fr_source_reject(source, source->text, _("a board or a maze"), error);
  const Layout layout = lay_out(run);
  drop_blank_lines(run, &layout);
  if (!fr_source_check_maze_size(source, line_at(run, 0)->text.start, layout.width, run->len,
                                 error))
    return false;
  FrMaze *maze = contents->maze = fr_maze_new(layout.width, run->len, FR_CELL_ROAD, error);
  if (!maze || !read_rows(source, run, &layout, maze, error))
    return false;
  fr_contents_describe(contents,
                       is_pacman(layout.glyphs)
                           ? _("Read as a %d×%d Pacman layout.")
                           : _("Read as a %d×%d maze, with a character for each cell."),
                       maze->width, maze->height);
  fr_endpoints_find_openings(maze, contents);
  return true;
}

static void put_mark(GString *text, const FrMaze *maze, FrPoint at, char mark) {
  if (fr_maze_cost(maze, at) != FR_CELL_WALL)
    text->str[fr_maze_index(maze, at) + (uint32_t)at.y] = mark;
}

static GBytes *write_blocks(FrSubject subject, GError **error) {
  const FrMaze *maze = subject.maze;
  GString *text = g_string_new(NULL);
  fr_walls_append_rows(text, maze, "#RRRRRRRRR");
  for (guint i = 0; i < maze->goals->len; i++)
    put_mark(text, maze, fr_maze_goal(maze, i), 'G');
  put_mark(text, maze, maze->start, 'S');
  return g_string_free_to_bytes(text);
}

const FrFormat fr_form_blocks = {
    .name = "text",
    .title = N_("Text with S G R #"),
    .extension = "txt",
    .keeps = FR_KEEPS_WALL_CELLS | FR_KEEPS_ENDPOINTS,
    .kind = FR_CONTENT_MAZE,
    .recognise = recognise_blocks,
    .read = read_blocks,
    .write = write_blocks,
};
