/* Chooses a board's size: a usual square, by the action board.square(i), or any columns and rows.
 */
#pragma once

#include <gtk/gtk.h>

GtkWidget *fr_size_popover_new(GtkAdjustment *columns, GtkAdjustment *rows);
