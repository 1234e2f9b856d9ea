/* Menus that are built when they are first opened, which keeps them out of the launch. */
#pragma once

#include <adwaita.h>

void fr_menu_button_set_model(GtkMenuButton *button, GMenuModel *model);
