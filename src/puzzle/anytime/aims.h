/* What a beam can be aimed at. Each search plays its best moves on the hand, and returns whether
 * they met the aim. */
#pragma once

#include "puzzle/anytime/beam.h"
#include "puzzle/anytime/lines.h"

/* What the searches of one attempt share. */
typedef struct {
  FrHand *hand;
  FrField *field;
  FrBeam *beam;
  FrPace *pace;
  FrRandom random;
} FrBench;

/* A little extra weight for a tile, so that attempts of one width still differ. */
static inline int32_t fr_aim_draw_jitter(FrRandom *random) {
  return (int32_t)fr_random_below(random, 2);
}

/* All that is unsolved, at once. It suits boards whose tiles have not far to go. */
bool fr_aim_at_goal(FrBench *bench, FrRect unsolved);

/* The tiles of a line from `first` on, but for the last two. Meanwhile it chooses moves that bring
 * the other tiles nearer to their homes. The tiles before `first` are locked. */
bool fr_aim_at_line(FrBench *bench, FrRect unsolved, const FrLine *line, int32_t first);

#define FR_STRIP_MAX_WIDTH 20

/* The order of the tiles in a long rectangle whose next line is that short. The search ends when it
 * stalls. */
void fr_aim_along_strip(FrBench *bench, FrRect unsolved, const FrLine *line);
