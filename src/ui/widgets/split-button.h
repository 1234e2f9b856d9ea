/* libadwaita 1.2 gives a split button's arrow no accessible name. */
#pragma once

#include <adwaita.h>

static inline void fr_split_button_name_arrow(AdwSplitButton *button, const char *name) {
  adw_split_button_set_dropdown_tooltip(button, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_last_child(GTK_WIDGET(button))),
                                 GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
