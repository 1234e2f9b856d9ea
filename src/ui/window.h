/* The window: a header bar over one page for puzzles and one for mazes.
 *
 * Its actions act on the page that is shown: win.solve, stop, undo, redo, copy. win.page(s) takes
 * "puzzle" or "maze". Signal: "page-added", when a page is first needed and has been made. */
#pragma once

#include "ui/page.h"

#define FR_TYPE_WINDOW (fr_window_get_type())
G_DECLARE_FINAL_TYPE(FrWindow, fr_window, FR, WINDOW, AdwApplicationWindow)

FrWindow *fr_window_new(GtkApplication *application);

/* The page that is shown. */
FrPage *fr_window_get_page(FrWindow *self);

/* NULL if the domain's page has never been shown. */
FrPage *fr_window_peek_page(FrWindow *self, FrDomain domain);

FrPage *fr_window_show_page(FrWindow *self, FrDomain domain);
