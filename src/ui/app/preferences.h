/* The Preferences window: limits, coordinates, and the cache of tables. */
#pragma once

#include <adwaita.h>

#define FR_TYPE_PREFERENCES (fr_preferences_get_type())
G_DECLARE_FINAL_TYPE(FrPreferences, fr_preferences, FR, PREFERENCES, AdwPreferencesWindow)

void fr_preferences_show(GtkWindow *parent);
