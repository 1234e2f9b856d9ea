#include "maze/generators/algorithms.h"

/* Along `length` rooms from `first` on, on their `side`, leaving one door. */
static void build_wall(FrLattice *lattice, FrRoom first, uint32_t length, FrDirection side) {
  const uint32_t door = fr_random_below(&lattice->site->random, length);
  const uint32_t pitch = side == FR_DIRECTION_RIGHT ? lattice->stride : 1;
  for (uint32_t i = 0; i < length; i++)
    if (i != door)
      fr_lattice_toggle_link(lattice, first + i * pitch, side);
}

/* The cuts fall at random, so the depth is logarithmic, as a quicksort's is. */
static void divide(FrLattice *lattice, FrRoom corner, uint32_t columns, uint32_t rows) {
  FrRandom *random = &lattice->site->random;
  while (MIN(columns, rows) > 1 && fr_site_work(lattice->site, MIN(columns, rows))) {
    if (columns > rows || (columns == rows && fr_random_below(random, 2))) {
      const uint32_t left = 1 + fr_random_below(random, columns - 1);
      build_wall(lattice, corner + left - 1, rows, FR_DIRECTION_RIGHT);
      divide(lattice, corner, left, rows);
      corner += left;
      columns -= left;
    } else {
      const uint32_t above = 1 + fr_random_below(random, rows - 1);
      build_wall(lattice, corner + (above - 1) * lattice->stride, columns, FR_DIRECTION_DOWN);
      divide(lattice, corner, columns, above);
      corner += above * lattice->stride;
      rows -= above;
    }
  }
}

void fr_generate_recursive_division(FrLattice *lattice) {
  divide(lattice, fr_lattice_room(lattice, 0, 0), lattice->columns, lattice->rows);
  lattice->open_plan = false;
}
