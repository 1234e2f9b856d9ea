#include "maze/search/workspace.h"

#include "search/kernels/tally.h"

#define BAND_CELLS (1 << 16)

static size_t count_cells(const FrMazeWorkspace *workspace) {
  return (size_t)workspace->width * (size_t)workspace->height;
}

static size_t label_margin(const FrMazeWorkspace *workspace) {
  return (size_t)workspace->width + 1;
}

static size_t label_plane_bytes(const FrMazeWorkspace *workspace) {
  return (count_cells(workspace) + 2 * label_margin(workspace)) * sizeof(FrLabel);
}

static void release_labels(FrMazeWorkspace *workspace, FrSide side) {
  if (workspace->labels[side])
    fr_budget_release(workspace->own_budget, workspace->labels[side] - label_margin(workspace),
                      label_plane_bytes(workspace));
  workspace->labels[side] = NULL;
}

static void release_planes(FrMazeWorkspace *workspace) {
  release_labels(workspace, FR_SIDE_FORWARD);
  release_labels(workspace, FR_SIDE_BACKWARD);
  fr_budget_release(workspace->own_budget, workspace->moves, count_cells(workspace));
  workspace->moves = NULL;
  workspace->n_covered = 0;
  fr_stops_clear(&workspace->stops, workspace->own_budget);
  g_clear_pointer(&workspace->automatic, fr_automatic_free);
}

FrMazeWorkspace *fr_maze_workspace_new(void) {
  FrMazeWorkspace *workspace = g_new0(FrMazeWorkspace, 1);
  workspace->own_budget = fr_budget_new((FrLimits){.bytes = SIZE_MAX}, NULL);
  return workspace;
}

FrMazeWorkspace *fr_maze_workspace_new_live(void) {
  FrMazeWorkspace *workspace = fr_maze_workspace_new();
  workspace->pincer = fr_pincer_new();
  return workspace;
}

void fr_maze_workspace_free(FrMazeWorkspace *workspace) {
  g_clear_pointer(&workspace->pincer, fr_pincer_free);
  release_planes(workspace);
  fr_budget_free(workspace->own_budget);
  g_free(workspace);
}

void fr_workspace_enter(FrMazeWorkspace *workspace, const FrMaze *maze, FrSearch *search) {
  if (workspace->revision != maze->revision) {
    release_planes(workspace);
    *workspace = (FrMazeWorkspace){
        .own_budget = workspace->own_budget,
        .pincer = workspace->pincer,
        .revision = maze->revision,
        .width = maze->width,
        .height = maze->height,
        .features = fr_maze_survey(maze),
    };
  }
  workspace->maze = maze;
  workspace->search = search;
}

void fr_workspace_leave(FrMazeWorkspace *workspace) {
  fr_budget_refund(workspace->search->budget, workspace->charged);
  workspace->charged = 0;
}

static bool charge(FrMazeWorkspace *workspace, size_t bytes) {
  if (!fr_budget_charge(workspace->search->budget, bytes))
    return false;
  workspace->charged += bytes;
  return true;
}

static bool charge_cells(FrMazeWorkspace *workspace, size_t n_cells) {
  const size_t n_sides =
      workspace->labels[FR_SIDE_BACKWARD] ? 2 : !!workspace->labels[FR_SIDE_FORWARD];
  return charge(workspace, n_cells * (sizeof(FrDirectionSet) + n_sides * sizeof(FrLabel)));
}

static bool allocate_planes(FrMazeWorkspace *workspace, size_t n_sides) {
  for (size_t side = 0; side < n_sides; side++) {
    if (workspace->labels[side])
      continue;
    FrLabel *plane = fr_budget_alloc(workspace->own_budget, label_plane_bytes(workspace));
    if (!plane)
      return false;
    workspace->labels[side] = plane + label_margin(workspace);
  }
  if (!workspace->moves)
    workspace->moves = fr_budget_alloc(workspace->own_budget, count_cells(workspace));
  return workspace->moves;
}

bool fr_workspace_open_planes(FrMazeWorkspace *workspace, size_t n_sides) {
  const bool stamps_ran_out = workspace->stamp == FR_LABEL_MAX_STAMP;
  workspace->stamp = stamps_ran_out ? 1 : workspace->stamp + 1;
  if (stamps_ran_out || n_sides < 1)
    release_labels(workspace, FR_SIDE_FORWARD);
  if (stamps_ran_out || n_sides < 2)
    release_labels(workspace, FR_SIDE_BACKWARD);
  if (n_sides == 0)
    fr_stops_clear(&workspace->stops, workspace->own_budget);
  else
    g_clear_pointer(&workspace->automatic, fr_automatic_free);

  bool ready = allocate_planes(workspace, n_sides);
  if (ready && !charge_cells(workspace, workspace->n_covered)) {
    /* The rows that earlier searches covered are more than this one can afford. */
    release_planes(workspace);
    ready = allocate_planes(workspace, n_sides);
  }
  if (!ready)
    return fr_search_run_out_of_memory(workspace->search);
  return fr_workspace_cover(workspace, fr_maze_index(workspace->maze, workspace->maze->start));
}

bool fr_workspace_cover_all(FrMazeWorkspace *workspace) {
  return fr_workspace_cover(workspace, 0) &&
         fr_workspace_cover(workspace, (FrState)count_cells(workspace) - 1);
}

static bool find_stops(void *data, int32_t y, uint8_t *restrict row) {
  const FrMazeWorkspace *workspace = data;
  const FrDirectionSet *moves = &workspace->moves[y * workspace->width];
  for (int32_t x = 0, width = workspace->width; x < width; x++)
    row[x] = fr_stops_of_cell(moves[x], fr_moves_find_turns(moves[x]));
  return true;
}

bool fr_workspace_open_stops(FrMazeWorkspace *workspace) {
  FrStops *stops = &workspace->stops;
  if (fr_workspace_cover_all(workspace) &&
      charge(workspace, fr_stops_count_bytes(workspace->width, workspace->height)) &&
      (stops->walls ||
       (fr_stops_init(stops, workspace->width, workspace->height, workspace->own_budget) &&
        fr_stops_fill(stops, find_stops, workspace, workspace->search))))
    return true;
  fr_stops_clear(stops, workspace->own_budget);
  return fr_search_run_out_of_memory(workspace->search);
}

bool fr_workspace_widen(FrMazeWorkspace *workspace, FrState cell) {
  const uint32_t width = (uint32_t)workspace->width;
  const uint32_t band = MAX(BAND_CELLS / width, 1) * width;
  if (workspace->n_covered == 0)
    workspace->first_covered = cell / band * band;
  while (cell - workspace->first_covered >= workspace->n_covered) {
    const bool is_above = cell < workspace->first_covered;
    const FrState first = is_above ? workspace->first_covered - band
                                   : workspace->first_covered + workspace->n_covered;
    const FrState end = MIN(first + band, (FrState)count_cells(workspace));
    if (!charge_cells(workspace, end - first))
      return fr_search_run_out_of_memory(workspace->search);
    fr_maze_fill_moves(workspace->maze, (int32_t)(first / width), (int32_t)(end / width),
                       &workspace->moves[first]);
    workspace->first_covered = MIN(workspace->first_covered, first);
    workspace->n_covered += end - first;
    if (!fr_search_may_go_on(workspace->search))
      return false;
  }
  return true;
}
