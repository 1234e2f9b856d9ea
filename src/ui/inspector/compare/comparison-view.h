/* What a race and a study share in the middle of the page: a heading with Stop, Save and Close, a
 * picture, and a table under it.
 *
 * Signal: "closed", when the user is done with it. */
#pragma once

#include "render/drawing.h"
#include "run/compare/scoreboard.h"

#include <adwaita.h>

#define FR_TYPE_COMPARISON_VIEW (fr_comparison_view_get_type())
G_DECLARE_DERIVABLE_TYPE(FrComparisonView, fr_comparison_view, FR, COMPARISON_VIEW, AdwBin)

struct _FrComparisonViewClass {
  AdwBinClass parent_class;

  void (*paint)(FrComparisonView *self, cairo_t *cr, double width, double height,
                const FrTheme *theme);
  char *(*to_csv)(FrComparisonView *self);

  /* It may have ended already. */
  void (*stop)(FrComparisonView *self);

  const char *csv_name;
};

/* For subclasses. `control` goes in the heading, and may be NULL. */
void fr_comparison_view_set_heading(FrComparisonView *self, const char *title, GtkWidget *control);

/* For subclasses. Takes the table. The comparison has ended once `progress` is 1. */
void fr_comparison_view_show(FrComparisonView *self, FrScoreboard *table, double progress);

void fr_comparison_view_redraw_picture(FrComparisonView *self);

/* The picture over the table, as a bounded recording. */
cairo_surface_t *fr_comparison_view_record(FrComparisonView *self);

void fr_comparison_view_stop(FrComparisonView *self);
