#include "ui/puzzle/puzzle-offers.h"

#include "ui/wiring.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(FrPuzzleOffers, fr_puzzle_offers, FR, PUZZLE_OFFERS, GSimpleActionGroup)

struct _FrPuzzleOffers {
  GSimpleActionGroup parent_instance;
  FrPage *page; /* which owns these, and the document */
  FrPuzzleDocument *document;
};

G_DEFINE_FINAL_TYPE(FrPuzzleOffers, fr_puzzle_offers, G_TYPE_SIMPLE_ACTION_GROUP)

static FrPuzzle get_puzzle(const FrPuzzleOffers *self) {
  return fr_puzzle_document_get_state(self->document)->problem->puzzle;
}

static void on_document_changed(FrPuzzleOffers *self) {
  const FrPuzzle puzzle = get_puzzle(self);
  bool needs_goal = !fr_puzzle_is_solvable(puzzle);
  fr_enable_action(self, "mend", needs_goal);
  for (FrGoalKind kind = 0; kind < FR_N_GOAL_PRESETS; kind++) {
    g_autoptr(FrBoard) goal = fr_goal_new(kind, puzzle.goal->width, puzzle.goal->height);
    const bool offered = needs_goal && fr_puzzle_is_solvable((FrPuzzle){puzzle.start, goal});
    fr_enable_action(self, fr_goal_kind_name(kind), offered);
    needs_goal = needs_goal && !offered;
  }
}

static void on_playback_changed(FrPuzzleOffers *self, FrPlayback *playback) {
  const FrMoment moment = fr_playback_get_moment(playback);
  fr_enable_action(self, "keep-searching",
                   moment.result && moment.result->path && !moment.result->optimal &&
                       moment.job->solver.algorithm->family == FR_FAMILY_AUTOMATIC);
  fr_enable_action(self, "show-shorter", fr_playback_get_better_path(playback) != NULL);
}

static void mend(GSimpleAction *action, GVariant *parameter, void *data) {
  const FrPuzzleOffers *self = data;
  fr_puzzle_document_swap(self->document, FR_PUZZLE_PART_BOARD,
                          fr_puzzle_find_mending_swap(get_puzzle(self)));
}

static void choose_goal(GSimpleAction *action, GVariant *parameter, void *data) {
  const FrPuzzleOffers *self = data;
  fr_puzzle_document_choose_goal(self->document,
                                 fr_goal_kind_from_name(g_action_get_name(G_ACTION(action))));
}

/* It goes on until the solution is proven shortest, or the user stops it. */
static void keep_searching(GSimpleAction *action, GVariant *parameter, void *data) {
  const FrPuzzleOffers *self = data;
  FrPlayback *playback = fr_page_get_playback(self->page);
  const FrMoment moment = fr_playback_get_moment(playback);
  FrJob job = {moment.problem, fr_solver_panel_get_solver(fr_page_get_solver_panel(self->page)),
               .resume = moment.result};
  job.solver.options.until_proven = true;
  g_autoptr(FrRun) run = fr_run_start(&job, fr_trace_cap_for(job.solver.limits));
  fr_playback_continue_with(playback, run);
}

static void show_shorter(GSimpleAction *action, GVariant *parameter, void *data) {
  const FrPuzzleOffers *self = data;
  fr_playback_show_better_path(fr_page_get_playback(self->page));
}

void fr_puzzle_offers_add(FrPage *page, FrPuzzleDocument *document) {
  static const struct {
    GActionEntry action;
    const char *label;
  } offers[] = {
      {{"mend", mend}, N_("Swap Them")},
      {{"blank-last", choose_goal}, N_("Aim for Blank Last")},
      {{"blank-first", choose_goal}, N_("Aim for Blank First")},
      {{"spiral", choose_goal}, N_("Aim for the Spiral")},
      {{"keep-searching", keep_searching}, N_("Keep Searching")},
      {{"show-shorter", show_shorter}, N_("Show Shorter")},
  };
  g_autoptr(FrPuzzleOffers) self = g_object_new(fr_puzzle_offers_get_type(), NULL);
  self->page = page;
  self->document = document;
  for (size_t i = 0; i < G_N_ELEMENTS(offers); i++) {
    g_autofree char *name = g_strconcat("offers.", offers[i].action.name, NULL);
    g_action_map_add_action_entries(G_ACTION_MAP(self), &offers[i].action, 1, self);
    fr_page_add_offer(page, _(offers[i].label), name);
  }
  gtk_widget_insert_action_group(GTK_WIDGET(page), "offers", G_ACTION_GROUP(self));

  FrPlayback *playback = fr_page_get_playback(page);
  fr_listen(self, document, "changed", on_document_changed);
  fr_listen(self, playback, "changed", on_playback_changed);
  on_document_changed(self);
  on_playback_changed(self, playback);
}

static void fr_puzzle_offers_class_init(FrPuzzleOffersClass *klass) {}

static void fr_puzzle_offers_init(FrPuzzleOffers *self) {}
