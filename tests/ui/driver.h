/* Runs the real window inside a test, on an X server of its own, and works it with a real pointer
 * and keyboard. Widgets are found by what users call them. Each input returns once the window has
 * dealt with it. */
#pragma once

#include "ui/window.h"

/* In place of g_test_init(). */
void fr_driver_init(int *argc, char ***argv);

/* The test gets a new window with default settings, which must be finalised once it is destroyed.
 */
void fr_driver_add(const char *path, void (*test)(FrWindow *window));

/* In place of g_test_run(). */
int fr_driver_run(void);

/* Shows a window, and gives it the keyboard. */
void fr_driver_focus(GtkWindow *window);

/* Returns once it has been finalised. */
void fr_driver_destroy(FrWindow *window);

/* The first mapped widget, in any window, with this accessible label; or the first label with this
 * text (or its button or row). It waits for one to appear. */
GtkWidget *fr_driver_find(const char *name);

/* The same, under `root` if that is given, without waiting. NULL if there is none. */
GtkWidget *fr_driver_peek(GtkWidget *root, const char *name);

/* Whether any text that is shown contains this. */
bool fr_driver_shows(const char *text);

char *fr_driver_dup_description(GtkWidget *widget);

/* Positions are in the widget's own coordinates. */
void fr_driver_click(const char *name);
void fr_driver_click_at(GtkWidget *widget, double x, double y);
void fr_driver_hover(GtkWidget *widget, double x, double y);
void fr_driver_drag(GtkWidget *widget, double from_x, double from_y, double to_x, double to_y);

/* Opens the combo row with this title, and clicks a choice. */
void fr_driver_choose(const char *row, const char *choice);

/* Names as xdotool has them, with spaces between: "ctrl+z Left". */
void fr_driver_press(const char *keys);
void fr_driver_type(const char *text);

/* Any other xdotool command line, such as "mousedown 1". */
void fr_driver_xdotool(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Runs the main loop for a moment. Fails the test once `deadline` has passed. */
void fr_driver_spin(int64_t deadline, const char *awaited);

/* Generous, since it only tells a hang from a slow machine. */
#define FR_DRIVER_PATIENCE (60 * G_TIME_SPAN_SECOND)

#define fr_driver_wait_until(condition)                                                            \
  for (const int64_t deadline_ = g_get_monotonic_time() + FR_DRIVER_PATIENCE; !(condition);)       \
  fr_driver_spin(deadline_, #condition)
