/* The program: one window, and the commands and keys that belong to no window. */
#pragma once

#include <adwaita.h>

#define FR_TYPE_APPLICATION (fr_application_get_type())
G_DECLARE_FINAL_TYPE(FrApplication, fr_application, FR, APPLICATION, AdwApplication)

FrApplication *fr_application_new(void);
