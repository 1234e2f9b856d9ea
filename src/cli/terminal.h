/* Text for people: colours, widths, tables, and complaints. All of it is UTF-8. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  FR_TONE_PLAIN,
  FR_TONE_STRONG,
  FR_TONE_FAINT,
  FR_TONE_PATH,
  FR_TONE_START,
  FR_TONE_GOAL,
} FrTone;

/* Whether it is a terminal that can colour and erase. */
bool fr_terminal_takes_escapes(int descriptor);

/* Prints to stdout, in colour if that is a terminal and NO_COLOR is not set. */
void fr_terminal_print(FrTone tone, const char *text);

/* A faint label, padded to `width` columns, and a gap after it. */
void fr_terminal_print_label(const char *label, int width);

/* The width of the terminal on this descriptor; that of a wide one if there is none. */
int fr_terminal_count_columns(int descriptor);

/* How many columns a character, or a text, takes. */
int fr_character_width(gunichar character);
int fr_text_width(const char *text);

/* Prints cells, given row by row, in aligned columns under a heading row. The first `n_text`
 * columns are aligned left, and the others right. */
void fr_terminal_print_table(const GPtrArray *cells, guint n_columns, guint n_text);

/* One line on stderr, whatever the message holds. */
void fr_terminal_complain(const char *message);
