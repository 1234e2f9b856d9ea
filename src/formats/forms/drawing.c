/* Thin-wall mazes drawn with posts, dashes and bars. Lines of posts take turns with bands of cells,
 * and a band may be several lines tall. */
#include "base/error.h"
#include "formats/endpoints.h"
#include "formats/walls.h"

#include <glib/gi18n.h>

#define TRAIL ".*" /* of a solution that was drawn in */

typedef struct {
  GArray *lines;  /* FrSpan, from the first line of posts to the last, without the indentation */
  GArray *fences; /* guint: which of them are lines of posts */
  int32_t pitch;  /* from one post to the next */
  int32_t width, height;
  char corner;
} Drawing;

static void drawing_clear(Drawing *drawing) {
  g_array_unref(drawing->lines);
  g_array_unref(drawing->fences);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Drawing, drawing_clear)

static FrSpan line_at(const Drawing *drawing, guint index) {
  return g_array_index(drawing->lines, FrSpan, index);
}

static guint fence_at(const Drawing *drawing, int32_t y) {
  return g_array_index(drawing->fences, guint, y);
}

/* A dot is a post only in a drawing that starts with one. */
static bool is_post(char c, char corner) {
  return c == '+' || c == 'o' || c == 'O' || (c == '.' && corner == '.');
}

static bool is_top_fence(FrSpan line) {
  if (fr_span_length(line) < 3)
    return false;
  const char corner = *line.start;
  for (const char *at = line.start; at < line.end; at++)
    if (!is_post(*at, corner) && !fr_is_one_of(*at, FR_MARK_LETTERS "- "))
      return false;
  return is_post(corner, corner) && is_post(line.end[-1], corner) &&
         (fr_span_find(line, '-') || (corner != '.' && fr_span_find(line, ' ')));
}

static bool is_fence_line(FrSpan line, char corner) {
  return is_post(*line.start, corner) && (is_post(line.end[-1], corner) || fr_span_find(line, '-'));
}

static int32_t common_divisor(int32_t a, int32_t b) {
  return b == 0 ? a : common_divisor(b, a % b);
}

/* The step at which posts stand. Those inside a straight wall may be left out. */
static int32_t find_pitch(const Drawing *drawing) {
  enum {
    SAMPLE_FENCES = 32
  };
  const FrSpan top = line_at(drawing, 0);
  int32_t pitch = (int32_t)fr_span_length(top) - 1;
  for (int32_t y = 0; y <= MIN(drawing->height, SAMPLE_FENCES); y++) {
    const FrSpan fence = line_at(drawing, fence_at(drawing, y));
    for (int32_t x = 1; x < (int32_t)MIN(fr_span_length(fence), fr_span_length(top)); x++) {
      const int32_t finer =
          is_post(fence.start[x], drawing->corner) ? common_divisor(x, pitch) : pitch;
      pitch = finer > 1 ? finer : pitch;
    }
  }
  return pitch;
}

static bool find_drawing(const FrSource *source, Drawing *drawing) {
  *drawing = (Drawing){g_array_new(FALSE, FALSE, sizeof(FrSpan)),
                       g_array_new(FALSE, FALSE, sizeof(guint))};
  FrLines lines = fr_lines_of(source->text);
  FrSpan line = {0};
  bool is_found = false;
  for (int n = 0; !is_found && n < 4 * FR_MAX_TITLE_LINES && fr_lines_next(&lines, &line); n++)
    is_found = is_top_fence(fr_span_trim(line));
  if (!is_found)
    return false;
  drawing->corner = *fr_span_trim(line).start;
  const size_t indentation = (size_t)(fr_span_trim(line).start - line.start);
  do {
    const FrSpan filled = fr_span_trim(line);
    line = (FrSpan){MIN(filled.start, line.start + MIN(indentation, fr_span_length(line))),
                    filled.end};
    if (fr_span_is_empty(filled))
      line = filled;
    else if (is_fence_line(filled, drawing->corner))
      g_array_append_val(drawing->fences, drawing->lines->len);
    g_array_append_val(drawing->lines, line);
  } while (drawing->fences->len <= FR_MAZE_MAX_SIDE + 1 &&
           drawing->lines->len < 8 * FR_MAZE_MAX_SIDE && fr_lines_next(&lines, &line));
  drawing->height = (int32_t)drawing->fences->len - 1;
  drawing->pitch = find_pitch(drawing);
  drawing->width = ((int32_t)fr_span_length(line_at(drawing, 0)) - 1) / drawing->pitch;
  return drawing->height > 0;
}

/* A table of numbers has the same rules, and a block maze may have them as its frame. */
static bool recognise_drawing(FrSource *source) {
  g_auto(Drawing) drawing = {0};
  if (!find_drawing(source, &drawing) || fence_at(&drawing, 1) == 1)
    return false;
  int n_foreign = 0;
  for (guint i = 1; i < fence_at(&drawing, MIN(drawing.height, 2)); i++)
    for (const char *at = line_at(&drawing, i).start; at < line_at(&drawing, i).end; at++)
      n_foreign += g_ascii_isdigit(*at) || *at == '#';
  return n_foreign < 2 && (drawing.height > 1 || fence_at(&drawing, 1) == 2);
}

static bool has_dash(const Drawing *drawing, int32_t x, int32_t y) {
  return fr_span_at(line_at(drawing, fence_at(drawing, y)), x * drawing->pitch + 1) == '-';
}

static bool has_bar(const Drawing *drawing, int32_t x, int32_t y) {
  for (guint i = fence_at(drawing, y) + 1; i < fence_at(drawing, y + 1); i++)
    if (fr_span_at(line_at(drawing, i), x * drawing->pitch) == '|')
      return true;
  return false;
}

static bool is_open(FrPoint cell, FrDirection side, const void *drawing) {
  if (side == FR_DIRECTION_UP || side == FR_DIRECTION_DOWN)
    return !has_dash(drawing, cell.x, cell.y + (side == FR_DIRECTION_DOWN));
  return !has_bar(drawing, cell.x + (side == FR_DIRECTION_RIGHT), cell.y);
}

/* `within` is how far the character is past a post's column. */
static bool fits(const char *at, int32_t within, bool is_fence, char corner) {
  if (is_fence && within == 0)
    return is_post(*at, corner) || *at == '-' || *at == '|' || *at == ' ';
  /* A wall is drawn whole, or not at all. */
  if (is_fence && (*at == '-' || at[1 - within] == '-'))
    return *at == at[1 - within];
  return *at == ' ' || (within == 0 && *at == '|') || fr_is_one_of(*at, FR_MARK_LETTERS TRAIL);
}

/* Checks a line, and takes its marks for row `y`. */
static bool read_line(FrSource *source, const Drawing *drawing, FrSpan line, int32_t y,
                      bool is_fence, FrMaze *maze, GError **error) {
  const int32_t pitch = drawing->pitch;
  int32_t within = 0;
  for (const char *at = line.start; at < line.end;
       at++, within = within + 1 < pitch ? within + 1 : 0) {
    if (at - line.start > drawing->width * pitch || !fits(at, within, is_fence, drawing->corner))
      return fr_source_reject(source, fr_span_of_character(at),
                              _("a drawing that lines up with its first line"), error);
    if (!g_ascii_isalpha(*at) || is_post(*at, drawing->corner))
      continue;
    const FrPoint cell = {MIN((int32_t)(at - line.start) / pitch, maze->width - 1),
                          MIN(y, maze->height - 1)};
    if (!fr_endpoints_mark_letter(maze, cell, source, at, error))
      return false;
  }
  return fr_source_reach(source, line.end, error);
}

static bool read_lines(FrSource *source, const Drawing *drawing, FrMaze *maze, GError **error) {
  const guint last = fence_at(drawing, drawing->height);
  int32_t y = -1;
  for (guint i = 0; i <= last; i++) {
    const FrSpan line = line_at(drawing, i);
    const bool is_fence = i == fence_at(drawing, y + 1);
    if (is_fence && y >= 0 && i == fence_at(drawing, y) + 1)
      return fr_source_reject(source, line, _("a row of cells"), error);
    y += is_fence;
    if (!read_line(source, drawing, line, y, is_fence, maze, error))
      return false;
  }
  const bool goes_on =
      last + 1 < drawing->lines->len && fr_span_find(line_at(drawing, last + 1), '|');
  if (goes_on || fr_span_length(line_at(drawing, last)) < fr_span_length(line_at(drawing, 0)))
    return fr_source_fail(source, line_at(drawing, last + goes_on).end, error,
                          _("The drawing ends without its bottom wall"));
  return true;
}

static bool read_drawing(FrSource *source, FrContents *contents, GError **error) {
  g_auto(Drawing) drawing = {0};
  find_drawing(source, &drawing);
  if (!fr_source_check_maze_size(source, line_at(&drawing, 0).start, drawing.width, drawing.height,
                                 error))
    return false;
  FrMaze *maze = contents->maze = fr_maze_new(drawing.width, drawing.height, FR_CELL_ROAD, error);
  if (!maze || !read_lines(source, &drawing, maze, error))
    return false;
  fr_endpoints_drop_repeated_goals(maze);
  fr_walls_put_thin(maze, is_open, &drawing);
  fr_contents_describe(contents, _("Read as a drawing of %d×%d cells with thin walls."),
                       maze->width, maze->height);
  fr_endpoints_settle_thin(maze, is_open, &drawing, contents);
  return true;
}

enum {
  WRITTEN_PITCH = 4
};

static size_t written_line_length(const FrMaze *maze) {
  return (size_t)maze->width * WRITTEN_PITCH + 2;
}

static size_t written_length(const FrMaze *maze) {
  return written_line_length(maze) * (size_t)(2 * maze->height + 1);
}

static bool check_drawing(FrSubject subject, GError **error) {
  if (written_length(subject.maze) <= FR_MAX_FILE_BYTES)
    return true;
  g_set_error_literal(error, FR_ERROR, FR_ERROR_TOO_LARGE,
                      _("A drawing of this maze would be larger than 1 GiB"));
  return false;
}

static void put_mark(GString *text, const FrMaze *maze, FrPoint at, char mark) {
  if (fr_maze_contains(maze, at))
    text->str[(size_t)(2 * at.y + 1) * written_line_length(maze) + (size_t)at.x * WRITTEN_PITCH +
              2] = mark;
}

/* A line through the edges on one side of a row's cells. Returns its end. */
static inline char *write_line(FrMaze maze, int32_t y, FrDirection side, char *out) {
  static const char pieces[2][2][WRITTEN_PITCH + 1] = {{"    ", "|   "}, {"o   ", "o---"}};
  const bool is_fence = side == FR_DIRECTION_UP;
  for (FrPoint at = {0, y}; at.x < maze.width; at.x++)
    out = mempcpy(out, pieces[is_fence][fr_walls_block(&maze, at, side)], WRITTEN_PITCH);
  return mempcpy(out, is_fence ? "o\n" : "|\n", 2);
}

static GBytes *write_drawing(FrSubject subject, GError **error) {
  const FrMaze *maze = subject.maze;
  GString *text = g_string_set_size(g_string_new(NULL), written_length(maze));
  char *out = write_line(*maze, 0, FR_DIRECTION_UP, text->str);
  for (int32_t y = 0; y < maze->height; y++) {
    out = write_line(*maze, y, FR_DIRECTION_LEFT, out);
    out = write_line(*maze, y + 1, FR_DIRECTION_UP, out);
  }
  for (guint i = 0; i < maze->goals->len; i++)
    put_mark(text, maze, fr_maze_goal(maze, i), 'G');
  put_mark(text, maze, maze->start, 'S');
  return g_string_free_to_bytes(text);
}

const FrFormat fr_form_drawing = {
    .name = "micromouse",
    .title = N_("Micromouse drawing"),
    .extension = "txt",
    .keeps = FR_KEEPS_THIN_WALLS | FR_KEEPS_ENDPOINTS,
    .kind = FR_CONTENT_MAZE,
    .recognise = recognise_drawing,
    .read = read_drawing,
    .check = check_drawing,
    .write = write_drawing,
};
