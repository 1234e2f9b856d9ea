/* The user's preferences, and the look of the desktop, as the rest of the program needs them. */
#pragma once

#include "base/budget.h"
#include "render/theme.h"

#define FR_RESOURCE(path) "/org/frontiersearch/Frontier/" path

/* Borrowed. */
GSettings *fr_settings_get(void);

FrLimits fr_settings_get_limits(void);
const FrTheme *fr_settings_get_theme(void);
