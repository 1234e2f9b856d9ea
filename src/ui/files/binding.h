/* What ties a page's document to a file: its name, where Save writes, and its draft. */
#pragma once

#include "ui/files/draft.h"
#include "ui/page.h"

/* It lives as long as its page. Signal: "changed". */
#define FR_TYPE_BINDING (fr_binding_get_type())
G_DECLARE_FINAL_TYPE(FrBinding, fr_binding, FR, BINDING, GObject)

FrBinding *fr_binding_of(FrPage *page);

/* Empty while the page shows something that did not come from there, such as a generated maze. */
FrOrigin fr_binding_get_origin(FrBinding *self);

/* The file's name, or "Untitled maze". */
char *fr_binding_dup_name(FrBinding *self);

/* The same, without its extension. */
char *fr_binding_dup_stem(FrBinding *self);

/* The file's folder, or NULL. */
GFile *fr_binding_dup_folder(FrBinding *self);

bool fr_binding_has_unsaved_work(FrBinding *self);

/* Replaces the document with `contents`, or with a new one for NULL. Copies `origin`. */
void fr_binding_replace(FrBinding *self, FrContents *contents, FrOrigin origin);

/* Puts a draft on the page, as unsaved work, and takes its place on disk. */
void fr_binding_restore(FrBinding *self, FrContents *contents, FrDraft *draft);

/* `saved`, which the page held a moment ago with this lineage, is now whole in `origin`. */
void fr_binding_note_saved(FrBinding *self, FrProblem *saved, uint64_t lineage, FrOrigin origin);

/* The user is closing the window, and has saved whatever is wanted. */
void fr_binding_discard_draft(FrBinding *self);

/* For showing: valid UTF-8. */
char *fr_file_dup_name(GFile *file);
