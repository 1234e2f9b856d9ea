#include "bench/optimal/board-set.h"

#include "formats/batch.h"
#include "puzzle/scramble.h"
#include "support/corpus.h"

static BoardSet make_empty(void) {
  return (BoardSet){NULL, g_ptr_array_new_with_free_func((GDestroyNotify)fr_board_free),
                    g_array_new(false, true, sizeof(uint32_t))};
}

BoardSet board_set_load(const char *name, FrGoalKind goal) {
  BoardSet set = make_empty();
  g_autofree char *relative = g_strdup_printf("puzzles/%s.txt", name);
  g_autofree char *path = fr_corpus_find(relative);
  g_autofree char *text = NULL;
  if (!path || !g_file_get_contents(path, &text, NULL, NULL)) {
    g_print("The corpus has no %s.\n", relative);
    return set;
  }

  g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(FrBatch) batch = fr_batch_new(bytes, NULL);
  while (fr_batch_next(batch)) {
    const char *comment = strchr(lines[fr_batch_line(batch) - 1], '#');
    const uint32_t listed = comment ? (uint32_t)g_ascii_strtoull(comment + 1, NULL, 10) : 0;
    g_array_append_val(set.listed, listed);
    g_ptr_array_add(set.boards, fr_batch_read(batch, NULL));
  }
  const FrBoard *first = set.boards->pdata[0];
  set.goal = fr_goal_new(goal, first->width, first->height);
  return set;
}

BoardSet board_set_draw(int32_t side, uint32_t count, FrGoalKind goal, uint64_t seed) {
  BoardSet set = make_empty();
  set.goal = fr_goal_new(goal, side, side);
  FrRandom random = fr_random_from_seed(seed);
  for (uint32_t i = 0; i < count; i++)
    g_ptr_array_add(set.boards, fr_scramble(set.goal, FR_SCRAMBLE_FULLY_RANDOM, &random));
  g_array_set_size(set.listed, count);
  return set;
}

void board_set_clear(BoardSet *set) {
  fr_board_free(set->goal);
  g_ptr_array_unref(set->boards);
  g_array_unref(set->listed);
}

void board_set_keep(BoardSet *set, const uint32_t *numbers) {
  for (uint32_t number = 1, index = 0; index < set->boards->len; number++) {
    if (number == *numbers) {
      numbers++;
      index++;
    } else {
      g_ptr_array_remove_index(set->boards, index);
      g_array_remove_index(set->listed, index);
    }
  }
}

char *board_set_to_string(const BoardSet *set) {
  GString *text = g_string_new(NULL);
  for (uint32_t i = 0; i < set->boards->len; i++) {
    g_autofree char *line = fr_board_to_string(set->boards->pdata[i]);
    g_string_append_printf(text, "%s\n", line);
  }
  return g_string_free(text, false);
}

Totals board_set_solve(const BoardSet *set, FrSolver solver, bool recording) {
  Totals totals = {0};
  for (uint32_t i = 0; i < set->boards->len; i++) {
    g_autoptr(FrBoard) board = fr_board_copy(set->boards->pdata[i]);
    g_autoptr(FrProblem) problem = fr_problem_new_puzzle((FrPuzzle){board, set->goal});
    g_autoptr(FrTrace) trace = recording ? fr_trace_new(fr_trace_cap_for(solver.limits)) : NULL;
    g_auto(FrResult) result = fr_solve(&(FrJob){problem, solver, .trace = trace}, NULL);
    const uint32_t listed = g_array_index(set->listed, uint32_t, i);
    totals.manhattan += fr_board_manhattan(board, set->goal);

    g_assert_nonnull(result.path);
    g_assert_cmpuint(fr_board_play(board, result.path->moves, result.path->length), ==,
                     result.path->length);
    g_assert_true(fr_board_equal(board, set->goal));
    g_assert_true(listed == 0 || result.lower_bound <= listed);
    totals.length += result.path->length;
    totals.listed += listed;
    totals.generated += result.generated;
    totals.seconds += result.seconds;
    totals.slowest = MAX(totals.slowest, result.seconds);
    totals.peak_bytes += result.peak_bytes;
  }
  return totals;
}
