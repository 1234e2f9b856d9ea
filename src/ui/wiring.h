/* Shorthand for the ways in which widgets hear of changes and pass on requests. */
#pragma once

#include <adwaita.h>

/* Calls `handler` with `listener` first, for as long as both objects live. */
#define fr_listen(listener, source, signal, handler)                                               \
  g_signal_connect_object(source, signal, G_CALLBACK(handler), listener, G_CONNECT_SWAPPED)

/* For a widget that paints with fr_settings_get_theme(). */
static inline void fr_redraw_with_theme(GtkWidget *widget) {
  fr_listen(widget, adw_style_manager_get_default(), "notify", gtk_widget_queue_draw);
}

/* `map` is any GActionMap. */
static inline GSimpleAction *fr_find_action(void *map, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(map), name));
}

static inline void fr_enable_action(void *map, const char *name, gboolean enabled) {
  g_simple_action_set_enabled(fr_find_action(map, name), enabled);
}

/* fr_page_notify(), from a widget that does not know its page. */
static inline void fr_notify_from(GtkWidget *widget, const char *message) {
  gtk_widget_activate_action(widget, "page.notify", "s", message);
}
