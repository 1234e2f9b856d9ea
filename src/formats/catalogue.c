#include "formats/format.h"

/* Each is defined in forms/. Content goes to the first that recognises it. */
#define FORMATS(X)                                                                                 \
  X(native)                                                                                        \
  X(maz)                                                                                           \
  X(picture)                                                                                       \
  X(moving_ai)                                                                                     \
  X(scenarios)                                                                                     \
  X(drawing)                                                                                       \
  X(underscores)                                                                                   \
  X(blocks)                                                                                        \
  X(wall_list)                                                                                     \
  X(matrix)                                                                                        \
  X(board)

#define DECLARE(name) extern const FrFormat fr_form_##name;
#define LIST(name) &fr_form_##name,

FORMATS(DECLARE)

const FrFormat *const *fr_formats(void) {
  static const FrFormat *const formats[] = {FORMATS(LIST) NULL};
  return formats;
}

const FrFormat *fr_format_native(void) {
  return &fr_form_native;
}
