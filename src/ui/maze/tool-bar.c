#include "ui/maze/tool-bar.h"

#include "render/maze/legend.h"
#include "ui/settings.h"
#include "ui/widgets/menus.h"
#include "ui/wiring.h"

#include <glib/gi18n.h>

struct _FrToolBar {
  AdwBin parent_instance;

  FrMazeHand *hand;
  FrMazeCanvas *canvas;
  bool syncing;
  char *legend_text;

  GtkToggleButton *buttons[FR_N_TOOLS];
  GtkBox *tools;
  GtkStack *stack;
  GtkWidget *legend, *options, *material_box, *size_box, *cost_box;
  GtkDropDown *material;
  GtkAdjustment *size, *cost;
  GtkLabel *name;
  GtkMenuButton *view_button;
  GMenuModel *view_menu;
  GtkMenuButton *edit_button;
  GMenuModel *edit_menu;
};

G_DEFINE_FINAL_TYPE(FrToolBar, fr_tool_bar, ADW_TYPE_BIN)

static const struct {
  const char *icon;
  guint key;
  const char *title, *advice;
} tools[FR_N_TOOLS] = {
    {"inspect", GDK_KEY_i, N_("Inspect"),
     N_("Click a cell to see the way to it, or twice to go to when it was expanded. Drag to pan.")},
    {"wall", GDK_KEY_w, N_("Wall"), N_("Drag to paint walls. The other button erases.")},
    {"thin-wall", GDK_KEY_t, N_("Thin Wall"), N_("Click an edge, or drag from corner to corner.")},
    {"erase", GDK_KEY_e, N_("Erase"), N_("Drag to clear walls and terrain.")},
    {"terrain", GDK_KEY_r, N_("Terrain"), N_("Drag to paint ground that costs more to enter.")},
    {"line", GDK_KEY_l, N_("Line"), N_("Drag from one end to the other.")},
    {"box", GDK_KEY_b, N_("Box"), N_("Drag from corner to corner.")},
    {"fill", GDK_KEY_f, N_("Fill"), N_("Click to paint all the like cells that are joined.")},
    {"start", GDK_KEY_s, N_("Start"), N_("Click to put the start there.")},
    {"goal", GDK_KEY_g, N_("Goal"), N_("Click to add a goal, or on a goal to remove it.")},
    {"select", GDK_KEY_m, N_("Select"), N_("Drag to select, then drag the selection to move it.")},
};

static void on_hand_changed(FrToolBar *self) {
  const FrKit kit = fr_maze_hand_get_kit(self->hand);
  const bool has_options = fr_kit_uses_size(kit) || fr_kit_uses_material(kit);
  self->syncing = true;
  gtk_toggle_button_set_active(self->buttons[kit.tool], TRUE);
  self->syncing = false;
  gtk_label_set_text(self->name, _(has_options ? tools[kit.tool].title : tools[kit.tool].advice));
  gtk_widget_set_visible(self->material_box, fr_kit_uses_material(kit));
  gtk_widget_set_visible(self->size_box, fr_kit_uses_size(kit));
  gtk_widget_set_visible(self->cost_box, fr_kit_material(kit) == FR_TOOL_TERRAIN);
  gtk_stack_set_visible_child(self->stack,
                              kit.tool == FR_TOOL_INSPECT ? self->legend : self->options);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self->canvas),
                                  kit.tool == FR_TOOL_INSPECT ? NULL : "crosshair");
}

static void on_kit_chosen(FrToolBar *self) {
  if (self->syncing || !self->hand)
    return;
  FrKit kit = {
      .material = FR_TOOL_WALL + gtk_drop_down_get_selected(self->material),
      .size = (int32_t)gtk_adjustment_get_value(self->size),
      .cost = (uint8_t)gtk_adjustment_get_value(self->cost),
  };
  while (kit.tool < FR_N_TOOLS && !gtk_toggle_button_get_active(self->buttons[kit.tool]))
    kit.tool++;
  if (kit.tool < FR_N_TOOLS)
    fr_maze_hand_set_kit(self->hand, kit);
}

static void draw_legend(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  const FrToolBar *self = data;
  const FrMazeView view = fr_maze_canvas_get_view(self->canvas);
  fr_maze_legend_paint(cr, &view, width, fr_settings_get_theme());
}

static void on_view_changed(FrToolBar *self) {
  const FrMazeView view = fr_maze_canvas_get_view(self->canvas);
  g_autofree char *old_text = self->legend_text;
  self->legend_text = fr_maze_legend_describe(&view);
  if (g_strcmp0(old_text, self->legend_text) == 0)
    return;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->legend), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 self->legend_text ? self->legend_text : "", -1);
  gtk_widget_queue_draw(self->legend);
}

static void zoom_action(GtkWidget *widget, const char *name, GVariant *canvas_action) {
  gtk_widget_activate_action(GTK_WIDGET(FR_TOOL_BAR(widget)->canvas),
                             g_variant_get_string(canvas_action, NULL), NULL);
}

void fr_tool_bar_watch(FrToolBar *self, FrMazeHand *hand, FrMazeCanvas *canvas) {
  self->hand = hand;
  self->canvas = canvas;
  fr_listen(self, hand, "changed", on_hand_changed);
  fr_listen(self, canvas, "view-changed", on_view_changed);
  fr_redraw_with_theme(self->legend);
  gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self->legend), FR_LEGEND_HEIGHT);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->legend), draw_legend, self, NULL);
  on_hand_changed(self);
}

static gboolean choose_by_key(GtkWidget *button, GVariant *arguments, void *data) {
  const FrToolBar *self = data;
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  return TRUE;
}

static void add_button(FrToolBar *self, FrTool tool) {
  g_autofree char *icon = g_strdup_printf("fr-tool-%s-symbolic", tools[tool].icon);
  g_autofree char *key = gtk_accelerator_get_label(tools[tool].key, 0);
  g_autofree char *tooltip =
      g_strdup_printf("%s (%s)\n%s", _(tools[tool].title), key, _(tools[tool].advice));
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text",
                                   tooltip, "group", self->buttons[0], NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(tools[tool].title), -1);
  g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_kit_chosen), self);

  GtkShortcutController *shortcuts = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  gtk_shortcut_controller_set_scope(shortcuts, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut(
      shortcuts, gtk_shortcut_new(gtk_keyval_trigger_new(tools[tool].key, 0),
                                  gtk_callback_action_new(choose_by_key, self, NULL)));
  gtk_widget_add_controller(button, GTK_EVENT_CONTROLLER(shortcuts));
  gtk_box_append(self->tools, button);
  self->buttons[tool] = GTK_TOGGLE_BUTTON(button);
}

static void fr_tool_bar_dispose(GObject *object) {
  FrToolBar *self = FR_TOOL_BAR(object);
  self->hand = NULL;
  g_clear_pointer(&self->legend_text, g_free);
  G_OBJECT_CLASS(fr_tool_bar_parent_class)->dispose(object);
}

static void fr_tool_bar_class_init(FrToolBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = fr_tool_bar_dispose;
  gtk_widget_class_install_action(widget_class, "tools.zoom", "s", zoom_action);
  gtk_widget_class_set_template_from_resource(widget_class, FR_RESOURCE("maze/tool-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, tools);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, stack);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, legend);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, options);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, material_box);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, size_box);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, cost_box);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, material);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, size);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, cost);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, name);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, view_button);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, view_menu);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, edit_button);
  gtk_widget_class_bind_template_child(widget_class, FrToolBar, edit_menu);
  gtk_widget_class_bind_template_callback(widget_class, on_kit_chosen);
}

static void fr_tool_bar_init(FrToolBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fr_menu_button_set_model(self->edit_button, self->edit_menu);
  fr_menu_button_set_model(self->view_button, self->view_menu);
  for (FrTool tool = 0; tool < FR_N_TOOLS; tool++)
    add_button(self, tool);
}
