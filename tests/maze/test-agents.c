/* What each agent promises beyond a walkable path, which the tests of the catalogue check. */
#include "maze/edit/timed-edits.h"
#include "maze/oracle.h"
#include "search/solving.h"

#define EXAMPLE "RRR#G/##R#R/R#R#R/SRRRR"

typedef struct {
  FrResult result;
  FrTrace *trace;
  FrBeliefs *beliefs;
  uint32_t n_steps;
} Walk;

static void clear_walk(Walk *walk) {
  fr_result_clear(&walk->result);
  fr_trace_free(walk->trace);
  fr_beliefs_free(walk->beliefs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walk, clear_walk)

static Walk run_agent(const char *name, const FrMaze *maze, FrAgentScript script) {
  g_autoptr(FrProblem) problem = fr_problem_new_maze(maze);
  Walk walk = {.trace = fr_trace_new(SIZE_MAX), .beliefs = fr_beliefs_new()};
  walk.result = fr_solve(&(FrJob){problem, fr_solver_named(FR_DOMAIN_MAZE, name), script,
                                  .trace = walk.trace, .beliefs = walk.beliefs},
                         NULL);
  walk.n_steps = fr_trace_count_exact_steps(walk.trace);
  g_assert_cmpuint(walk.n_steps, ==, walk.result.expanded);
  return walk;
}

static int count_rounds(void) {
  return g_test_thorough() ? 3000 : 30;
}

static FrMaze *pick_maze(GRand *rand) {
  const int32_t width = g_rand_int_range(rand, 1, 13);
  return make_random_maze(rand, width, g_rand_int_range(rand, 2, 13));
}

static void test_example(void) {
  g_autoptr(FrMaze) maze = parse_maze(EXAMPLE);
  g_auto(Walk) walk = run_agent("online-dfs", maze, (FrAgentScript){0});
  g_autofree char *letters = spell_path(walk.result.path);
  g_assert_cmpstr(letters, ==, "UDRRUUULLRRDDDRRUUU");
  g_assert_cmpfloat(walk.result.shortest_cost, ==, 7);

  g_autoptr(GString) kinds = g_string_new(NULL);
  for (uint32_t t = 1; t <= walk.n_steps; t++) {
    const FrAgentStep step = fr_beliefs_get_step(walk.beliefs, t);
    g_string_append_c(kinds, step.action == FR_ACTION_STOP ? '.' : step.backward ? '<' : '>');
  }
  g_assert_cmpstr(kinds->str, ==, "><>>>>>>><<<<<>>>>>.");
}

/* So a walk that finds no way has crossed every passage once each way, and ends at the start. */
static void test_crosses_twice_at_most(const void *name) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < count_rounds(); i++) {
    g_autoptr(FrMaze) maze = pick_maze(rand);
    g_auto(Walk) walk = run_agent(name, maze, (FrAgentScript){0});
    g_autofree FrDirectionSet *left_by = g_new0(FrDirectionSet, fr_maze_count_cells(maze));
    FrPoint at = maze->start;
    for (uint32_t t = 0; t < walk.result.path->length; t++) {
      const FrDirection move = walk.result.path->moves[t];
      g_assert_false(fr_direction_set_has(left_by[fr_maze_index(maze, at)], move));
      left_by[fr_maze_index(maze, at)] |= 1U << move;
      at = fr_point_step(at, move);
    }
    if (walk.result.status == FR_STATUS_SOLVED)
      continue;
    g_assert_true(fr_point_equal(at, maze->start));
    g_autofree uint32_t *costs = find_costs(maze, maze->start);
    for (uint32_t cell = 0; cell < fr_maze_count_cells(maze); cell++)
      if (costs[cell] != UNREACHABLE)
        g_assert_cmpuint(left_by[cell], ==, fr_maze_allowed_moves(maze, fr_maze_point(maze, cell)));
  }
}

static void assert_same_steps(const Walk *a, const Walk *b, uint32_t last) {
  for (uint32_t t = 1; t <= last; t++) {
    const FrAgentStep steps[] = {fr_beliefs_get_step(a->beliefs, t),
                                 fr_beliefs_get_step(b->beliefs, t)};
    g_assert_cmpint(steps[0].action, ==, steps[1].action);
    g_assert_true(fr_point_equal(steps[0].to, steps[1].to));
  }
}

/* What it has seen is true, and changing all the rest changes nothing. */
static void test_knows_only_what_it_sensed(const void *name) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int i = 0; i < count_rounds(); i++) {
    g_autoptr(FrMaze) maze = pick_maze(rand);
    g_auto(Walk) walk = run_agent(name, maze, (FrAgentScript){0});
    const uint32_t step = g_rand_int_range(rand, 0, (gint32)walk.n_steps);
    g_autoptr(FrMaze) other = fr_maze_copy(maze);
    for (uint32_t cell = 0; cell < fr_maze_count_cells(maze); cell++) {
      const FrPoint at = fr_maze_point(maze, cell);
      const FrCellBelief belief = fr_beliefs_get_cell(walk.beliefs, at, step);
      g_assert_cmpint(belief.seen, ==, fr_beliefs_first_seen(walk.beliefs, at) <= step);
      if (belief.visited)
        g_assert_cmpuint(belief.moves, ==, fr_maze_allowed_moves(maze, at));
      if (belief.seen)
        g_assert_cmpuint(belief.cost, ==, fr_maze_cost(maze, at));
      else if (!fr_maze_is_goal(maze, at))
        fr_maze_set_cost(other, at, g_rand_int_range(rand, 0, 3));
    }
    g_auto(Walk) other_walk = run_agent(name, other, (FrAgentScript){0});
    assert_same_steps(&walk, &other_walk, step + 1);

    g_auto(FrResult) unwatched = solve_maze(maze, fr_solver_named(FR_DOMAIN_MAZE, name), NULL);
    assert_same_result(&walk.result, &unwatched);
  }
}

/* The maze as the agent takes it to be: what it has not seen is road. */
static FrMaze *draw_map(const FrMaze *maze, const FrBeliefs *beliefs, uint32_t step) {
  FrMaze *map = fr_maze_copy(maze);
  for (uint32_t cell = 0; cell < fr_maze_count_cells(maze); cell++) {
    const FrPoint at = fr_maze_point(maze, cell);
    const FrCellBelief belief = fr_beliefs_get_cell(beliefs, at, step);
    fr_maze_set_cost(map, at, belief.seen ? belief.cost : FR_CELL_ROAD);
    for (FrDirection side = FR_DIRECTION_DOWN; side <= FR_DIRECTION_RIGHT; side++)
      fr_maze_set_thin_wall(map, at, side, fr_direction_set_has(belief.barred, side));
  }
  return map;
}

static void assert_plan_is_shortest(const FrMaze *maze, const Walk *walk, uint32_t step) {
  g_autoptr(FrMaze) map = draw_map(maze, walk->beliefs, step);
  const uint32_t shortest = find_cost_to_goal(map, fr_beliefs_get_step(walk->beliefs, step).to);
  g_autoptr(GArray) plan = fr_beliefs_dup_plan(walk->beliefs, step, UINT32_MAX);
  uint32_t cost = plan->len > 0 ? 0 : UNREACHABLE;
  for (guint i = 1; i < plan->len; i++)
    cost += fr_maze_cost(map, g_array_index(plan, FrPoint, i));
  g_assert_cmpuint(cost, ==, shortest);

  const FrAgentStep next = fr_beliefs_get_step(walk->beliefs, step + 1);
  if (plan->len > 1)
    g_assert_true(fr_point_equal(next.to, g_array_index(plan, FrPoint, 1)));
}

/* Walls, roads, terrain and thin walls, anywhere but on the start and the goals. */
static void scribble(GRand *rand, FrMaze *maze) {
  for (int left = g_rand_int_range(rand, 1, 8); left > 0; left--) {
    const FrPoint at = pick_cell(rand, maze);
    if (g_rand_boolean(rand))
      fr_maze_set_thin_wall(maze, at, g_rand_int_range(rand, 0, 4), g_rand_boolean(rand));
    else if (!fr_maze_is_goal(maze, at) && !fr_point_equal(at, maze->start))
      fr_maze_set_cost(maze, at, g_rand_int_range(rand, 0, 3));
  }
}

static FrAgentScript script_of(const GArray *edits) {
  return (FrAgentScript){(const FrTimedEdit *)edits->data, edits->len};
}

static void test_plans(const void *name) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  for (int i = 0; i < count_rounds(); i++) {
    g_autoptr(FrMaze) maze = pick_maze(rand);
    g_autoptr(FrMaze) edited = fr_maze_copy(maze);
    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(FrTimedEdit));
    for (uint32_t step = 1; i % 2 && step < 20; step += 3) {
      scribble(rand, edited);
      fr_timed_edits_catch_up(edits, maze, edited, step);
    }
    g_auto(Walk) walk = run_agent(name, maze, script_of(edits));
    for (uint32_t step = 0; step < walk.n_steps; step++)
      assert_plan_is_shortest(maze, &walk, step);
  }
}

/* Each move was possible when it was made, and the verdict is true of the maze as it then was. */
static void check_edited_walk(const char *name, const FrMaze *maze, FrAgentScript script,
                              const Walk *walk) {
  for (uint32_t t = 1; t <= walk->n_steps; t++) {
    const FrAgentStep step = fr_beliefs_get_step(walk->beliefs, t);
    g_autoptr(FrMaze) then = fr_maze_at_step(maze, script, t - 1);
    if (fr_maze_cost(then, step.from) == FR_CELL_WALL)
      fr_maze_set_cost(then, step.from, FR_CELL_ROAD);
    if (step.action == FR_ACTION_MOVE)
      g_assert_true(fr_direction_set_has(fr_maze_allowed_moves(then, step.from), step.move));
    if (t < walk->n_steps)
      continue;
    g_assert_cmpint(walk->result.status == FR_STATUS_SOLVED, ==, fr_maze_is_goal(then, step.to));
    if (walk->result.status == FR_STATUS_UNSOLVABLE)
      g_assert_cmpuint(find_cost_to_goal(then, step.to), ==, UNREACHABLE);
    if (walk->result.status == FR_STATUS_LIMIT)
      g_assert_cmpstr(name, ==, "wall-follower");
  }
}

static void test_timed_edits(const void *name) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  for (int i = 0; i < count_rounds(); i++) {
    g_autoptr(FrMaze) maze = pick_maze(rand);
    g_autoptr(FrMaze) edited = fr_maze_copy(maze);
    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(FrTimedEdit));
    g_auto(Walk) walk = run_agent(name, maze, script_of(edits));
    for (int stroke = 0; stroke < 4; stroke++) {
      const uint32_t step = g_rand_int_range(rand, 0, (gint32)walk.n_steps + 1);
      scribble(rand, edited);
      g_assert_true(fr_timed_edits_catch_up(edits, maze, edited, step));
      g_auto(Walk) before = walk;
      walk = run_agent(name, maze, script_of(edits));
      assert_same_steps(&before, &walk, step);
      check_edited_walk(name, maze, script_of(edits), &walk);
    }
  }
}

static void test_wall_in_front(const void *name) {
  g_autoptr(FrMaze) maze = parse_maze("RRRRRR/SRRRRG");
  const FrTimedEdit wall = {2, {3, 1}, FR_CELL_WALL};
  g_auto(Walk) walk = run_agent(name, maze, (FrAgentScript){&wall, 1});
  g_assert_cmpint(walk.result.status, ==, FR_STATUS_SOLVED);
  g_assert_cmpuint(walk.result.path->length, ==, 7);
  g_assert_cmpfloat(walk.result.shortest_cost, ==, 7);
  for (uint32_t t = 1; t <= walk.n_steps; t++)
    g_assert_cmpint(fr_beliefs_get_step(walk.beliefs, t).replanned, ==, t == wall.step);
}

static void test_reruns(const void *name) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  for (int i = 0; i < count_rounds(); i++) {
    g_autoptr(FrMaze) maze = pick_maze(rand);
    const uint32_t shortest = find_cost_to_goal(maze, maze->start);
    g_auto(Walk) settled = run_agent(name, maze, (FrAgentScript){.reruns = FR_RERUN_UNTIL_SETTLED});
    if (shortest == UNREACHABLE) {
      g_assert_cmpint(settled.result.status, ==, FR_STATUS_UNSOLVABLE);
      continue;
    }
    g_assert_cmpfloat(settled.result.cost, ==, shortest);
    g_auto(Walk) thrice = run_agent(name, maze, (FrAgentScript){.reruns = 2});
    g_assert_cmpuint(fr_beliefs_get_step(thrice.beliefs, thrice.n_steps).trial, ==, 3);
    g_assert_true(fr_maze_is_goal(maze, walk_path(maze, thrice.result.path)));
  }
}

static void test_wall_follower(void) {
  g_autoptr(FrMaze) island = parse_maze("SRRRR/RRRRR/RRGRR/RRRRR/RRRRR");
  g_auto(Walk) round = run_agent("wall-follower", island, (FrAgentScript){0});
  g_assert_cmpint(round.result.limit, ==, FR_LIMIT_GAVE_UP);
  g_assert_cmpuint(round.result.path->length, ==, 16);

  for (size_t i = 0; fr_generator_nth(i)->perfect; i++) {
    g_autoptr(FrMaze) maze = generate_maze(fr_generator_nth(i)->name, 15, 11, i % 2, 0, i);
    g_auto(Walk) walk = run_agent("wall-follower", maze, (FrAgentScript){0});
    g_assert_cmpint(walk.result.status, ==, FR_STATUS_SOLVED);
  }
}

/* Its notes lie in several pages, and it starts from the distance to the nearest of many goals. */
static void test_many_goals(const void *name) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(6);
  g_autoptr(FrMaze) maze = generate_maze("kruskal", 141, 135, FR_WALLS_THIN, 30, 1);
  maze->start = (FrPoint){129, 127};
  g_array_set_size(maze->goals, 0);
  while (maze->goals->len < 40)
    fr_maze_add_goal(maze,
                     (FrPoint){g_rand_int_range(rand, 0, 120), g_rand_int_range(rand, 0, 120)});
  g_auto(Walk) walk = run_agent(name, maze, (FrAgentScript){.reruns = FR_RERUN_UNTIL_SETTLED});
  g_assert_cmpfloat(walk.result.cost, ==, find_cost_to_goal(maze, maze->start));

  for (int i = 0; i < 200; i++) {
    const FrPoint at = {g_rand_int_range(rand, 0, 100), g_rand_int_range(rand, 0, 100)};
    int32_t nearest = INT32_MAX;
    for (guint j = 0; j < maze->goals->len; j++) {
      const FrPoint goal = fr_maze_goal(maze, j);
      nearest = MIN(nearest, ABS(goal.x - at.x) + ABS(goal.y - at.y));
    }
    g_assert_cmpuint(fr_beliefs_get_cell(walk.beliefs, at, 0).value, ==, nearest);
  }
}

static void add_for_each(const char *agents, const char *title, GTestDataFunc test) {
  g_auto(GStrv) names = g_strsplit(agents, " ", -1);
  for (char **name = names; *name; name++) {
    g_autofree char *path = g_strdup_printf("/%s/%s", title, *name);
    g_test_add_data_func_full(path, g_strdup(*name), test, g_free);
  }
}

int main(int argc, char **argv) {
  const char *all = "online-dfs lrta dstar-lite flood-fill tremaux wall-follower";
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/example", test_example);
  g_test_add_func("/wall-follower", test_wall_follower);
  add_for_each("online-dfs tremaux", "crosses-twice-at-most", test_crosses_twice_at_most);
  add_for_each(all, "knows-only-what-it-sensed", test_knows_only_what_it_sensed);
  add_for_each(all, "timed-edits", test_timed_edits);
  add_for_each("dstar-lite flood-fill", "plans", test_plans);
  add_for_each("dstar-lite flood-fill", "wall-in-front", test_wall_in_front);
  add_for_each("lrta dstar-lite flood-fill", "reruns", test_reruns);
  add_for_each("lrta flood-fill", "many-goals", test_many_goals);
  return g_test_run();
}
