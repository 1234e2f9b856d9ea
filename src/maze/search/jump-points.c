/* Harabor and Grastien's jump points, as a successor function for A*. */
#include "maze/search/grid.h"
#include "search/kernels/best-first.h"

typedef struct {
  FrGrid grid;
  const FrStops *stops;
  FrSuccessor successors[FR_N_DIRECTIONS];
} JumpGraph;

typedef struct {
  FrState cell;
  FrPoint at;
} Place;

/* These two give the length of a jump, or 0 if it comes to nothing. */
FR_INLINE uint32_t run(const JumpGraph *graph, Place from, FrDirection move) {
  const FrGrid *grid = &graph->grid;
  if (!fr_direction_set_has(grid->moves[from.cell], move))
    return 0;
  const uint32_t length = fr_stops_measure(graph->stops, from.at, move);
  const FrState end = from.cell + length * (FrState)grid->offsets[move];
  const bool turns = fr_moves_force_turn(grid->moves[end], move);
  return turns || fr_goals_contain(&grid->goals, end) ? length : 0;
}

FR_INLINE uint32_t sweep(const JumpGraph *graph, Place place, FrDirection move) {
  const FrGrid *grid = &graph->grid;
  const FrDirection one = fr_sweep_first_run(move);
  const FrDirection other = fr_sweep_second_run(move);
  for (uint32_t length = 1; fr_direction_set_has(grid->moves[place.cell], move); length++) {
    place = (Place){fr_grid_step(grid, place.cell, move), fr_point_step(place.at, move)};
    if (run(graph, place, one) || run(graph, place, other) ||
        fr_goals_contain(&grid->goals, place.cell))
      return length;
  }
  return 0;
}

FR_INLINE bool sweeps(const FrGrid *grid, FrDirection move) {
  return fr_move_sweeps(move, grid->permitted == FR_ALL_MOVES);
}

/* The ways in which a path that came straight, by `arrival`, may turn at a cell with these moves:
 * to each open side that the cell before could not have reached across the corner. */
FR_INLINE uint32_t find_forced_moves(FrDirectionSet moves, FrDirection arrival) {
  const FrDirection first_side =
      arrival >= FR_DIRECTION_RIGHT ? FR_DIRECTION_UP : FR_DIRECTION_RIGHT;
  uint32_t forced = 0;
  for (FrDirection side = first_side; side <= first_side + 1; side++)
    if (fr_moves_bend(moves, fr_direction_opposite(arrival), side))
      forced |= 1U << side | 1U << fr_diagonal_between(arrival, side);
  return forced;
}

/* The moves by which a path may go on from a cell that it came to as `label` says. */
FR_INLINE uint32_t find_onward_moves(const FrGrid *grid, FrState cell, FrLabel label) {
  const FrDirection arrival = fr_label_move(label);
  if (fr_label_g(label) == 0)
    return FR_ALL_MOVES;
  if (fr_direction_is_diagonal(arrival))
    return 1U << arrival | 1U << fr_diagonal_horizontal_part(arrival) |
           1U << fr_diagonal_vertical_part(arrival);
  if (sweeps(grid, arrival))
    return 1U << arrival | 1U << FR_DIRECTION_RIGHT | 1U << FR_DIRECTION_LEFT;
  return 1U << arrival | find_forced_moves(grid->moves[cell], arrival);
}

FR_INLINE FrSuccessors expand(void *domain, FrState cell, FrLabel label, FrSide side) {
  JumpGraph *graph = domain;
  const FrGrid *grid = &graph->grid;
  const Place place = {cell, fr_grid_point(grid, cell)};
  const uint32_t moves = fr_grid_moves(grid, cell) & find_onward_moves(grid, cell, label);
  uint32_t count = 0;
#pragma GCC unroll 8
  for (FrDirection move = FR_DIRECTION_UP; move <= FR_DIRECTION_UP_LEFT; move++) {
    if (!(moves >> move & 1))
      continue;
    const uint32_t length =
        sweeps(grid, move) ? sweep(graph, place, move) : run(graph, place, move);
    graph->successors[count] = (FrSuccessor){cell + length * (FrState)grid->offsets[move], move,
                                             length * fr_move_cost(move)};
    count += length > 0;
  }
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

/* Every jump ends at a goal, while that goal's search lasts. */
static void mark_goals(FrMazeWorkspace *workspace, bool marked) {
  const FrMaze *maze = workspace->maze;
  for (guint i = 0; i < maze->goals->len; i++) {
    const FrPoint goal = fr_maze_goal(maze, i);
    const FrDirectionSet moves = workspace->moves[fr_maze_index(maze, goal)];
    fr_stops_set(&workspace->stops, goal, marked ? FR_STRAIGHT_MOVES : fr_jump_ends(moves));
  }
}

static void search_jumps(FrMazeWorkspace *workspace, FrSearch *search) {
  JumpGraph domain = {fr_grid_new(workspace, search->options.heuristic), &workspace->stops};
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
