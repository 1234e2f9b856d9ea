#include "export/export.h"

#include "base/error.h"
#include "export/kinds.h"
#include "formats/save.h"

#include <glib/gi18n.h>
#include <string.h>

/* The part of A4, in points, that also fits on US Letter once the margins are added. */
#define PAGE_WIDTH 511
#define PAGE_HEIGHT 708
#define PAGE_MARGIN 42

/* More would be a ream of paper, and more on one page a picture too tall to open. */
#define MAX_SHEET_MOVES 5000
#define MAX_ONE_PAGE_MOVES 200
#define MAX_SHEET_SIDE 20

typedef struct {
  const FrExport *export;
  const char *extension;
  const FrMonitor *monitor;
} Order;

const char *const *fr_export_kind_extensions(FrExportKind kind) {
  static const char *const extensions[FR_N_EXPORT_KINDS][4] = {
      [FR_EXPORT_VIEW] = {"png", "svg", "pdf"},
      [FR_EXPORT_ANIMATION] = {"gif"},
      [FR_EXPORT_SHEET] = {"pdf", "png", "svg"},
      [FR_EXPORT_HANDOUT] = {"pdf"},
      [FR_EXPORT_OVERLAY] = {"png"},
      [FR_EXPORT_TRACE] = {"csv"},
  };
  return extensions[kind];
}

static const char *find_extension(FrExportKind kind, const char *filename, GError **error) {
  const char *const *extensions = fr_export_kind_extensions(kind);
  const char *dot = strrchr(filename, '.');
  for (size_t i = 0; dot && extensions[i]; i++)
    if (g_ascii_strcasecmp(dot + 1, extensions[i]) == 0)
      return extensions[i];
  g_autofree char *list = g_strjoinv(", .", (char **)extensions);
  g_set_error(error, FR_ERROR, FR_ERROR_UNSUPPORTED, _("The name must end with one of: .%s"), list);
  return NULL;
}

bool fr_export_check_filename(FrExportKind kind, const char *filename, GError **error) {
  return find_extension(kind, filename, error) != NULL;
}

static const char *find_sheet_obstacle(const FrMoment *moment) {
  if (moment->problem->domain != FR_DOMAIN_PUZZLE)
    return _("A sheet of boards is for puzzles");
  if (!moment->path)
    return _("There is no solution to show");
  const FrBoard *board = moment->problem->puzzle.start;
  if (MAX(board->width, board->height) > MAX_SHEET_SIDE || moment->path->length > MAX_SHEET_MOVES)
    return _("A sheet holds boards of up to 20×20, and up to 5,000 moves");
  return NULL;
}

const char *fr_export_find_obstacle(const FrExport *export) {
  const FrMoment *moment = &export->moment;
  const FrTrace *trace = moment->job ? moment->job->trace : NULL;
  const bool has_steps = trace && fr_trace_count_exact_steps(trace) > 0;
  switch (export->kind) {
  case FR_EXPORT_VIEW:
    break;
  case FR_EXPORT_ANIMATION:
    return has_steps || moment->path ? NULL : _("There is no run to show");
  case FR_EXPORT_SHEET:
    return find_sheet_obstacle(moment);
  case FR_EXPORT_HANDOUT:
    return moment->problem->domain == FR_DOMAIN_MAZE ? NULL : _("A handout is for mazes");
  case FR_EXPORT_OVERLAY:
    if (!export->picture)
      return _("The maze was not read from a picture");
    return moment->path ? NULL : _("There is no solution to show");
  case FR_EXPORT_TRACE:
    return has_steps ? NULL : _("There are no steps to list: solve with a search such as A*");
  }
  return NULL;
}

FrArtwork *fr_export_new_pages(const FrExport *export, double width, double height) {
  return export->kind == FR_EXPORT_SHEET ? fr_sheet_new(export, width, height)
                                         : fr_handout_new(export, width, height);
}

static bool write_artwork(FrArtwork *made, double margin, const Order *order, GOutputStream *out,
                          GError **error) {
  g_autoptr(FrArtwork) artwork = made;
  return fr_artwork_write(artwork, order->extension, margin, out, order->monitor, error);
}

static bool write_pages(const Order *order, GOutputStream *out, GError **error) {
  const bool paged = g_str_equal(order->extension, "pdf");
  if (!paged && order->export->moment.path->length > MAX_ONE_PAGE_MOVES) {
    g_set_error_literal(error, FR_ERROR, FR_ERROR_TOO_LARGE,
                        _("So many moves need several pages: save them as a PDF"));
    return false;
  }
  return write_artwork(fr_export_new_pages(order->export, PAGE_WIDTH, paged ? PAGE_HEIGHT : 0),
                       PAGE_MARGIN, order, out, error);
}

static bool write_order(GOutputStream *out, void *data, GError **error) {
  const Order *order = data;
  const FrExport *export = order->export;
  switch (export->kind) {
  case FR_EXPORT_VIEW:
    return write_artwork(fr_view_new(export), 0, order, out, error);
  case FR_EXPORT_ANIMATION:
    return fr_animation_write(export, out, order->monitor, error);
  case FR_EXPORT_SHEET:
  case FR_EXPORT_HANDOUT:
    return write_pages(order, out, error);
  case FR_EXPORT_OVERLAY:
    return write_artwork(fr_overlay_new(export), 0, order, out, error);
  case FR_EXPORT_TRACE:
    return fr_trace_csv_write(export, out, order->monitor, error);
  }
  g_assert_not_reached();
}

bool fr_export_save(const FrExport *export, GFile *file, const FrMonitor *monitor, GError **error) {
  const char *obstacle = fr_export_find_obstacle(export);
  if (obstacle) {
    g_set_error_literal(error, FR_ERROR, FR_ERROR_UNSUPPORTED, obstacle);
    return false;
  }
  g_autofree char *name = g_file_get_basename(file);
  Order order = {export, find_extension(export->kind, name, error), monitor};
  return order.extension &&
         fr_save_stream(file, write_order, &order, NULL, NULL, monitor->cancellable, error);
}
