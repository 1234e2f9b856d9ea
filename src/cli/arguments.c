#include "cli/arguments.h"

#include "base/error.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

/* Seeds that we choose are short enough to pass on by word of mouth. */
#define MAX_CHOSEN_SEED 1000000

bool fr_refuse(GError **error, const char *format, ...) {
  va_list values;
  va_start(values, format);
  g_propagate_error(error, g_error_new_valist(FR_ERROR, FR_ERROR_INVALID, format, values));
  va_end(values);
  return false;
}

const char *fr_find_given_option(const GOptionEntry *options) {
  for (const GOptionEntry *option = options; option->long_name; option++)
    if (option->arg == G_OPTION_ARG_NONE ? *(gboolean *)option->arg_data
                                         : *(char **)option->arg_data != NULL)
      return option->long_name;
  return NULL;
}

bool fr_check_not_given(const GOptionEntry *options, const char *rival, GError **error) {
  const char *stray = fr_find_given_option(options);
  return !stray || fr_refuse(error, _("--%s cannot be used with “%s”"), stray, rival);
}

static bool parse_whole(const char *option, const char *text, uint64_t min, uint64_t max,
                        uint64_t *value, GError **error) {
  if (g_ascii_string_to_unsigned(text, 10, min, max, value, NULL))
    return true;
  g_autofree char *low = g_strdup_printf("%" PRIu64, min);
  g_autofree char *high = g_strdup_printf("%" PRIu64, max);
  return fr_refuse(error, _("%s takes a whole number from %s to %s, not “%s”"), option, low, high,
                   text);
}

bool fr_parse_count(const char *option, const char *text, uint32_t min, uint32_t max,
                    uint32_t *value, GError **error) {
  uint64_t count = *value;
  if (text && !parse_whole(option, text, min, max, &count, error))
    return false;
  *value = (uint32_t)count;
  return true;
}

bool fr_parse_number(const char *option, const char *text, double min, double max, double *value,
                     GError **error) {
  if (!text)
    return true;
  char *end = NULL;
  *value = g_ascii_strtod(text, &end);
  if (end != text && *end == '\0' && *value >= min && *value <= max)
    return true;
  char low[G_ASCII_DTOSTR_BUF_SIZE];
  char high[G_ASCII_DTOSTR_BUF_SIZE];
  return fr_refuse(error, _("%s takes a number from %s to %s, not “%s”"), option,
                   g_ascii_formatd(low, sizeof low, "%.12g", min),
                   g_ascii_formatd(high, sizeof high, "%.12g", max), text);
}

bool fr_parse_choice(const char *option, const char *text, const char *const *choices,
                     unsigned *value, GError **error) {
  if (!text)
    return true;
  for (unsigned i = 0; choices[i]; i++) {
    if (g_ascii_strcasecmp(text, choices[i]) == 0) {
      *value = i;
      return true;
    }
  }
  g_autofree char *list = g_strjoinv(", ", (char **)choices);
  return fr_refuse(error, _("%s takes one of %s, not “%s”"), option, list, text);
}

static bool parse_pair(const char *text, const char *separator, int32_t *first, int32_t *second) {
  g_auto(GStrv) parts = g_regex_split_simple(separator, text, G_REGEX_RAW, 0);
  uint64_t values[2];
  if (g_strv_length(parts) != 2)
    return false;
  for (size_t i = 0; i < 2; i++)
    if (!g_ascii_string_to_unsigned(g_strstrip(parts[i]), 10, 0, INT32_MAX, &values[i], NULL))
      return false;
  *first = (int32_t)values[0];
  *second = (int32_t)values[1];
  return true;
}

bool fr_parse_point(const char *option, const char *text, FrPoint *value, GError **error) {
  return !text || parse_pair(text, ",", &value->x, &value->y) ||
         fr_refuse(error, _("%s takes X,Y, counted from 0,0 at the top left, not “%s”"), option,
                   text);
}

bool fr_parse_size(const char *text, int32_t *width, int32_t *height, GError **error) {
  return !text || parse_pair(text, "x|X|×", width, height) ||
         fr_refuse(error, _("--size takes WIDTHxHEIGHT, such as 4x4, not “%s”"), text);
}

bool fr_parse_seed(const char *text, uint64_t *seed, GError **error) {
  if (text)
    return parse_whole("--seed", text, 0, UINT64_MAX, seed, error);
  const int chosen = g_random_int_range(1, MAX_CHOSEN_SEED);
  if (isatty(STDERR_FILENO))
    fprintf(stderr, _("To get the same again, add --seed %d\n"), chosen);
  *seed = (uint64_t)chosen;
  return true;
}

void fr_append_help_row(GString *help, const char *name, const char *explanation) {
  g_string_append_printf(help, "  %-19s %s\n", name, explanation);
}
