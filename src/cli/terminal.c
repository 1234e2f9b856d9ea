#include "cli/terminal.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define WIDE_TERMINAL_COLUMNS 200

bool fr_terminal_takes_escapes(int descriptor) {
  return isatty(descriptor) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

static bool uses_colour(void) {
  static int colour = -1;
  if (colour < 0)
    colour = fr_terminal_takes_escapes(STDOUT_FILENO) && !g_getenv("NO_COLOR");
  return colour;
}

void fr_terminal_print(FrTone tone, const char *text) {
  static const char *const codes[] = {
      [FR_TONE_STRONG] = "1",   [FR_TONE_FAINT] = "2",   [FR_TONE_PATH] = "1;33",
      [FR_TONE_START] = "1;32", [FR_TONE_GOAL] = "1;31",
  };
  if (tone != FR_TONE_PLAIN && uses_colour())
    printf("\033[%sm%s\033[m", codes[tone], text);
  else
    fputs(text, stdout);
}

int fr_terminal_count_columns(int descriptor) {
  struct winsize size;
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col
                                                                      : WIDE_TERMINAL_COLUMNS;
}

int fr_character_width(gunichar character) {
  return g_unichar_iswide(character) ? 2 : !g_unichar_iszerowidth(character);
}

int fr_text_width(const char *text) {
  int width = 0;
  for (const char *at = text; *at; at = g_utf8_next_char(at))
    width += fr_character_width(g_utf8_get_char(at));
  return width;
}

void fr_terminal_print_table(const GPtrArray *cells, guint n_columns, guint n_text) {
  g_autofree int *widths = g_new0(int, n_columns);
  for (guint i = 0; i < cells->len; i++) {
    const int width = fr_text_width(cells->pdata[i]);
    widths[i % n_columns] = MAX(widths[i % n_columns], width);
  }

  for (guint i = 0; i < cells->len; i++) {
    const guint column = i % n_columns;
    const int padding = widths[column] - fr_text_width(cells->pdata[i]);
    const int before = column < n_text ? 0 : padding;
    printf("%*s", before, "");
    fr_terminal_print(i < n_columns ? FR_TONE_STRONG : FR_TONE_PLAIN, cells->pdata[i]);
    if (column + 1 < n_columns)
      printf("%*s", padding - before + 2, "");
    else
      putchar('\n');
  }
}

void fr_terminal_complain(const char *message) {
  g_autofree char *line = g_utf8_make_valid(message, -1);
  for (char *at = line; *at; at++)
    if (g_ascii_iscntrl(*at))
      *at = ' ';
  fflush(stdout);
  fprintf(stderr, "frontier-cli: %s\n", line);
}

void fr_terminal_print_label(const char *label, int width) {
  fr_terminal_print(FR_TONE_FAINT, label);
  printf("%*s  ", MAX(0, width - fr_text_width(label)), "");
}
