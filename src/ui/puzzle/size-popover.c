#include "ui/puzzle/size-popover.h"

#include <glib/gi18n.h>

enum {
  SQUARES_ACROSS = 3
};

static void add_side(GtkGrid *grid, int row, const char *title, GtkAdjustment *adjustment) {
  GtkWidget *spin = gtk_spin_button_new(adjustment, 0, 0);
  gtk_spin_button_set_numeric(GTK_SPIN_BUTTON(spin), TRUE);
  gtk_accessible_update_property(GTK_ACCESSIBLE(spin), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL), 0, row,
                  1, 1);
  gtk_grid_attach(grid, spin, 1, row, SQUARES_ACROSS - 1, 1);
}

GtkWidget *fr_size_popover_new(GtkAdjustment *columns, GtkAdjustment *rows) {
  static const int sides[] = {3, 4, 5, 10, 20, 100};
  const int n_sides = G_N_ELEMENTS(sides);
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6,
                               "row-spacing", 6, NULL);
  for (int i = 0; i < n_sides; i++) {
    g_autofree char *label = g_strdup_printf("%d × %d", sides[i], sides[i]);
    GtkWidget *button = gtk_button_new_with_label(label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", sides[i]);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "board.square");
    gtk_grid_attach(grid, button, i % SQUARES_ACROSS, i / SQUARES_ACROSS, 1, 1);
  }
  add_side(grid, n_sides / SQUARES_ACROSS, _("Columns"), columns);
  add_side(grid, n_sides / SQUARES_ACROSS + 1, _("Rows"), rows);
  return g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL);
}
