/* Harabor and Grastien's jump points, as a successor function for A*. */
#include "maze/search/grid.h"
#include "search/kernels/best-first.h"

/* Directions are looked up rather than branched on, since they are too hard to predict. */
typedef struct {
  FrDirection runs[2];
  int64_t strides[2]; /* of each run's place in the stops, for a step of the sweep */
} Sweep;

typedef struct {
  FrGrid grid;
  FrStops stops;
  FrDirectionSet sweeping;
  Sweep sweeps[FR_N_DIRECTIONS];
  FrDirectionSet onward[FR_N_DIRECTIONS][16]; /* by arrival, and the cell's diagonal moves */
  FrSuccessor successors[FR_N_DIRECTIONS];
} JumpGraph;

/* The length of the jump, or 0 if it comes to nothing. */
FR_INLINE uint32_t sweep(const JumpGraph *graph, FrState cell, FrPoint at, FrDirection move) {
  const FrGrid *grid = &graph->grid;
  const FrStops *stops = &graph->stops;
  const Sweep *plan = &graph->sweeps[move];
  int64_t one = fr_stops_locate(stops, at, plan->runs[0]);
  int64_t other = fr_stops_locate(stops, at, plan->runs[1]);
  for (uint32_t length = 1;; length++) {
    cell = fr_grid_step(grid, cell, move);
    one += plan->strides[0];
    other += plan->strides[1];
    const bool lands = fr_stops_jump(stops, one).lands | fr_stops_jump(stops, other).lands |
                       fr_goals_contain(&grid->goals, cell);
    if (lands | !fr_direction_set_has(grid->moves[cell], move))
      return length * lands;
  }
}

/* The moves by which a path may go on from a cell with these moves, once it has come there by
 * `arrival`. A run may turn to each open side that the last cell could not reach diagonally. */
static FrDirectionSet find_onward_moves(FrDirectionSet moves, FrDirection arrival, bool diagonals) {
  uint32_t onward = 1U << arrival;
  if (fr_move_sweeps(arrival, diagonals))
    return (FrDirectionSet)(onward | 1U << fr_sweep_first_run(arrival) |
                            1U << fr_sweep_second_run(arrival));
  const FrDirection first_side =
      arrival >= FR_DIRECTION_RIGHT ? FR_DIRECTION_UP : FR_DIRECTION_RIGHT;
  for (FrDirection side = first_side; side <= first_side + 1; side++)
    if (!fr_direction_set_has(moves, fr_diagonal_between(fr_direction_opposite(arrival), side)))
      onward |= 1U << side | 1U << fr_diagonal_between(arrival, side);
  return (FrDirectionSet)onward;
}

FR_INLINE FrSuccessor *add_jump(const FrGrid *grid, FrState cell, FrDirection move, uint32_t length,
                                FrSuccessor *out) {
  const FrState end = cell + length * (FrState)grid->offsets[move];
  __builtin_prefetch(&grid->labels[FR_SIDE_FORWARD][end]);
  __builtin_prefetch(&grid->moves[end]);
  *out = (FrSuccessor){end, move, length * fr_move_cost(move)};
  return out + (length > 0);
}

FR_INLINE FrSuccessors expand(void *domain, FrState cell, FrLabel label, FrSide side) {
  JumpGraph *graph = domain;
  const FrGrid *grid = &graph->grid;
  const FrPoint at = fr_grid_point(grid, cell);
  uint32_t moves = fr_grid_moves(grid, cell);
  if (fr_label_g(label) > 0)
    moves &= graph->onward[fr_label_move(label)][grid->moves[cell] >> FR_N_STRAIGHT_DIRECTIONS];

  FrSuccessor *out = graph->successors;
  for (uint32_t runs = moves & ~graph->sweeping; runs; runs &= runs - 1) {
    const FrDirection move = (FrDirection)__builtin_ctz(runs);
    const FrJump jump = fr_stops_jump(&graph->stops, fr_stops_locate(&graph->stops, at, move));
    out = add_jump(grid, cell, move, jump.length * jump.lands, out);
  }
  for (uint32_t sweeps = moves & graph->sweeping; sweeps; sweeps &= sweeps - 1) {
    const FrDirection move = (FrDirection)__builtin_ctz(sweeps);
    out = add_jump(grid, cell, move, sweep(graph, cell, at, move), out);
  }
  const uint32_t count = (uint32_t)(out - graph->successors);
  return (FrSuccessors){graph->successors, count, count};
}

/* Goes back to the first cell that was reached cheaply enough to be the parent. */
FR_INLINE FrLeg step_back(void *domain, FrState cell, FrLabel label) {
  const FrGrid *grid = domain;
  const FrDirection move = fr_label_move(label);
  FrLeg leg = {cell};
  do {
    leg = (FrLeg){fr_grid_step(grid, leg.from, fr_direction_opposite(move)), leg.count + 1};
    label += fr_move_cost(move) << FR_LABEL_COST_SHIFT;
  } while (fr_label_improves(label, grid->labels[FR_SIDE_FORWARD][leg.from]));
  return leg;
}

static const FrGraphOps jump_ops = {
    .unit = FR_STRAIGHT_COST,
    .open_list = FR_OPEN_LIST_CALENDAR,
    .states_are_cells = true,
    .label = fr_grid_label,
    .is_goal = fr_grid_is_goal,
    .expand = expand,
    .estimate = fr_grid_estimate,
    .step_back = step_back,
};

/* Every jump lands at a goal, while that goal's search lasts. */
static void mark_goals(FrMazeWorkspace *workspace, bool marked) {
  const FrMaze *maze = workspace->maze;
  for (guint i = 0; i < maze->goals->len; i++) {
    const FrPoint goal = fr_maze_goal(maze, i);
    const FrDirectionSet moves = workspace->moves[fr_maze_index(maze, goal)];
    fr_stops_set_landings(&workspace->stops, goal,
                          marked ? FR_STRAIGHT_MOVES : fr_moves_find_turns(moves));
  }
}

static void plan_moves(JumpGraph *graph, bool diagonals) {
  for (FrDirection move = FR_DIRECTION_UP; move <= FR_DIRECTION_UP_LEFT; move++) {
    graph->sweeping |= (FrDirectionSet)(fr_move_sweeps(move, diagonals) << move);
    Sweep *plan = &graph->sweeps[move];
    *plan = (Sweep){{fr_sweep_first_run(move), fr_sweep_second_run(move)}};
    for (size_t i = 0; i < G_N_ELEMENTS(plan->runs); i++)
      plan->strides[i] =
          fr_stops_locate(&graph->stops, fr_point_step((FrPoint){0, 0}, move), plan->runs[i]) -
          fr_stops_locate(&graph->stops, (FrPoint){0, 0}, plan->runs[i]);
    for (uint32_t corners = 0; corners < G_N_ELEMENTS(graph->onward[move]); corners++)
      graph->onward[move][corners] =
          find_onward_moves((FrDirectionSet)(corners << FR_N_STRAIGHT_DIRECTIONS), move, diagonals);
  }
}

FR_HOT static void search_jumps(FrMazeWorkspace *workspace, FrSearch *search) {
  JumpGraph domain = {fr_grid_new(workspace, search->options.heuristic), workspace->stops};
  plan_moves(&domain, workspace->maze->diagonals);
  FrGraph graph = fr_grid_describe(&domain.grid);
  graph.longest_move = 64 * FR_STRAIGHT_COST;
  graph.poll_interval = 64;
  mark_goals(workspace, true);
  fr_best_first_search(&jump_ops, &graph, FR_PRIORITY_ASTAR, jump_ops.open_list, search);
  mark_goals(workspace, false);
  fr_grid_clear(&domain.grid);
}

void fr_maze_solve_jump_points(const FrMaze *maze, FrMazeWorkspace *workspace, FrSearch *search) {
  g_autoptr(FrMazeWorkspace) own = workspace ? NULL : fr_maze_workspace_new();
  workspace = own ? own : workspace;
  fr_workspace_enter(workspace, maze, search);
  if (fr_workspace_open_planes(workspace, 1) && fr_workspace_open_stops(workspace))
    search_jumps(workspace, search);
  fr_workspace_leave(workspace);
}
