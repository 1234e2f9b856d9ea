#include "puzzle/anytime/lines.h"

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

static FrTile tile_for(const FrBoard *goal, FrPoint home) {
  return goal->tiles[home.y * goal->width + home.x];
}

void fr_line_place_tile(const FrLine *line, int32_t index, const FrBoard *goal, FrHand *hand) {
  const FrPoint home = fr_line_point(line, index, 0);
  fr_hand_carry(hand, tile_for(goal, home), home, fr_rect_of_point(home));
  fr_hand_set_locked(hand, home, true);
}

/* The last tile of a line cannot get in without moving its neighbour, so the two are gathered in
 * the corner and turned in together. */
void fr_line_place_last_two(const FrLine *line, const FrBoard *goal, FrHand *hand) {
  const FrPoint homes[] = {fr_line_point(line, line->length - 2, 0),
                           fr_line_point(line, line->length - 1, 0)};
  const FrTile tiles[] = {tile_for(goal, homes[0]), tile_for(goal, homes[1])};
  const FrRect corner = fr_line_end(line, 2, 3);
  const FrRect window = fr_line_end(line, 3, 4);
  const FrPoint *first = &hand->places[tiles[0]];
  const FrPoint *second = &hand->places[tiles[1]];

  if (!fr_rect_contains(corner, *first) || !fr_rect_contains(corner, *second)) {
    fr_hand_carry(hand, tiles[0], homes[1], fr_rect_of_point(homes[1]));
    fr_hand_set_locked(hand, homes[1], true);
    fr_hand_carry(hand, tiles[1], fr_line_point(line, line->length - 2, 1), corner);
    fr_hand_set_locked(hand, homes[1], false);
  }
  if (!fr_point_equal(*first, homes[0]) || !fr_point_equal(*second, homes[1])) {
    fr_hand_walk(hand, fr_line_point(line, line->length - 2, 1), window);
    fr_hand_place_pair(hand, tiles, homes, window);
  }
  fr_hand_set_locked(hand, homes[0], true);
  fr_hand_set_locked(hand, homes[1], true);
}
