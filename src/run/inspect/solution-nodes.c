#include "run/inspect/solution-nodes.h"

/* Both fields rise along the array. */
typedef struct {
  FrNodeId node;
  uint32_t moves;
} Stop;

static FrNodeId find_forward_root(const FrLens *lens) {
  FrNodeId node = fr_lens_is_two_sided(lens) ? 1 : fr_lens_get_current(lens);
  while (fr_lens_get_node(lens, node)->parent)
    node = fr_lens_get_node(lens, node)->parent;
  return node;
}

static FrNodeId find_backward_root(const FrLens *lens) {
  const FrMaze *maze = fr_lens_get_maze(lens);
  const FrPoint end = fr_replay_seek(lens->moment.replay, lens->moment.path->length).at;
  for (FrNodeId root = fr_trace_get_step(lens->trace, 0).last_node; root > 1; root--)
    if (!maze || fr_lens_get_node(lens, root)->state == fr_maze_index(maze, end))
      return root;
  return FR_NO_NODE;
}

/* More than one for a jump. */
static uint32_t count_moves(const FrLens *lens, const FrTraceNode *child) {
  const FrMaze *maze = fr_lens_get_maze(lens);
  if (!maze)
    return 1;
  const FrPoint from = fr_maze_point(maze, fr_lens_get_node(lens, child->parent)->state);
  const FrPoint to = fr_maze_point(maze, child->state);
  return (uint32_t)MAX(ABS(to.x - from.x), ABS(to.y - from.y));
}

static Stop descend(const FrLens *lens, Stop from, bool backward) {
  const FrPath *path = lens->moment.path;
  if (from.moves >= path->length)
    return (Stop){FR_NO_NODE};
  const FrDirection move = backward
                               ? fr_direction_opposite(path->moves[path->length - 1 - from.moves])
                               : path->moves[from.moves];
  const FrNodeRange children = fr_lens_get_children(lens, from.node);
  for (FrNodeId id = children.first; id < children.end; id++)
    if (fr_lens_get_node(lens, id)->move == move)
      return (Stop){id, from.moves + count_moves(lens, fr_lens_get_node(lens, id))};
  return (Stop){FR_NO_NODE};
}

GArray *fr_solution_nodes_new(FrLens *lens, bool backward) {
  GArray *stops = g_array_new(FALSE, FALSE, sizeof(Stop));
  for (Stop stop = {backward ? find_backward_root(lens) : find_forward_root(lens)}; stop.node;
       stop = descend(lens, stop, backward))
    g_array_append_val(stops, stop);
  return stops;
}

/* The last that exceeds `limit` in neither field, or else the first. */
static FrNodeId bisect(const GArray *nodes, Stop limit) {
  guint low = 0;
  for (guint end = nodes->len; end - low > 1;) {
    const guint middle = low + (end - low) / 2;
    const Stop stop = g_array_index(nodes, Stop, middle);
    if (stop.node <= limit.node && stop.moves <= limit.moves)
      low = middle;
    else
      end = middle;
  }
  return g_array_index(nodes, Stop, low).node;
}

bool fr_solution_nodes_contain(const GArray *nodes, FrNodeId node) {
  return nodes->len > 0 && bisect(nodes, (Stop){node, UINT32_MAX}) == node;
}

uint32_t fr_solution_nodes_reach(const GArray *nodes) {
  return g_array_index(nodes, Stop, nodes->len - 1).moves;
}

FrNodeId fr_solution_nodes_find(const GArray *nodes, uint32_t moves) {
  return bisect(nodes, (Stop){UINT32_MAX, moves});
}
