#include "formats/source.h"

#include "base/error.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

FrSource fr_source_of(const void *data, size_t size, const FrReadHints *hints,
                      const FrMonitor *monitor) {
  const char *start = size > 0 ? data : "";
  FrSource source = {
      .data = (const uint8_t *)start,
      .size = size,
      .text = {start, start + size},
      .hints = hints ? *hints : (FrReadHints){0},
      .monitor = monitor ? *monitor : (FrMonitor){0},
  };
  if (fr_span_starts_with(source.text, BYTE_ORDER_MARK))
    source.text.start += strlen(BYTE_ORDER_MARK);
  source.is_text = g_utf8_validate_len(start, size, &source.text.end);
  return source;
}

bool fr_source_advance(FrSource *source, double fraction, GError **error) {
  const int percent = (int)(fraction * 100);
  if (percent > source->percent && source->monitor.progress) {
    source->percent = percent;
    source->monitor.progress(fraction, source->monitor.data);
  }
  return !g_cancellable_set_error_if_cancelled(source->monitor.cancellable, error);
}

bool fr_source_reach(FrSource *source, const char *at, GError **error) {
  return fr_source_advance(source, (double)(at - source->text.start) / (double)source->size, error);
}

bool fr_source_locate(const FrSource *source, const char *at, GError **error) {
  if (!error)
    return false;
  const char ending = fr_lines_of(source->text).ending;
  FrSpan before = {source->text.start, at};
  unsigned line = 1;
  for (const char *end; (end = fr_span_find(before, ending)); line++)
    before.start = end + 1;
  const long column = g_utf8_strlen(before.start, (gssize)fr_span_length(before)) + 1;
  if (source->is_one_line)
    g_prefix_error(error, _("Column %ld: "), column);
  else
    g_prefix_error(error, _("Line %u, column %ld: "), line, column);
  return false;
}

bool fr_source_fail(const FrSource *source, const char *at, GError **error, const char *format,
                    ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(FR_ERROR, FR_ERROR_INVALID, format, arguments));
  va_end(arguments);
  return fr_source_locate(source, at, error);
}

bool fr_source_reject(const FrSource *source, FrSpan found, const char *expected, GError **error) {
  if (fr_span_is_empty(found))
    /* Translators: %s is a thing such as "a tile". */
    return fr_source_fail(source, found.start, error, _("Expected %s, but found nothing"),
                          expected);
  g_autofree char *excerpt = fr_span_excerpt(found);
  return fr_source_fail(source, found.start, error, _("Expected %s, but found “%s”"), expected,
                        excerpt);
}

bool fr_source_fail_row(const FrSource *source, const char *at, int32_t y, size_t n_cells,
                        int32_t width, GError **error) {
  return fr_source_fail(source, at, error,
                        g_dngettext(NULL, "Row %d has %zu cell, but the maze is %d wide",
                                    "Row %d has %zu cells, but the maze is %d wide", n_cells),
                        y + 1, n_cells, width);
}

bool fr_source_check_maze_size(const FrSource *source, const char *at, int64_t width,
                               int64_t height, GError **error) {
  if (MAX(width, height) <= FR_MAZE_MAX_SIDE)
    return fr_maze_check_size(width, height, error) || fr_source_locate(source, at, error);
  /* Readers stop counting at the limit, so the size itself is not known. */
  g_set_error(error, FR_ERROR, FR_ERROR_TOO_LARGE,
              width > FR_MAZE_MAX_SIDE ? _("The maze is too wide: the limit is %d cells a side")
                                       : _("The maze is too tall: the limit is %d cells a side"),
              FR_MAZE_MAX_SIDE);
  return fr_source_locate(source, at, error);
}

bool fr_source_check_text(const FrSource *source, GError **error) {
  return source->is_text ||
         fr_source_fail(source, source->text.end, error,
                        _("This is neither a known kind of picture nor UTF-8 text; if it is text, "
                          "save it as UTF-8"));
}
