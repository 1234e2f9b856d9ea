/* The files that were opened or saved lately, which the desktop keeps. */
#pragma once

#include <gtk/gtk.h>

void fr_recent_add(GFile *file);

/* A menu of win.open-file items, which keeps itself up to date. */
GMenuModel *fr_recent_menu_new(void);
