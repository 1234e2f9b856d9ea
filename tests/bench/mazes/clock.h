#pragma once

#include <time.h>

/* Processor time, which other programs disturb less than they do the wall clock. */
static inline double cpu_seconds(void) {
  return (double)clock() / CLOCKS_PER_SEC;
}
