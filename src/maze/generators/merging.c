#include "maze/generators/algorithms.h"

#include "base/compiler.h"

/* Walls are drawn this many at a time, so that their rooms can be fetched from memory together. */
#define BATCH 64
#define PREFETCHED_LEVELS 2

#define MIN_HALL_SIDE 2
#define MAX_HALL_SIDE 7
#define ROOMS_PER_HALL_ATTEMPT 10

/* Disjoint sets of rooms. An entry is the parent or, at a root, minus the rank. Room 0 is outside,
 * and so is no parent. */
typedef int32_t *Forest;

/* The numbers below a power of two, in a random order that takes no memory. */
typedef struct {
  uint32_t mask, shift;
  uint32_t keys[4];
} Shuffle;

static Shuffle shuffle_new(FrRandom *random, uint32_t count) {
  const uint32_t bits = MAX(g_bit_storage(count), 12);
  Shuffle shuffle = {(1U << bits) - 1, bits / 2};
  for (size_t i = 0; i < G_N_ELEMENTS(shuffle.keys); i++)
    shuffle.keys[i] = (uint32_t)fr_random_next(random);
  return shuffle;
}

/* Adding, multiplying by an odd number and folding the high bits down can each be undone. */
static uint32_t shuffle_get(const Shuffle *shuffle, uint32_t number) {
  for (size_t i = 0; i < G_N_ELEMENTS(shuffle->keys); i++) {
    number = (number + shuffle->keys[i]) * 0x9E3779B1U & shuffle->mask;
    number ^= number >> shuffle->shift;
  }
  return number;
}

static FrRoom find_root(Forest forest, FrRoom room) {
  FrRoom root = room;
  while (forest[root] > 0)
    root = (FrRoom)forest[root];
  if (root != room)
    forest[room] = (int32_t)root;
  return root;
}

/* False if they were in one set already. */
static bool unite(Forest forest, FrRoom a, FrRoom b) {
  a = find_root(forest, a);
  b = find_root(forest, b);
  if (a == b)
    return false;
  const FrRoom taller = forest[a] <= forest[b] ? a : b;
  forest[taller] -= forest[a] == forest[b];
  forest[a ^ b ^ taller] = (int32_t)taller;
  return true;
}

/* A wall is numbered by its room, and then by whether it is on the right or below. */
static FrDirection side_of(uint32_t wall) {
  return wall % 2 ? FR_DIRECTION_RIGHT : FR_DIRECTION_DOWN;
}

static void open_if_apart(FrLattice *lattice, Forest forest, uint32_t wall) {
  const FrRoom room = wall / 2;
  const FrRoom beyond = fr_lattice_beyond(lattice, room, side_of(wall));
  if (!((lattice->rooms[room] | lattice->rooms[beyond]) & FR_ROOM_OUTSIDE) &&
      unite(forest, room, beyond))
    fr_lattice_toggle_link(lattice, room, side_of(wall));
}

/* Climbs from the rooms on both sides of all the walls at once, a level at a time. A call
 * that only prefetches would be optimised away. */
FR_INLINE void prefetch_sets(const FrLattice *lattice, Forest forest, const uint32_t *walls,
                             size_t count) {
  FrRoom rooms[2 * BATCH];
  for (size_t i = 0; i < count; i++) {
    rooms[2 * i] = walls[i] / 2;
    rooms[2 * i + 1] = fr_lattice_beyond(lattice, walls[i] / 2, side_of(walls[i]));
  }
  for (size_t i = 0; i < 2 * count; i++) {
    __builtin_prefetch(&lattice->rooms[rooms[i]]);
    __builtin_prefetch(&forest[rooms[i]]);
  }
  for (int level = 0; level < PREFETCHED_LEVELS; level++)
    for (size_t i = 0; i < 2 * count; i++) {
      rooms[i] = (FrRoom)MAX(forest[rooms[i]], 0);
      __builtin_prefetch(&forest[rooms[i]]);
    }
}

static void join_all(FrLattice *lattice, Forest forest) {
  const uint32_t n_walls = 2 * fr_lattice_end(lattice);
  const Shuffle shuffle = shuffle_new(&lattice->site->random, n_walls);
  for (uint32_t next = 0; next <= shuffle.mask && fr_site_work(lattice->site, BATCH);) {
    uint32_t walls[BATCH];
    size_t count = 0;
    for (size_t i = 0; i < BATCH; i++) {
      walls[count] = shuffle_get(&shuffle, next++);
      count += walls[count] < n_walls;
    }
    prefetch_sets(lattice, forest, walls, count);
    for (size_t i = 0; i < count; i++)
      open_if_apart(lattice, forest, walls[i]);
  }
}

/* Whether the hall, and a ring of rooms for corridors round it, is untouched. */
static bool has_space(const FrLattice *lattice, FrRoom corner, uint32_t columns, uint32_t rows) {
  const uint8_t *ring = &lattice->rooms[corner - lattice->stride - 1];
  for (uint32_t row = 0; row < rows + 2; row++)
    for (uint32_t column = 0; column < columns + 2; column++)
      if (ring[row * lattice->stride + column] & FR_ROOM_LINKS)
        return false;
  return true;
}

static void clear_hall(FrLattice *lattice, Forest forest, FrRoom corner, uint32_t columns,
                       uint32_t rows) {
  for (uint32_t row = 0; row < rows; row++)
    for (uint32_t column = 0; column < columns; column++) {
      const FrRoom room = corner + row * lattice->stride + column;
      unite(forest, corner, room);
      if (column > 0)
        fr_lattice_toggle_link(lattice, room, FR_DIRECTION_LEFT);
      if (row > 0)
        fr_lattice_toggle_link(lattice, room, FR_DIRECTION_UP);
    }
}

static uint32_t pick_hall_side(FrRandom *random, uint32_t space) {
  const uint32_t longest = CLAMP(space / 3, MIN_HALL_SIDE, MAX_HALL_SIDE);
  return MIN_HALL_SIDE + fr_random_below(random, longest - MIN_HALL_SIDE + 1);
}

static void scatter_halls(FrLattice *lattice, Forest forest) {
  if (MIN(lattice->columns, lattice->rows) < MIN_HALL_SIDE)
    return;
  FrRandom *random = &lattice->site->random;
  lattice->open_plan = true;
  for (uint32_t left = lattice->columns * lattice->rows / ROOMS_PER_HALL_ATTEMPT;
       left > 0 && fr_site_work(lattice->site, ROOMS_PER_HALL_ATTEMPT); left--) {
    const uint32_t columns = pick_hall_side(random, lattice->columns);
    const uint32_t rows = pick_hall_side(random, lattice->rows);
    const uint32_t column = fr_random_below(random, lattice->columns - columns + 1);
    const FrRoom corner =
        fr_lattice_room(lattice, column, fr_random_below(random, lattice->rows - rows + 1));
    if (has_space(lattice, corner, columns, rows))
      clear_hall(lattice, forest, corner, columns, rows);
  }
}

static void merge(FrLattice *lattice, bool with_halls) {
  const size_t bytes = (fr_lattice_end(lattice) + lattice->stride) * sizeof(int32_t);
  Forest forest = fr_site_alloc(lattice->site, bytes);
  if (!forest)
    return;
  if (with_halls)
    scatter_halls(lattice, forest);
  join_all(lattice, forest);
  fr_budget_release(lattice->site->budget, forest, bytes);
}

void fr_generate_kruskal(FrLattice *lattice) {
  merge(lattice, false);
}

void fr_generate_rooms(FrLattice *lattice) {
  merge(lattice, true);
}
