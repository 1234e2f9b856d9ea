#include "puzzle/anytime/hand.h"

#include <string.h>

void fr_hand_init(FrHand *hand, const FrBoard *start, FrBudget *budget) {
  *hand = (FrHand){
      .budget = budget,
      .board = fr_board_copy(start),
      .places = g_new(FrPoint, (size_t)start->n_cells),
      .locked = g_new0(bool, (size_t)start->n_cells),
  };
  for (int32_t cell = 0; cell < start->n_cells; cell++)
    hand->places[start->tiles[cell]] = fr_board_point(start, cell);
}

void fr_hand_clear(FrHand *hand) {
  fr_board_free(hand->board);
  g_free(hand->places);
  g_free(hand->locked);
  fr_vector_clear(&hand->moves, hand->budget);
}

void fr_hand_set_locked(FrHand *hand, FrPoint point, bool locked) {
  hand->locked[point.y * hand->board->width + point.x] = locked;
}

void fr_hand_slide(FrHand *hand, FrDirection move) {
  const FrPoint blank = hand->places[FR_BLANK];
  hand->places[fr_board_move(hand->board, move)] = blank;
  hand->places[FR_BLANK] = fr_point_step(blank, move);

  uint8_t *slot = hand->out_of_memory ? NULL : fr_vector_push(&hand->moves, hand->budget, uint8_t);
  if (slot)
    *slot = (uint8_t)move;
  else
    hand->out_of_memory = true;
}

/* The one or two ways from `from` that lead to a free cell nearer to `to`, the one with farther to
 * go first. */
static int32_t list_ways(const FrHand *hand, FrPoint from, FrPoint to, FrDirection ways[2]) {
  const FrDirection across = to.x > from.x ? FR_DIRECTION_RIGHT : FR_DIRECTION_LEFT;
  const FrDirection upright = to.y > from.y ? FR_DIRECTION_DOWN : FR_DIRECTION_UP;
  const bool goes_across = to.x != from.x && fr_hand_is_free(hand, fr_point_step(from, across));
  const bool goes_upright = to.y != from.y && fr_hand_is_free(hand, fr_point_step(from, upright));
  const bool across_first =
      goes_across && (!goes_upright || ABS(to.x - from.x) >= ABS(to.y - from.y));
  ways[0] = across_first ? across : upright;
  ways[1] = across_first ? upright : across;
  return goes_across + goes_upright;
}

void fr_hand_walk(FrHand *hand, FrPoint target, FrRect enough) {
  while (!fr_rect_contains(enough, hand->places[FR_BLANK])) {
    FrDirection ways[2];
    list_ways(hand, hand->places[FR_BLANK], target, ways);
    fr_hand_slide(hand, ways[0]);
  }
}

/* The eight cells round a tile, clockwise from the one above it. */

enum {
  RING_CELLS = 8,
  CLOCKWISE = 1,
  ANTICLOCKWISE = RING_CELLS - 1,
  BLOCKED = RING_CELLS,
};

static const FrDirection RING[RING_CELLS] = {
    FR_DIRECTION_UP,   FR_DIRECTION_UP_RIGHT,  FR_DIRECTION_RIGHT, FR_DIRECTION_DOWN_RIGHT,
    FR_DIRECTION_DOWN, FR_DIRECTION_DOWN_LEFT, FR_DIRECTION_LEFT,  FR_DIRECTION_UP_LEFT,
};

/* A walk of the blank round a tile, to the side that the tile is to move to. */
typedef struct {
  FrDirection side;
  int32_t turn; /* CLOCKWISE or ANTICLOCKWISE */
  int32_t length;
} Detour;

static int32_t find_on_ring(FrPoint centre, FrPoint point) {
  static const int8_t positions[3][3] = {{7, 0, 1}, {6, -1, 2}, {5, 4, 3}};
  return positions[point.y - centre.y + 1][point.x - centre.x + 1];
}

static Detour measure_detour(const FrHand *hand, FrPoint centre, FrDirection side, int32_t turn) {
  Detour detour = {side, turn, 0};
  for (int32_t at = find_on_ring(centre, hand->places[FR_BLANK]); RING[at] != side;) {
    at = (at + turn) % RING_CELLS;
    if (!fr_hand_is_free(hand, fr_point_step(centre, RING[at])))
      return (Detour){side, turn, BLOCKED};
    detour.length++;
  }
  return detour;
}

static void take_detour(FrHand *hand, FrPoint centre, Detour detour) {
  int32_t at = find_on_ring(centre, hand->places[FR_BLANK]);
  for (int32_t i = 0; i < detour.length; i++) {
    at = (at + detour.turn) % RING_CELLS;
    FrDirection ways[2];
    list_ways(hand, hand->places[FR_BLANK], fr_point_step(centre, RING[at]), ways);
    fr_hand_slide(hand, ways[0]);
  }
}

/* Taking the shortest detour each time zigzags, at three moves a cell instead of five. */
static void carry_one_cell(FrHand *hand, FrPoint from, FrPoint target) {
  FrDirection sides[2];
  const int32_t n_sides = list_ways(hand, from, target, sides);
  fr_hand_walk(hand, fr_point_step(from, sides[0]), (FrRect){from.x - 1, from.y - 1, 3, 3});

  Detour best = {.length = BLOCKED};
  for (int32_t i = 0; i < 2 * n_sides; i++) {
    const Detour detour =
        measure_detour(hand, from, sides[i / 2], i % 2 ? ANTICLOCKWISE : CLOCKWISE);
    if (detour.length < best.length)
      best = detour;
  }
  g_assert(best.length < BLOCKED);
  take_detour(hand, from, best);
  fr_hand_slide(hand, fr_direction_opposite(best.side));
}

void fr_hand_carry(FrHand *hand, FrTile tile, FrPoint target, FrRect enough) {
  while (!fr_rect_contains(enough, hand->places[tile]))
    carry_one_cell(hand, hand->places[tile], target);
}

/* Where the blank and two tiles are. */
typedef struct {
  FrPoint blank, tiles[2];
} Trio;

enum {
  N_TRIOS = FR_HAND_MAX_WINDOW_CELLS * FR_HAND_MAX_WINDOW_CELLS * FR_HAND_MAX_WINDOW_CELLS,
  UNSEEN = UINT8_MAX,
};

static int32_t rank_trio(const Trio *trio, FrRect window) {
  const FrPoint points[] = {trio->blank, trio->tiles[0], trio->tiles[1]};
  int32_t rank = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
    rank = rank * FR_HAND_MAX_WINDOW_CELLS + (points[i].y - window.y) * window.width +
           (points[i].x - window.x);
  return rank;
}

static Trio move_trio(Trio trio, FrDirection move) {
  const FrPoint to = fr_point_step(trio.blank, move);
  for (size_t i = 0; i < G_N_ELEMENTS(trio.tiles); i++)
    if (fr_point_equal(trio.tiles[i], to))
      trio.tiles[i] = trio.blank;
  trio.blank = to;
  return trio;
}

static bool trio_is_at(const Trio *trio, const FrPoint targets[2]) {
  return fr_point_equal(trio->tiles[0], targets[0]) && fr_point_equal(trio->tiles[1], targets[1]);
}

/* Replays the search's way to `trio`, which is found backwards. */
static void follow_arrivals(FrHand *hand, const uint8_t *arrivals, FrRect window, Trio trio) {
  const FrDirection move = arrivals[rank_trio(&trio, window)];
  if (fr_direction_is_diagonal(move))
    return;
  follow_arrivals(hand, arrivals, window, move_trio(trio, fr_direction_opposite(move)));
  fr_hand_slide(hand, move);
}

/* Breadth-first search. */
void fr_hand_place_pair(FrHand *hand, const FrTile tiles[2], const FrPoint targets[2],
                        FrRect window) {
  uint8_t arrivals[N_TRIOS]; /* the move that first reached each trio; a diagonal for the root */
  memset(arrivals, UNSEEN, sizeof arrivals);
  Trio queue[N_TRIOS];
  queue[0] = (Trio){hand->places[FR_BLANK], {hand->places[tiles[0]], hand->places[tiles[1]]}};
  arrivals[rank_trio(&queue[0], window)] = FR_DIRECTION_UP_RIGHT;

  int32_t head = 0;
  for (int32_t tail = 1; !trio_is_at(&queue[head], targets); head++) {
    for (FrDirection move = 0; move < (FrDirection)FR_N_STRAIGHT_DIRECTIONS; move++) {
      const Trio next = move_trio(queue[head], move);
      if (!fr_rect_contains(window, next.blank) || !fr_hand_is_free(hand, next.blank) ||
          arrivals[rank_trio(&next, window)] != UNSEEN)
        continue;
      arrivals[rank_trio(&next, window)] = (uint8_t)move;
      queue[tail++] = next;
    }
    g_assert(head + 1 < tail);
  }
  follow_arrivals(hand, arrivals, window, queue[head]);
}
