#include "formats/read.h"

#include "base/error.h"
#include "formats/endpoints.h"
#include "formats/pictures/trace.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(fr - question - quark, fr_question)

/* The beginning of a text is enough to tell, however long it is. */
static const FrFormat *recognise(FrSource sample) {
  enum {
    SAMPLE_BYTES = 1 << 19
  };
  if (fr_span_length(sample.text) > SAMPLE_BYTES)
    sample.text.end = g_utf8_find_prev_char(sample.text.start, sample.text.start + SAMPLE_BYTES);
  for (const FrFormat *const *format = fr_formats(); *format; format++)
    if ((sample.is_text || (*format)->is_binary) && (*format)->recognise(&sample))
      return *format;
  return NULL;
}

static bool check_kind(FrContentKind found, FrContentKind expected, GError **error) {
  static const char *const kinds[] = {
      [FR_CONTENT_BOARD] = N_("a puzzle board"),
      [FR_CONTENT_MAZE] = N_("a maze"),
      [FR_CONTENT_SCENARIOS] = N_("a list of scenarios"),
  };
  if (found == FR_CONTENT_ANY || expected == FR_CONTENT_ANY || found == expected)
    return true;
  g_set_error(error, FR_ERROR, FR_ERROR_INVALID, _("This is %s, not %s"), _(kinds[found]),
              _(kinds[expected]));
  return false;
}

static bool check_board_size(const FrBoard *board, const FrReadHints *hints, GError **error) {
  if (hints->width == 0 || (board->width == hints->width && board->height == hints->height))
    return true;
  g_set_error(error, FR_ERROR, FR_ERROR_INVALID, _("The board is %d×%d, not %d×%d"), board->width,
              board->height, hints->width, hints->height);
  return false;
}

FrContents *fr_source_read_as(FrSource *source, const FrFormat *format, GError **error) {
  g_autoptr(FrContents) contents = g_new0(FrContents, 1);
  contents->format = format;
  contents->kind = format->kind;
  const FrContentKind expected = source->hints.expected;
  /* Numbers that make no board are better refused for what is wrong with them. */
  const bool is_certain = format->kind != FR_CONTENT_BOARD;
  if ((is_certain && !check_kind(format->kind, expected, error)) ||
      !format->read(source, contents, error) || !check_kind(contents->kind, expected, error) ||
      (contents->board && !check_board_size(contents->board, &source->hints, error)))
    return NULL;
  if (contents->maze)
    fr_endpoints_apply_hints(contents->maze, &source->hints);
  return g_steal_pointer(&contents);
}

FrContents *fr_read_bytes(GBytes *bytes, const FrReadHints *hints, const FrMonitor *monitor,
                          GError **error) {
  FrSource source =
      fr_source_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), hints, monitor);
  const FrFormat *format = recognise(source);
  if (!fr_source_advance(&source, 0, error))
    return NULL;
  if (format)
    return fr_source_read_as(&source, format, error);

  FrLines lines = fr_lines_of(fr_span_trim(source.text));
  FrSpan line;
  if (fr_lines_next(&lines, &line))
    fr_source_reject(&source, line, _("a board or a maze"), error);
  else
    g_set_error_literal(error, FR_ERROR, FR_ERROR_INVALID,
                        _("It is empty: there is no board or maze"));
  return NULL;
}

FrContents *fr_read_file(GFile *file, const FrReadHints *hints, const FrMonitor *monitor,
                         GError **error) {
  g_autofree char *etag = NULL;
  g_autoptr(GBytes) bytes = fr_load_file(file, &etag, monitor ? monitor->cancellable : NULL, error);
  FrContents *contents = bytes ? fr_read_bytes(bytes, hints, monitor, error) : NULL;
  if (contents)
    contents->etag = g_steal_pointer(&etag);
  return contents;
}

FrContents *fr_read_text(const char *text, const FrReadHints *hints, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  return fr_read_bytes(bytes, hints, NULL, error);
}

FrContents *fr_read_picture(FrPicture *picture, const FrReadHints *hints, const FrMonitor *monitor,
                            GError **error) {
  FrSource source = fr_source_of(NULL, 0, hints, monitor);
  g_autoptr(FrContents) contents = g_new0(FrContents, 1);
  contents->kind = FR_CONTENT_MAZE;
  contents->format = fr_format_from_name("png");
  contents->picture = fr_picture_ref(picture);
  if (!fr_picture_trace(&source, contents, error))
    return NULL;
  fr_endpoints_apply_hints(contents->maze, &source.hints);
  return g_steal_pointer(&contents);
}
