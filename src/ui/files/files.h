/* Gives a window its dealings with files: its title, drops, the question on closing, and the
 * actions win.new, open, save, save-as and paste. win.open-file(s) and win.save-to(s) take a URI or
 * a path. */
#pragma once

#include "ui/window.h"

/* Also brings back the drafts that a crash has left. The window must have a page already. */
void fr_files_attach(FrWindow *window, AdwSplitButton *open_button, GtkLabel *name_label);
