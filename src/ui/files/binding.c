#include "ui/files/binding.h"

#include "ui/wiring.h"

#include <glib/gi18n.h>

struct _FrBinding {
  GObject parent_instance;

  FrPage *page;
  FrOrigin origin;
  FrProblem *original; /* what was in `origin`; NULL if there is none */
  uint64_t lineage;    /* of that */
  bool is_detached;    /* from `origin` */
  bool is_restored;    /* from a draft, and not saved since */
  FrDraft *draft;
};

G_DEFINE_FINAL_TYPE(FrBinding, fr_binding, G_TYPE_OBJECT)

static guint changed_signal;

char *fr_file_dup_name(GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  return g_filename_display_name(name ? name : "");
}

static bool are_equal(const FrProblem *a, const FrProblem *b) {
  if (a->domain == FR_DOMAIN_MAZE)
    return fr_maze_equal(a->maze, b->maze);
  return fr_board_equal(a->puzzle.start, b->puzzle.start) &&
         fr_board_equal(a->puzzle.goal, b->puzzle.goal);
}

/* A maze is the same one wherever its start and goals are, and a board whatever its goal. */
static bool are_alike(const FrProblem *a, const FrProblem *b) {
  if (a->domain == FR_DOMAIN_PUZZLE)
    return fr_board_equal(a->puzzle.start, b->puzzle.start);
  return fr_maze_cells_equal(a->maze, b->maze);
}

/* Save may put over the file only what came from it, or that with the user's edits. */
static void refresh(FrBinding *self) {
  g_autoptr(FrProblem) problem = fr_page_dup_problem(self->page);
  const FrDocumentState state = fr_page_get_document_state(self->page);
  const bool is_edited_original = state.modified && state.lineage == self->lineage;
  self->is_detached = self->original && !is_edited_original && !are_alike(problem, self->original);
  fr_draft_update(self->draft, fr_binding_has_unsaved_work(self) ? problem : NULL,
                  fr_binding_get_origin(self));
  g_signal_emit(self, changed_signal, 0);
}

static void forget_origin(FrBinding *self) {
  fr_origin_clear(&self->origin);
  g_clear_pointer(&self->original, fr_problem_unref);
  self->is_detached = self->is_restored = false;
}

static void set_origin(FrBinding *self, FrOrigin origin, FrProblem *original, uint64_t lineage) {
  const FrOrigin copy = fr_origin_copy(origin);
  forget_origin(self);
  self->origin = copy;
  self->original = fr_problem_ref(original);
  self->lineage = lineage;
}

FrBinding *fr_binding_of(FrPage *page) {
  FrBinding *self = g_object_get_data(G_OBJECT(page), "binding");
  if (self)
    return self;
  self = g_object_new(FR_TYPE_BINDING, NULL);
  self->page = page;
  g_object_set_data_full(G_OBJECT(page), "binding", self, g_object_unref);
  fr_listen(self, page, "edited", refresh);
  return self;
}

FrOrigin fr_binding_get_origin(FrBinding *self) {
  return self->is_detached ? (FrOrigin){0} : self->origin;
}

char *fr_binding_dup_name(FrBinding *self) {
  GFile *file = fr_binding_get_origin(self).file;
  if (file)
    return fr_file_dup_name(file);
  return g_strdup(fr_page_get_domain(self->page) == FR_DOMAIN_MAZE ? _("Untitled maze")
                                                                   : _("Untitled puzzle"));
}

char *fr_binding_dup_stem(FrBinding *self) {
  char *name = fr_binding_dup_name(self);
  char *dot = strrchr(name, '.');
  if (dot && dot > name)
    *dot = '\0';
  return name;
}

GFile *fr_binding_dup_folder(FrBinding *self) {
  GFile *file = fr_binding_get_origin(self).file;
  return file ? g_file_get_parent(file) : NULL;
}

bool fr_binding_has_unsaved_work(FrBinding *self) {
  return self->is_restored || fr_page_get_document_state(self->page).modified;
}

void fr_binding_replace(FrBinding *self, FrContents *contents, FrOrigin origin) {
  const FrPageClass *klass = FR_PAGE_GET_CLASS(self->page);
  forget_origin(self);
  if (contents)
    klass->load(self->page, contents);
  else
    klass->start_new(self->page);
  g_autoptr(FrProblem) problem = fr_page_dup_problem(self->page);
  set_origin(self, origin, problem, fr_page_get_document_state(self->page).lineage);
  klass->mark_saved(self->page);
}

void fr_binding_restore(FrBinding *self, FrContents *contents, FrDraft *draft) {
  g_auto(FrOrigin) origin = fr_draft_dup_origin(draft);
  fr_binding_replace(self, contents, origin);
  fr_draft_unref(self->draft);
  self->draft = draft;
  self->is_restored = true;
  refresh(self);
}

void fr_binding_note_saved(FrBinding *self, FrProblem *saved, uint64_t lineage, FrOrigin origin) {
  g_autoptr(FrProblem) problem = fr_page_dup_problem(self->page);
  set_origin(self, origin, saved, lineage);
  if (are_equal(problem, saved))
    FR_PAGE_GET_CLASS(self->page)->mark_saved(self->page);
  else
    refresh(self);
}

void fr_binding_discard_draft(FrBinding *self) {
  fr_draft_update(self->draft, NULL, (FrOrigin){0});
}

static void fr_binding_finalize(GObject *object) {
  FrBinding *self = FR_BINDING(object);
  forget_origin(self);
  fr_draft_unref(self->draft);
  G_OBJECT_CLASS(fr_binding_parent_class)->finalize(object);
}

static void fr_binding_class_init(FrBindingClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_binding_finalize;
  changed_signal = g_signal_new("changed", FR_TYPE_BINDING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void fr_binding_init(FrBinding *self) {
  self->draft = fr_draft_new();
}
