/* The files that were opened or saved lately, which the desktop keeps. */
#pragma once

#include <gtk/gtk.h>

void fr_recent_add(GFile *file);

/* Gives the button a menu of win.open-file items, made afresh each time that it opens. */
void fr_recent_attach(GtkMenuButton *button);
