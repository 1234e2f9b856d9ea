#include "run/puzzle/coach.h"

#include "puzzle/solvers.h"
#include "run/run.h"

/* A player will not wait long for a proof. */
#define PATIENCE_SECONDS 1

/* One click slides at most a row, so a player who follows the plan is found within that. */
#define LOOKAHEAD FR_BOARD_MAX_SIDE

struct _FrCoach {
  GObject parent_instance;
  FrRun *run;
  FrBoard *board; /* where the plan leads after `n_played` moves */
  uint32_t n_played;
};

G_DEFINE_FINAL_TYPE(FrCoach, fr_coach, G_TYPE_OBJECT)

static guint ready_signal;

static bool catch_up(FrCoach *self, FrPuzzle puzzle) {
  if (!self->run || !fr_board_equal(puzzle.goal, fr_run_get_job(self->run)->problem->puzzle.goal))
    return false;
  const FrResult *result = fr_run_get_result(self->run);
  const FrPath *plan = result ? result->path : NULL;
  const uint32_t last = plan ? MIN(plan->length, self->n_played + LOOKAHEAD) : 0;
  while (!fr_board_equal(self->board, puzzle.start)) {
    if (!plan || self->n_played == last)
      return false;
    fr_board_move(self->board, plan->moves[self->n_played++]);
  }
  return true;
}

static void on_run_finished(FrCoach *self) {
  g_signal_emit(self, ready_signal, 0);
}

static void start_search(FrCoach *self, FrPuzzle puzzle) {
  g_autoptr(FrProblem) problem = fr_problem_new_puzzle(puzzle);
  FrJob job = {problem, fr_solver_named(FR_DOMAIN_PUZZLE, "auto")};
  if (puzzle.start->n_cells > FR_ALWAYS_PROVEN_CELLS)
    job.solver.limits.seconds = PATIENCE_SECONDS;
  fr_coach_dismiss(self);
  self->board = fr_board_copy(puzzle.start);
  self->run = fr_run_start(&job, 0);
  g_signal_connect_swapped(self->run, "finished", G_CALLBACK(on_run_finished), self);
}

bool fr_coach_advise(FrCoach *self, FrPuzzle puzzle, FrAdvice *advice) {
  if (!catch_up(self, puzzle))
    start_search(self, puzzle);
  const FrResult *result = fr_run_get_result(self->run);
  if (!result)
    return false;

  *advice = (FrAdvice){.found = result->status == FR_STATUS_SOLVED};
  if (!advice->found)
    return true;
  advice->distance = result->path->length - self->n_played;
  advice->exact =
      result->optimal || advice->distance == fr_board_manhattan(puzzle.start, puzzle.goal);
  if (advice->distance > 0)
    advice->move = result->path->moves[self->n_played];
  return true;
}

void fr_coach_dismiss(FrCoach *self) {
  fr_run_abandon(&self->run, self);
  g_clear_pointer(&self->board, fr_board_free);
  self->n_played = 0;
}

FrCoach *fr_coach_new(void) {
  return g_object_new(FR_TYPE_COACH, NULL);
}

static void fr_coach_finalize(GObject *object) {
  fr_coach_dismiss(FR_COACH(object));
  G_OBJECT_CLASS(fr_coach_parent_class)->finalize(object);
}

static void fr_coach_class_init(FrCoachClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_coach_finalize;
  ready_signal =
      g_signal_new("ready", FR_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fr_coach_init(FrCoach *self) {}
