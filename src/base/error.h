/* The error domain for input that Frontier refuses. Messages are translated, one line long, and
 * name the place and the cause. */
#pragma once

#include <glib.h>

#define FR_ERROR (fr_error_quark())

typedef enum {
  FR_ERROR_INVALID,
  FR_ERROR_AMBIGUOUS,
  FR_ERROR_TOO_LARGE,
  FR_ERROR_UNSUPPORTED,
} FrError;

GQuark fr_error_quark(void);
