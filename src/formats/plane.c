#include "formats/plane.h"

#include "base/error.h"

#include <glib/gi18n.h>

bool fr_plane_init(FrPlane *plane, int32_t width, int32_t height, GError **error) {
  *plane = (FrPlane){g_try_malloc0_n((size_t)width, (size_t)height), width, height};
  if (!plane->values)
    g_set_error(error, FR_ERROR, FR_ERROR_TOO_LARGE, _("Not enough memory for a %d×%d maze"), width,
                height);
  return plane->values != NULL;
}

void fr_plane_clear(FrPlane *plane) {
  g_clear_pointer(&plane->values, g_free);
}

/* Adds a seed for each run of `old` in a stretch of row `y`. */
static void seed_row(FrPlane plane, GArray *seeds, int32_t y, int32_t left, int32_t right,
                     uint8_t old) {
  if (y < 0 || y >= plane.height)
    return;
  const uint8_t *row = fr_plane_at(plane, 0, y);
  for (FrPoint at = {left, y}; at.x < right; at.x++)
    if (row[at.x] == old && (at.x == left || row[at.x - 1] != old))
      g_array_append_val(seeds, at);
}

size_t fr_plane_flood(FrPlane plane, FrPoint seed, uint8_t value) {
  const uint8_t old = *fr_plane_at(plane, seed.x, seed.y);
  g_assert(old != value);
  g_autoptr(GArray) seeds = g_array_new(FALSE, FALSE, sizeof(FrPoint));
  g_array_append_val(seeds, seed);
  size_t n_changed = 0;
  while (seeds->len > 0) {
    const FrPoint at = g_array_index(seeds, FrPoint, seeds->len - 1);
    g_array_set_size(seeds, seeds->len - 1);
    uint8_t *row = fr_plane_at(plane, 0, at.y);
    if (row[at.x] != old)
      continue;
    int32_t left = at.x;
    int32_t right = at.x;
    while (left > 0 && row[left - 1] == old)
      row[--left] = value;
    while (right < plane.width && row[right] == old)
      row[right++] = value;
    n_changed += (size_t)(right - left);
    seed_row(plane, seeds, at.y - 1, left, right, old);
    seed_row(plane, seeds, at.y + 1, left, right, old);
  }
  return n_changed;
}

/* Each pass writes `radius` places behind where it reads, so it needs no second plane. */
void fr_plane_dilate(FrPlane plane, uint8_t value, int32_t radius) {
  for (int32_t y = 0; y < plane.height; y++) {
    uint8_t *row = fr_plane_at(plane, 0, y);
    int32_t reach = 0;
    for (int32_t x = 0; x < plane.width + radius; x++) {
      if (x < plane.width && row[x] == value)
        reach = x + 2 * radius + 1;
      if (x >= radius)
        row[x - radius] = x < reach;
    }
  }
  g_autofree int32_t *reach = g_new0(int32_t, (size_t)plane.width);
  for (int32_t y = 0; y < plane.height + radius; y++) {
    for (int32_t x = 0; y < plane.height && x < plane.width; x++)
      if (*fr_plane_at(plane, x, y))
        reach[x] = y + 2 * radius + 1;
    for (int32_t x = 0; y >= radius && x < plane.width; x++)
      *fr_plane_at(plane, x, y - radius) = y < reach[x];
  }
}
