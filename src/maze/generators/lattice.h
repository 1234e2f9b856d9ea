/* The grid of rooms that the classic generators link up, whatever the style of the walls. With thin
 * walls a room is a cell; with blocks, every other cell of every other row. */
#pragma once

#include "maze/generators/site.h"

/* A room's index. A ring of outside rooms saves every check on coordinates. */
typedef uint32_t FrRoom;

enum {
  FR_ROOM_LINKS = 0x0F, /* an FrDirectionSet */
  FR_ROOM_OUTSIDE = 0x10,
  FR_ROOM_MARKED = 0x20, /* this and the arrow are each generator's own */
  FR_ROOM_ARROW_SHIFT = 6,
};

struct FrLattice {
  FrSite *site;
  FrWallStyle style;
  uint32_t columns, rows;
  FrPoint origin; /* the cell of the first room */
  bool open_plan; /* no pillar stands where four rooms are linked in a ring */
  uint8_t *rooms;
  uint32_t stride;
  uint32_t offsets[FR_N_STRAIGHT_DIRECTIONS]; /* to the neighbours, modulo 2^32 */
};

/* Runs the recipe's generator, opens the loops, and places the start and the goal. */
void fr_lattice_build(FrSite *site, const FrMazeRecipe *recipe);

/* Shows a changed link in the recording. Without one, the cells are only drawn at the end. */
void fr_lattice_show_link(FrLattice *lattice, FrRoom room, FrDirection side);

/* One of `sides`, of which there must be one. */
FrDirection fr_lattice_pick(FrLattice *lattice, FrDirectionSet sides);

static inline FrRoom fr_lattice_room(const FrLattice *lattice, uint32_t column, uint32_t row) {
  return (row + 1) * lattice->stride + column + 1;
}

/* One past the last room. Those from the first up to here include outside ones. */
static inline FrRoom fr_lattice_end(const FrLattice *lattice) {
  return fr_lattice_room(lattice, lattice->columns, lattice->rows - 1);
}

static inline FrRoom fr_lattice_beyond(const FrLattice *lattice, FrRoom room, FrDirection side) {
  return room + lattice->offsets[side];
}

/* The sides whose neighbours have any of `flags`. */
static inline FrDirectionSet fr_lattice_sides_with(const FrLattice *lattice, FrRoom room,
                                                   uint8_t flags) {
  unsigned sides = 0;
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++)
    sides |= (unsigned)((lattice->rooms[fr_lattice_beyond(lattice, room, side)] & flags) != 0)
             << side;
  return (FrDirectionSet)sides;
}

/* The sides whose neighbours have none of `flags`, and are inside. */
static inline FrDirectionSet fr_lattice_sides_without(const FrLattice *lattice, FrRoom room,
                                                      uint8_t flags) {
  return fr_lattice_sides_with(lattice, room, flags | FR_ROOM_OUTSIDE) ^ FR_ROOM_LINKS;
}

/* Links two rooms that are not linked, or the reverse. Gives the one beyond. */
static inline FrRoom fr_lattice_toggle_link(FrLattice *lattice, FrRoom room, FrDirection side) {
  const FrRoom beyond = fr_lattice_beyond(lattice, room, side);
  lattice->rooms[room] ^= (uint8_t)(1U << side);
  lattice->rooms[beyond] ^= (uint8_t)(1U << fr_direction_opposite(side));
  if (lattice->site->generation)
    fr_lattice_show_link(lattice, room, side);
  return beyond;
}

static inline FrDirection fr_lattice_get_arrow(const FrLattice *lattice, FrRoom room) {
  return lattice->rooms[room] >> FR_ROOM_ARROW_SHIFT;
}

static inline void fr_lattice_set_arrow(FrLattice *lattice, FrRoom room, FrDirection side) {
  const unsigned rest = lattice->rooms[room] & ((1U << FR_ROOM_ARROW_SHIFT) - 1);
  lattice->rooms[room] = (uint8_t)(rest | side << FR_ROOM_ARROW_SHIFT);
}
