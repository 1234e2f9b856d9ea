/* Gives a window win.print, which prints the pages to hand out. */
#pragma once

#include "ui/window.h"

void fr_printing_attach(FrWindow *window);
