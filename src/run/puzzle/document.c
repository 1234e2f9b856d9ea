#include "run/puzzle/document.h"

#include "puzzle/notation.h"
#include "puzzle/scramble.h"

#include <string.h>

#define HISTORY_BYTES (64 << 20)
#define FIRST_SIDE 4

struct _FrPuzzleDocument {
  GObject parent_instance;

  GArray *history; /* FrPuzzleState, the oldest first */
  guint current;
  size_t history_bytes;
  bool adjusting_scramble;
  uint32_t last_edition, saved_edition, last_lineage;
};

G_DEFINE_FINAL_TYPE(FrPuzzleDocument, fr_puzzle_document, G_TYPE_OBJECT)

static guint changed_signal;

static FrPuzzleState *state_at(const FrPuzzleDocument *self, guint index) {
  return &g_array_index(self->history, FrPuzzleState, index);
}

const FrPuzzleState *fr_puzzle_document_get_state(FrPuzzleDocument *self) {
  return state_at(self, self->current);
}

static FrPuzzle current_puzzle(const FrPuzzleDocument *self) {
  return state_at(self, self->current)->problem->puzzle;
}

static uint32_t count_moves(const FrPuzzleState *state) {
  return state->moves ? state->moves->length : 0;
}

static size_t weigh(const FrPuzzleState *state) {
  return sizeof *state + 2 * sizeof(FrTile) * (size_t)state->problem->puzzle.start->n_cells +
         count_moves(state);
}

static void clear_state(void *data) {
  FrPuzzleState *state = data;
  fr_problem_unref(state->problem);
  g_clear_pointer(&state->moves, fr_path_unref);
}

static void forget(FrPuzzleDocument *self, guint index) {
  self->history_bytes -= weigh(state_at(self, index));
  g_array_remove_index(self->history, index);
}

/* Takes what `state` points to, and puts it in the history at `index`, as its last step. */
static void store(FrPuzzleDocument *self, guint index, FrPuzzleState state) {
  while (self->history->len > index)
    forget(self, self->history->len - 1);
  if (state.lineage == 0)
    state.lineage = ++self->last_lineage;
  g_array_append_val(self->history, state);
  self->history_bytes += weigh(&state);
  while (self->history_bytes > HISTORY_BYTES && self->history->len > 2)
    forget(self, 0);
  self->current = self->history->len - 1;
}

static void announce(FrPuzzleDocument *self, uint32_t slid_from) {
  self->adjusting_scramble = false;
  g_signal_emit(self, changed_signal, 0, slid_from);
}

static void commit(FrPuzzleDocument *self, FrPuzzleState state, uint32_t slid_from) {
  store(self, self->current + 1, state);
  announce(self, slid_from);
}

static FrPuzzleState scrambled_state(const FrBoard *goal, FrScrambleRecipe recipe) {
  FrRandom random = fr_random_from_seed(recipe.seed);
  g_autoptr(FrBoard) board = fr_scramble(goal, recipe.steps, &random);
  return (FrPuzzleState){fr_problem_new_puzzle((FrPuzzle){board, goal}), recipe, .scrambled = true};
}

/* The current state without its moves, and with these boards. */
static FrPuzzleState derive_state(const FrPuzzleDocument *self, FrPuzzle puzzle) {
  const FrPuzzleState *state = state_at(self, self->current);
  const FrPuzzle old = state->problem->puzzle;
  const bool same_start = fr_board_equal(puzzle.start, old.start);
  const bool same = same_start && fr_board_equal(puzzle.goal, old.goal);
  return (FrPuzzleState){
      .problem = same ? fr_problem_ref(state->problem) : fr_problem_new_puzzle(puzzle),
      .recipe = state->recipe,
      .scrambled = same && state->scrambled,
      .edition = state->edition,
      .lineage = same_start ? state->lineage : 0,
  };
}

void fr_puzzle_document_scramble(FrPuzzleDocument *self, FrScrambleRecipe recipe) {
  const bool same_seed = recipe.seed == fr_puzzle_document_get_state(self)->recipe.seed;
  const guint index = self->adjusting_scramble && same_seed ? self->current : self->current + 1;
  store(self, index, scrambled_state(current_puzzle(self).goal, recipe));
  announce(self, 0);
  self->adjusting_scramble = same_seed;
}

static FrBoard *adapt_goal(const FrBoard *goal, int32_t width, int32_t height) {
  if (goal->width == width && goal->height == height)
    return fr_board_copy(goal);
  const FrGoalKind kind = fr_goal_identify(goal);
  return fr_goal_new(kind == FR_GOAL_CUSTOM ? FR_GOAL_BLANK_LAST : kind, width, height);
}

void fr_puzzle_document_resize(FrPuzzleDocument *self, int32_t width, int32_t height) {
  g_autoptr(FrBoard) goal = adapt_goal(current_puzzle(self).goal, width, height);
  commit(self, scrambled_state(goal, fr_puzzle_document_get_state(self)->recipe), 0);
}

void fr_puzzle_document_choose_goal(FrPuzzleDocument *self, FrGoalKind preset) {
  const FrPuzzleState *state = fr_puzzle_document_get_state(self);
  const FrBoard *board = state->problem->puzzle.start;
  g_autoptr(FrBoard) goal = fr_goal_new(preset, board->width, board->height);
  commit(self,
         state->scrambled ? scrambled_state(goal, state->recipe)
                          : derive_state(self, (FrPuzzle){board, goal}),
         0);
}

void fr_puzzle_document_load(FrPuzzleDocument *self, const FrBoard *board, const FrBoard *goal) {
  g_autoptr(FrBoard) kept = adapt_goal(current_puzzle(self).goal, board->width, board->height);
  FrPuzzleState state = derive_state(self, (FrPuzzle){board, goal ? goal : kept});
  state.edition = 0;
  commit(self, state, 0);
}

void fr_puzzle_document_swap(FrPuzzleDocument *self, FrPuzzlePart part, FrSwap swap) {
  FrPuzzle puzzle = current_puzzle(self);
  const FrBoard **target = part == FR_PUZZLE_PART_GOAL ? &puzzle.goal : &puzzle.start;
  g_autoptr(FrBoard) changed = fr_board_copy(*target);
  fr_board_swap(changed, swap.a, swap.b);
  *target = changed;
  FrPuzzleState state = derive_state(self, puzzle);
  state.edition = ++self->last_edition;
  state.lineage = fr_puzzle_document_get_state(self)->lineage;
  commit(self, state, 0);
}

void fr_puzzle_document_start_from(FrPuzzleDocument *self, const FrBoard *board) {
  commit(self, derive_state(self, (FrPuzzle){board, current_puzzle(self).goal}), 0);
}

bool fr_puzzle_document_slide(FrPuzzleDocument *self, const FrBoard *board, uint32_t n_kept,
                              int32_t cell) {
  FrDirection move = FR_DIRECTION_UP;
  const uint32_t n_slid = fr_moves_to_slide(board, cell, &move);
  FrPath *moves = n_slid > 0 ? fr_path_new(NULL, n_kept + n_slid) : NULL;
  if (!moves)
    return false;
  if (n_kept > 0)
    memcpy(moves->moves, fr_puzzle_document_get_state(self)->moves->moves, n_kept);
  memset(moves->moves + n_kept, (int)move, n_slid);

  const FrPuzzle puzzle = current_puzzle(self);
  FrPuzzleState state = derive_state(self, n_kept > 0 ? puzzle : (FrPuzzle){board, puzzle.goal});
  state.moves = moves;
  commit(self, state, n_kept);
  return true;
}

void fr_puzzle_document_paste_moves(FrPuzzleDocument *self, const FrBoard *board, FrPath *moves) {
  FrPuzzleState state = derive_state(self, (FrPuzzle){board, current_puzzle(self).goal});
  state.moves = fr_path_ref(moves);
  state.pasted = true;
  commit(self, state, 0);
}

bool fr_puzzle_document_can_undo(FrPuzzleDocument *self) {
  return self->current > 0;
}

bool fr_puzzle_document_can_redo(FrPuzzleDocument *self) {
  return self->current + 1 < self->history->len;
}

static void go_to(FrPuzzleDocument *self, guint index) {
  self->current = index;
  announce(self, count_moves(state_at(self, index)));
}

void fr_puzzle_document_undo(FrPuzzleDocument *self) {
  if (fr_puzzle_document_can_undo(self))
    go_to(self, self->current - 1);
}

void fr_puzzle_document_redo(FrPuzzleDocument *self) {
  if (fr_puzzle_document_can_redo(self))
    go_to(self, self->current + 1);
}

bool fr_puzzle_document_is_modified(FrPuzzleDocument *self) {
  const uint32_t edition = fr_puzzle_document_get_state(self)->edition;
  return edition != 0 && edition != self->saved_edition;
}

void fr_puzzle_document_mark_saved(FrPuzzleDocument *self) {
  self->saved_edition = fr_puzzle_document_get_state(self)->edition;
}

FrPuzzleDocument *fr_puzzle_document_new(FrScrambleRecipe recipe) {
  FrPuzzleDocument *self = g_object_new(FR_TYPE_PUZZLE_DOCUMENT, NULL);
  g_autoptr(FrBoard) goal = fr_goal_new(FR_GOAL_BLANK_LAST, FIRST_SIDE, FIRST_SIDE);
  store(self, 0, scrambled_state(goal, recipe));
  return self;
}

static void fr_puzzle_document_finalize(GObject *object) {
  g_array_unref(FR_PUZZLE_DOCUMENT(object)->history);
  G_OBJECT_CLASS(fr_puzzle_document_parent_class)->finalize(object);
}

static void fr_puzzle_document_class_init(FrPuzzleDocumentClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = fr_puzzle_document_finalize;
  changed_signal = g_signal_new("changed", FR_TYPE_PUZZLE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void fr_puzzle_document_init(FrPuzzleDocument *self) {
  self->history = g_array_new(FALSE, FALSE, sizeof(FrPuzzleState));
  g_array_set_clear_func(self->history, clear_state);
}
