#include "puzzle/goal.h"

#include <glib/gi18n.h>

static const struct {
  const char *name, *title;
} kinds[] = {
    [FR_GOAL_BLANK_LAST] = {"blank-last", N_("Blank last")},
    [FR_GOAL_BLANK_FIRST] = {"blank-first", N_("Blank first")},
    [FR_GOAL_SPIRAL] = {"spiral", N_("Spiral")},
    [FR_GOAL_CUSTOM] = {"custom", N_("Custom")},
};

/* `tiles` starts all blank, and the cell that is left over stays so. */
static void fill_spiral(FrTile *tiles, int32_t width, int32_t height) {
  static const FrDirection clockwise[] = {FR_DIRECTION_RIGHT, FR_DIRECTION_DOWN, FR_DIRECTION_LEFT,
                                          FR_DIRECTION_UP};
  const FrRect bounds = {0, 0, width, height};
  FrPoint at = {0, 0};
  size_t turns = 0;
  for (int32_t tile = 1; tile < width * height; tile++) {
    tiles[at.y * width + at.x] = (FrTile)tile;
    const FrPoint ahead = fr_point_step(at, clockwise[turns % 4]);
    if (!fr_rect_contains(bounds, ahead) || tiles[ahead.y * width + ahead.x] != FR_BLANK)
      turns++;
    at = fr_point_step(at, clockwise[turns % 4]);
  }
}

FrBoard *fr_goal_new(FrGoalKind kind, int32_t width, int32_t height) {
  g_assert(kind != FR_GOAL_CUSTOM);
  const int32_t n_cells = width * height;
  g_autofree FrTile *tiles = g_new0(FrTile, (size_t)n_cells);
  if (kind == FR_GOAL_SPIRAL)
    fill_spiral(tiles, width, height);
  else
    for (int32_t tile = 1; tile < n_cells; tile++)
      tiles[kind == FR_GOAL_BLANK_FIRST ? tile : tile - 1] = (FrTile)tile;
  return fr_board_new(width, height, tiles);
}

FrGoalKind fr_goal_identify(const FrBoard *goal) {
  for (FrGoalKind kind = 0; kind < FR_N_GOAL_PRESETS; kind++) {
    g_autoptr(FrBoard) preset = fr_goal_new(kind, goal->width, goal->height);
    if (fr_board_equal(preset, goal))
      return kind;
  }
  return FR_GOAL_CUSTOM;
}

const char *fr_goal_kind_name(FrGoalKind kind) {
  return kinds[kind].name;
}

FrGoalKind fr_goal_kind_from_name(const char *name) {
  FrGoalKind kind = 0;
  while (kind < FR_N_GOAL_PRESETS && g_ascii_strcasecmp(name, kinds[kind].name) != 0)
    kind++;
  return kind;
}

const char *fr_goal_kind_title(FrGoalKind kind) {
  return _(kinds[kind].title);
}
