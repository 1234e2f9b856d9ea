/* Measures a piece of work: its processor time, and the most memory that it adds to the process. */
#pragma once

#include <stddef.h>

typedef struct {
  double seconds;
  size_t bytes;
} Gauge;

Gauge start_gauge(void);

/* Prints a column of milliseconds and MiB, and gives the seconds. */
double print_gauge(Gauge start);
