/* Draws a race's entries side by side, each under its name and how far it has got. */
#pragma once

#include "render/drawing.h"
#include "run/compare/race.h"

typedef struct FrRacePainter FrRacePainter;

/* It takes a reference to the race. */
FrRacePainter *fr_race_painter_new(FrRace *race);
void fr_race_painter_free(FrRacePainter *painter);

/* In a box at the origin. Paints no background. */
void fr_race_paint(FrRacePainter *painter, cairo_t *cr, uint32_t expansions, double width,
                   double height, const FrTheme *theme);
