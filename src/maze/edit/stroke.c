#include "maze/edit/stroke.h"

#include <string.h>

/* Followed by `count` bytes. */
typedef struct {
  uint32_t index, count;
} SpanHeader;

#define SWAP(a, b)                                                                                 \
  do {                                                                                             \
    const typeof(a) swapped = (a);                                                                 \
    (a) = (b);                                                                                     \
    (b) = swapped;                                                                                 \
  } while (0)

FrStroke *fr_stroke_new(const FrMaze *maze) {
  FrStroke *stroke = g_new(FrStroke, 1);
  *stroke = (FrStroke){
      .spans = g_byte_array_new(),
      .start = maze->start,
      .goals = g_array_copy(maze->goals),
      .diagonals = maze->diagonals,
  };
  return stroke;
}

void fr_stroke_free(FrStroke *stroke) {
  g_clear_pointer(&stroke->other, fr_maze_free);
  g_byte_array_unref(stroke->spans);
  g_array_unref(stroke->goals);
  g_free(stroke);
}

/* Whether the next eight flips, or all that are left, change nothing. */
static bool is_gap(const FrCell *flips, size_t count) {
  uint64_t word = 0;
  if (count >= sizeof word)
    memcpy(&word, flips, sizeof word);
  else
    memcpy(&word, flips, count);
  return word == 0;
}

void fr_stroke_add_flips(FrStroke *stroke, uint32_t index, const FrCell *flips, size_t count) {
  for (size_t first = 0; first < count;) {
    size_t end = first;
    while (end < count && !is_gap(flips + end, count - end))
      end = MIN(end + sizeof(uint64_t), count);
    if (end > first) {
      const SpanHeader header = {index + (uint32_t)first, (uint32_t)(end - first)};
      g_byte_array_append(stroke->spans, (const guint8 *)&header, sizeof header);
      g_byte_array_append(stroke->spans, flips + first, header.count);
    }
    first = end + sizeof(uint64_t);
  }
}

bool fr_stroke_is_empty(const FrStroke *stroke, const FrMaze *maze) {
  return !stroke->other && stroke->spans->len == 0 && stroke->diagonals == maze->diagonals &&
         fr_point_equal(stroke->start, maze->start) &&
         fr_point_arrays_equal(stroke->goals, maze->goals);
}

static void flip_cells(const GByteArray *spans, FrCell *restrict cells) {
  for (const guint8 *next = spans->data; next < spans->data + spans->len;) {
    SpanHeader header;
    memcpy(&header, next, sizeof header);
    next += sizeof header;
    for (size_t i = 0; i < header.count; i++)
      cells[header.index + i] ^= next[i];
    next += header.count;
  }
}

void fr_stroke_apply(FrStroke *stroke, FrMaze *maze) {
  if (stroke->other) {
    SWAP(*maze, *stroke->other);
    stroke->bounds = fr_maze_bounds(maze);
    return;
  }
  if (stroke->spans->len > 0)
    flip_cells(stroke->spans, fr_maze_edit_cells(maze));
  SWAP(maze->start, stroke->start);
  SWAP(maze->goals, stroke->goals);
  SWAP(maze->diagonals, stroke->diagonals);
}

size_t fr_stroke_count_bytes(const FrStroke *stroke) {
  return sizeof *stroke + stroke->spans->len + stroke->goals->len * sizeof(FrPoint) +
         (stroke->other ? fr_maze_count_cells(stroke->other) : 0);
}
