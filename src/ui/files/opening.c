#include "ui/files/opening.h"

#include "ui/files/binding.h"
#include "ui/files/doubt.h"
#include "ui/files/picture-import.h"
#include "ui/files/recent.h"
#include "ui/files/saving.h"
#include "ui/files/scenario-list.h"
#include "ui/files/task.h"

#include <glib/gi18n.h>

/* Each step that waits holds a reference. */
typedef struct {
  FrWindow *window;
  GFile *file; /* NULL for bytes */
  GBytes *bytes;
  char *etag;
  FrMaze *open_maze; /* in the window at the start, for scenarios whose map is not found */
  FrDoubt *doubt;
  FrContents *contents;
} Opening;

static void opening_clear(void *data) {
  Opening *opening = data;
  g_clear_object(&opening->file);
  g_clear_pointer(&opening->bytes, g_bytes_unref);
  g_free(opening->etag);
  g_clear_pointer(&opening->open_maze, fr_maze_free);
  g_clear_pointer(&opening->doubt, fr_doubt_free);
  g_clear_pointer(&opening->contents, fr_contents_free);
}

static void opening_unref(void *opening) {
  g_rc_box_release_full(opening, opening_clear);
}

static void load(FrPage *page, void *data) {
  const Opening *opening = data;
  FrContents *contents = opening->contents;
  const bool is_example = opening->file && g_file_has_uri_scheme(opening->file, "resource");
  const bool is_titled = opening->file && !is_example;
  /* Any other format may hold what was not read, such as comments, so Save leaves it alone. */
  const FrFormat *format =
      contents->format == fr_format_native() && !contents->scenarios ? contents->format : NULL;
  if (contents->kind != FR_CONTENT_SCENARIOS) {
    fr_page_set_extra_settings(page, NULL);
    fr_binding_replace(fr_binding_of(page), contents,
                       is_titled ? (FrOrigin){opening->file, format, opening->etag}
                                 : (FrOrigin){0});
  }
  if (contents->scenarios)
    fr_scenario_list_show(FR_MAZE_PAGE(page), g_steal_pointer(&contents->scenarios));
  if (is_titled)
    fr_recent_add(opening->file);
  if (!format && !is_example)
    fr_page_notify(page, contents->description);
}

static void secure_and_load(Opening *opening) {
  const FrContentKind kind = opening->contents->kind;
  FrPage *page = fr_window_show_page(opening->window,
                                     kind == FR_CONTENT_BOARD ? FR_DOMAIN_PUZZLE : FR_DOMAIN_MAZE);
  /* Pasting a board is an edit like typing one. */
  if (kind == FR_CONTENT_SCENARIOS || (kind == FR_CONTENT_BOARD && !opening->file))
    load(page, opening);
  else
    fr_saving_secure(page, (FrSequel){load, g_rc_box_acquire(opening), opening_unref});
}

static void on_picture_accepted(Opening *opening, FrContents *contents) {
  opening->contents = g_memdup2(contents, sizeof *contents);
  *contents = (FrContents){0};
  secure_and_load(opening);
}

static void on_doubt_resolved(AdwMessageDialog *dialog, const char *response, void *data) {
  Opening *opening = data;
  opening->contents = fr_doubt_resolve(opening->doubt, dialog, response);
  secure_and_load(opening);
}

/* Leaves the contents as the map with its scenarios, or as they are if they are for the open maze.
 */
static bool find_map(Opening *opening, const FrMonitor *monitor, GError **error) {
  const FrScenarios *scenarios = opening->contents->scenarios;
  const FrMaze *open = opening->open_maze;
  g_autoptr(GFile) file =
      opening->file ? fr_scenarios_find_map(scenarios, opening->file, NULL) : NULL;
  if (!file) {
    if (open && open->width == scenarios->map_width && open->height == scenarios->map_height)
      return fr_scenarios_check(scenarios, open, error);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                _("These scenarios are for the map “%s”, which was not found. Open the map first."),
                scenarios->map_path);
    return false;
  }
  g_autoptr(FrContents) map = fr_read_file(file, &(FrReadHints){FR_CONTENT_MAZE}, monitor, error);
  if (!map) {
    g_autofree char *name = fr_file_dup_name(file);
    g_prefix_error(error, "%s: ", name);
    return false;
  }
  if (!fr_scenarios_check(scenarios, map->maze, error))
    return false;
  map->scenarios = g_steal_pointer(&opening->contents->scenarios);
  g_free(map->description);
  map->description = g_steal_pointer(&opening->contents->description);
  fr_contents_free(opening->contents);
  opening->contents = g_steal_pointer(&map);
  return true;
}

static bool read_in_thread(void *data, const FrMonitor *monitor, GError **error) {
  Opening *opening = data;
  g_autoptr(GBytes) bytes =
      opening->file ? fr_load_file(opening->file, &opening->etag, monitor->cancellable, error)
                    : g_steal_pointer(&opening->bytes);
  if (!bytes)
    return false;
  GError *cause = NULL;
  opening->contents = fr_read_bytes(bytes, NULL, monitor, &cause);
  if (cause && cause->domain == FR_QUESTION) {
    opening->doubt = fr_doubt_new((FrQuestion)cause->code, bytes, monitor, error);
    g_error_free(cause);
    return opening->doubt != NULL;
  }
  if (cause)
    g_propagate_error(error, cause);
  return opening->contents &&
         (!opening->contents->scenarios || find_map(opening, monitor, error)) &&
         !g_cancellable_set_error_if_cancelled(monitor->cancellable, error);
}

static void report(const Opening *opening, const GError *error) {
  g_autofree char *name = opening->file ? fr_file_dup_name(opening->file) : NULL;
  g_autofree char *heading =
      name ? g_strdup_printf(_("Could Not Open “%s”"), name) : g_strdup(_("Could Not Read That"));
  fr_message_show_error(GTK_WINDOW(opening->window), heading, error);
}

static void on_read(void *data, const GError *error) {
  Opening *opening = data;
  GtkWindow *window = GTK_WINDOW(opening->window);
  if (error) {
    report(opening, error);
  } else if (opening->doubt) {
    fr_message_ask(fr_doubt_new_dialog(opening->doubt, window), on_doubt_resolved,
                   g_rc_box_acquire(opening), opening_unref);
  } else if (opening->contents->picture && !opening->contents->scenarios) {
    GtkWindow *import = fr_picture_import_new(window, g_steal_pointer(&opening->contents));
    g_object_set_data_full(G_OBJECT(import), "opening", g_rc_box_acquire(opening), opening_unref);
    g_signal_connect_swapped(import, "accepted", G_CALLBACK(on_picture_accepted), opening);
    gtk_window_present(import);
  } else {
    secure_and_load(opening);
  }
}

static void begin(Opening request, const char *title) {
  FrPage *maze_page = fr_window_peek_page(request.window, FR_DOMAIN_MAZE);
  g_autoptr(FrProblem) problem = maze_page ? fr_page_dup_problem(maze_page) : NULL;
  request.open_maze = problem ? fr_maze_copy(problem->maze) : NULL;
  fr_task_run(GTK_WIDGET(request.window),
              (FrTask){title, read_in_thread, on_read, g_rc_box_dup(sizeof request, &request),
                       opening_unref});
}

void fr_opening_open_file(FrWindow *window, GFile *file) {
  g_autofree char *name = fr_file_dup_name(file);
  g_autofree char *title = g_strdup_printf(_("Opening “%s”"), name);
  begin((Opening){window, .file = g_object_ref(file)}, title);
}

void fr_opening_open_bytes(FrWindow *window, GBytes *bytes) {
  begin((Opening){window, .bytes = g_bytes_ref(bytes)}, _("Reading"));
}
