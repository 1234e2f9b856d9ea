/* The puzzle that the user is working on, with its undo history.
 *
 * Each function that changes it makes one step of that history, and emits "changed" with the number
 * of moves from which a move by hand has just slid. */
#pragma once

#include "puzzle/goal.h"
#include "puzzle/solvability.h"
#include "run/problem.h"
#include "search/path.h"

#include <glib-object.h>

#define FR_TYPE_PUZZLE_DOCUMENT (fr_puzzle_document_get_type())
G_DECLARE_FINAL_TYPE(FrPuzzleDocument, fr_puzzle_document, FR, PUZZLE_DOCUMENT, GObject)

typedef struct {
  uint32_t steps; /* or FR_SCRAMBLE_FULLY_RANDOM */
  uint32_t seed;
} FrScrambleRecipe;

typedef struct {
  FrProblem *problem;
  FrScrambleRecipe recipe; /* the last one used */
  bool scrambled;          /* the recipe gives this very board */
  FrPath *moves;           /* from the problem's start; NULL if there are none */
  bool pasted;             /* the moves were not played by hand */
  uint32_t edition;        /* tells one hand-made board from another; 0 if it is not hand-made */
  uint32_t lineage;        /* the same for boards that were made from one another by editing */
} FrPuzzleState;

typedef enum {
  FR_PUZZLE_PART_BOARD,
  FR_PUZZLE_PART_GOAL,
} FrPuzzlePart;

/* A scrambled 15-puzzle. */
FrPuzzleDocument *fr_puzzle_document_new(FrScrambleRecipe recipe);

/* Valid until the next change. */
const FrPuzzleState *fr_puzzle_document_get_state(FrPuzzleDocument *self);

/* A run of scrambles with one seed, as a slider makes, is undone at once. */
void fr_puzzle_document_scramble(FrPuzzleDocument *self, FrScrambleRecipe recipe);

/* Scrambles a board of the new size. A custom goal gives way to the usual one. */
void fr_puzzle_document_resize(FrPuzzleDocument *self, int32_t width, int32_t height);

/* A scramble is made again for the new goal; any other board stays as it is. */
void fr_puzzle_document_choose_goal(FrPuzzleDocument *self, FrGoalKind preset);

/* Copies both. Without a goal, the present one is kept as far as the size allows. */
void fr_puzzle_document_load(FrPuzzleDocument *self, const FrBoard *board, const FrBoard *goal);

void fr_puzzle_document_swap(FrPuzzleDocument *self, FrPuzzlePart part, FrSwap swap);

/* Drops the moves, and makes `board`, which they or a solver have led to, the start. */
void fr_puzzle_document_start_from(FrPuzzleDocument *self, const FrBoard *board);

/* Slides the tile in `cell` of `board`, with those between it and the blank. If `board` is where
 * the first `n_kept` moves by hand lead, the game goes on from them; with 0, one starts from it.
 * False if the tile is not in line with the blank. */
bool fr_puzzle_document_slide(FrPuzzleDocument *self, const FrBoard *board, uint32_t n_kept,
                              int32_t cell);

/* `moves` are legal from `board`, which becomes the start. */
void fr_puzzle_document_paste_moves(FrPuzzleDocument *self, const FrBoard *board, FrPath *moves);

bool fr_puzzle_document_can_undo(FrPuzzleDocument *self);
bool fr_puzzle_document_can_redo(FrPuzzleDocument *self);
void fr_puzzle_document_undo(FrPuzzleDocument *self);
void fr_puzzle_document_redo(FrPuzzleDocument *self);

/* Whether it is hand-made, and not yet saved. */
bool fr_puzzle_document_is_modified(FrPuzzleDocument *self);
void fr_puzzle_document_mark_saved(FrPuzzleDocument *self);
