/* Thin-wall mazes drawn with underscores and bars. Under a line for the top wall, each line is a
 * row of cells with the walls beside and below them. */
#include "formats/endpoints.h"
#include "formats/walls.h"

#include <glib/gi18n.h>

#define TRAIL ".*" /* of a solution that was drawn in; a dot may also be a post */
#define OTHER_CHARACTERS "\t" TRAIL FR_MARK_LETTERS

enum {
  TOP = -1,
  SAMPLE_ROWS = 8,
};

typedef struct {
  GArray *lines;       /* FrSpan, from the top wall on */
  int32_t left, right; /* the columns of the side walls */
  int32_t pitch;       /* from one bar's column to the next */
  int32_t width, height;
} Drawing;

static void drawing_clear(Drawing *drawing) {
  g_array_unref(drawing->lines);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Drawing, drawing_clear)

static FrSpan line_of(const Drawing *drawing, int32_t y) {
  return g_array_index(drawing->lines, FrSpan, y - TOP);
}

/* NULL if there is none. */
static const char *find_stray(FrSpan line) {
  for (const char *at = line.start; at < line.end; at++)
    if (*at != ' ' && *at != '_' && *at != '|' && !fr_is_one_of(*at, OTHER_CHARACTERS))
      return at;
  return NULL;
}

static bool is_bare_floor(FrSpan line) {
  return fr_span_find(line, '_') && !fr_span_find(line, '|') && !find_stray(line);
}

/* One stray is a slip, to be reported. */
static bool is_row(FrSpan line) {
  const char *stray = find_stray(line);
  return fr_span_find(line, '|') &&
         (!stray || !find_stray((FrSpan){g_utf8_next_char(stray), line.end}));
}

/* Leaves `lines` at the first row. */
static bool find_top(const FrSource *source, FrLines *lines, FrSpan *top) {
  *lines = fr_lines_of(source->text);
  for (int n = 0; n < 4 * FR_MAX_TITLE_LINES && fr_lines_next(lines, top); n++) {
    FrLines ahead = *lines;
    FrSpan row;
    if (is_bare_floor(*top) && fr_lines_next(&ahead, &row) && is_row(row))
      return true;
  }
  return false;
}

static bool has_digit(FrSpan line) {
  for (const char *at = line.start; at < line.end; at++)
    if (g_ascii_isdigit(*at))
      return true;
  return false;
}

/* A board may be ruled in the same way, with an empty row above its numbers. */
static bool recognise_drawing(FrSource *source) {
  FrLines lines;
  FrSpan line;
  if (!find_top(source, &lines, &line))
    return false;
  for (int n = 0; n < SAMPLE_ROWS && fr_lines_next(&lines, &line) && fr_span_find(line, '|'); n++)
    if (has_digit(line))
      return false;
  return true;
}

/* A row that is open on both sides may have no bar, but one with a bar ends the drawing. */
static Drawing find_drawing(const FrSource *source) {
  Drawing drawing = {g_array_new(FALSE, FALSE, sizeof(FrSpan)), .left = G_MAXINT32};
  FrLines lines;
  FrSpan line;
  find_top(source, &lines, &line);
  g_array_append_val(drawing.lines, line);
  while (drawing.lines->len <= 2 * FR_MAZE_MAX_SIDE && fr_lines_next(&lines, &line)) {
    const char *first = fr_span_find(line, '|');
    if (!first && !is_bare_floor(line))
      break;
    g_array_append_val(drawing.lines, line);
    if (first)
      drawing.height = (int32_t)drawing.lines->len - 1;
    if (first && drawing.height <= SAMPLE_ROWS) {
      const char *last = memrchr(line.start, '|', fr_span_length(line));
      drawing.left = MIN(drawing.left, (int32_t)(first - line.start));
      drawing.right = MAX(drawing.right, (int32_t)(last - line.start));
    }
  }
  return drawing;
}

/* The first bar between posts, or break in a cell's floor. */
static const char *find_misfit_in_line(const Drawing *drawing, FrSpan line, int32_t pitch) {
  int32_t within = 0;
  char floor = '\0';
  for (const char *at = line.start; at < line.end; at++) {
    const bool is_inside = at - line.start >= drawing->left && at - line.start <= drawing->right;
    if (*at == '|' && (!is_inside || within > 0))
      return at;
    if (within == 0)
      floor = '\0';
    else if (*at == ' ' || *at == '_') {
      if (floor && floor != *at)
        return at;
      floor = *at;
    }
    within = is_inside && within + 1 < pitch && at - line.start < drawing->right ? within + 1 : 0;
  }
  /* The spaces at the end of a line may have been cut off. */
  return within > 0 && floor == '_' ? line.end - 1 : NULL;
}

static const char *find_misfit(const Drawing *drawing, int32_t pitch) {
  const char *misfit = NULL;
  for (int32_t y = TOP; !misfit && y < drawing->height; y++)
    misfit = find_misfit_in_line(drawing, line_of(drawing, y), pitch);
  return misfit;
}

static bool reject(const FrSource *source, FrSpan found, GError **error) {
  return fr_source_reject(source, found, _("a drawing that lines up with its first line"), error);
}

static bool check_characters(const FrSource *source, const Drawing *drawing, GError **error) {
  for (int32_t y = 0; y < drawing->height; y++) {
    const char *stray = find_stray(line_of(drawing, y));
    if (stray)
      return fr_source_reject(source, fr_span_of_character(stray),
                              _("a wall, floor, the start or a goal"), error);
  }
  return true;
}

/* Takes the widest cells that fit. If none do, those that went furthest show the fault. */
static bool find_pitch(const FrSource *source, Drawing *drawing, GError **error) {
  const int32_t extent = drawing->right - drawing->left;
  const char *furthest = line_of(drawing, 0).start;
  for (drawing->width = 1; 2 * drawing->width <= extent; drawing->width++) {
    if (extent % drawing->width != 0)
      continue;
    drawing->pitch = extent / drawing->width;
    const char *misfit = find_misfit(drawing, drawing->pitch);
    if (!misfit)
      return true;
    furthest = MAX(furthest, misfit);
  }
  return reject(source, fr_span_of_character(furthest), error);
}

static bool has_bar(const Drawing *drawing, int32_t x, int32_t y) {
  return fr_span_at(line_of(drawing, y), drawing->left + x * drawing->pitch) == '|';
}

static bool has_floor(const Drawing *drawing, int32_t x, int32_t y) {
  bool found = false;
  for (int32_t i = 1; i < drawing->pitch; i++)
    found |= fr_span_at(line_of(drawing, y), drawing->left + x * drawing->pitch + i) == '_';
  return found;
}

static bool is_open(FrPoint cell, FrDirection side, const void *drawing) {
  if (side == FR_DIRECTION_UP || side == FR_DIRECTION_DOWN)
    return !has_floor(drawing, cell.x, cell.y - (side == FR_DIRECTION_UP));
  return !has_bar(drawing, cell.x + (side == FR_DIRECTION_RIGHT), cell.y);
}

static bool is_outer_wall(const Drawing *drawing, int32_t y) {
  int32_t n_open = 0;
  for (int32_t x = 0; x < drawing->width; x++)
    n_open += !has_floor(drawing, x, y);
  return n_open < drawing->width && n_open <= MAX(2, drawing->width / 8);
}

/* A drawing that was cut short, or whose first line lost its indentation, is not another maze. */
static bool check_outer_walls(const FrSource *source, const Drawing *drawing, GError **error) {
  if (!is_outer_wall(drawing, TOP))
    return reject(source, line_of(drawing, 0), error);
  return is_outer_wall(drawing, drawing->height - 1) ||
         fr_source_fail(source, line_of(drawing, drawing->height - 1).end, error,
                        _("The drawing ends without its bottom wall"));
}

/* A letter in or beside the outer wall marks the nearest cell. */
static bool read_marks(FrSource *source, const Drawing *drawing, FrMaze *maze, GError **error) {
  for (int32_t y = TOP; y < drawing->height; y++) {
    const FrSpan line = line_of(drawing, y);
    for (const char *at = line.start; at < line.end; at++) {
      if (!g_ascii_isalpha(*at))
        continue;
      const int32_t x = ((int32_t)(at - line.start) - drawing->left) / drawing->pitch;
      const FrPoint cell = {CLAMP(x, 0, maze->width - 1), MAX(y, 0)};
      if (!fr_endpoints_mark_letter(maze, cell, source, at, error))
        return false;
    }
    if (!fr_source_reach(source, line.end, error))
      return false;
  }
  fr_endpoints_drop_repeated_goals(maze);
  return true;
}

static bool read_drawing(FrSource *source, FrContents *contents, GError **error) {
  g_auto(Drawing) drawing = find_drawing(source);
  if (!check_characters(source, &drawing, error) || !find_pitch(source, &drawing, error) ||
      !fr_source_check_maze_size(source, line_of(&drawing, TOP).start, drawing.width,
                                 drawing.height, error) ||
      !check_outer_walls(source, &drawing, error))
    return false;
  FrMaze *maze = contents->maze = fr_maze_new(drawing.width, drawing.height, FR_CELL_ROAD, error);
  if (!maze || !read_marks(source, &drawing, maze, error))
    return false;
  fr_walls_put_thin(maze, is_open, &drawing);
  fr_contents_describe(contents, _("Read as a drawing of %d×%d cells with thin walls."),
                       maze->width, maze->height);
  fr_endpoints_settle_thin(maze, is_open, &drawing, contents);
  return true;
}

const FrFormat fr_form_underscores = {
    .name = "underscores",
    .title = N_("Drawing with underscores"),
    .kind = FR_CONTENT_MAZE,
    .recognise = recognise_drawing,
    .read = read_drawing,
};
