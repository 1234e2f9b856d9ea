/* Where a program finds its data and its translations, installed or straight from the build. */
#pragma once

/* The folder of this name beside the running program, as in a build folder, or NULL. */
char *fr_find_uninstalled_dir(const char *name);

/* Adopts the user's locale and translations. The first call of each program. */
void fr_locale_init(void);
