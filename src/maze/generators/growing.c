#include "maze/generators/algorithms.h"

#include "base/vector.h"

/* A room that has no link yet is not part of the tree. */
static FrDirectionSet find_unvisited(const FrLattice *lattice, FrRoom room) {
  return fr_lattice_sides_without(lattice, room, FR_ROOM_LINKS);
}

static FrRoom pick_room(FrLattice *lattice) {
  const uint32_t column = fr_random_below(&lattice->site->random, lattice->columns);
  return fr_lattice_room(lattice, column, fr_random_below(&lattice->site->random, lattice->rows));
}

/* Each room's arrow points back the way it was entered, so there is no stack. */
void fr_generate_backtracker(FrLattice *lattice) {
  const FrRoom root = pick_room(lattice);
  FrRoom room = root;
  while (fr_site_work(lattice->site, 1)) {
    const FrDirectionSet unvisited = find_unvisited(lattice, room);
    if (unvisited) {
      const FrDirection side = fr_lattice_pick(lattice, unvisited);
      room = fr_lattice_toggle_link(lattice, room, side);
      fr_lattice_set_arrow(lattice, room, fr_direction_opposite(side));
    } else if (room != root) {
      room = fr_lattice_beyond(lattice, room, fr_lattice_get_arrow(lattice, room));
    } else {
      break;
    }
  }
}

/* All rooms before the hunt's place are in the tree, so the first one that is not borders on it. */
void fr_generate_hunt_and_kill(FrLattice *lattice) {
  const FrRoom first = fr_lattice_room(lattice, 0, 0);
  const FrRoom end = fr_lattice_end(lattice);
  for (FrRoom prey = first; prey < end && fr_site_work(lattice->site, 1); prey++) {
    if (lattice->rooms[prey] & (FR_ROOM_LINKS | FR_ROOM_OUTSIDE))
      continue;
    if (prey != first)
      fr_lattice_toggle_link(
          lattice, prey,
          fr_lattice_pick(lattice, fr_lattice_sides_with(lattice, prey, FR_ROOM_LINKS)));

    FrDirectionSet unvisited = 0;
    for (FrRoom room = prey;
         (unvisited = find_unvisited(lattice, room)) && fr_site_work(lattice->site, 1);)
      room = fr_lattice_toggle_link(lattice, room, fr_lattice_pick(lattice, unvisited));
  }
}

/* Marks the rooms that have ever been on the frontier. */
static void widen_frontier(FrLattice *lattice, FrVector *frontier, FrRoom room) {
  FrSite *site = lattice->site;
  if (!fr_vector_reserve_bytes(frontier, site->budget,
                               (frontier->length + FR_N_STRAIGHT_DIRECTIONS) * sizeof(FrRoom))) {
    site->limit = FR_LIMIT_MEMORY;
    return;
  }
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++) {
    const FrRoom beyond = fr_lattice_beyond(lattice, room, side);
    fr_vector_at(frontier, FrRoom, frontier->length) = beyond;
    frontier->length += !(lattice->rooms[beyond] & (FR_ROOM_MARKED | FR_ROOM_OUTSIDE));
    lattice->rooms[beyond] |= FR_ROOM_MARKED;
  }
}

void fr_generate_prim(FrLattice *lattice) {
  FrSite *site = lattice->site;
  FrVector frontier = {0};
  const FrRoom root = pick_room(lattice);
  lattice->rooms[root] |= FR_ROOM_MARKED;
  widen_frontier(lattice, &frontier, root);

  while (frontier.length > 0 && fr_site_work(site, 1)) {
    FrRoom *slot =
        &fr_vector_at(&frontier, FrRoom, fr_random_below(&site->random, (uint32_t)frontier.length));
    const FrRoom room = *slot;
    *slot = fr_vector_at(&frontier, FrRoom, --frontier.length);

    /* At first the tree is only its root, which has no link, and is all that is marked nearby. */
    const uint8_t in_tree = lattice->rooms[root] & FR_ROOM_LINKS ? FR_ROOM_LINKS : FR_ROOM_MARKED;
    FrDirectionSet sides = fr_lattice_sides_with(lattice, room, in_tree);
    sides &= fr_lattice_sides_without(lattice, room, 0);
    fr_lattice_toggle_link(lattice, room, fr_lattice_pick(lattice, sides));
    widen_frontier(lattice, &frontier, room);
  }
  fr_vector_clear(&frontier, site->budget);
}

/* Leaves in each room an arrow to where the walk last went from it, which erases the loops. */
static void wander_to_tree(FrLattice *lattice, FrRoom room) {
  while (fr_site_work(lattice->site, 32)) {
    uint64_t dice = fr_random_next(&lattice->site->random);
    for (int i = 0; i < 32; i++, dice >>= 2) {
      const FrDirection side = dice & 3U;
      const FrRoom beyond = fr_lattice_beyond(lattice, room, side);
      const uint8_t flags = lattice->rooms[beyond];
      lattice->rooms[room] = (uint8_t)(side << FR_ROOM_ARROW_SHIFT);
      if (G_UNLIKELY(flags & FR_ROOM_MARKED))
        return;
      if (G_LIKELY(!(flags & FR_ROOM_OUTSIDE)))
        room = beyond;
    }
  }
}

/* The rooms of the tree are marked. Every spanning tree is equally likely, wherever the root is; in
 * the middle, it is found soonest. */
void fr_generate_wilson(FrLattice *lattice) {
  lattice->rooms[fr_lattice_room(lattice, lattice->columns / 2, lattice->rows / 2)] =
      FR_ROOM_MARKED;
  const FrRoom end = fr_lattice_end(lattice);
  for (FrRoom first = fr_lattice_room(lattice, 0, 0); first < end; first++) {
    if (lattice->rooms[first] & (FR_ROOM_MARKED | FR_ROOM_OUTSIDE))
      continue;
    wander_to_tree(lattice, first);
    for (FrRoom room = first; !(lattice->rooms[room] & FR_ROOM_MARKED);) {
      if (!fr_site_work(lattice->site, 1))
        return;
      lattice->rooms[room] |= FR_ROOM_MARKED;
      room = fr_lattice_toggle_link(lattice, room, fr_lattice_get_arrow(lattice, room));
    }
  }
}
