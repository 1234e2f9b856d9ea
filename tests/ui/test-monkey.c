/* Works the real window at random. It passes if nothing crashes, warns or (under ASan) leaks, and
 * the window can still solve. $FRONTIER_MONKEY_ACTIONS and $FRONTIER_MONKEY_SEED make other runs.
 */
#include "ui/driver.h"
#include "ui/settings.h"

#define USUAL_ACTIONS 800
#define ACTIONS_PER_ROUND 10
#define ROUNDS_PER_WINDOW 150
#define MOST_CELLS 300000

/* Under the header bar, whose buttons would close the window or start printing. */
#define TOP 56

#define PICK(rand, items) ((items)[g_rand_int_range(rand, 0, G_N_ELEMENTS(items))])

static guint64 read_number(const char *variable, guint64 otherwise) {
  return g_getenv(variable) ? g_ascii_strtoull(g_getenv(variable), NULL, 10) : otherwise;
}

static void add_move(GString *script, GRand *rand) {
  g_string_append_printf(script, " mousemove %d %d", g_rand_int_range(rand, 12, 1268),
                         g_rand_int_range(rand, TOP, 790));
}

static void add_input(GString *script, GRand *rand) {
  static const char *const keys[] = {
      "ctrl+Return",
      "ctrl+Return",
      "ctrl+Return",
      "Escape",
      "space",
      "comma",
      "period",
      "less",
      "greater",
      "ctrl+t",
      "ctrl+z",
      "ctrl+z",
      "ctrl+y",
      "ctrl+r",
      "ctrl+e",
      "ctrl+h",
      "ctrl+l",
      "ctrl+c",
      "ctrl+v",
      "ctrl+x",
      "ctrl+a",
      "ctrl+i",
      "ctrl+n",
      "ctrl+o",
      "ctrl+s",
      "Return",
      "alt+1",
      "alt+2",
      "Up",
      "Down",
      "Left",
      "Right",
      "shift+Right",
      "shift+Down",
      "BackSpace",
      "Delete",
      "plus",
      "minus",
      "0",
      "3",
      "w",
      "t",
      "e",
      "r",
      "l",
      "b",
      "f",
      "s",
      "g",
      "m",
      "i",
      "h",
      "ctrl+bracketright",
  };
  const int kind = g_rand_int_range(rand, 0, 10);
  if (kind < 4) {
    g_string_append_printf(script, " key --delay 0 %s", PICK(rand, keys));
    return;
  }
  add_move(script, rand);
  if (kind < 8) {
    const int button = kind < 7 ? 1 : g_rand_int_range(rand, 3, 6);
    g_string_append_printf(script, " mousedown %d mouseup %d", button, button);
    return;
  }
  g_string_append(script, " mousedown 1");
  add_move(script, rand);
  /* Keys can come in the middle of a drag. */
  if (kind == 9)
    g_string_append_printf(script, " key --delay 0 %s", PICK(rand, keys));
  add_move(script, rand);
  g_string_append(script, " mouseup 1");
}

static void open_example(FrWindow *window, GRand *rand) {
  static const char *const examples[] = {"hardest-3x3",  "hardest-4x4", "impossible",
                                         "five-by-four", "micromouse",  "round-the-hill"};
  gtk_widget_activate_action(GTK_WIDGET(window), "win.example", "s", PICK(rand, examples));
}

static void choose_algorithm(FrWindow *window, GRand *rand) {
  FrPage *page = fr_window_get_page(window);
  const FrAlgorithm *algorithm = NULL;
  while (!algorithm)
    algorithm = fr_algorithm_nth(fr_page_get_domain(page), (size_t)g_rand_int_range(rand, 0, 32));
  fr_solver_panel_choose(fr_page_get_solver_panel(page), algorithm, FR_HEURISTIC_DEFAULT);
  fr_page_solve(page);
}

/* The question about unsaved work gets any of its answers. */
static void dismiss_dialogs(FrWindow *window, GRand *rand) {
  static const char *const answers[] = {"discard", "discard", "save", "cancel"};
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
    g_autoptr(GtkWindow) other = g_list_model_get_item(windows, i);
    if (!other || other == GTK_WINDOW(window) || !gtk_widget_get_mapped(GTK_WIDGET(other)))
      continue;
    if (ADW_IS_MESSAGE_DIALOG(other) &&
        adw_message_dialog_has_response(ADW_MESSAGE_DIALOG(other), "discard"))
      adw_message_dialog_response(ADW_MESSAGE_DIALOG(other), PICK(rand, answers));
    gtk_window_close(other);
    fr_driver_focus(GTK_WINDOW(window));
  }
}

static void play_round(FrWindow *window, GRand *rand) {
  g_autoptr(FrProblem) problem = fr_page_dup_problem(fr_window_get_page(window));
  const int kind = g_rand_int_range(rand, 0, 12);
  if (kind == 0 || (problem->maze && fr_maze_count_cells(problem->maze) > MOST_CELLS))
    open_example(window, rand);
  else if (kind < 6)
    choose_algorithm(window, rand);

  g_autoptr(GString) script = g_string_new(NULL);
  for (int i = 0; i < ACTIONS_PER_ROUND; i++)
    add_input(script, rand);
  g_test_message("%s", script->str);
  fr_driver_xdotool("%s", script->str);
  dismiss_dialogs(window, rand);
}

static bool heeds_keys(FrWindow *window, GRand *rand) {
  dismiss_dialogs(window, rand);
  FrPage *before = fr_window_get_page(window);
  fr_driver_press(fr_page_get_domain(before) == FR_DOMAIN_MAZE ? "alt+1" : "alt+2");
  return fr_window_get_page(window) != before;
}

static bool solves_example(FrWindow *window, GRand *rand) {
  dismiss_dialogs(window, rand);
  gtk_widget_activate_action(GTK_WIDGET(window), "win.example", "s", "five-by-four");
  fr_driver_press("Escape");
  fr_driver_press("ctrl+Return");
  return fr_driver_shows("Reached the goal in 19 steps");
}

/* Each window is destroyed in the middle of whatever it is doing. */
static void test_monkey(FrWindow *first) {
  g_autoptr(GRand) rand = g_rand_new_with_seed((guint32)read_number("FRONTIER_MONKEY_SEED", 1));
  const guint64 n_rounds =
      read_number("FRONTIER_MONKEY_ACTIONS", USUAL_ACTIONS) / ACTIONS_PER_ROUND;
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(first));
  g_settings_set_uint(fr_settings_get(), "memory-limit", 64);
  g_settings_set_uint(fr_settings_get(), "time-limit", 1);
  g_random_set_seed(g_rand_int(rand));
  /* A text field leaks in GTK 4.8 when it pastes from an empty clipboard. */
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(first)), "1 2 3/4 5 6/0 7 8");

  FrWindow *window = first;
  for (guint64 round = 1; round <= n_rounds; round++) {
    play_round(window, rand);
    if (round % ROUNDS_PER_WINDOW != 0 && round < n_rounds)
      continue;
    fr_page_solve(fr_window_get_page(window));
    fr_driver_destroy(window);
    window = fr_window_new(application);
    fr_driver_focus(GTK_WINDOW(window));
    fr_driver_wait_until(heeds_keys(window, rand));
  }

  fr_driver_wait_until(solves_example(window, rand));
  fr_driver_destroy(window);
}

/* GTK counts presses itself, in gtkmain.c. When a popover's grab comes between a press and its
 * release, it counts that press off twice and warns. Every other warning is fatal. */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields,
                                  void *data) {
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal(fields[i].key, "MESSAGE") &&
        g_str_has_prefix(fields[i].value, "Broken accounting of active state"))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default(level, fields, n_fields, data);
}

int main(int argc, char **argv) {
  g_log_set_writer_func(write_log, NULL, NULL);
  fr_driver_init(&argc, &argv);
  fr_driver_add("/monkey", test_monkey);
  return fr_driver_run();
}
