#include "formats/pictures/figure.h"

enum {
  MAX_RUN = 512,
  SAMPLE_PIXELS = 1 << 18,
  MIN_SAMPLE_LINES = 64,
};

/* The stretch of counts with the most ink that no empty one breaks. A speck counts as empty. */
static void find_band(const int32_t *counts, int32_t n, int32_t speck, int32_t *start,
                      int32_t *length) {
  int64_t best = 0;
  int64_t weight = 0;
  for (int32_t i = 0, first = 0; i < n; i++) {
    if (counts[i] <= speck) {
      weight = 0;
      first = i + 1;
    } else if ((weight += counts[i]) > best) {
      best = weight;
      *start = first;
      *length = i + 1 - first;
    }
  }
}

static FrRect find_bounds(FrPlane pixels) {
  FrRect bounds = {0, 0, pixels.width, pixels.height};
  const int32_t speck = MIN(pixels.width, pixels.height) >= 200;
  g_autofree int32_t *rows = g_new0(int32_t, (size_t)pixels.height);
  g_autofree int32_t *columns = g_new0(int32_t, (size_t)pixels.width);
  for (int32_t y = 0; y < pixels.height; y++) {
    int32_t count = 0;
    for (int32_t x = 0; x < pixels.width; x++)
      count += fr_is_ink(pixels, x, y);
    rows[y] = count;
  }
  find_band(rows, pixels.height, 0, &bounds.y, &bounds.height);
  for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++)
    for (int32_t x = 0; x < pixels.width; x++)
      columns[x] += fr_is_ink(pixels, x, y);
  find_band(columns, pixels.width, 0, &bounds.x, &bounds.width);
  for (; bounds.height > 1 && rows[bounds.y] <= speck; bounds.height--)
    bounds.y++;
  for (; bounds.width > 1 && columns[bounds.x] <= speck; bounds.width--)
    bounds.x++;
  return bounds;
}

static bool side_is_inked(const FrInkFigure *figure, FrAxis axis, bool is_far) {
  const int32_t length = fr_ink_figure_extent(figure, axis);
  const int32_t breadth = fr_ink_figure_extent(figure, !axis);
  const int32_t depth = MIN(breadth, figure->corridor > 2 ? 2 : 1);
  int32_t n_inked = 0;
  for (int32_t along = 0; along < length; along++) {
    bool is_inked = false;
    for (int32_t i = 0; i < depth; i++)
      is_inked |=
          fr_ink_figure_pixel(figure, axis, along, is_far ? breadth - 1 - i : i) == FR_PIXEL_INK;
    n_inked += is_inked;
  }
  return 5 * n_inked >= 3 * length;
}

void fr_ink_figure_scan(const FrInkFigure *figure, FrAxis axis, FrRunFunc func, void *data) {
  const int32_t length = fr_ink_figure_extent(figure, axis);
  const int32_t breadth = fr_ink_figure_extent(figure, !axis);
  const int32_t n_lines = MIN(breadth, MAX(MIN_SAMPLE_LINES, SAMPLE_PIXELS / length));
  for (int32_t i = 0; i < n_lines; i++) {
    /* Uneven steps do not fall in with the cells. */
    const int32_t across = (int32_t)((i + i * 7 % 10 / 10.0) * breadth / n_lines);
    bool is_ink = fr_ink_figure_pixel(figure, axis, 0, across) == FR_PIXEL_INK;
    for (int32_t start = 0, end = 1; end <= length; end++)
      if (end == length ||
          (fr_ink_figure_pixel(figure, axis, end, across) == FR_PIXEL_INK) != is_ink) {
        func(is_ink, start, end - start, data);
        is_ink = !is_ink;
        start = end;
      }
  }
}

typedef struct {
  int32_t extent;
  int32_t counts[2][MAX_RUN + 1]; /* of floor and of ink, by length */
} Runs;

static void count_run(bool is_ink, int32_t start, int32_t length, void *data) {
  Runs *runs = data;
  if (is_ink || (start > 0 && start + length < runs->extent))
    runs->counts[is_ink][MIN(length, MAX_RUN)]++;
}

static int32_t commonest(const int32_t *counts) {
  int32_t best = 1;
  for (int32_t length = 2; length < MAX_RUN; length++)
    if (counts[length] > counts[best])
      best = length;
  return best;
}

static int32_t median(const int32_t *counts) {
  int32_t left = 0;
  for (int32_t length = 1; length <= MAX_RUN; length++)
    left += counts[length];
  int32_t length = 1;
  while ((left -= 2 * counts[length]) > 0)
    length++;
  return length;
}

FrInkFigure fr_ink_figure_measure(FrPlane pixels) {
  FrInkFigure figure = {pixels, find_bounds(pixels)};
  Runs runs = {0};
  for (FrAxis axis = FR_AXIS_X; axis <= FR_AXIS_Y; axis++) {
    runs.extent = fr_ink_figure_extent(&figure, axis);
    fr_ink_figure_scan(&figure, axis, count_run, &runs);
  }
  figure.line = commonest(runs.counts[true]);
  figure.corridor = commonest(runs.counts[false]);
  figure.open_span = median(runs.counts[false]);
  figure.is_framed = runs.counts[false][figure.open_span] > 0;
  for (int side = 0; side < 4; side++)
    figure.is_framed &= side_is_inked(&figure, (FrAxis)(side / 2), side % 2);
  return figure;
}
