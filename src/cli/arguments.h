/* Turns the text of options into values, the same way in every locale.
 *
 * A parser is given the option's name, for its error, and its text. NULL text means that the
 * option was left out: the value keeps its default, and that is no error. */
#pragma once

#include "base/geometry.h"

#include <glib.h>

/* Text is taken as it was typed, where G_OPTION_ARG_STRING would recode it by the locale. */
#define FR_TEXT_OPTION(name, text, help, placeholder)                                              \
  { name, 0, 0, G_OPTION_ARG_FILENAME, text, help, placeholder }
#define FR_FLAG_OPTION(name, flag, help)                                                           \
  { name, 0, 0, G_OPTION_ARG_NONE, flag, help }

/* Sets a usage error, and returns false. */
bool fr_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The name of the first of these options that was given, or NULL. */
const char *fr_find_given_option(const GOptionEntry *options);

/* Refuses any of these options that was given, as not going with `rival`. */
bool fr_check_not_given(const GOptionEntry *options, const char *rival, GError **error);

bool fr_parse_count(const char *option, const char *text, uint32_t min, uint32_t max,
                    uint32_t *value, GError **error);
bool fr_parse_number(const char *option, const char *text, double min, double max, double *value,
                     GError **error);

/* `choices` ends with NULL; the value is an index into it. */
bool fr_parse_choice(const char *option, const char *text, const char *const *choices,
                     unsigned *value, GError **error);

/* X,Y. */
bool fr_parse_point(const char *option, const char *text, FrPoint *value, GError **error);

/* --size WIDTHxHEIGHT. Whether it is a possible size is for the board or the maze to say. */
bool fr_parse_size(const char *text, int32_t *width, int32_t *height, GError **error);

/* --seed. Left out, it is chosen by chance, and told to whoever is at the terminal. */
bool fr_parse_seed(const char *text, uint64_t *seed, GError **error);

/* A line of --help that explains one of the names that an option takes. */
void fr_append_help_row(GString *help, const char *name, const char *explanation);
