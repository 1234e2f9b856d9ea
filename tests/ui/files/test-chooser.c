/* GTK's own file chooser. The driver fails a test whose window is never finalised. */
#include "ui/driver.h"

static void destroy_while_choosing(FrWindow *window) {
  fr_driver_find("Home");
  fr_driver_destroy(window);
  g_assert_null(fr_driver_peek(NULL, "Home"));
}

static void test_opening(FrWindow *window) {
  fr_driver_press("ctrl+o");
  destroy_while_choosing(window);
}

static void agree_to_save(FrWindow *window) {
  fr_driver_press("alt+2");
  fr_driver_press("ctrl+i ctrl+n");
  fr_driver_click("Save");
}

static void test_saving(FrWindow *window) {
  agree_to_save(window);
  destroy_while_choosing(window);
}

static void test_picture(FrWindow *window) {
  fr_driver_choose("Tiles", "Picture");
  destroy_while_choosing(window);
}

static void test_declining(FrWindow *window) {
  agree_to_save(window);
  gtk_window_close(GTK_WINDOW(gtk_widget_get_root(fr_driver_find("Home"))));
  g_assert_true(g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(window)), "• Untitled maze"));
}

int main(int argc, char **argv) {
  fr_driver_init(&argc, &argv);
  fr_driver_add("/chooser/goes-with-window/opening", test_opening);
  fr_driver_add("/chooser/goes-with-window/saving", test_saving);
  fr_driver_add("/chooser/goes-with-window/picture", test_picture);
  fr_driver_add("/chooser/declining", test_declining);
  return fr_driver_run();
}
