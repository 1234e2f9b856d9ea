#include "ui/settings.h"

#include "base/locale.h"
#include "config.h"

#include <adwaita.h>

static GSettings *open_settings(void) {
  g_autofree char *uninstalled = fr_find_uninstalled_dir("data");
  g_autoptr(GSettingsSchemaSource) source =
      uninstalled ? g_settings_schema_source_new_from_directory(uninstalled, NULL, FALSE, NULL)
                  : NULL;
  g_autoptr(GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup(source, FR_APP_ID, FALSE) : NULL;
  return schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(FR_APP_ID);
}

GSettings *fr_settings_get(void) {
  static GSettings *settings;
  if (!settings)
    settings = open_settings();
  return settings;
}

FrLimits fr_settings_get_limits(void) {
  return (FrLimits){g_settings_get_uint(fr_settings_get(), "time-limit"),
                    (size_t)g_settings_get_uint(fr_settings_get(), "memory-limit") << 20};
}

const FrTheme *fr_settings_get_theme(void) {
  AdwStyleManager *style = adw_style_manager_get_default();
  return fr_theme_get(adw_style_manager_get_dark(style),
                      adw_style_manager_get_high_contrast(style));
}

char *fr_maze_place_name(const FrMaze *maze, FrPoint at) {
  const bool from_below = g_settings_get_boolean(fr_settings_get(), "origin-bottom-left");
  return g_strdup_printf("(%d, %d)", at.x, from_below ? maze->height - 1 - at.y : at.y);
}
