/* What the puzzle's and the maze's halves of the window share: the panes, the solver and its Solve
 * button, the result line, the inspector and the timeline. A subclass owns a document, and sets the
 * properties "settings" and "content" to its own widgets.
 *
 * Properties: show-settings, show-inspector, and (read-only) can-undo, can-redo, solving.
 * Signal: "edited", after each change to the document. */
#pragma once

#include "formats/contents.h"
#include "run/playback.h"
#include "ui/solver-panel.h"
#include "ui/widgets/canvas.h"

#define FR_TYPE_PAGE (fr_page_get_type())
G_DECLARE_DERIVABLE_TYPE(FrPage, fr_page, FR, PAGE, AdwBin)

struct _FrPageClass {
  AdwBinClass parent_class;
  FrDomain domain;

  /* The document as it stands: what is solved and saved. */
  FrProblem *(*dup_problem)(FrPage *self);

  /* Optional. Solve was asked for: a chance to tidy up, or to refuse having said why. */
  bool (*prepare_to_solve)(FrPage *self);

  /* Each replaces the document, as one step that can be undone. `load` takes what it keeps. */
  void (*start_new)(FrPage *self);
  void (*load)(FrPage *self, FrContents *contents);

  void (*undo)(FrPage *self);
  void (*redo)(FrPage *self);

  /* The document as it stands is safe in a file, and is no longer "modified". */
  void (*mark_saved)(FrPage *self);

  void (*copy)(FrPage *self);

  /* Optional. True if it has dealt with pasted text; otherwise that is read as a file would be. */
  bool (*paste_text)(FrPage *self, const char *text);
};

typedef struct {
  bool can_undo, can_redo;
  bool modified;    /* it holds work that closing would lose */
  uint64_t lineage; /* another number when Open, Generate or Undo brings an unrelated document */
} FrDocumentState;

/* For subclasses: call after each finished change, and once from constructed(). It does not touch
 * the timeline: clear a run that the change outdates with fr_playback_clear(). */
void fr_page_document_changed(FrPage *self, FrDocumentState state);

/* For subclasses: the canvas in the content. It has the zoom keys, and the page's focus. */
void fr_page_set_canvas(FrPage *self, FrCanvas *canvas);

/* The result line while no run is shown. Plain text; `detail` may be NULL. */
void fr_page_set_status(FrPage *self, const char *headline, const char *detail);

/* A button beside the result line, which is there only while its action is enabled. */
void fr_page_add_offer(FrPage *self, const char *label, const char *action);

/* Shows a widget in place of the result line and the content, or NULL to have those back. */
void fr_page_set_cover(FrPage *self, GtkWidget *cover);

/* Shows a widget above the settings, or NULL to take it away. */
void fr_page_set_extra_settings(FrPage *self, GtkWidget *widget);

/* A passing message, in plain text. Widgets in the page can use fr_notify_from() instead. */
void fr_page_notify(FrPage *self, const char *message);

FrDocumentState fr_page_get_document_state(FrPage *self);
FrDomain fr_page_get_domain(FrPage *self);
FrPlayback *fr_page_get_playback(FrPage *self);
FrSolverPanel *fr_page_get_solver_panel(FrPage *self);
FrProblem *fr_page_dup_problem(FrPage *self);

/* See fr_inspector_record_view(). */
cairo_surface_t *fr_page_record_inspector(FrPage *self);

/* Runs the chosen solver on the document, and shows it. */
void fr_page_solve(FrPage *self);
void fr_page_stop(FrPage *self);

/* See fr_timeline_handle_key(). */
bool fr_page_handle_timeline_key(FrPage *self, guint key, GdkModifierType modifiers);
