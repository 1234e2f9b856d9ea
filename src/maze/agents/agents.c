/* The driver that every agent shares: it senses, acts, applies the edits, runs the trials, and
 * records. */
#include "maze/agents/agents.h"

#include "maze/agents/agent.h"
#include "maze/agents/beliefs-recorder.h"
#include "maze/agents/world.h"
#include "search/trace-recorder.h"

#include <string.h>

#define STEPS_BETWEEN_REPORTS 1024

typedef struct {
  const FrAgent *agent;
  void *state;
  FrMind mind;
  FrWorld world;
  FrPercept percept;
  FrSearch *search;
  FrBeliefs *beliefs;

  uint64_t step;
  FrStepRemarks remarks; /* of this step */
  bool was_backward;     /* the step before */
  uint32_t reruns_left;

  /* Of this trial. */
  FrPath *walk;
  size_t walk_capacity;
  uint64_t cost;
  uint32_t promised_cost; /* the start's value as it set out, which no route can beat */
} Driver;

static const FrAgent *const agents[] = {
    [FR_AGENT_ONLINE_DFS] = &fr_online_dfs_agent,
    [FR_AGENT_LRTA] = &fr_lrta_agent,
    [FR_AGENT_DSTAR_LITE] = &fr_dstar_lite_agent,
    [FR_AGENT_FLOOD_FILL] = &fr_flood_fill_agent,
    [FR_AGENT_TREMAUX] = &fr_tremaux_agent,
    [FR_AGENT_WALL_FOLLOWER] = &fr_wall_follower_agent,
};

static FrBriefing brief(const FrAgent *agent, const FrMaze *maze, const FrSearchOptions *options) {
  FrBriefing briefing = {.prefers_straight = agent->prefers_straight,
                         .plans = agent->replan != NULL};
  memcpy(briefing.order, options->order, sizeof briefing.order);
  if (agent->is_told_goals)
    fr_briefing_tell_goals(&briefing, maze);
  return briefing;
}

static void reset_state(Driver *driver) {
  if (driver->agent->clear)
    driver->agent->clear(driver->state, driver->search->budget);
  if (driver->state)
    memset(driver->state, 0, driver->agent->state_size);
}

static void forget(Driver *driver, bool keep_values) {
  fr_mind_forget(&driver->mind, keep_values);
  reset_state(driver);
  driver->world.edited = driver->world.opened = false;
}

static void sense(Driver *driver, FrPoint at) {
  FrMind *mind = &driver->mind;
  fr_world_sense(&driver->world, at, &driver->percept);
  driver->remarks.surprised = fr_mind_is_surprised(mind, &driver->percept);
  if (driver->remarks.surprised && !driver->agent->replan)
    forget(driver, true);
  fr_mind_perceive(mind, &driver->percept);
  driver->remarks.replanned = driver->agent->replan && driver->agent->replan(mind, driver->state);
  if (driver->walk->length == 0)
    driver->promised_cost = fr_mind_notes_here(mind)->value;
}

static FrDecision decide(Driver *driver) {
  FrMind *mind = &driver->mind;
  if (driver->percept.at_goal) {
    const bool settled = driver->world.script.reruns == FR_RERUN_UNTIL_SETTLED &&
                         driver->cost <= driver->promised_cost;
    const bool again = driver->agent->learns && driver->reruns_left > 0 && !settled;
    return (FrDecision){again ? FR_ACTION_RESTART : FR_ACTION_STOP, FR_REASON_AT_GOAL,
                        mind->last.move};
  }

  /* An edit in a part that it has left behind may have undone its reason for giving up. */
  FrDecision decision = driver->agent->decide(mind, driver->state);
  if (decision.action == FR_ACTION_STOP &&
      (decision.reason == FR_REASON_CIRCLING ? driver->world.edited : driver->world.opened))
    decision.action = FR_ACTION_FORGET;
  return decision;
}

/* The walk grows in the path that is handed out, as copying a long one would delay Stop. */
static bool extend_walk(Driver *driver, FrDirection move) {
  FrPath *walk = driver->walk;
  if (G_UNLIKELY(walk->length == driver->walk_capacity)) {
    const size_t growth = driver->walk_capacity / 4 + 256;
    const size_t capacity = driver->walk_capacity + growth;
    if (capacity > UINT32_MAX || !fr_budget_charge(driver->search->budget, growth))
      return false;
    uint8_t *moves = g_try_realloc(walk->moves, capacity);
    if (!moves)
      return false;
    walk->moves = moves;
    driver->walk_capacity = capacity;
  }
  walk->moves[walk->length++] = (uint8_t)move;
  return true;
}

/* Gives the cell where the agent then stands. */
static FrPoint act(Driver *driver, FrDecision decision) {
  FrMind *mind = &driver->mind;
  mind->last = decision;
  driver->was_backward = driver->remarks.backward;
  driver->remarks.backward = false;
  switch (decision.action) {
  case FR_ACTION_MOVE:
    if (!extend_walk(driver, decision.move)) {
      mind->limit = FR_LIMIT_MEMORY;
      break;
    }
    driver->cost += driver->percept.costs_beyond[decision.move];
    driver->remarks.backward = fr_mind_note_move(mind, decision.move);
    return fr_point_step(mind->here.at, decision.move);
  case FR_ACTION_RESTART:
    driver->reruns_left--;
    driver->remarks.trial++;
    driver->walk->length = 0;
    driver->cost = 0;
    return driver->world.maze->start;
  case FR_ACTION_FORGET:
    forget(driver, false);
    break;
  case FR_ACTION_STOP:
    break;
  }
  return mind->here.at;
}

static FrTraceOpening describe_position(Driver *driver) {
  FrMind *mind = &driver->mind;
  const uint32_t value = fr_mind_notes_here(mind)->value;
  return (FrTraceOpening){
      .state = fr_maze_index(driver->world.maze, mind->here.at),
      .parent = mind->last.action == FR_ACTION_RESTART ? FR_NO_NODE : (FrNodeId)driver->step,
      .move = mind->last.move,
      .backward = driver->remarks.backward,
      .g = (float)driver->cost,
      .f = (float)(driver->cost + (value == FR_NO_DISTANCE ? 0 : value)),
  };
}

/* Beliefs come first, so that whoever sees a step in the trace finds them there. */
static void record_exactly(Driver *driver) {
  FrTrace *trace = driver->search->trace;
  FrBeliefs *beliefs = driver->beliefs;
  const size_t bytes = beliefs ? fr_beliefs_count_bytes(beliefs) : 0;
  if (beliefs && !fr_beliefs_record(beliefs, &driver->mind, driver->remarks)) {
    trace->exact = false;
    return;
  }
  if (beliefs)
    trace->cap_bytes -= MIN(trace->cap_bytes, fr_beliefs_count_bytes(beliefs) - bytes);

  const FrNodeId node = fr_trace_open(trace, describe_position(driver));
  if (driver->step == 0) {
    fr_trace_commit_roots(trace);
    return;
  }
  if (driver->remarks.backward && !driver->was_backward)
    fr_trace_mark(trace, FR_MARK_BACKTRACK, 0);
  if (driver->remarks.replanned)
    fr_trace_mark(trace, FR_MARK_REPLAN, 0);
  fr_trace_commit_step(trace, node, driver->mind.n_seen);
}

static void record_sample(Driver *driver) {
  const FrTraceOpening position = describe_position(driver);
  fr_trace_add_sample(driver->search->trace, &(FrTraceSample){
                                                 .expanded = driver->step,
                                                 .plotted = driver->mind.n_seen,
                                                 .state = position.state,
                                                 .backward = position.backward,
                                                 .g = position.g,
                                                 .f = position.f,
                                             });
}

static void record(Driver *driver) {
  FrTrace *trace = driver->search->trace;
  if (!trace || driver->mind.limit)
    return;
  if (driver->mind.last.action == FR_ACTION_RESTART)
    fr_trace_mark(trace, FR_MARK_ITERATION, (float)driver->remarks.trial);

  const bool reports = driver->step % STEPS_BETWEEN_REPORTS == 0 || driver->remarks.replanned;
  if (reports)
    fr_trace_report_counts(trace, driver->step, driver->mind.n_seen);
  if (fr_trace_is_exact(trace))
    record_exactly(driver);
  else if (driver->mind.last.action == FR_ACTION_STOP || (reports && fr_trace_wants_sample(trace)))
    record_sample(driver);
  driver->mind.lists_changes &= fr_trace_is_exact(trace);
}

static void begin_recording(Driver *driver) {
  FrTrace *trace = driver->search->trace;
  fr_trace_begin(trace, driver->search->budget,
                 (FrTraceStyle){.kind = FR_TRACE_WALK,
                                .plot = FR_PLOT_CELLS_SEEN,
                                .g_weight = 1,
                                .h_weight = driver->agent->is_told_goals ? 1 : 0});
  driver->mind.lists_changes = driver->beliefs && fr_trace_is_exact(trace);
  if (driver->mind.lists_changes)
    fr_beliefs_begin(driver->beliefs, &driver->mind.briefing);
}

static void walk_until_stop(Driver *driver) {
  FrMind *mind = &driver->mind;
  fr_world_advance(&driver->world, 0);
  sense(driver, driver->world.maze->start);
  record(driver);

  while (fr_mind_work(mind, 1)) {
    const FrDecision decision = decide(driver);
    if (mind->limit)
      return;
    const FrPoint at = act(driver, decision);
    const bool edited = fr_world_advance(&driver->world, ++driver->step);
    sense(driver, at);
    record(driver);

    /* Drawing at the very step where it gave up sets it going again. */
    if (decision.action == FR_ACTION_STOP && (!edited || decision.reason == FR_REASON_AT_GOAL))
      return;
  }
}

static void report(Driver *driver) {
  FrSearch *search = driver->search;
  FrResult *result = &search->result;
  const FrMind *mind = &driver->mind;
  result->cost = (double)driver->cost;
  result->expanded = driver->step;
  result->generated = mind->n_seen;
  result->limit = mind->limit;
  fr_trace_report_counts(search->trace, result->expanded, result->generated);

  if (!mind->limit && mind->last.reason == FR_REASON_AT_GOAL) {
    fr_search_set_solution(search, driver->walk);
    return;
  }
  result->path = driver->walk;
  if (!mind->limit && mind->last.reason == FR_REASON_NO_WAY)
    result->status = FR_STATUS_UNSOLVABLE;
  else if (!mind->limit)
    result->limit = FR_LIMIT_GAVE_UP;
}

void fr_agent_run(const FrMaze *maze, FrAgentKind kind, FrAgentScript script, FrBeliefs *beliefs,
                  FrSearch *search) {
  g_autofree void *state = g_malloc0(agents[kind]->state_size);
  Driver driver = {
      .agent = agents[kind],
      .state = state,
      .search = search,
      .beliefs = beliefs,
      .remarks = {.trial = 1},
      .reruns_left = script.reruns,
      .walk = fr_path_new(NULL, 0),
  };
  const bool fits = fr_world_init(&driver.world, maze, script, search->budget);
  fr_mind_init(&driver.mind, brief(driver.agent, driver.world.maze, &search->options),
               search->budget);
  begin_recording(&driver);
  driver.mind.limit = fits && driver.walk ? fr_budget_poll(search->budget) : FR_LIMIT_MEMORY;
  if (!driver.mind.limit)
    walk_until_stop(&driver);
  report(&driver);

  reset_state(&driver);
  fr_mind_clear(&driver.mind);
  fr_world_clear(&driver.world, search->budget);
}
