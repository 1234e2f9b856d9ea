/* Puts measured times in rising order. */
#pragma once

#include <stdlib.h>

static inline int compare_times(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static inline void sort_times(double *times, size_t count) {
  qsort(times, count, sizeof *times, compare_times);
}
