/* The shape of a run, drawn behind the timeline: a value for each step, and the trace's marks. */
#pragma once

#include "render/drawing.h"
#include "run/moment.h"

/* What the plot of the moment's track shows (translated, static), or NULL if it has none. */
const char *fr_plot_title(const FrMoment *moment);

/* Fills the box from the origin. `length` is the track's. */
void fr_plot_paint(cairo_t *cr, const FrMoment *moment, uint32_t length, double width,
                   double height, const FrTheme *theme);
