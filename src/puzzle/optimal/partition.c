#include "puzzle/optimal/partition.h"

#include <string.h>

#define BLANK '.'

/* A view of an upright board: a letter for each cell, from 'a' on, larger parts first. */
typedef struct {
  char cells[FR_MAX_CELLS + 1];
} Drawing;

/* Views of square boards that search faster than those of draw_snake(). */
static const struct {
  int32_t n_tiles;
  Drawing drawing;
} CHOSEN_VIEWS[] = {
    {4,
     {".ddb"
      "cdbb"
      "ccab"
      "caaa"}},
    {6,
     {".abb"
      "aabb"
      "aabb"
      "accc"}},
    {6,
     {"aaac"
      "a.bc"
      "abbc"
      "abbb"}},
    {5,
     {".eeaa"
      "eeaaa"
      "bbddc"
      "bbdcc"
      "bddcc"}},
    {6,
     {".aaab"
      "aaabb"
      "ccbbb"
      "ccddd"
      "ccddd"}},
    {6,
     {"aaabb"
      "aaabb"
      "dd.bb"
      "ddccc"
      "ddccc"}},
};

static Drawing transpose(const Drawing *drawing, int32_t side) {
  Drawing transposed = {0};
  for (int32_t cell = 0; cell < side * side; cell++)
    transposed.cells[cell] = drawing->cells[cell % side * side + cell / side];
  return transposed;
}

/* Cuts a path into parts. It winds back from the last cell, to and fro along bands of rows (or of
 * columns) that are `band` cells thick, which keeps parts compact. */
static Drawing draw_snake(const FrShape *shape, int32_t blank, int32_t n_tiles, bool by_columns) {
  const int32_t length = by_columns ? shape->height : shape->width;
  const int32_t breadth = by_columns ? shape->width : shape->height;
  const int32_t band = length <= 3 ? 1 : 2;

  /* A strip's two snakes follow one path, so the second starts with the short part. */
  const int32_t n_parts = (fr_shape_count_cells(shape) - 2) / n_tiles + 1;
  const int32_t missing = n_parts * n_tiles - (fr_shape_count_cells(shape) - 1);
  int32_t n_drawn = by_columns && shape->width == 2 ? n_parts * n_tiles - n_tiles + missing : 0;

  Drawing drawing = {0};
  for (int32_t edge = breadth - 1, turn = 0; edge >= 0; edge -= band, turn++) {
    for (int32_t step = 0; step < length; step++) {
      const int32_t along = turn % 2 ? step : length - 1 - step;
      for (int32_t across = edge; across > edge - band && across >= 0; across--) {
        const int32_t cell =
            by_columns ? along * shape->width + across : across * shape->width + along;
        drawing.cells[cell] = (char)(cell == blank ? BLANK : 'a' + n_drawn++ / n_tiles % n_parts);
      }
    }
  }
  return drawing;
}

static void draw_views(const FrShape *shape, int32_t blank, int32_t n_tiles,
                       Drawing views[FR_N_VIEWS]) {
  const bool square = shape->width == shape->height;
  views[0] = draw_snake(shape, blank, n_tiles, false);
  for (size_t i = 0; square && i < G_N_ELEMENTS(CHOSEN_VIEWS); i++) {
    const Drawing *chosen = &CHOSEN_VIEWS[i].drawing;
    if (CHOSEN_VIEWS[i].n_tiles == n_tiles && chosen->cells[blank] == BLANK &&
        strlen(chosen->cells) == (size_t)fr_shape_count_cells(shape))
      views[0] = *chosen;
  }

  /* A reflection needs no tables of its own. */
  const bool on_diagonal = square && blank % (shape->width + 1) == 0;
  views[1] =
      on_diagonal ? transpose(&views[0], shape->width) : draw_snake(shape, blank, n_tiles, true);
}

/* Of the mirror images of a part, its table is for the one with the least cells and region. */
static FrPart make_part(const FrShape *shape, FrCells homes, int32_t blank) {
  FrSymmetry symmetries[FR_N_SYMMETRIES];
  const int32_t n_symmetries = fr_shape_list_symmetries(shape, symmetries);
  const FrCells region = fr_shape_region(shape, homes, blank);
  FrPart part = {.pattern = {fr_shape_upright(shape), UINT32_MAX, UINT32_MAX}};
  for (int32_t i = 0; i < n_symmetries; i++) {
    const FrPattern image = {part.pattern.shape, fr_symmetry_apply(&symmetries[i], homes),
                             fr_symmetry_apply(&symmetries[i], region)};
    if (image.homes < part.pattern.homes ||
        (image.homes == part.pattern.homes && image.region < part.pattern.region)) {
      part.pattern = image;
      part.symmetry = symmetries[i];
    }
  }

  for (; homes; homes &= homes - 1) {
    const int32_t home = fr_cells_first(homes);
    part.homes[fr_cells_place(part.pattern.homes, part.symmetry.image[home])] = (uint8_t)home;
  }
  return part;
}

/* The symmetry that brings the blank nearest to the first cell. */
static FrSymmetry turn_to_drawings(const FrShape *shape, int32_t blank) {
  FrSymmetry symmetries[FR_N_SYMMETRIES];
  const int32_t n_symmetries = fr_shape_list_symmetries(shape, symmetries);
  int32_t best = 0;
  for (int32_t i = 1; i < n_symmetries; i++)
    if (symmetries[i].image[blank] < symmetries[best].image[blank])
      best = i;
  return symmetries[best];
}

static FrPartition *make_partition(const FrBoard *goal, int32_t n_tiles) {
  const FrShape shape = fr_shape_make(goal->width, goal->height);
  const FrShape upright = fr_shape_upright(&shape);
  const FrSymmetry turn = turn_to_drawings(&shape, goal->blank);
  FrPartition *partition = g_new0(FrPartition, 1);
  partition->blank_class = turn.image[goal->blank];
  Drawing views[FR_N_VIEWS];
  draw_views(&upright, partition->blank_class, n_tiles, views);

  int32_t n_parts = 0;
  for (int32_t view = 0; view < FR_N_VIEWS; view++) {
    for (char letter = 'a'; strchr(views[view].cells, letter); letter++) {
      FrCells homes = 0;
      for (int32_t cell = 0; cell < goal->n_cells; cell++) {
        if (views[view].cells[turn.image[cell]] == letter) {
          homes |= fr_cells_only(cell);
          partition->part_of[view][cell] = (uint8_t)n_parts;
        }
      }
      partition->parts[n_parts++] = make_part(&shape, homes, goal->blank);
    }
    partition->first_part[view + 1] = n_parts;
  }
  return partition;
}

const FrPartition *fr_partition_get(const FrBoard *goal, int32_t n_tiles) {
  static GMutex lock;
  static GHashTable *partitions;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  if (!partitions)
    partitions = g_hash_table_new(NULL, NULL);

  void *key = GINT_TO_POINTER(goal->width << 24 | goal->height << 16 | goal->blank << 8 | n_tiles);
  FrPartition *partition = g_hash_table_lookup(partitions, key);
  if (!partition) {
    partition = make_partition(goal, n_tiles);
    g_hash_table_insert(partitions, key, partition);
  }
  return partition;
}
