#include "inspect/watch.h"
#include "render/tree/tree-painter.h"

#define FEW 40
#define PLENTY 1000000

static void assert_well_laid_out(const FrSearchTree *tree, const FrLens *lens) {
  for (uint32_t i = 0; i < tree->twigs->len; i++) {
    const FrTwig *twig = fr_search_tree_at(tree, i);
    g_assert_cmpfloat(twig->x, >=, 0);
    g_assert_cmpfloat(twig->x, <=, tree->width);
    if (i > 0 && twig[-1].level == twig->level)
      g_assert_cmpfloat(twig->x - twig[-1].x, >=, 1 - 1e-9);
    if (twig->parent >= 0)
      g_assert_cmpuint(fr_search_tree_at(tree, twig->parent)->node, ==,
                       fr_lens_get_node(lens, twig->node)->parent);
    if (twig->n_children > 0) {
      const FrTwig *children = fr_search_tree_at(tree, twig->first_child);
      g_assert_cmpfloat_with_epsilon(2 * twig->x, children[0].x + children[twig->n_children - 1].x,
                                     1e-9);
    }
  }
}

static uint32_t count_kind(const FrSearchTree *tree, FrTwigKind kind) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < tree->twigs->len; i++)
    count += fr_search_tree_at(tree, i)->kind == kind;
  return count;
}

static void check_step(Watch *watch, uint32_t step) {
  FrLens *lens = watch_seek(watch, FR_TRACK_SEARCH, step);
  const FrTraceStep record = fr_trace_get_step(lens->trace, step);
  g_auto(FrSearchTree) tree = {0};
  fr_search_tree_update(&tree, lens, FEW);
  assert_well_laid_out(&tree, lens);
  g_assert_cmpuint(fr_search_tree_at(&tree, tree.focus)->node, ==, record.node);
  g_assert_cmpuint(tree.twigs->len, <=, FEW + 20 * FR_N_DIRECTIONS);

  fr_search_tree_update(&tree, lens, PLENTY);
  assert_well_laid_out(&tree, lens);
  g_assert_cmpuint(count_kind(&tree, FR_TWIG_CURRENT), ==, 1);
  if (lens->style.plot == FR_PLOT_OPEN_SIZE && step < watch->result.expanded) {
    g_assert_cmpuint(tree.twigs->len, ==, record.last_node);
    g_assert_cmpuint(count_kind(&tree, FR_TWIG_OPEN), ==, record.plotted);
    g_assert_cmpuint(count_kind(&tree, FR_TWIG_CLOSED), ==, step - 1);
  }
}

/* On the Path track, the focus is the state that the moves have reached. */
static void check_solution(Watch *watch) {
  g_auto(FrSearchTree) tree = {0};
  for (uint32_t moves = 0; moves <= MIN(watch->result.path->length, 30); moves++) {
    fr_search_tree_update(&tree, watch_seek(watch, FR_TRACK_PATH, moves), FEW);
    const FrTwig *focus = fr_search_tree_at(&tree, tree.focus);
    const FrReplayState state = fr_replay_seek(watch->replay, moves);
    g_autofree char *expected =
        state.board ? fr_board_to_string(state.board) : name_place(NULL, state.at);
    g_autofree char *found = spell_state(watch, focus->node);
    g_assert_cmpstr(found, ==, expected);
    if (focus->parent >= 0)
      g_assert_cmpint(fr_search_tree_at(&tree, focus->parent)->kind, ==, FR_TWIG_SOLUTION);
  }
}

static void test_algorithm(FrDomain domain, const FrAlgorithm *algorithm) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  for (int round = 0; round < 12; round++) {
    g_autoptr(Watch) watch = watch_anything(rand, domain, algorithm);
    const uint32_t n_steps = fr_trace_count_exact_steps(watch->job.trace);
    for (uint32_t step = 1; step <= n_steps; step += 1 + n_steps / 12)
      check_step(watch, step);
    if (watch->result.optimal && algorithm->family == FR_FAMILY_TEXTBOOK)
      check_solution(watch);
  }
}

static void test_painted_where_picked(void) {
  g_autoptr(Watch) watch = watch_maze(EXAMPLE_MAZE, fr_solver_named(FR_DOMAIN_MAZE, "bfs"));
  FrLens *lens = watch_seek(watch, FR_TRACK_SEARCH, 5);
  g_auto(FrSearchTree) tree = {0};
  fr_search_tree_update(&tree, lens, FEW);
  const FrTheme *theme = fr_theme_get(false, false);
  const FrCamera camera = fr_tree_fit_camera(&tree, 200, 200);
  g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 200, 200);
  g_autoptr(cairo_t) cr = cairo_create(surface);
  fr_tree_paint(cr, &tree, lens, &camera, theme);

  const FrColour *pixels = (const FrColour *)cairo_image_surface_get_data(surface);
  const FrColour colours[FR_N_TWIG_KINDS] = {theme->open, theme->closed, theme->path};
  for (uint32_t i = 0; i < tree.twigs->len; i++) {
    const FrTwig *twig = fr_search_tree_at(&tree, i);
    const FrSpot world = fr_tree_locate(&tree, twig, &camera);
    const FrSpot at = fr_camera_to_view(&camera, world.x, world.y);
    g_assert_true(fr_tree_pick(&tree, &camera, at) == twig);
    g_assert_cmphex(pixels[(int)at.y * 200 + (int)at.x] & 0xFFFFFF, ==, colours[twig->kind]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_for_each_search("tree", test_algorithm);
  g_test_add_func("/tree/painted-where-picked", test_painted_where_picked);
  return g_test_run();
}
