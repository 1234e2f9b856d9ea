#include "run/puzzle/typist.h"

#include <string.h>

static bool is_one_of(gunichar key, const char *keys) {
  return key != 0 && key < 0x80 && strchr(keys, (int)key);
}

static bool is_digit(gunichar key) {
  return is_one_of(key, "0123456789");
}

static bool is_blank(gunichar key) {
  return is_one_of(key, "0_.xX");
}

bool fr_typist_accepts(gunichar key) {
  return is_digit(key) || is_blank(key) || is_one_of(key, " ,;/\r");
}

static bool enter(FrTypist *typist, const FrBoard *board, int32_t tile, FrSwap *swap) {
  *swap = (FrSwap){typist->cursor, 0};
  while (board->tiles[swap->b] != tile)
    swap->b++;
  *typist = (FrTypist){(typist->cursor + 1) % board->n_cells};
  return true;
}

bool fr_typist_type(FrTypist *typist, const FrBoard *board, gunichar key, FrSwap *swap) {
  if (typist->typed == 0 && is_blank(key))
    return enter(typist, board, FR_BLANK, swap);
  if (!is_digit(key))
    return typist->typed > 0 && enter(typist, board, typist->typed, swap);

  const int32_t number = 10 * typist->typed + g_unichar_digit_value(key);
  if (number >= board->n_cells)
    return false;
  typist->typed = number;
  return 10 * number >= board->n_cells && enter(typist, board, number, swap);
}

void fr_typist_erase(FrTypist *typist) {
  if (typist->typed > 0)
    typist->typed /= 10;
  else
    typist->cursor = MAX(typist->cursor - 1, 0);
}
