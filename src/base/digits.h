/* Whole numbers in decimal, for outputs of millions of them: printf() would take longer than the
 * search that found them. */
#pragma once

#include <glib.h>
#include <stdint.h>

static inline void fr_append_digits(GString *text, uint32_t number) {
  size_t length = text->len + 1;
  for (uint32_t rest = number; rest >= 10; rest /= 10)
    length++;
  if (G_UNLIKELY(length >= text->allocated_len))
    g_string_set_size(text, length);
  text->len = length;
  char *digit = text->str + length;
  *digit = '\0';
  do
    *--digit = (char)('0' + number % 10);
  while ((number /= 10) > 0);
}
