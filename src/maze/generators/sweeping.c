#include "maze/generators/algorithms.h"

static bool toss(FrLattice *lattice) {
  return fr_random_next(&lattice->site->random) >> 63;
}

void fr_generate_binary_tree(FrLattice *lattice) {
  for (uint32_t row = 0; row < lattice->rows && fr_site_work(lattice->site, lattice->columns);
       row++)
    for (uint32_t column = row == 0; column < lattice->columns; column++) {
      const bool goes_up = row > 0 && (column == 0 || toss(lattice));
      fr_lattice_toggle_link(lattice, fr_lattice_room(lattice, column, row),
                             goes_up ? FR_DIRECTION_UP : FR_DIRECTION_LEFT);
    }
}

void fr_generate_sidewinder(FrLattice *lattice) {
  FrSite *site = lattice->site;
  for (uint32_t row = 0; row < lattice->rows && fr_site_work(site, lattice->columns); row++) {
    uint32_t run_length = 0;
    for (uint32_t column = 0; column < lattice->columns; column++) {
      const FrRoom room = fr_lattice_room(lattice, column, row);
      run_length++;
      if (column + 1 < lattice->columns && (row == 0 || toss(lattice))) {
        fr_lattice_toggle_link(lattice, room, FR_DIRECTION_RIGHT);
      } else if (row > 0) {
        fr_lattice_toggle_link(lattice, room - fr_random_below(&site->random, run_length),
                               FR_DIRECTION_UP);
        run_length = 0;
      }
    }
  }
}

/* The connected columns of a row form a ring, from left to right. Rings cannot cross in the plane,
 * so two neighbours are connected just when one follows the other. */
typedef struct {
  uint32_t previous, next;
} RingLink;

static void chain(RingLink *ring, uint32_t first, uint32_t second) {
  ring[first].next = second;
  ring[second].previous = first;
}

static void sweep_eller_row(FrLattice *lattice, RingLink *ring, uint32_t row) {
  const bool is_last = row + 1 == lattice->rows;
  for (uint32_t column = 0; column < lattice->columns; column++) {
    const FrRoom room = fr_lattice_room(lattice, column, row);
    if (column + 1 < lattice->columns && ring[column].next != column + 1 &&
        (is_last || toss(lattice))) {
      chain(ring, ring[column + 1].previous, ring[column].next);
      chain(ring, column, column + 1);
      fr_lattice_toggle_link(lattice, room, FR_DIRECTION_RIGHT);
    }

    /* The last of its set must go down. One that does not leaves the room below it on its own. */
    if (ring[column].next != column && (is_last || toss(lattice))) {
      chain(ring, ring[column].previous, ring[column].next);
      chain(ring, column, column);
    } else if (!is_last) {
      fr_lattice_toggle_link(lattice, room, FR_DIRECTION_DOWN);
    }
  }
}

void fr_generate_eller(FrLattice *lattice) {
  g_autofree RingLink *ring = g_new(RingLink, lattice->columns);
  for (uint32_t column = 0; column < lattice->columns; column++)
    chain(ring, column, column);
  for (uint32_t row = 0; row < lattice->rows && fr_site_work(lattice->site, lattice->columns);
       row++)
    sweep_eller_row(lattice, ring, row);
}
