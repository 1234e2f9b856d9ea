#include "render/maze/palette.h"

FrMazePalette fr_maze_palette_for(const FrTheme *theme) {
  const bool dark = theme->dark;
  const FrColour road = dark ? 0x5A5763 : 0xFFFFFF;
  const FrColour roughest = dark ? 0x9A6A3F : 0xB08050;
  FrMazePalette palette = {
      .wall = theme->high_contrast ? 0x000000
              : dark               ? 0x0F0E13
                                   : 0x3D3846,
      .fog = dark ? 0x323037 : 0xB8B6BD,
      .reachable = dark ? 0x2C7A57 : 0xA6E5BD,
      .open = {theme->open, 0xF66151},
      .closed = {theme->closed, dark ? 0xA65BC2 : 0xCB8FDB},
      .dropped = dark ? 0x8A8890 : 0xC0BFBC,
      .forward = theme->path,
      .backward = dark ? 0xEBC3F5 : 0x613583,
      .plan = dark ? 0x8FF0A4 : 0x1B7A4C,
  };
  palette.floor[FR_CELL_WALL] = palette.wall;
  palette.floor[FR_CELL_ROAD] = road;
  for (int cost = FR_CELL_ROAD + 1; cost <= FR_CELL_MAX_COST; cost++)
    palette.floor[cost] = fr_colour_mix(road, roughest, (double)cost / FR_CELL_MAX_COST);
  return palette;
}
