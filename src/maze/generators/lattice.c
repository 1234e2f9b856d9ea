#include "maze/generators/lattice.h"

#include <string.h>

/* A side shorter than this has no space for a border of blocks. */
#define MIN_BORDERED_SIDE 5

enum {
  LINK_DOWN = 1 << FR_DIRECTION_DOWN,
  LINK_RIGHT = 1 << FR_DIRECTION_RIGHT,
};

/* How many rooms fit along a side. On an even side, the far border is two blocks thick. */
static uint32_t fit_rooms(FrWallStyle style, int32_t side, int32_t *origin) {
  *origin = style == FR_WALLS_BLOCKS && side >= MIN_BORDERED_SIDE;
  return (uint32_t)(style == FR_WALLS_THIN ? side : (side + 1) / 2 - *origin);
}

static FrPoint locate_room(const FrLattice *lattice, uint32_t column, uint32_t row) {
  const uint32_t pitch = lattice->style == FR_WALLS_THIN ? 1 : 2;
  return (FrPoint){lattice->origin.x + (int32_t)(column * pitch),
                   lattice->origin.y + (int32_t)(row * pitch)};
}

static size_t count_room_bytes(const FrLattice *lattice) {
  return (size_t)lattice->stride * (lattice->rows + 2);
}

static void lay_out_rooms(FrLattice *lattice, bool open) {
  const uint32_t stride = lattice->stride;
  memset(lattice->rooms, FR_ROOM_OUTSIDE, stride);
  memset(&lattice->rooms[count_room_bytes(lattice) - stride], FR_ROOM_OUTSIDE, stride);
  for (uint32_t row = 0; row < lattice->rows && fr_site_work(lattice->site, stride); row++) {
    uint8_t *rooms = &lattice->rooms[fr_lattice_room(lattice, 0, row)];
    rooms[-1] = rooms[lattice->columns] = FR_ROOM_OUTSIDE;
    for (uint32_t column = 0; open && column < lattice->columns; column++)
      rooms[column] = fr_lattice_sides_without(lattice, fr_lattice_room(lattice, column, row), 0);
  }
}

/* A room, with the walls on its right and below it, and the pillar between those. */
static inline void draw_room(FrLattice *lattice, uint32_t column, uint32_t row) {
  FrSite *site = lattice->site;
  const uint8_t *room = &lattice->rooms[fr_lattice_room(lattice, column, row)];
  const uint32_t index = fr_maze_index(site->maze, locate_room(lattice, column, row));
  const bool has_right = column + 1 < lattice->columns;
  const bool has_below = row + 1 < lattice->rows;
  if (lattice->style == FR_WALLS_THIN) {
    fr_site_set(site, index,
                (FrCell)(FR_CELL_ROAD | (has_right & !(*room & LINK_RIGHT)) * FR_CELL_THIN_RIGHT |
                         (has_below & !(*room & LINK_DOWN)) * FR_CELL_THIN_BELOW));
    return;
  }

  const uint32_t below = index + (uint32_t)site->maze->width;
  fr_site_set(site, index, (*room & FR_ROOM_LINKS) != 0);
  if (has_right)
    fr_site_set(site, index + 1, (*room & LINK_RIGHT) != 0);
  if (has_below)
    fr_site_set(site, below, (*room & LINK_DOWN) != 0);
  if (lattice->open_plan && has_right && has_below)
    fr_site_set(site, below + 1,
                (*room & room[lattice->stride] & LINK_RIGHT) && (*room & room[1] & LINK_DOWN));
}

static void draw_all(FrLattice *lattice) {
  for (uint32_t row = 0; row < lattice->rows && fr_site_work(lattice->site, lattice->columns);
       row++)
    for (uint32_t column = 0; column < lattice->columns; column++)
      draw_room(lattice, column, row);
}

static void show_room(FrLattice *lattice, FrRoom room) {
  if (!(lattice->rooms[room] & FR_ROOM_OUTSIDE))
    draw_room(lattice, room % lattice->stride - 1, room / lattice->stride - 1);
}

void fr_lattice_show_link(FrLattice *lattice, FrRoom room, FrDirection side) {
  const FrRoom beyond = fr_lattice_beyond(lattice, room, side);
  if (lattice->open_plan)
    show_room(lattice, MIN(room, beyond) - (side <= FR_DIRECTION_DOWN ? 1 : lattice->stride));
  show_room(lattice, room);
  show_room(lattice, beyond);
}

FrDirection fr_lattice_pick(FrLattice *lattice, FrDirectionSet sides) {
  uint8_t choices[FR_N_STRAIGHT_DIRECTIONS];
  uint32_t n_choices = 0;
  for (FrDirection side = FR_DIRECTION_UP; side <= FR_DIRECTION_LEFT; side++) {
    choices[n_choices] = (uint8_t)side;
    n_choices += fr_direction_set_has(sides, side);
  }
  return choices[fr_random_below(&lattice->site->random, n_choices)];
}

static void open_loops(FrLattice *lattice, uint32_t percent) {
  const FrRoom end = fr_lattice_end(lattice);
  for (FrRoom room = fr_lattice_room(lattice, 0, 0); room < end && fr_site_work(lattice->site, 1);
       room++) {
    const unsigned links = lattice->rooms[room] & FR_ROOM_LINKS;
    const bool is_dead_end = links != 0 && (links & (links - 1)) == 0;
    if (!is_dead_end || !fr_site_chance(lattice->site, percent))
      continue;
    const FrDirectionSet walls =
        (FrDirectionSet)(fr_lattice_sides_without(lattice, room, 0) ^ links);
    if (walls)
      fr_lattice_toggle_link(lattice, room, fr_lattice_pick(lattice, walls));
  }
}

static void place_endpoints(FrLattice *lattice) {
  FrSite *site = lattice->site;
  FrMaze *maze = site->maze;
  maze->start = lattice->origin;
  FrPoint goal = locate_room(lattice, lattice->columns - 1, lattice->rows - 1);

  /* A maze of one room is at most 2×2. Its goal is dug out next door. */
  if (fr_point_equal(goal, maze->start)) {
    goal = fr_maze_point(maze, MIN(1, fr_maze_count_cells(maze) - 1));
    fr_site_set(site, 0, FR_CELL_ROAD);
    fr_site_set(site, fr_maze_index(maze, goal), FR_CELL_ROAD);
  }
  fr_maze_add_goal(maze, goal);
}

void fr_lattice_build(FrSite *site, const FrMazeRecipe *recipe) {
  const FrGenerator *generator = recipe->generator;
  FrLattice lattice = {.site = site, .style = recipe->style, .open_plan = generator->starts_open};
  lattice.columns = fit_rooms(lattice.style, site->maze->width, &lattice.origin.x);
  lattice.rows = fit_rooms(lattice.style, site->maze->height, &lattice.origin.y);
  lattice.stride = lattice.columns + 2;
  memcpy(lattice.offsets, (uint32_t[]){-lattice.stride, lattice.stride, 1, -1U},
         sizeof lattice.offsets);
  lattice.rooms = fr_site_alloc(site, count_room_bytes(&lattice));
  if (!lattice.rooms)
    return;

  lay_out_rooms(&lattice, generator->starts_open);
  if (site->records)
    draw_all(&lattice);
  fr_site_begin(site);
  if (!site->limit)
    generator->link_rooms(&lattice);
  if (recipe->loops > 0)
    open_loops(&lattice, recipe->loops);
  if (!site->records)
    draw_all(&lattice);
  place_endpoints(&lattice);
  fr_budget_release(site->budget, lattice.rooms, count_room_bytes(&lattice));
}
