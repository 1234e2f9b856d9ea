/* What libadwaita 1.2 offers no way to do to a split button's arrow. */
#pragma once

#include <adwaita.h>

static inline GtkMenuButton *fr_split_button_get_arrow(AdwSplitButton *button) {
  return GTK_MENU_BUTTON(gtk_widget_get_last_child(GTK_WIDGET(button)));
}

static inline void fr_split_button_name_arrow(AdwSplitButton *button, const char *name) {
  adw_split_button_set_dropdown_tooltip(button, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(fr_split_button_get_arrow(button)),
                                 GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
