/* A maze as a graph of cells, and as a tree of them for IDA*. */
#include "maze/search/grid.h"
#include "search/kernels/idastar.h"
#include "search/kernels/strategies.h"

typedef struct {
  FrGrid grid;
  const FrCell *terrain; /* NULL if every cell is a road */
  FrDirection order[FR_N_DIRECTIONS];
  int32_t ordered_offsets[FR_N_DIRECTIONS];
  FrCost ordered_costs[FR_N_DIRECTIONS];
  FrDirectionSet ranked[1 << FR_N_STRAIGHT_DIRECTIONS]; /* straight moves, as places in the order */
  FrSuccessor successors[FR_N_DIRECTIONS];
} CellGraph;

/* Of the move at `rank` in the order. It pays for the cell that it enters, and the backward side
 * makes its moves in reverse. */
FR_INLINE FrSuccessor make_move(const CellGraph *graph, FrState cell, uint32_t rank, FrSide side) {
  const FrState next = cell + (FrState)graph->ordered_offsets[rank];
  FrCost cost = graph->ordered_costs[rank];
  if (graph->terrain)
    cost *= graph->terrain[side == FR_SIDE_FORWARD ? next : cell] & FR_CELL_COST_MASK;
  return (FrSuccessor){next, graph->order[rank], cost};
}

/* Which of four ranks, the straight or the diagonal ones, would improve on their cell's label if it
 * were a road. Few do, and which ones is too hard to predict to be asked with branches. */
FR_INLINE uint32_t find_promising_ranks(const CellGraph *graph, const FrLabel *around,
                                        FrLabel label, uint32_t first) {
  const FrLabel offer = fr_label_extend(label, fr_move_cost(first), 0);
  uint32_t ranks = 0;
#pragma GCC unroll 4
  for (uint32_t i = FR_N_STRAIGHT_DIRECTIONS; i > 0; i--)
    ranks = 2 * ranks + fr_label_improves(offer, around[graph->ordered_offsets[first + i - 1]]);
  return ranks << first;
}

FR_INLINE FrSuccessors expand(void *domain, FrState cell, FrLabel label, FrSide side) {
  CellGraph *graph = domain;
  const FrGrid *grid = &graph->grid;
  if (!fr_workspace_cover(grid->workspace, cell))
    return (FrSuccessors){0};
  if (graph->terrain) {
    __builtin_prefetch(&graph->terrain[cell] - grid->width);
    __builtin_prefetch(&graph->terrain[cell]);
    __builtin_prefetch(&graph->terrain[cell] + grid->width);
  }
  const FrDirectionSet allowed = fr_grid_moves(grid, cell);
  const FrLabel *around = &grid->labels[side][cell];
  uint32_t ranks =
      graph->ranked[allowed & FR_STRAIGHT_MOVES] & find_promising_ranks(graph, around, label, 0);
  if (allowed > FR_STRAIGHT_MOVES)
    ranks |= allowed & find_promising_ranks(graph, around, label, FR_N_STRAIGHT_DIRECTIONS);
  uint32_t length = 0;
  for (; ranks; ranks &= ranks - 1)
    graph->successors[length++] = make_move(graph, cell, (uint32_t)__builtin_ctz(ranks), side);
  return (FrSuccessors){graph->successors, length,
                        (uint32_t)__builtin_popcount(allowed) - (fr_label_g(label) > 0)};
}

FR_INLINE FrLeg step_back(void *domain, FrState cell, FrLabel label) {
  return (FrLeg){fr_grid_step(domain, cell, fr_direction_opposite(fr_label_move(label))), 1};
}

/* Only a cell that is about to be queued is estimated, so what its expansion reads is sent for. */
FR_INLINE FrCost estimate(void *domain, const FrSuccessor *successor) {
  const FrGrid *grid = domain;
  const FrLabel *label = &grid->labels[FR_SIDE_FORWARD][successor->state];
  __builtin_prefetch(label - grid->width);
  __builtin_prefetch(label + grid->width);
  __builtin_prefetch(&grid->moves[successor->state]);
  return fr_grid_estimate(domain, successor);
}

static const FrGraphOps graph_ops = {
    .unit = FR_STRAIGHT_COST,
    .open_list = FR_OPEN_LIST_CALENDAR,
    .states_are_cells = true,
    .label = fr_grid_label,
    .is_goal = fr_grid_is_goal,
    .expand = expand,
    .estimate = estimate,
    .step_back = step_back,
};

FR_INLINE bool enter_branch(void *domain, const FrBranch *node, const uint8_t *path) {
  return fr_workspace_cover(((FrGrid *)domain)->workspace, (FrState)node->state);
}

FR_INLINE bool branch_is_goal(void *domain, const FrBranch *node) {
  return fr_grid_is_goal(domain, (FrState)node->state);
}

FR_INLINE FrBranch child_branch(void *domain, const FrBranch *node, uint32_t index) {
  const CellGraph *graph = domain;
  const FrState cell = (FrState)node->state;
  const FrDirection move = graph->order[index];
  if (!fr_direction_set_has(fr_grid_moves(&graph->grid, cell), move) ||
      (node->depth > 0 && move == fr_direction_opposite(node->move)))
    return (FrBranch){.h = FR_NO_BRANCH};
  const FrSuccessor next = make_move(graph, cell, index, FR_SIDE_FORWARD);
  return (FrBranch){
      .state = next.state,
      .g = node->g + next.cost,
      .h = fr_grid_estimate(domain, &next),
      .depth = node->depth + 1,
      .move = (uint8_t)move,
  };
}

static const FrTreeOps tree_ops = {
    .unit = FR_STRAIGHT_COST,
    .max_children = FR_N_DIRECTIONS,
    .label = fr_grid_label,
    .enter = enter_branch,
    .is_goal = branch_is_goal,
    .child = child_branch,
};

static void set_order(CellGraph *graph, const FrDirection *order) {
  for (uint32_t rank = 0; rank < FR_N_DIRECTIONS; rank++) {
    graph->order[rank] = rank < FR_N_STRAIGHT_DIRECTIONS ? order[rank] : (FrDirection)rank;
    graph->ordered_offsets[rank] = graph->grid.offsets[graph->order[rank]];
    graph->ordered_costs[rank] = fr_move_cost(graph->order[rank]);
  }
  for (uint32_t moves = 0; moves < G_N_ELEMENTS(graph->ranked); moves++)
    for (uint32_t rank = 0; rank < FR_N_STRAIGHT_DIRECTIONS; rank++)
      graph->ranked[moves] |= (FrDirectionSet)((moves >> order[rank] & 1) << rank);
}

/* On its own, the loop that matters most gets the registers that it needs. */
FR_HOT static void search_astar(CellGraph domain, FrGraph graph, FrSearch *search) {
  graph.domain = &domain;
  fr_graph_search(&graph_ops, &graph, FR_STRATEGY_ASTAR, search);
}

FR_HOT static void search_cells(FrMazeWorkspace *workspace, FrStrategy strategy, FrSearch *search) {
  const FrHeuristic heuristic =
      fr_strategy_is_informed(strategy) ? search->options.heuristic : FR_HEURISTIC_NONE;
  CellGraph domain = {
      .grid = fr_grid_new(workspace, heuristic),
      .terrain = workspace->features.has_terrain ? workspace->maze->cells : NULL,
  };
  set_order(&domain, search->options.order);
  const FrGraph graph = fr_grid_describe(&domain.grid);
  if (strategy == FR_STRATEGY_IDASTAR) {
    const FrTree tree = {&domain, (FrBranch){graph.start, .h = graph.start_h}, graph.stamp,
                         graph.admissible, graph.poll_interval};
    fr_idastar_search(&tree_ops, &tree, search);
  } else if (strategy == FR_STRATEGY_ASTAR) {
    search_astar(domain, graph, search);
  } else {
    fr_graph_search(&graph_ops, &graph, strategy, search);
  }
  fr_grid_clear(&domain.grid);
}

void fr_maze_search(const FrMaze *maze, FrStrategy strategy, FrMazeWorkspace *workspace,
                    FrSearch *search) {
  g_autoptr(FrMazeWorkspace) own = workspace ? NULL : fr_maze_workspace_new();
  workspace = own ? own : workspace;
  fr_workspace_enter(workspace, maze, search);
  if (fr_workspace_open_planes(workspace, strategy == FR_STRATEGY_BIDIRECTIONAL ? 2 : 1))
    search_cells(workspace, strategy, search);
  fr_workspace_leave(workspace);
}
