/* The popover that takes the playhead to a step by its number, or to the next or last mark. */
#pragma once

#include "run/playback.h"

#include <gtk/gtk.h>

/* Made afresh each time it opens, from the marks that the track then has. */
GtkWidget *fr_jumps_new_popover(FrPlayback *playback);
