/* Draws known mazes as pictures, spoils them as real ones are spoiled, and reads them back. */
#include "base/error.h"
#include "formats/read.h"
#include "maze/oracle.h"

#include <cairo.h>
#include <math.h>

typedef struct {
  double pitch, line, margin;
  uint32_t ink, floor, surround; /* 0xAARRGGBB */
  const char *type;
  double rescale; /* 0 for none */
  bool has_spots, has_caption;
} Style;

#define BLACK 0xFF000000
#define WHITE 0xFFFFFFFF

static void set_colour(cairo_t *cr, uint32_t argb) {
  cairo_set_source_rgba(cr, (argb >> 16 & 255) / 255.0, (argb >> 8 & 255) / 255.0,
                        (argb & 255) / 255.0, (argb >> 24) / 255.0);
}

static cairo_t *begin(const Style *style, double width, double height) {
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(width + 2 * style->margin),
                                 (int)ceil(height + 2 * style->margin));
  cairo_t *cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  set_colour(cr, style->surround);
  cairo_paint(cr);
  cairo_translate(cr, style->margin, style->margin);
  set_colour(cr, style->floor);
  cairo_rectangle(cr, 0, 0, width, height);
  cairo_fill(cr);
  set_colour(cr, style->ink);
  for (int i = 0; style->has_caption && i < 5; i++)
    cairo_rectangle(cr, 10 + 9 * i, -style->margin + 4, 6, 8);
  cairo_fill(cr);
  cairo_set_line_width(cr, style->line);
  return cr;
}

static cairo_status_t append(void *array, const unsigned char *data, unsigned length) {
  g_byte_array_append(array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static FrContents *finish(cairo_t *cr, const Style *style) {
  GByteArray *png = g_byte_array_new();
  cairo_surface_write_to_png_stream(cairo_get_target(cr), append, png);
  cairo_destroy(cr);
  g_autoptr(GBytes) first = g_byte_array_free_to_bytes(png);
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(first);
  g_autoptr(GdkPixbuf) drawn = gdk_pixbuf_new_from_stream(stream, NULL, NULL);
  const double scale = style->rescale > 0 ? style->rescale : 1;
  g_autoptr(GdkPixbuf) scaled =
      gdk_pixbuf_scale_simple(drawn, (int)(gdk_pixbuf_get_width(drawn) * scale),
                              (int)(gdk_pixbuf_get_height(drawn) * scale), GDK_INTERP_BILINEAR);
  char *data = NULL;
  size_t size = 0;
  g_assert_true(gdk_pixbuf_save_to_buffer(scaled, &data, &size, style->type, NULL, NULL));
  g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
  g_autoptr(GError) error = NULL;
  FrContents *contents = fr_read_bytes(bytes, NULL, NULL, &error);
  g_assert_no_error(error);
  g_test_message("%s", contents->description);
  return contents;
}

static void draw_spot(cairo_t *cr, uint32_t colour, double x, double y, double radius) {
  set_colour(cr, colour);
  cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill(cr);
}

static void set_ends(FrMaze *maze, FrPoint start, FrPoint goal) {
  maze->start = start;
  g_array_set_size(maze->goals, 0);
  fr_maze_add_goal(maze, goal);
}

static FrContents *picture_lines(const FrMaze *maze, const Style *style) {
  const double pitch = style->pitch;
  cairo_t *cr = begin(style, maze->width * pitch + style->line, maze->height * pitch + style->line);
  for (int y = 0; y <= maze->height; y++)
    for (int x = 0; x <= maze->width; x++) {
      const FrPoint at = {x, y};
      const bool is_gap =
          !style->has_spots && x == (y == 0 ? maze->start : fr_maze_goal(maze, 0)).x;
      if (x < maze->width &&
          (y % maze->height == 0 ? !is_gap : fr_maze_has_thin_wall(maze, at, FR_DIRECTION_UP)))
        cairo_rectangle(cr, x * pitch, y * pitch, pitch + style->line, style->line);
      if (y < maze->height &&
          (x % maze->width == 0 || fr_maze_has_thin_wall(maze, at, FR_DIRECTION_LEFT)))
        cairo_rectangle(cr, x * pitch, y * pitch, style->line, pitch + style->line);
    }
  cairo_fill(cr);
  cairo_translate(cr, (pitch + style->line) / 2, (pitch + style->line) / 2);
  if (style->has_spots) {
    draw_spot(cr, 0xFF20A030, maze->start.x * pitch, maze->start.y * pitch, pitch / 3);
    draw_spot(cr, 0xFFE02020, fr_maze_goal(maze, 0).x * pitch, fr_maze_goal(maze, 0).y * pitch,
              pitch / 3);
  }
  return finish(cr, style);
}

static void test_lines(void) {
  static const Style styles[] = {
      {16, 2, 0, BLACK, WHITE, WHITE, "png"},
      {4, 1, 0, BLACK, WHITE, WHITE, "png"},
      {3, 1, 5, BLACK, WHITE, WHITE, "bmp"},
      {10, 1, 30, BLACK, WHITE, WHITE, "png", .has_caption = true},
      {13.7, 2.4, 11.3, BLACK, WHITE, WHITE, "png"},
      {16, 2, 8, BLACK, WHITE, WHITE, "jpeg"},
      {16, 2, 8, BLACK, WHITE, WHITE, "jpeg", 1.63},
      {16, 2, 0, BLACK, WHITE, WHITE, "png", 0.7},
      {16, 2, 0, BLACK, WHITE, WHITE, "png", 0.5},
      {20, 7, 8, 0xFF404040, 0xFFE8DCC0, 0xFFE8DCC0, "jpeg"},
      {16, 2, 8, BLACK, 0, 0, "png"},
      {16, 2, 8, WHITE, 0, 0, "png"},
      {16, 2, 8, WHITE, BLACK, BLACK, "png"},
      {16, 2, 0, WHITE, BLACK, BLACK, "png"},
      {16, 2, 20, BLACK, WHITE, 0xFF203080, "png"},
      {16, 2, 20, BLACK, WHITE, 0xFF30A040, "jpeg", 1.2},
      {16, 2, 20, BLACK, WHITE, 0xFF808080, "png"},
      {16, 3, 9, 0xFFC02020, WHITE, WHITE, "png"},
      {16, 2, 8, BLACK, WHITE, WHITE, "png", .has_spots = true},
      {18, 3, 8, BLACK, WHITE, WHITE, "jpeg", 1.3, .has_spots = true},
  };
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  for (size_t i = 0; i < 3 * G_N_ELEMENTS(styles); i++) {
    const int width = g_rand_int_range(rand, 5, 26);
    const int height = g_rand_int_range(rand, 5, 20);
    g_autoptr(FrMaze) maze = generate_maze("backtracker", width, height, FR_WALLS_THIN, 10, i);
    set_ends(maze, (FrPoint){g_rand_int_range(rand, 0, width), 0},
             (FrPoint){g_rand_int_range(rand, 0, width), height - 1});
    g_autoptr(FrContents) contents = picture_lines(maze, &styles[i / 3]);
    if (!fr_maze_equal(contents->maze, maze))
      g_test_fail_printf("Style %zu was misread", i / 3);
  }
}

static void test_blocks(void) {
  static const Style styles[] = {
      {1, 0, 0, BLACK, WHITE, WHITE, "png"},       {1, 0, 6, BLACK, WHITE, WHITE, "png"},
      {1, 0, 0, WHITE, BLACK, BLACK, "png"},       {2, 0, 0, BLACK, WHITE, WHITE, "png"},
      {10, 0, 15, BLACK, WHITE, WHITE, "jpeg"},    {7.3, 0, 0, BLACK, WHITE, WHITE, "png"},
      {8, 0, 12, BLACK, WHITE, 0xFFC03030, "png"}, {4, 0, 0, BLACK, WHITE, WHITE, "jpeg", 1.37},
      {1, 0, 0, BLACK, WHITE, WHITE, "png", 3.5},  {1, 0, 4, BLACK, WHITE, 0xFF2040A0, "png"},
  };
  for (size_t i = 0; i < 3 * G_N_ELEMENTS(styles); i++) {
    const Style *style = &styles[i / 3];
    g_autoptr(FrMaze) maze =
        generate_maze("backtracker", 15 + 2 * (int)i, 21, FR_WALLS_BLOCKS, 10, i);
    set_ends(maze, (FrPoint){1, 0}, (FrPoint){maze->width - 2, maze->height - 1});
    fr_maze_set_cost(maze, maze->start, FR_CELL_ROAD);
    fr_maze_set_cost(maze, fr_maze_goal(maze, 0), FR_CELL_ROAD);
    cairo_t *cr = begin(style, maze->width * style->pitch, maze->height * style->pitch);
    for (uint32_t cell = 0; cell < fr_maze_count_cells(maze); cell++) {
      const FrPoint at = fr_maze_point(maze, cell);
      if (fr_maze_cost(maze, at) == FR_CELL_WALL)
        cairo_rectangle(cr, at.x * style->pitch, at.y * style->pitch, style->pitch, style->pitch);
    }
    cairo_fill(cr);
    g_autoptr(FrContents) contents = finish(cr, style);
    if (!fr_maze_equal(contents->maze, maze))
      g_test_fail_printf("Style %zu was misread", i / 3);
  }
}

/* Two rings. The outer one has gaps at 1 and 2 radians, and a wall between those joins the rings,
 * so the way through is nearly a whole turn, and the way round the outside a short one. */
static void test_round(void) {
  for (int i = 0; i < 4; i++) {
    const Style style = {
        .line = 3, .margin = i % 2 ? 25 : 0, BLACK, WHITE, WHITE, i % 2 ? "jpeg" : "png"};
    cairo_t *cr = begin(&style, 203, 203);
    cairo_translate(cr, 101.5, 101.5);
    cairo_arc(cr, 0, 0, 100, 1.08, 1.92);
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, 100, 2.08, 0.92);
    for (int radius = 82; radius > 0; radius -= 18) {
      cairo_new_sub_path(cr);
      cairo_arc(cr, 0, 0, radius, 0, 2 * G_PI);
    }
    cairo_move_to(cr, 82 * cos(1.5), 82 * sin(1.5));
    cairo_line_to(cr, 100 * cos(1.5), 100 * sin(1.5));
    cairo_stroke(cr);
    if (i >= 2) {
      const double radius = i == 2 ? 91 : 112;
      draw_spot(cr, 0xFF20A030, radius * cos(1), radius * sin(1), 5);
      draw_spot(cr, 0xFFE02020, radius * cos(2), radius * sin(2), 5);
    }
    g_autoptr(FrContents) contents = finish(cr, &style);
    g_assert_true(fr_maze_check_endpoints(contents->maze, NULL));
    g_assert_cmpfloat(find_shortest_cost(contents->maze), >, 82 * (2 * G_PI - 1.2));
  }
}

static void test_settings(void) {
  g_autoptr(FrMaze) maze = generate_maze("backtracker", 8, 6, FR_WALLS_THIN, 0, 1);
  const Style style = {16, 2, 8, 0xFF909090, WHITE, WHITE, "png"};
  g_autoptr(FrContents) contents = picture_lines(maze, &style);
  g_assert_cmpint(contents->maze->width, ==, 8);
  const FrPoint cell = fr_picture_layout_cell_at(contents->layout, 8 + 16 * 3.5, 8 + 16 * 2.5);
  g_assert_true(fr_point_equal(cell, (FrPoint){3, 2}));

  g_autoptr(FrContents) washed =
      fr_read_picture(contents->picture, &(FrReadHints){.picture = {100, FR_INK_DARK}}, NULL, NULL);
  g_assert_null(memchr(washed->maze->cells, FR_CELL_WALL, fr_maze_count_cells(washed->maze)));
  g_autoptr(FrContents) inverted =
      fr_read_picture(contents->picture, &(FrReadHints){.picture.ink = FR_INK_LIGHT}, NULL, NULL);
  g_assert_cmpint(fr_maze_cost(inverted->maze, (FrPoint){0, 0}), ==, FR_CELL_WALL);
}

static void test_oversized(void) {
  g_autoptr(GdkPixbuf) pixbuf =
      gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, FR_MAZE_MAX_SIDE + 1, 2);
  gdk_pixbuf_fill(pixbuf, 0);
  char *data = NULL;
  size_t size = 0;
  g_assert_true(gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, "png", NULL, NULL));
  g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
  g_autoptr(GError) error = NULL;
  g_assert_null(fr_read_bytes(bytes, NULL, NULL, &error));
  g_assert_error(error, FR_ERROR, FR_ERROR_TOO_LARGE);
}

static void test_truncated(void) {
  g_autoptr(FrMaze) maze = generate_maze("backtracker", 61, 61, FR_WALLS_BLOCKS, 0, 1);
  g_autoptr(GBytes) whole =
      fr_format_write(fr_format_from_name("png"), (FrSubject){.maze = maze}, NULL);
  g_autoptr(GBytes) half = g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) / 2);
  g_assert_null(fr_read_bytes(half, NULL, NULL, NULL));
}

/* Large enough to reach the decoder in several pieces. */
static void test_netpbm(void) {
  g_autoptr(FrMaze) maze = generate_maze("backtracker", 301, 301, FR_WALLS_BLOCKS, 0, 1);
  GString *file = g_string_new("P5 301 301 255\n");
  for (uint32_t i = 0; i < fr_maze_count_cells(maze); i++)
    g_string_append_c(file, maze->cells[i] == FR_CELL_WALL ? '\0' : '\xFF');
  g_autoptr(GBytes) whole = g_string_free_to_bytes(file);
  g_autoptr(GError) error = NULL;
  g_autoptr(FrContents) contents = fr_read_bytes(whole, NULL, NULL, &error);
  g_assert_no_error(error);
  g_assert_cmpmem(contents->maze->cells, fr_maze_count_cells(contents->maze), maze->cells,
                  fr_maze_count_cells(maze));
  g_autoptr(GBytes) half = g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) / 2);
  g_assert_null(fr_read_bytes(half, NULL, NULL, NULL));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pictures/lines", test_lines);
  g_test_add_func("/pictures/blocks", test_blocks);
  g_test_add_func("/pictures/round", test_round);
  g_test_add_func("/pictures/settings", test_settings);
  g_test_add_func("/pictures/oversized", test_oversized);
  g_test_add_func("/pictures/truncated", test_truncated);
  g_test_add_func("/pictures/netpbm", test_netpbm);
  return g_test_run();
}
