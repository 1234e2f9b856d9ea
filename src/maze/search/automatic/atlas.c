/* Both ends of a query climb out of their dead ends. The goals' climbs end at exits from the core,
 * and A* goes from where the start's climbs end until no exit can be reached more cheaply. */
#include "maze/search/automatic/atlas.h"

#include "maze/search/automatic/legs.h"
#include "maze/search/goals.h"
#include "search/kernels/calendar-queue.h"

/* Stands for the start or a goal where a subgoal's number would. The rest is the goal's index. */
#define END_FLAG (1U << 31)

typedef struct {
  FrAtlas *atlas;
  const FrMazeWorkspace *workspace;
  FrBudget *budget;
  FrTally *tally;
  FrLabel root;

  FrCost best;
  uint32_t meeting;     /* on the best path; an end if it passes no subgoal */
  FrVector arrivals[2]; /* uint32_t, by FrSide: where the climbs have reached the core */
  FrGoals goals;
  FrPotentialTarget target;
} Query;

size_t fr_atlas_count_bytes(const FrAtlas *atlas) {
  return fr_subgoals_count_bytes(&atlas->graph) +
         fr_vector_footprint(&atlas->potentials.by_subgoal);
}

void fr_atlas_clear(FrAtlas *atlas, FrBudget *budget) {
  fr_subgoals_clear(&atlas->graph, budget);
  fr_vector_clear(&atlas->potentials.by_subgoal, budget);
  *atlas = (FrAtlas){0};
}

static Query begin_query(FrAtlas *atlas, const FrMazeWorkspace *workspace, FrTally *tally) {
  FrSubgoals *graph = &atlas->graph;
  if (graph->stamp == FR_LABEL_MAX_STAMP)
    for (uint32_t i = 0; i < graph->nodes.length; i++)
      memset(fr_subgoals_node(graph, i)->labels, 0, 2 * sizeof(FrLabel));
  graph->stamp = graph->stamp % FR_LABEL_MAX_STAMP + 1;
  return (Query){
      atlas,           workspace, workspace->search->budget, tally, fr_label_root(graph->stamp),
      FR_INFINITE_COST};
}

static void clear_query(Query *query) {
  fr_vector_clear(&query->arrivals[FR_SIDE_FORWARD], query->budget);
  fr_vector_clear(&query->arrivals[FR_SIDE_BACKWARD], query->budget);
  fr_goals_clear(&query->goals);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Query, clear_query)

FR_INLINE FrSubgoal *node_of(const Query *query, uint32_t number) {
  return fr_subgoals_node(&query->atlas->graph, number);
}

FR_INLINE bool spend(const Query *query, const FrSubgoal *node, FrCost g) {
  return fr_effort_spend(query->tally, 1,
                         fr_maze_index(query->workspace->maze, fr_subgoal_point(node)), g);
}

/* The backward labels are all there before the first forward one. */
FR_INLINE void relabel(Query *query, uint32_t number, FrSide side, FrLabel label, uint32_t via) {
  FrSubgoal *node = node_of(query, number);
  node->labels[side] = label;
  node->via[side] = via;
  const FrLabel rest = node->labels[FR_SIDE_BACKWARD];
  if (side == FR_SIDE_FORWARD && fr_label_is_reached(rest, label) &&
      fr_label_g(label) + fr_label_g(rest) < query->best) {
    query->best = fr_label_g(label) + fr_label_g(rest);
    query->meeting = number;
  }
}

static bool arrive(Query *query, FrSide side, uint32_t number) {
  uint32_t *arrival = fr_vector_push(&query->arrivals[side], query->budget, uint32_t);
  if (arrival)
    *arrival = number;
  return arrival;
}

FR_INLINE bool climb(Query *query, FrSide side, FrLink link, uint32_t via) {
  FrLabel label = fr_label_extend(query->root, fr_link_cost(link), 0);
  for (uint32_t number = link.to;;) {
    const FrSubgoal *node = node_of(query, number);
    if (!fr_label_improves(label, node->labels[side]) || fr_label_g(label) >= query->best)
      return true;
    relabel(query, number, side, label, via);
    if (node->uphill == FR_NO_SUBGOAL)
      return arrive(query, side, number);
    if (!spend(query, node, fr_label_g(label)))
      return false;
    const FrPoint ends[] = {fr_subgoal_point(node), fr_subgoal_point(node_of(query, node->uphill))};
    label = fr_label_extend(
        label, fr_link_cost(fr_link_between(query->workspace, ends[side], ends[!side])), 0);
    via = number;
    number = node->uphill;
  }
}

FR_INLINE bool join(Query *query, FrSide side, FrPoint at, uint32_t end) {
  FrVector links = {0};
  bool going = fr_subgoals_connect(&query->atlas->graph, query->workspace, at, &links);
  for (size_t i = 0; going && i < links.length; i++)
    going = climb(query, side, fr_vector_at(&links, FrLink, i), end);
  fr_vector_clear(&links, query->budget);
  return going && fr_search_may_go_on(query->workspace->search);
}

FR_HOT static bool join_ends(Query *query) {
  const FrMaze *maze = query->workspace->maze;
  for (uint32_t i = 0; i < maze->goals->len; i++) {
    const FrCost direct = fr_leg_walk(query->workspace, maze->start, fr_maze_goal(maze, i));
    if (direct < query->best) {
      query->best = direct;
      query->meeting = END_FLAG | i;
    }
    if (!join(query, FR_SIDE_BACKWARD, fr_maze_goal(maze, i), END_FLAG | i))
      return false;
  }
  return join(query, FR_SIDE_FORWARD, maze->start, END_FLAG);
}

/* A search with no goals is placing a landmark. */
FR_INLINE FrCost estimate(const Query *query, uint32_t number) {
  if (query->goals.count == 0)
    return 0;
  const FrPotentials *potentials = &query->atlas->potentials;
  const FrCost plain = fr_goals_estimate(&query->goals, fr_subgoal_point(node_of(query, number)));
  const FrCost informed =
      potentials->n_landmarks > 0 ? fr_potentials_estimate(potentials, &query->target, number) : 0;
  return MAX(plain, informed);
}

FR_INLINE bool enqueue(Query *query, FrCalendarQueue *open, uint32_t number) {
  const FrCost g = fr_label_g(node_of(query, number)->labels[FR_SIDE_FORWARD]);
  const FrCost f = g + estimate(query, number);
  if (f >= query->best)
    return true;
  const FrSubgoals *graph = &query->atlas->graph;
  const FrLink *links =
      &fr_vector_at(&graph->links, FrLink, fr_vector_at(&graph->first_links, uint32_t, number));
  __builtin_prefetch(links);
  __builtin_prefetch(links + 7);
  query->tally->n_open++;
  return fr_calendar_queue_push(open,
                                (FrOpenEntry){f, g, (uint32_t)++query->tally->generated, number});
}

FR_INLINE bool expand(Query *query, FrCalendarQueue *open, uint32_t number, FrLabel label) {
  const FrSubgoals *graph = &query->atlas->graph;
  const uint32_t *first = &fr_vector_at(&graph->first_links, uint32_t, number);
  for (uint32_t next = first[0], end = first[1]; next < end;) {
    /* Which links improve on their subgoal is too hard to predict to be asked with branches. */
    const FrLink *links = &fr_vector_at(&graph->links, FrLink, next);
    const uint32_t count = MIN(end - next, 64);
    uint64_t improving = 0;
    for (uint32_t i = 0; i < count; i++)
      improving |= (uint64_t)fr_label_improves(fr_label_extend(label, fr_link_cost(links[i]), 0),
                                               node_of(query, links[i].to)->labels[FR_SIDE_FORWARD])
                   << i;
    for (; improving; improving &= improving - 1) {
      const FrLink link = links[__builtin_ctzll(improving)];
      relabel(query, link.to, FR_SIDE_FORWARD, fr_label_extend(label, fr_link_cost(link), 0),
              number);
      if (!enqueue(query, open, link.to))
        return false;
    }
    next += count;
  }
  return true;
}

FR_HOT static bool search_core(Query *query) {
  FrAtlas *atlas = query->atlas;
  FrTally *tally = query->tally;
  FrCalendarQueue open;
  fr_calendar_queue_init(&open, query->budget, FR_TIE_BREAK_DEEPEST,
                         16 * atlas->graph.mean_link_cost);
  const FrVector *entrances = &query->arrivals[FR_SIDE_FORWARD];
  bool going = true;
  tally->n_open = 0;
  for (size_t i = 0; going && i < entrances->length; i++)
    going = enqueue(query, &open, fr_vector_at(entrances, uint32_t, i));

  while (going && tally->n_open > 0) {
    const FrOpenEntry entry = fr_calendar_queue_pop(&open);
    if (entry.key >= query->best)
      break;
    tally->n_open--;
    const FrSubgoal *node = node_of(query, entry.state);
    const FrLabel label = node->labels[FR_SIDE_FORWARD];
    if (fr_label_g(label) != entry.g)
      continue;
    atlas->earned++;
    atlas->last_seen = entry.state;
    going = expand(query, &open, entry.state, label) && spend(query, node, entry.g);
  }
  fr_calendar_queue_clear(&open);
  return going;
}

/* A landmark costs one search of the whole core, and each saves less than the one before. */
static bool add_landmark_if_earned(FrAtlas *atlas, const FrMazeWorkspace *workspace,
                                   FrTally *tally) {
  FrPotentials *potentials = &atlas->potentials;
  const FrSubgoals *graph = &atlas->graph;
  if (potentials->n_landmarks == FR_MAX_LANDMARKS || graph->n_core == 0 ||
      atlas->earned <= (uint64_t)graph->n_core * (potentials->n_landmarks + 2) / 4 ||
      !fr_vector_reserve_bytes(&potentials->by_subgoal, workspace->search->budget,
                               graph->nodes.length * sizeof(FrPotential)))
    return true;

  g_auto(Query) query = begin_query(atlas, workspace, tally);
  const uint32_t landmark =
      fr_potentials_choose_landmark(potentials, graph, atlas->last_seen, workspace->search);
  relabel(&query, landmark, FR_SIDE_FORWARD, query.root, END_FLAG);
  if (!arrive(&query, FR_SIDE_FORWARD, landmark) || !search_core(&query))
    return false;
  fr_potentials_add_lane(potentials, graph, workspace->search);
  atlas->earned = 0;
  return workspace->search->result.limit == FR_LIMIT_NONE;
}

static bool add_bend(const Query *query, FrVector *bends, FrPoint at) {
  FrPoint *bend = fr_vector_push(bends, query->budget, FrPoint);
  if (bend)
    *bend = at;
  return bend && fr_effort_check(query->workspace->search, bends->length);
}

/* Appends the points from the meeting out to the end of one side. */
static bool list_bends(const Query *query, FrSide side, FrVector *bends) {
  const FrMaze *maze = query->workspace->maze;
  uint32_t number = query->meeting;
  for (; !(number & END_FLAG); number = node_of(query, number)->via[side])
    if (!add_bend(query, bends, fr_subgoal_point(node_of(query, number))))
      return false;
  return add_bend(query, bends,
                  side == FR_SIDE_FORWARD ? maze->start : fr_maze_goal(maze, number & ~END_FLAG));
}

static FrPath *read_path(const Query *query) {
  FrVector bends = {0};
  bool whole = list_bends(query, FR_SIDE_FORWARD, &bends);
  FrPoint *points = bends.items;
  for (size_t i = 0; i < bends.length / 2; i++) {
    const FrPoint point = points[i];
    points[i] = points[bends.length - 1 - i];
    points[bends.length - 1 - i] = point;
  }
  whole = whole && list_bends(query, FR_SIDE_BACKWARD, &bends);
  FrPath *path =
      whole ? fr_legs_join(bends.items, bends.length, query->workspace->maze->diagonals) : NULL;
  fr_vector_clear(&bends, query->budget);
  if (!path)
    fr_search_run_out_of_memory(query->workspace->search);
  return path;
}

static bool cross_core(Query *query) {
  const FrAtlas *atlas = query->atlas;
  const FrVector *exits = &query->arrivals[FR_SIDE_BACKWARD];
  if (exits->length == 0)
    return true;
  fr_goals_init(&query->goals, query->workspace->maze, FR_HEURISTIC_DEFAULT);
  if (atlas->potentials.n_landmarks > 0)
    query->target = fr_potentials_aim(&atlas->potentials, &atlas->graph, exits,
                                      !query->workspace->features.has_terrain);
  return search_core(query);
}

FrPath *fr_atlas_find_path(FrAtlas *atlas, const FrMazeWorkspace *workspace, FrTally *tally) {
  const bool ready = add_landmark_if_earned(atlas, workspace, tally);
  g_auto(Query) query = begin_query(atlas, workspace, tally);
  if (!ready || !join_ends(&query) || !cross_core(&query)) {
    fr_search_run_out_of_memory(workspace->search);
    return NULL;
  }
  return query.best < FR_INFINITE_COST ? read_path(&query) : NULL;
}
