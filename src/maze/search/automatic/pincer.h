/* Automatic's method for a maze that is being edited: a wave from each end, both kept between
 * queries, and spread until they meet.
 *
 * An edit takes each wave back to just before it reached the changed cells. No cell is nearer to
 * both ends together than the path is long, so what is left of them still nearly meets, wherever
 * the brush is and whatever it paints. */
#pragma once

#include "maze/search/automatic/effort.h"
#include "maze/solvers.h"

typedef struct FrPincer FrPincer;

FrPincer *fr_pincer_new(void);
void fr_pincer_free(FrPincer *pincer);

/* False if it needs too much of the search's memory. Otherwise `path` is a shortest one, or NULL if
 * there is none or the search's result has a limit. */
bool fr_pincer_find_path(FrPincer *pincer, FrMazeWorkspace *workspace, FrTally *tally,
                         FrPath **path);

/* Spreads both waves as far as they go, so that either end can move, or an edit begin, anywhere. */
void fr_pincer_look_ahead(FrPincer *pincer, FrMazeWorkspace *workspace, FrTally *tally);
