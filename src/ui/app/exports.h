/* Takes what the window shows away as a file.
 *
 * win.export(s) asks where to save "view", "animation", "pages", "overlay" or "trace".
 * win.export-to(ss) is also told the file. */
#pragma once

#include "ui/window.h"

void fr_exports_attach(FrWindow *window);
