/* The maps of the Moving AI benchmarks. */
#include "formats/endpoints.h"
#include "formats/text/token.h"
#include "formats/walls.h"

#include <glib/gi18n.h>

typedef struct {
  int64_t width, height;
  FrSpan line; /* "map" */
  FrLines rows;
} Header;

static bool read_header(const FrSource *source, Header *header) {
  *header = (Header){.width = -1, .height = -1, .rows = fr_lines_of(source->text)};
  bool has_type = false;
  for (int n = 0; n < FR_MAX_TITLE_LINES && fr_lines_next_filled(&header->rows, &header->line);
       n++) {
    FrSpan rest = header->line;
    const FrSpan keyword = fr_token_next(&rest).text;
    if (fr_span_is(keyword, "map") && (has_type || MIN(header->width, header->height) >= 0))
      return true;
    has_type |= fr_span_is(keyword, "type");
    int64_t *side = fr_span_is(keyword, "width")    ? &header->width
                    : fr_span_is(keyword, "height") ? &header->height
                                                    : NULL;
    if (side && !fr_token_next_integer(&rest, side))
      *side = -1;
  }
  return false;
}

static bool recognise_map(FrSource *source) {
  Header header;
  return read_header(source, &header);
}

static bool read_row(FrSource *source, FrSpan row, FrCell *cells, int32_t width, GError **error) {
  enum {
    UNKNOWN,
    WALL,
    OPEN
  };
  static const uint8_t kinds[256] = {
      ['.'] = OPEN, ['G'] = OPEN, ['g'] = OPEN, ['S'] = OPEN, ['s'] = OPEN, ['@'] = WALL,
      ['O'] = WALL, ['o'] = WALL, ['T'] = WALL, ['t'] = WALL, ['W'] = WALL, ['w'] = WALL,
  };
  for (const char *at = row.start; at < row.end && at < row.start + width; at++) {
    if (kinds[(guchar)*at] == UNKNOWN)
      return fr_source_reject(source, fr_span_of_character(at), _("one of . G S @ O T W"), error);
    *cells++ = kinds[(guchar)*at] == OPEN ? FR_CELL_ROAD : FR_CELL_WALL;
  }
  return fr_source_reach(source, row.end, error);
}

static bool read_map(FrSource *source, FrContents *contents, GError **error) {
  Header header;
  read_header(source, &header);
  if (MIN(header.width, header.height) < 0)
    return fr_source_fail(source, header.line.start, error,
                          _("The map’s width and height must be given above this line"));
  FrMaze *maze = contents->maze = fr_maze_new(header.width, header.height, FR_CELL_WALL, error);
  if (!maze)
    return fr_source_locate(source, header.line.start, error);
  FrCell *cells = fr_maze_edit_cells(maze);
  FrSpan row;
  for (int32_t y = 0; y < maze->height; y++, cells += maze->width) {
    if (!fr_lines_next_filled(&header.rows, &row))
      return fr_source_fail(source, row.start, error, _("The map ends after %d of its %d rows"), y,
                            maze->height);
    if (!read_row(source, row, cells, maze->width, error))
      return false;
    if (fr_span_length(row) != (size_t)maze->width)
      return fr_source_fail_row(source, row.start, y, fr_span_length(row), maze->width, error);
  }
  if (fr_lines_next_filled(&header.rows, &row))
    return fr_source_fail(source, row.start, error, _("The map goes on past its height of %d"),
                          maze->height);
  fr_contents_describe(contents, _("Read as a %d×%d Moving AI map."), maze->width, maze->height);
  fr_endpoints_find_openings(maze, contents);
  return true;
}

static GBytes *write_map(FrSubject subject, GError **error) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, "type octile\nheight %d\nwidth %d\nmap\n", subject.maze->height,
                  subject.maze->width);
  fr_walls_append_rows(text, subject.maze, "@.........");
  return g_string_free_to_bytes(text);
}

const FrFormat fr_form_moving_ai = {
    .name = "moving-ai",
    .title = N_("Moving AI map"),
    .extension = "map",
    .keeps = FR_KEEPS_WALL_CELLS,
    .kind = FR_CONTENT_MAZE,
    .recognise = recognise_map,
    .read = read_map,
    .write = write_map,
};
