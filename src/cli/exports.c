#include "cli/exports.h"

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "run/summary.h"

#include <glib/gi18n.h>

static struct { char *export, *kind, *trace; } given;

static FrExportKind kind;

const GOptionEntry fr_export_options[] = {
    FR_TEXT_OPTION("export", &given.export, N_("Save a picture: .png, .svg, .pdf or .gif"),
                   N_("FILE")),
    FR_TEXT_OPTION("export-as", &given.kind, N_("view (default), sheet, handout or overlay"),
                   N_("KIND")),
    FR_TEXT_OPTION("trace", &given.trace, N_("Save every step of the search as CSV"), N_("FILE")),
    {NULL},
};

static bool check_name(FrExportKind of_kind, const char *path, const char *input, GError **error) {
  if (!path)
    return true;
  if (fr_is_same_file(path, input))
    return fr_refuse(error, _("%s: That would overwrite the input"), path);
  const bool sound = fr_export_check_filename(of_kind, path, error);
  g_prefix_error(error, "%s: ", path);
  return sound;
}

bool fr_exports_check(const char *input, GError **error) {
  static const char *const kinds[FR_N_EXPORT_KINDS] = {
      [FR_EXPORT_VIEW] = "view",       [FR_EXPORT_ANIMATION] = "animation",
      [FR_EXPORT_SHEET] = "sheet",     [FR_EXPORT_HANDOUT] = "handout",
      [FR_EXPORT_OVERLAY] = "overlay", [FR_EXPORT_TRACE] = NULL,
  };
  if (given.kind && !given.export)
    return fr_refuse(error, _("--export-as needs --export FILE"));
  if (given.export && fr_export_check_filename(FR_EXPORT_ANIMATION, given.export, NULL))
    kind = FR_EXPORT_ANIMATION;
  return fr_parse_choice("--export-as", given.kind, kinds, &kind, error) &&
         check_name(kind, given.export, input, error) &&
         check_name(FR_EXPORT_TRACE, given.trace, input, error);
}

bool fr_exports_need_trace(FrDomain domain) {
  return given.trace || kind == FR_EXPORT_ANIMATION ||
         (given.export && kind == FR_EXPORT_VIEW && domain == FR_DOMAIN_MAZE);
}

static bool save(FrExport export, FrExportKind as_kind, const char *path, GError **error) {
  if (!path)
    return true;
  export.kind = as_kind;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  /* An interruption that ended the search has had its effect. */
  GCancellable *interruption = fr_progress_start();
  const FrMonitor monitor = {g_cancellable_is_cancelled(interruption) ? NULL : interruption,
                             fr_progress_set_fraction};
  fr_progress_set_label(g_strdup(_("Exporting…")));
  const bool saved = fr_export_save(&export, file, &monitor, error);
  fr_progress_clear();
  g_prefix_error(error, "%s: ", path);
  return saved;
}

/* A puzzle is shown as it was posed, and a maze with all that was found. */
static FrMoment choose_moment(const FrJob *job, const FrResult *result) {
  FrMoment moment = {job->problem, job, result, result->path, .track = FR_TRACK_PATH};
  if (job->problem->domain == FR_DOMAIN_PUZZLE)
    return moment;
  if (!result->path)
    moment.track = FR_TRACK_SEARCH;
  moment.step =
      result->path ? result->path->length : (job->trace ? fr_trace_count_steps(job->trace) : 0);
  moment.position = moment.step;
  return moment;
}

static void tell_if_cut_short(const FrTrace *trace) {
  const uint32_t n_exact = fr_trace_count_exact_steps(trace);
  if (n_exact == fr_trace_count_steps(trace))
    return;
  g_autofree char *count = fr_format_count(n_exact);
  g_autofree char *message = g_strdup_printf(
      _("The trace ends after step %s; a higher --memory-limit would keep more"), count);
  fr_terminal_complain(message);
}

bool fr_exports_save(const FrJob *job, const FrResult *result, const FrContents *contents,
                     const char *input, GError **error) {
  g_autofree char *title =
      input && !g_str_equal(input, "-") ? g_filename_display_basename(input) : NULL;
  const FrExport export = {
      .moment = choose_moment(job, result),
      .title = title,
      .picture = contents->picture,
      .layout = contents->layout,
  };
  if (!save(export, kind, given.export, error) ||
      !save(export, FR_EXPORT_TRACE, given.trace, error))
    return false;
  if (given.trace)
    tell_if_cut_short(job->trace);
  return true;
}
