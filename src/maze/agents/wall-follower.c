/* The right-hand rule. Each move follows from exactly one move before it, so a walk that never
 * reaches a goal must come round to its first move along the wall: that is all it remembers. */
#include "maze/agents/agent.h"

typedef struct {
  bool holds_wall;
  FrPoint first_at;
  FrDirection first_move;
} Follower;

static FrDirection turn_left(FrDirection heading) {
  static const FrDirection left_of[] = {
      [FR_DIRECTION_UP] = FR_DIRECTION_LEFT,
      [FR_DIRECTION_LEFT] = FR_DIRECTION_DOWN,
      [FR_DIRECTION_DOWN] = FR_DIRECTION_RIGHT,
      [FR_DIRECTION_RIGHT] = FR_DIRECTION_UP,
  };
  return left_of[heading];
}

/* The first of `sides`, looking to the right and then further and further to the left. */
static FrDirection sweep_from_right(FrDirection heading, FrDirectionSet sides) {
  FrDirection side = fr_direction_opposite(turn_left(heading));
  while (!fr_direction_set_has(sides, side))
    side = turn_left(side);
  return side;
}

static FrDecision decide(FrMind *mind, void *state) {
  Follower *follower = state;
  const FrDirectionSet moves = fr_mind_notes_here(mind)->moves;
  const FrDirectionSet walls = moves ^ 0xFU;
  if (!moves)
    return fr_decide_to_stop(mind, FR_REASON_NO_WAY);

  if (follower->holds_wall) {
    const FrDirection move = sweep_from_right(mind->last.move, moves);
    if (move == follower->first_move && fr_point_equal(mind->here.at, follower->first_at))
      return fr_decide_to_stop(mind, FR_REASON_CIRCLING);
    return fr_decide_to_move(move, FR_REASON_FOLLOW_WALL);
  }
  if (!walls)
    return fr_decide_to_move(mind->last.move, FR_REASON_SEEK_WALL);

  const FrDirection along_wall = turn_left(sweep_from_right(mind->last.move, walls));
  *follower = (Follower){true, mind->here.at, sweep_from_right(along_wall, moves)};
  return fr_decide_to_move(follower->first_move, FR_REASON_FOLLOW_WALL);
}

const FrAgent fr_wall_follower_agent = {.state_size = sizeof(Follower), .decide = decide};
