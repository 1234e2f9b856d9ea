#include "ui/driver.h"

#include "support/x-server.h"
#include "ui/application.h"
#include "ui/settings.h"

#include <X11/Xatom.h>
#include <gdk/x11/gdkx.h>
#include <glib/gstdio.h>

static FrApplication *application;
static char *home;

static void set_property(Display *display, Window window, const char *name, Atom type, XID value) {
  XChangeProperty(display, window, XInternAtom(display, name, False), type, 32, PropModeReplace,
                  (const unsigned char *)&value, 1);
}

/* Says, as any desktop does, that dragging windows is the window manager's job. Otherwise GDK drags
 * them itself, and dies of an X error if one closes meanwhile. */
static void pose_as_window_manager(void) {
  Display *display = XOpenDisplay(NULL);
  const Window root = DefaultRootWindow(display);
  const Window manager = XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0);
  set_property(display, manager, "_NET_SUPPORTING_WM_CHECK", XA_WINDOW, manager);
  set_property(display, root, "_NET_SUPPORTING_WM_CHECK", XA_WINDOW, manager);
  set_property(display, root, "_NET_SUPPORTED", XA_ATOM,
               XInternAtom(display, "_NET_WM_MOVERESIZE", False));
  XSetCloseDownMode(display, RetainPermanent);
  XCloseDisplay(display);
}

void fr_driver_init(int *argc, char ***argv) {
  g_setenv("GTK_A11Y", "test", TRUE);
  g_setenv("GSETTINGS_SCHEMA_DIR", FR_SCHEMA_DIR, TRUE);
  g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  home = g_dir_make_tmp("frontier-XXXXXX", NULL);
  g_setenv("XDG_DATA_HOME", home, TRUE);
  g_setenv("XDG_STATE_HOME", home, TRUE);
  g_setenv("XDG_CONFIG_HOME", home, TRUE);
  g_test_init(argc, argv, NULL);

  fr_x_server_start();
  pose_as_window_manager();
  application = fr_application_new();
  g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
  /* GTK 4.8 warns of its own blinking cursor if a key selects text at the wrong moment. */
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
               FALSE, NULL);
  /* GTK leaks a date each time that it drops old recent files. */
  g_object_set(gtk_settings_get_default(), "gtk-recent-files-max-age", -1, NULL);
}

static void do_nothing(void *data) {}

void fr_driver_spin(int64_t deadline, const char *awaited) {
  if (g_get_monotonic_time() > deadline)
    g_error("Gave up waiting until %s", awaited);
  g_timeout_add_once(2, do_nothing, NULL);
  g_main_context_iteration(NULL, TRUE);
}

static GtkWindow *front_window(void) {
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
    if (gtk_widget_get_mapped(GTK_WIDGET(window)))
      return window;
  }
  return NULL;
}

static void count_frame(GdkFrameClock *clock, int *frames) {
  if (++*frames < 2)
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

/* Motion is held back until a frame, and what it changes is laid out in the next. */
static void settle(void) {
  gdk_display_sync(gdk_display_get_default());
  GtkWindow *window = front_window();
  if (!window)
    return;
  g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(GTK_WIDGET(window)));
  int frames = 0;
  const gulong handler = g_signal_connect(clock, "after-paint", G_CALLBACK(count_frame), &frames);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  fr_driver_wait_until(frames >= 2 || front_window() != window);
  if (g_signal_handler_is_connected(clock, handler))
    g_signal_handler_disconnect(clock, handler);
}

static void on_tool_exited(GObject *tool, GAsyncResult *result, void *data) {
  g_assert_true(g_subprocess_wait_check_finish(G_SUBPROCESS(tool), result, NULL));
  *(bool *)data = true;
}

void fr_driver_xdotool(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *command = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *line = g_strconcat("xdotool ", command, NULL);
  g_auto(GStrv) argv = NULL;
  g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
  /* With no descriptors to close, GLib need not fork, which is slow under AddressSanitizer. */
  g_autoptr(GSubprocess) tool =
      g_subprocess_newv((const char *const *)argv, G_SUBPROCESS_FLAGS_INHERIT_FDS, NULL);
  bool exited = false;
  g_subprocess_wait_check_async(tool, NULL, on_tool_exited, &exited);
  fr_driver_wait_until(exited);
  settle();
}

/* GTK has no getter, but its check hands back the value that it found instead. */
static char *dup_property(GtkWidget *widget, GtkAccessibleProperty property) {
  return gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), property)
             ? gtk_test_accessible_check_property(GTK_ACCESSIBLE(widget), property, "\1")
             : NULL;
}

char *fr_driver_dup_description(GtkWidget *widget) {
  return dup_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static const char *text_of(GtkWidget *widget) {
  if (GTK_IS_LABEL(widget))
    return gtk_label_get_text(GTK_LABEL(widget));
  return GTK_IS_INSCRIPTION(widget) ? gtk_inscription_get_text(GTK_INSCRIPTION(widget)) : NULL;
}

typedef bool (*Matcher)(GtkWidget *widget, const char *text);

static bool is_control_named(GtkWidget *widget, const char *name) {
  if (text_of(widget) || ADW_IS_PREFERENCES_GROUP(widget))
    return false;
  GtkWidget *label = GTK_IS_BUTTON(widget) ? gtk_button_get_child(GTK_BUTTON(widget)) : NULL;
  g_autofree char *own = dup_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
  return g_strcmp0(own, name) == 0 || (label && g_strcmp0(text_of(label), name) == 0);
}

static bool has_text(GtkWidget *widget, const char *text) {
  return g_strcmp0(text_of(widget), text) == 0;
}

static bool contains_text(GtkWidget *widget, const char *text) {
  return text_of(widget) && strstr(text_of(widget), text);
}

static GtkWidget *search_under(GtkWidget *widget, Matcher matches, const char *text) {
  if (!gtk_widget_get_mapped(widget))
    return NULL;
  GtkWidget *found = matches(widget, text) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = search_under(child, matches, text);
  return found;
}

static GtkWidget *search(GtkWidget *root, Matcher matches, const char *text) {
  if (root)
    return search_under(root, matches, text);
  GListModel *windows = gtk_window_get_toplevels();
  GtkWidget *found = NULL;
  for (guint i = g_list_model_get_n_items(windows); i-- > 0 && !found;) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
    found = search_under(window, matches, text);
  }
  return found;
}

GtkWidget *fr_driver_peek(GtkWidget *root, const char *name) {
  GtkWidget *control = search(root, is_control_named, name);
  return control ? control : search(root, has_text, name);
}

GtkWidget *fr_driver_find(const char *name) {
  const int64_t deadline = g_get_monotonic_time() + FR_DRIVER_PATIENCE;
  while (!fr_driver_peek(NULL, name) || gtk_widget_get_width(fr_driver_peek(NULL, name)) == 0)
    fr_driver_spin(deadline, name);
  return fr_driver_peek(NULL, name);
}

bool fr_driver_shows(const char *text) {
  return search(NULL, contains_text, text) != NULL;
}

/* With no window manager, every window lies at the screen's origin. */
static char *move_command(GtkWidget *widget, double x, double y) {
  GtkNative *native = gtk_widget_get_native(widget);
  double inset_x = 0;
  double inset_y = 0;
  g_assert_true(gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), x, y, &x, &y));
  gtk_native_get_surface_transform(native, &inset_x, &inset_y);
  for (GdkSurface *surface = gtk_native_get_surface(native); GDK_IS_POPUP(surface);
       surface = gdk_popup_get_parent(GDK_POPUP(surface))) {
    x += gdk_popup_get_position_x(GDK_POPUP(surface));
    y += gdk_popup_get_position_y(GDK_POPUP(surface));
  }
  return g_strdup_printf("mousemove -- %d %d", (int)(x + inset_x), (int)(y + inset_y));
}

void fr_driver_hover(GtkWidget *widget, double x, double y) {
  g_autofree char *move = move_command(widget, x, y);
  fr_driver_xdotool("%s", move);
}

void fr_driver_click_at(GtkWidget *widget, double x, double y) {
  g_autofree char *move = move_command(widget, x, y);
  fr_driver_xdotool("%s mousedown 1 mouseup 1", move);
}

void fr_driver_drag(GtkWidget *widget, double from_x, double from_y, double to_x, double to_y) {
  g_autofree char *from = move_command(widget, from_x, from_y);
  g_autofree char *to = move_command(widget, to_x, to_y);
  fr_driver_xdotool("%s mousedown 1", from);
  fr_driver_xdotool("%s mouseup 1", to);
}

static void scroll_into_view(GtkWidget *widget) {
  GtkWidget *scrolled = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;
  if (!scrolled || !gtk_widget_compute_bounds(widget, scrolled, &bounds))
    return;
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scrolled));
  const double before = gtk_adjustment_get_value(adjustment);
  const double top = before + bounds.origin.y;
  gtk_adjustment_clamp_page(adjustment, top, top + bounds.size.height);
  if (gtk_adjustment_get_value(adjustment) != before)
    settle();
}

static void click_middle(GtkWidget *widget) {
  scroll_into_view(widget);
  fr_driver_click_at(widget, gtk_widget_get_width(widget) / 2.0,
                     gtk_widget_get_height(widget) / 2.0);
}

void fr_driver_click(const char *name) {
  click_middle(fr_driver_find(name));
}

static bool is_combo_row_titled(GtkWidget *widget, const char *title) {
  return ADW_IS_COMBO_ROW(widget) &&
         g_str_equal(adw_preferences_row_get_title(ADW_PREFERENCES_ROW(widget)), title);
}

static bool is_popover(GtkWidget *widget, const char *unused) {
  return GTK_IS_POPOVER(widget);
}

/* A long list makes its rows as they come into view, so the wheel turns until it has. */
void fr_driver_choose(const char *row, const char *choice) {
  fr_driver_wait_until(search(NULL, is_combo_row_titled, row));
  GtkWidget *combo = search(NULL, is_combo_row_titled, row);
  click_middle(combo);
  fr_driver_wait_until(search(combo, is_popover, NULL));
  GtkWidget *popover = search(combo, is_popover, NULL);
  fr_driver_wait_until(gtk_widget_get_width(popover) > 0);
  for (int turn = 0; !fr_driver_peek(popover, choice); turn++) {
    g_assert_cmpint(turn, <, 30);
    fr_driver_hover(popover, gtk_widget_get_width(popover) / 2.0,
                    gtk_widget_get_height(popover) / 2.0);
    fr_driver_xdotool("click --repeat 2 --delay 1 %d", turn < 10 ? 5 : 4);
  }
  click_middle(fr_driver_peek(popover, choice));
  fr_driver_wait_until(!search(combo, is_popover, NULL));
}

void fr_driver_press(const char *keys) {
  fr_driver_xdotool("key --delay 1 %s", keys);
}

void fr_driver_type(const char *text) {
  g_autofree char *quoted = g_shell_quote(text);
  fr_driver_xdotool("type --delay 1 -- %s", quoted);
}

static void reset_settings(void) {
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(fr_settings_get(), "settings-schema", &schema, NULL);
  g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
  for (char **key = keys; *key; key++)
    g_settings_reset(fr_settings_get(), *key);
}

static void empty_folder(const char *path) {
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    empty_folder(child);
    g_remove(child);
  }
}

void fr_driver_focus(GtkWindow *window) {
  gtk_window_present(window);
  fr_driver_wait_until(gtk_widget_get_width(GTK_WIDGET(window)) > 0);
  fr_driver_xdotool("mousemove 2 2 windowfocus %lu",
                    gdk_x11_surface_get_xid(gtk_native_get_surface(GTK_NATIVE(window))));
}

/* A popover that is destroyed while open keeps GTK's grab, and no later window gets any input. One
 * that has just been unmapped is still open. */
static void close_popovers(GtkWidget *widget) {
  if (GTK_IS_POPOVER(widget))
    gtk_widget_set_visible(widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    close_popovers(child);
}

void fr_driver_destroy(FrWindow *window) {
  close_popovers(GTK_WIDGET(window));
  g_object_add_weak_pointer(G_OBJECT(window), (void **)&window);
  gtk_window_destroy(GTK_WINDOW(window));
  fr_driver_wait_until(window == NULL);
}

static void run_in_window(const void *data) {
  void (*test)(FrWindow * window) = data;
  reset_settings();
  empty_folder(home);
  FrWindow *window = fr_window_new(GTK_APPLICATION(application));
  g_object_add_weak_pointer(G_OBJECT(window), (void **)&window);
  fr_driver_focus(GTK_WINDOW(window));

  test(window);

  if (window)
    fr_driver_destroy(window);
}

void fr_driver_add(const char *path, void (*test)(FrWindow *window)) {
  g_test_add_data_func(path, test, run_in_window);
}

int fr_driver_run(void) {
  const int status = g_test_run();
  empty_folder(home);
  g_rmdir(home);
  return status;
}
