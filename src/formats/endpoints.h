/* Where a maze that has been read starts and ends. Each rule says what it did in the description of
 * `contents`, which may be NULL. */
#pragma once

#include "formats/border.h"
#include "formats/source.h"

/* The letters of a thin-wall drawing: S or A for the start, and the others for a goal. */
#define FR_MARK_LETTERS "SGABEsgabe"

/* Places the start that is marked at `place` in the text. A second one is an error. */
bool fr_endpoints_mark_start(FrMaze *maze, FrPoint at, const FrSource *source, const char *place,
                             GError **error);

/* Places what the letter at `place` stands for. It may repeat a goal. */
bool fr_endpoints_mark_letter(FrMaze *maze, FrPoint at, const FrSource *source, const char *place,
                              GError **error);

/* For goals that were appended unchecked, since fr_maze_add_goal() looks through all the others. */
void fr_endpoints_drop_repeated_goals(FrMaze *maze);

/* Two gaps are the start and the goal. With one of those marked, a single gap is the other. */
void fr_endpoints_use_gaps(FrMaze *maze, FrBorder border, FrContents *contents);

/* The same, for a maze whose outer wall is made of cells. */
void fr_endpoints_find_openings(FrMaze *maze, FrContents *contents);

/* What is not marked: the start is at the bottom left, and the centre cells are the goals. */
void fr_endpoints_follow_micromouse(FrMaze *maze, FrContents *contents);

/* For thin walls: the gaps, or the micromouse rules if there are none. */
void fr_endpoints_settle_thin(FrMaze *maze, FrGapFunc is_gap, const void *data,
                              FrContents *contents);

void fr_endpoints_apply_hints(FrMaze *maze, const FrReadHints *hints);
