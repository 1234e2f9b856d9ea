#include "puzzle/anytime/lines.h"

#include <glib.h>

FrLine fr_line_choose(FrRect unsolved, FrPoint blank_home) {
  const FrPoint corner = {unsolved.x, unsolved.y};
  if (unsolved.height >= unsolved.width) {
    const FrPoint bottom = {corner.x, corner.y + unsolved.height - 1};
    const bool from_top = blank_home.y > corner.y;
    return (FrLine){from_top ? corner : bottom, FR_DIRECTION_RIGHT,
                    from_top ? FR_DIRECTION_DOWN : FR_DIRECTION_UP, unsolved.width,
                    unsolved.height};
  }
  const FrPoint right = {corner.x + unsolved.width - 1, corner.y};
  const bool from_left = blank_home.x > corner.x;
  return (FrLine){from_left ? corner : right, FR_DIRECTION_DOWN,
                  from_left ? FR_DIRECTION_RIGHT : FR_DIRECTION_LEFT, unsolved.height,
                  unsolved.width};
}

static FrRect span(FrPoint a, FrPoint b) {
  return (FrRect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

FrRect fr_line_remainder(const FrLine *line) {
  return span(fr_line_point(line, 0, 1), fr_line_point(line, line->length - 1, line->depth - 1));
}

FrRect fr_line_end(const FrLine *line, int32_t length, int32_t depth) {
  return span(fr_line_point(line, MAX(line->length - length, 0), 0),
              fr_line_point(line, line->length - 1, MIN(depth, line->depth) - 1));
}
