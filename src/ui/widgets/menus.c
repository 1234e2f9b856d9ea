#include "ui/widgets/menus.h"

static void build_menu(GtkMenuButton *button, void *model) {
  if (!gtk_menu_button_get_popover(button))
    gtk_menu_button_set_menu_model(button, model);
}

void fr_menu_button_set_model(GtkMenuButton *button, GMenuModel *model) {
  gtk_menu_button_set_create_popup_func(button, build_menu, g_object_ref(model), g_object_unref);
}
