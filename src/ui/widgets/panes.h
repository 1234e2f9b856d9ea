/* Lays out three children in a row: a side pane, the centre, and another side pane. It asks for the
 * room of one pane only, so that a window can be made narrow; the last is left out while both do
 * not fit. */
#pragma once

#include <gtk/gtk.h>

#define FR_TYPE_PANES (fr_panes_get_type())
G_DECLARE_FINAL_TYPE(FrPanes, fr_panes, FR, PANES, GtkWidget)
