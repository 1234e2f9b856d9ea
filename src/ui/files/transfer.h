/* Takes files, text and pictures from the clipboard, and from a drop on the window. */
#pragma once

#include "ui/window.h"

void fr_transfer_paste(FrWindow *window);
void fr_transfer_accept_drops(FrWindow *window);
