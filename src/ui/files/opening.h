/* Brings a file or some bytes into the window: reads them on another thread, asks what is in doubt
 * and about unsaved work, and only then replaces the document. */
#pragma once

#include "ui/window.h"

/* A resource opens as an untitled document. */
void fr_opening_open_file(FrWindow *window, GFile *file);

/* For what was pasted or dropped. */
void fr_opening_open_bytes(FrWindow *window, GBytes *bytes);
