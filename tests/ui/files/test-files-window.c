#include "formats/read.h"
#include "ui/app/capture.h"
#include "ui/driver.h"
#include "ui/files/task.h"
#include "ui/maze/maze-page.h"

#include <glib/gstdio.h>

#define ROOM "#######\n#S    #\n#     #\n#    G#\n#######\n"

static char *path_of(const char *name) {
  return g_build_filename(g_get_user_data_dir(), name, NULL);
}

static void write_text(const char *name, const char *text) {
  g_autofree char *path = path_of(name);
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static bool holds(const char *name, const char *part) {
  g_autofree char *path = path_of(name);
  g_autofree char *text = NULL;
  return g_file_get_contents(path, &text, NULL, NULL) && strstr(text, part);
}

static void act(FrWindow *window, const char *action, const char *name) {
  g_autofree char *path = name ? path_of(name) : NULL;
  g_action_group_activate_action(G_ACTION_GROUP(window), action,
                                 path ? g_variant_new_string(path) : NULL);
}

static bool is_titled(FrWindow *window, const char *start) {
  return g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(window)), start);
}

static void open_text(FrWindow *window, const char *name, const char *text) {
  write_text(name, text);
  act(window, "open-file", name);
}

static FrMazeDocument *document_of(FrWindow *window) {
  return fr_maze_page_get_document(FR_MAZE_PAGE(fr_window_peek_page(window, FR_DOMAIN_MAZE)));
}

static const FrMaze *maze_of(FrWindow *window) {
  return fr_maze_document_get_maze(document_of(window));
}

static bool shows_board(FrWindow *window, const char *expected) {
  g_autoptr(FrProblem) problem = fr_page_dup_problem(fr_window_get_page(window));
  g_autofree char *board = problem->maze ? NULL : fr_board_to_string(problem->puzzle.start);
  return g_strcmp0(board, expected) == 0;
}

static void open_room(FrWindow *window) {
  open_text(window, "room.txt", ROOM);
  fr_driver_wait_until(is_titled(window, "room.txt"));
}

static void move_start(FrWindow *window, int32_t x) {
  g_assert_true(
      fr_maze_editor_move_start(fr_maze_document_get_editor(document_of(window)), (FrPoint){x, 2}));
  fr_maze_document_commit(document_of(window));
}

static void save_room(FrWindow *window) {
  open_room(window);
  act(window, "save-to", "room.frontier");
  fr_driver_wait_until(is_titled(window, "room.frontier"));
}

/* For a button that has a namesake in the header bar. */
static void answer(const char *heading, const char *button) {
  GtkWidget *dialog = GTK_WIDGET(gtk_widget_get_root(fr_driver_find(heading)));
  gtk_widget_activate(fr_driver_peek(dialog, button));
}

static int count_drafts(void) {
  g_autofree char *path = g_build_filename(g_get_user_state_dir(), "frontier", "drafts", NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  int n = 0;
  for (const char *name; folder && (name = g_dir_read_name(folder));)
    n += g_str_has_suffix(name, ".frontier");
  return n;
}

static void test_open(FrWindow *window) {
  open_room(window);
  g_assert_cmpint(fr_page_get_domain(fr_window_get_page(window)), ==, FR_DOMAIN_MAZE);
  g_assert_true(fr_driver_shows("Read as a 7×5 maze"));
  open_text(window, "<b>&.txt", "1 2\n3 3");
  fr_driver_find("Could Not Open “<b>&.txt”");
  g_assert_true(fr_driver_shows("Line 2, column 3"));
  fr_driver_click("Close");
  g_assert_true(is_titled(window, "room.txt"));

  open_text(window, "my_board.txt", "1 2\n0 3");
  fr_driver_wait_until(shows_board(window, "1 2/0 3"));
  fr_driver_click("Recent files");
  fr_driver_find("my_board.txt");
  fr_driver_click("room.txt");
  fr_driver_wait_until(is_titled(window, "room.txt"));
}

static void test_name_outlasts_goal(FrWindow *window) {
  open_text(window, "korf.txt", "1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15");
  fr_driver_click("Aim for Blank First");
  g_assert_true(is_titled(window, "korf.txt"));
  g_autoptr(FrCapture) capture = fr_capture_new(fr_window_get_page(window), FR_EXPORT_VIEW);
  g_assert_cmpstr(capture->export.title, ==, "korf");
}

static void test_questions(FrWindow *window) {
  open_text(window, "matrix.csv", "0,1,0\n1,1,0\n0,1,1");
  fr_driver_find("Walls at 1");
  fr_driver_click("0 Is the Wall");
  fr_driver_wait_until(is_titled(window, "matrix.csv"));
  g_assert_cmpint(maze_of(window)->cells[0], ==, FR_CELL_WALL);

  open_text(window, "flat.txt", "1 2 3 4 0 5");
  fr_driver_find("3 wide, 2 tall");

  fr_driver_click("Cancel");
  open_text(window, "batch.txt", "# two\n1 2/0 3\n1 2/3 0");
  fr_driver_find("Line 2: 1 2/0 3");
  answer("Which Board?", "Open");
  fr_driver_wait_until(shows_board(window, "1 2/0 3"));
}

/* A decoder would fail for want of pixels, so only a check of the header can name the size. */
static GdkContentProvider *new_oversized_picture(void) {
  static const char header[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\xea\x60\0\0\xea\x60\x08\x02\0\0\0"
                               "\x0f\xb0\xe2\x15\0\1\0\0IDAT";
  g_autoptr(GBytes) png = g_bytes_new_static(header, sizeof header);
  return gdk_content_provider_new_for_bytes("image/png", png);
}

static void test_paste(FrWindow *window) {
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
  fr_driver_press("ctrl+v");
  g_assert_true(fr_driver_shows("The clipboard holds no text"));
  gdk_clipboard_set_text(clipboard, "[[1, 2], [0, 3]]");
  fr_driver_press("ctrl+v");
  fr_driver_wait_until(shows_board(window, "1 2/0 3"));
  gdk_clipboard_set_text(clipboard, "L");
  fr_driver_press("ctrl+v");
  fr_driver_wait_until(fr_driver_shows("the way that each tile goes"));

  g_autoptr(GdkContentProvider) picture = new_oversized_picture();
  gdk_clipboard_set_content(clipboard, picture);
  fr_driver_press("ctrl+v");
  fr_driver_wait_until(fr_driver_shows("not 60000×60000"));
}

/* From a small window that lies over the corner of the other. */
static void drag_in(FrWindow *window, GdkContentProvider *content) {
  GtkWindow *other = g_object_new(GTK_TYPE_WINDOW, "child", gtk_label_new("Drag me"), NULL);
  GtkDragSource *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
  GtkWidget *handle = gtk_window_get_child(other);
  gtk_widget_add_controller(handle, GTK_EVENT_CONTROLLER(source));
  fr_driver_focus(other);
  fr_driver_hover(handle, 10, 10);
  fr_driver_xdotool("mousedown 1");
  for (int turn = 0; !gtk_drag_source_get_drag(source); turn++)
    fr_driver_hover(handle, 40 + turn % 2, 40);
  for (int x = 600; x < 602 || !gdk_drag_get_selected_action(gtk_drag_source_get_drag(source)); x++)
    fr_driver_hover(GTK_WIDGET(window), x, 400);
  fr_driver_xdotool("mouseup 1");
  fr_driver_wait_until(!gtk_drag_source_get_drag(source));
  gtk_window_destroy(other);
}

/* All in one window, since GTK 4.8 leaks the last drop on a window once another gets one. */
static void test_drop(FrWindow *window) {
  write_text("room.txt", ROOM);
  g_autofree char *path = path_of("room.txt");
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GdkContentProvider) files = gdk_content_provider_new_typed(G_TYPE_FILE, file);
  drag_in(window, files);
  fr_driver_wait_until(is_titled(window, "room.txt"));

  g_autoptr(GdkContentProvider) text = gdk_content_provider_new_typed(G_TYPE_STRING, "1 2/0 3");
  drag_in(window, text);
  fr_driver_wait_until(shows_board(window, "1 2/0 3"));

  g_autoptr(GdkContentProvider) picture = new_oversized_picture();
  drag_in(window, picture);
  fr_driver_wait_until(fr_driver_shows("not 60000×60000"));
}

static void test_picture(FrWindow *window) {
  g_autoptr(FrContents) cells = fr_read_text("#####\n#   #\n#   #\n#   #\n#####", NULL, NULL);
  g_autoptr(GBytes) png =
      fr_format_write(fr_format_from_name("png"), (FrSubject){.maze = cells->maze}, NULL);
  g_autoptr(GdkTexture) texture = gdk_texture_new_from_bytes(png, NULL);
  gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(window)), texture);
  fr_driver_press("ctrl+v");
  for (int i = 0; i < 2; i++) {
    fr_driver_click("Invert");
    fr_driver_wait_until(fr_driver_shows("The walls are the light parts") == (i == 0));
  }
  GtkWidget *preview = gtk_widget_get_next_sibling(
      gtk_widget_get_first_child(gtk_widget_get_parent(fr_driver_find("As it is read"))));
  const FrCamera camera = fr_canvas_get_camera(FR_CANVAS(preview));
  for (int cell = 1; cell <= 3; cell += 2) {
    const FrSpot spot = fr_camera_to_view(&camera, cell + 0.5, cell + 0.5);
    fr_driver_click_at(preview, spot.x, spot.y);
  }
  fr_driver_click("Import");
  g_assert_true(fr_point_equal(maze_of(window)->start, (FrPoint){1, 1}));
  g_assert_true(fr_maze_is_goal(maze_of(window), (FrPoint){3, 3}));
  FrPictureLayout layout;
  g_assert_nonnull(fr_maze_document_get_picture(document_of(window), &layout));
}

static void test_scenarios(FrWindow *window) {
  write_text("field.map", "type octile\nheight 3\nwidth 4\nmap\n....\n....\n....\n");
  open_text(
      window, "queries.scen",
      "version "
      "1\n0\tstale/field.map\t4\t3\t0\t0\t3\t0\t3\n0\tstale/field.map\t4\t3\t1\t0\t3\t2\t2.828\n");
  fr_driver_find("Expected cost 3");
  fr_driver_click("(1, 0) → (3, 2)");
  fr_driver_find("Expected cost 2.83");
  g_assert_true(maze_of(window)->diagonals && fr_maze_is_goal(maze_of(window), (FrPoint){3, 2}));
  g_assert_true(is_titled(window, "queries.scen"));
  open_room(window);
  g_assert_null(fr_driver_peek(NULL, "Expected cost 2.83"));
}

static void change_behind_its_back(const char *name) {
  g_autofree char *path = path_of(name);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  write_text(name, "theirs");
  g_file_set_attribute_uint64(file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, NULL, NULL);
}

static void test_save(FrWindow *window) {
  save_room(window);
  move_start(window, 2);
  g_assert_true(is_titled(window, "• room.frontier"));
  fr_driver_press("ctrl+s");
  fr_driver_wait_until(is_titled(window, "room.frontier"));
  g_assert_true(holds("room.frontier", "start 2,2"));

  change_behind_its_back("room.frontier");
  move_start(window, 3);
  fr_driver_press("ctrl+s");
  fr_driver_find("“room.frontier” Has Changed on Disk");
  g_assert_true(holds("room.frontier", "theirs"));
  fr_driver_click("Overwrite");
  fr_driver_wait_until(is_titled(window, "room.frontier"));
  g_assert_true(holds("room.frontier", "start 3,2"));

  /* A generated maze is not that file's. */
  gtk_widget_activate_action(GTK_WIDGET(fr_window_get_page(window)), "maze.generate", NULL);
  fr_driver_wait_until(is_titled(window, "Frontier"));
}

static bool is_named(FrWindow *window, const char *name) {
  return strstr(gtk_window_get_title(GTK_WINDOW(window)), name) != NULL;
}

static void test_other_maze_is_not_the_files(FrWindow *window) {
  save_room(window);
  fr_driver_press("ctrl+z");
  g_assert_cmpint(maze_of(window)->width, !=, 7);
  g_assert_false(is_named(window, "room"));
  fr_driver_press("ctrl+shift+z");
  g_assert_true(is_titled(window, "room.frontier"));

  move_start(window, 2);
  gtk_widget_activate_action(GTK_WIDGET(fr_window_get_page(window)), "maze.generate", NULL);
  const uint64_t revision = maze_of(window)->revision;
  fr_driver_wait_until(maze_of(window)->revision != revision);
  g_assert_false(is_named(window, "room"));
  fr_driver_press("ctrl+z");
  g_assert_true(is_titled(window, "• room.frontier"));
}

static void test_seed_goes_with_its_maze(FrWindow *window) {
  fr_driver_press("alt+2");
  GtkEditable *entry = GTK_EDITABLE(fr_driver_find("Seed"));
  g_autofree char *seed = g_strdup(gtk_editable_get_text(entry));
  g_assert_cmpstr(seed, !=, "");
  open_room(window);
  g_assert_cmpstr(gtk_editable_get_text(entry), ==, "");
  fr_driver_press("ctrl+z");
  g_assert_cmpstr(gtk_editable_get_text(entry), ==, seed);
}

static void test_other_board_is_not_the_files(FrWindow *window) {
  fr_driver_press("ctrl+e");
  fr_driver_type("15 14 ");
  g_assert_true(is_titled(window, "•"));
  fr_driver_click("Scramble");
  act(window, "save-to", "scramble.frontier");
  fr_driver_wait_until(is_titled(window, "scramble.frontier"));
  fr_driver_press("ctrl+z");
  g_assert_true(is_titled(window, "•"));
  g_assert_false(is_named(window, "scramble"));
}

static void test_export(FrWindow *window) {
  open_room(window);
  move_start(window, 2);
  act(window, "save-as", NULL);
  fr_driver_find("The start and goals are dropped.");
  fr_driver_click("Cancel");
  act(window, "save-to", "room.csv");
  fr_driver_find("The start and goals are dropped.");
  g_assert_false(holds("room.csv", ""));
  fr_driver_click("Export");
  fr_driver_wait_until(fr_driver_shows("Exported “room.csv”"));
  g_assert_true(holds("room.csv", "1,0,0,0,0,0,1"));
  g_assert_true(is_titled(window, "• room.txt"));
}

static void test_unsaved_work(FrWindow *window) {
  save_room(window);
  move_start(window, 2);
  fr_driver_wait_until(count_drafts() == 1);
  open_text(window, "other.txt", "SRG");
  fr_driver_click("Cancel");
  g_assert_cmpint(maze_of(window)->start.x, ==, 2);
  act(window, "new", NULL);
  fr_driver_click("Discard");
  g_assert_true(is_titled(window, "Frontier"));
  fr_driver_wait_until(count_drafts() == 0);

  act(window, "open-file", "room.frontier");
  fr_driver_wait_until(is_titled(window, "room.frontier"));
  move_start(window, 4);
  g_autoptr(FrWindow) kept = g_object_ref(window);
  gtk_window_close(GTK_WINDOW(window));
  answer("Save Changes?", "Save");
  fr_driver_wait_until(!gtk_widget_get_realized(GTK_WIDGET(kept)));
  g_assert_true(holds("room.frontier", "start 4,2"));
  fr_driver_wait_until(count_drafts() == 0);
}

/* The driver fails the test if the window is then never finalised. */
static void test_answer_while_dragging_the_question(FrWindow *window) {
  open_room(window);
  move_start(window, 2);
  act(window, "new", NULL);
  GtkWidget *discard = fr_driver_find("Discard");
  fr_driver_hover(GTK_WIDGET(gtk_widget_get_root(discard)), 30, 30);
  fr_driver_xdotool("mousedown 1 mousemove_relative 30 30");
  fr_driver_xdotool("mousemove_relative 30 30");
  gtk_widget_activate(discard);
  fr_driver_wait_until(is_titled(window, "Frontier"));
  fr_driver_xdotool("mousemove_relative 30 30 mouseup 1");
  open_room(window);
}

static void test_answer_with_button_held(FrWindow *window) {
  open_room(window);
  move_start(window, 2);
  act(window, "new", NULL);
  GtkWidget *discard = fr_driver_find("Discard");
  fr_driver_xdotool("mousemove 900 600 mousedown 1");
  gtk_widget_activate(discard);
  fr_driver_wait_until(is_titled(window, "Frontier"));
  fr_driver_xdotool("mouseup 1");
}

static FrWindow *start_if_restoring(GtkApplication *application) {
  FrWindow *window = fr_window_new(application);
  if (is_titled(window, "• "))
    return window;
  gtk_window_destroy(GTK_WINDOW(window));
  return NULL;
}

/* Destroying a window without closing it leaves on disk what a crash would. */
static void crash_after_editing(GtkApplication *application) {
  FrWindow *doomed = fr_window_new(application);
  gtk_window_present(GTK_WINDOW(doomed));
  save_room(doomed);
  move_start(doomed, 2);
  fr_driver_wait_until(count_drafts() == 1);
  g_assert_null(start_if_restoring(application));
  fr_driver_destroy(doomed);
}

/* The lock goes only once the write that made the draft has ended. */
static FrWindow *recover(GtkApplication *application) {
  FrWindow *next = NULL;
  fr_driver_wait_until((next = start_if_restoring(application)));
  fr_driver_focus(GTK_WINDOW(next));
  g_assert_true(fr_point_equal(maze_of(next)->start, (FrPoint){2, 2}));
  return next;
}

static void test_draft(FrWindow *window) {
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
  crash_after_editing(application);
  FrWindow *next = recover(application);
  g_assert_true(is_titled(next, "• room.frontier"));
  fr_driver_press("ctrl+s");
  fr_driver_wait_until(count_drafts() == 0);
  g_assert_true(holds("room.frontier", "start 2,2"));
  fr_driver_destroy(next);
}

static void test_draft_of_changed_file(FrWindow *window) {
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
  crash_after_editing(application);
  change_behind_its_back("room.frontier");
  FrWindow *next = recover(application);
  fr_driver_press("ctrl+s");
  fr_driver_find("“room.frontier” Has Changed on Disk");
  g_assert_true(holds("room.frontier", "theirs"));
  fr_driver_destroy(next);
}

static void test_draft_without_origin(FrWindow *window) {
  g_autofree char *folder = path_of("frontier/drafts");
  g_mkdir_with_parents(folder, 0700);
  write_text("frontier/drafts/a.frontier", "RRR\nRRR\nGRS\n");
  write_text("frontier/drafts/a.frontier.lock", "");
  FrWindow *next = recover(gtk_window_get_application(GTK_WINDOW(window)));
  g_assert_true(is_titled(next, "• Untitled maze"));
  gtk_window_close(GTK_WINDOW(next));
  fr_driver_click("Discard");
  fr_driver_wait_until(count_drafts() == 0);
}

static bool work_until_cancelled(void *data, const FrMonitor *monitor, GError **error) {
  monitor->progress(0.5, monitor->data);
  while (!g_cancellable_set_error_if_cancelled(monitor->cancellable, error))
    g_usleep(1000);
  return false;
}

static void never_done(void *data, const GError *error) {
  g_assert_not_reached();
}

static void note_end(void *has_ended) {
  *(bool *)has_ended = true;
}

static void test_cancel(FrWindow *window) {
  bool has_ended = false;
  fr_task_run(GTK_WIDGET(window),
              (FrTask){"Endless work", work_until_cancelled, never_done, &has_ended, note_end});
  fr_driver_find("Endless work");
  fr_driver_click("Cancel");
  fr_driver_wait_until(has_ended);
}

int main(int argc, char **argv) {
  fr_driver_init(&argc, &argv);
  fr_driver_add("/files/open", test_open);
  fr_driver_add("/files/name-outlasts-goal", test_name_outlasts_goal);
  fr_driver_add("/files/questions", test_questions);
  fr_driver_add("/files/paste", test_paste);
  fr_driver_add("/files/drop", test_drop);
  fr_driver_add("/files/picture", test_picture);
  fr_driver_add("/files/scenarios", test_scenarios);
  fr_driver_add("/files/save", test_save);
  fr_driver_add("/files/other-maze-is-not-the-files", test_other_maze_is_not_the_files);
  fr_driver_add("/files/seed-goes-with-its-maze", test_seed_goes_with_its_maze);
  fr_driver_add("/files/other-board-is-not-the-files", test_other_board_is_not_the_files);
  fr_driver_add("/files/export", test_export);
  fr_driver_add("/files/unsaved-work", test_unsaved_work);
  fr_driver_add("/files/answer-while-dragging-the-question",
                test_answer_while_dragging_the_question);
  fr_driver_add("/files/answer-with-button-held", test_answer_with_button_held);
  fr_driver_add("/files/draft", test_draft);
  fr_driver_add("/files/draft-of-changed-file", test_draft_of_changed_file);
  fr_driver_add("/files/draft-without-origin", test_draft_without_origin);
  fr_driver_add("/files/cancel", test_cancel);
  return fr_driver_run();
}
