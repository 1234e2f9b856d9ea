/* One of the inspector's tabs. It follows the page's timeline only while it can be seen. */
#pragma once

#include "run/inspect/lens.h"
#include "ui/page.h"

#define FR_TYPE_TAB (fr_tab_get_type())
G_DECLARE_DERIVABLE_TYPE(FrTab, fr_tab, FR, TAB, AdwBin)

struct _FrTabClass {
  AdwBinClass parent_class;

  /* Optional. The page is known from now on. */
  void (*attach)(FrTab *self, FrPage *page);

  /* The timeline shows something else: let go of all that was borrowed from it. */
  void (*forget)(FrTab *self);

  /* Optional. Shows the lens's moment. The lens lasts as long as the tab. */
  void (*refresh)(FrTab *self, FrLens *lens);

  /* Optional. See fr_inspector_record_view(). */
  cairo_surface_t *(*record_view)(FrTab *self);
};

/* `type` is a subclass. The page outlives the tab. */
FrTab *fr_tab_new(GType type, FrPage *page);

FrPage *fr_tab_get_page(FrTab *self);
FrPlayback *fr_tab_get_playback(FrTab *self);
FrLens *fr_tab_get_lens(FrTab *self);

/* For a change of the tab's own; those of the timeline need no call. */
void fr_tab_refresh(FrTab *self);

/* Shows a widget in the middle of the page, or NULL to take it away. The tab then follows the
 * timeline even while it is hidden. */
void fr_tab_set_cover(FrTab *self, GtkWidget *cover);
GtkWidget *fr_tab_get_cover(FrTab *self);

/* Puts the timeline on the lens's step of the search, and shows one node there. */
void fr_tab_select_node(FrTab *self, FrNodeId node);

/* Shows a notice in place of the tab's own widgets, or given a NULL title shows those again. It
 * offers A* if the run is one that keeps no steps. */
void fr_tab_set_notice(FrTab *self, const char *title, const char *text);

/* Whether there are exact steps to look at. If not, a notice says why, or else `invitation`. */
bool fr_tab_require_trace(FrTab *self, const char *invitation);
