/* Makes a window ask about each page's unsaved work before it closes. */
#pragma once

#include "ui/window.h"

void fr_closing_attach(FrWindow *window);
