/* Whatever gdk-pixbuf decodes. It is written as a PNG with a pixel for each cell. */
#include "base/error.h"
#include "formats/pictures/trace.h"
#include "formats/plane.h"
#include "formats/png-writer.h"

#include <glib/gi18n.h>

enum {
  CHUNK_BYTES = 1 << 16
};

typedef struct {
  int width, height; /* 0 until the header has been read */
  bool has_top, has_bottom;
} Decoded;

static bool is_too_large(Decoded decoded) {
  return MAX(decoded.width, decoded.height) > FR_MAZE_MAX_SIDE;
}

/* Some decoders tell the size again and again. */
static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, Decoded *decoded) {
  decoded->width = width;
  decoded->height = height;
  /* A size of nothing makes the decoder stop before it allocates. */
  if (is_too_large(*decoded))
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static void on_area_updated(GdkPixbufLoader *loader, int x, int y, int width, int height,
                            Decoded *decoded) {
  decoded->has_top |= y == 0;
  decoded->has_bottom |= y + height >= decoded->height;
}

static bool recognise_picture(FrSource *source) {
  const FrSpan text = fr_span_trim(source->text);
  if (!source->is_text)
    return true;
  const bool is_netpbm = fr_span_length(text) > 2 && text.start[0] == 'P' &&
                         fr_is_one_of(text.start[1], "123456") && g_ascii_isspace(text.start[2]);
  const bool is_xbm =
      fr_span_starts_with(text, "#define") && memmem(text.start, fr_span_length(text), "_bits[", 6);
  return is_netpbm || is_xbm || fr_span_starts_with(text, "<?xml") ||
         fr_span_starts_with(text, "<svg") || fr_span_starts_with(text, "/* XPM");
}

static bool feed(GdkPixbufLoader *loader, FrSource *source, const Decoded *decoded,
                 GError **error) {
  bool is_sound = true;
  for (size_t done = 0; is_sound && done < source->size && !is_too_large(*decoded);
       done += CHUNK_BYTES)
    is_sound = fr_source_advance(source, 0.5 * (double)done / (double)source->size, error) &&
               gdk_pixbuf_loader_write(loader, source->data + done,
                                       MIN(CHUNK_BYTES, source->size - done), error);
  return gdk_pixbuf_loader_close(loader, is_sound ? error : NULL) && is_sound;
}

static GdkPixbuf *decode(FrSource *source, GError **error) {
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
  g_autoptr(GError) cause = NULL;
  Decoded decoded = {0, 0};
  g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), &decoded);
  g_signal_connect(loader, "area-updated", G_CALLBACK(on_area_updated), &decoded);
  /* Some decoders take a file that is cut short without complaint. */
  const bool is_whole =
      feed(loader, source, &decoded, &cause) && decoded.has_top && decoded.has_bottom;
  GdkPixbuf *pixbuf = is_whole ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
  if (is_too_large(decoded))
    g_set_error(error, FR_ERROR, FR_ERROR_TOO_LARGE,
                _("A picture has at most %d pixels a side, not %d×%d"), FR_MAZE_MAX_SIDE,
                decoded.width, decoded.height);
  else if (pixbuf)
    return gdk_pixbuf_apply_embedded_orientation(pixbuf);
  else if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_propagate_error(error, g_steal_pointer(&cause));
  else if (gdk_pixbuf_loader_get_format(loader) || fr_source_check_text(source, error))
    g_set_error(error, FR_ERROR, FR_ERROR_INVALID, _("The picture cannot be read: %s"),
                cause ? g_strdelimit(g_strchomp(cause->message), "\n", ' ')
                      : _("It is incomplete"));
  return NULL;
}

static bool read_picture(FrSource *source, FrContents *contents, GError **error) {
  g_autoptr(GdkPixbuf) pixbuf = decode(source, error);
  if (!pixbuf)
    return false;
  contents->kind = FR_CONTENT_MAZE;
  contents->picture = fr_picture_new(pixbuf);
  return fr_picture_trace(source, contents, error);
}

enum {
  WALL,
  FLOOR,
  START,
  GOAL
};

static void paint(FrPlane pixels, const FrMaze *maze, FrPoint at, uint8_t colour) {
  if (fr_maze_cost(maze, at) != FR_CELL_WALL)
    *fr_plane_at(pixels, at.x, at.y) = colour;
}

static const void *get_row(int32_t y, void *pixels, GError **error) {
  return fr_plane_at(*(FrPlane *)pixels, 0, y);
}

static GBytes *write_picture(FrSubject subject, GError **error) {
  static const uint32_t palette[FR_PNG_PALETTE_COLOURS] = {
      [WALL] = 0x000000, [FLOOR] = 0xFFFFFF, [START] = 0x00B040, [GOAL] = 0xE01B24};
  const FrMaze *maze = subject.maze;
  g_auto(FrPlane) pixels = {0};
  if (!fr_plane_init(&pixels, maze->width, maze->height, error))
    return NULL;
  const FrCell *cells = maze->cells;
  uint8_t *values = pixels.values;
  for (size_t i = 0, n = fr_maze_count_cells(maze); i < n; i++)
    values[i] = (cells[i] & FR_CELL_COST_MASK) == FR_CELL_WALL ? WALL : FLOOR;
  for (guint i = 0; i < maze->goals->len; i++)
    paint(pixels, maze, fr_maze_goal(maze, i), GOAL);
  paint(pixels, maze, maze->start, START);

  g_autoptr(GOutputStream) out = g_memory_output_stream_new_resizable();
  const FrPng png = {maze->width, maze->height, palette, get_row, &pixels};
  return fr_png_write(&png, out, error) && g_output_stream_close(out, NULL, error)
             ? g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(out))
             : NULL;
}

const FrFormat fr_form_picture = {
    .name = "png",
    .title = N_("PNG with a pixel for each cell"),
    .extension = "png",
    .keeps = FR_KEEPS_WALL_CELLS | FR_KEEPS_ENDPOINTS,
    .is_binary = true,
    .recognise = recognise_picture,
    .read = read_picture,
    .write = write_picture,
};
