#include "ui/files/recent.h"

#include <glib/gi18n.h>

#define APPLICATION "Frontier"

enum {
  MAX_ITEMS = 10
};

void fr_recent_add(GFile *file) {
  g_autofree char *uri = g_file_get_uri(file);
  g_autofree char *type = g_content_type_guess(uri, NULL, 0, NULL);
  const GtkRecentData data = {
      .mime_type = type, .app_name = (char *)APPLICATION, .app_exec = (char *)"frontier %u"};
  gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int compare_newest_first(const void *a, const void *b) {
  return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                             gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void append_item(GMenu *menu, GtkRecentInfo *info) {
  g_autoptr(GString) label = g_string_new(gtk_recent_info_get_display_name(info));
  g_string_replace(label, "_", "__", 0);
  g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
  g_menu_item_set_action_and_target(item, "win.open-file", "s", gtk_recent_info_get_uri(info));
  g_menu_append_item(menu, item);
}

static void build_menu(GtkMenuButton *button, void *unused) {
  g_autolist(GtkRecentInfo) all = g_list_sort(
      gtk_recent_manager_get_items(gtk_recent_manager_get_default()), compare_newest_first);
  g_autoptr(GMenu) menu = g_menu_new();
  int n = 0;
  for (const GList *each = all; each && n < MAX_ITEMS; each = each->next)
    if (gtk_recent_info_has_application(each->data, APPLICATION) &&
        (!gtk_recent_info_is_local(each->data) || gtk_recent_info_exists(each->data))) {
      append_item(menu, each->data);
      n++;
    }
  /* An action that does not exist greys the item out. */
  if (n == 0)
    g_menu_append(menu, _("No Recent Files"), "win.nothing");
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void fr_recent_attach(GtkMenuButton *button) {
  gtk_menu_button_set_create_popup_func(button, build_menu, NULL, NULL);
}
