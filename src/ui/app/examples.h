/* Boards and mazes that each show something, with the algorithm that shows it. */
#pragma once

#include "ui/window.h"

/* Adds win.example(s), and an item for each example to `menu`. */
void fr_examples_attach(FrWindow *window, GMenu *menu);
