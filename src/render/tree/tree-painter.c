#include "render/tree/tree-painter.h"

#include "render/tree/thumbnail.h"
#include "run/summary.h"

#include <glib/gi18n.h>
#include <math.h>

/* In world units, of which there is one between neighbouring twigs. */
#define CARD_WIDTH 0.9
#define BOARD_CARD_HEIGHT 1.06
#define NAME_CARD_HEIGHT 0.5
#define NEAREST_LEVELS 1.4
#define FARTHEST_LEVELS 2.6
#define TEXT_SIZE 0.135

/* In view units. */
#define COMFORTABLE_LEVELS 130
#define SMALLEST_CARD_SCALE 58
#define SMALLEST_DOT 2.2
#define LARGEST_DOT 9
#define FIT_MARGIN 12
#define LEGEND_TEXT_SIZE 12

typedef struct {
  cairo_t *cr;
  const FrSearchTree *tree;
  FrLens *lens;
  const FrCamera *camera;
  const FrTheme *theme;
  bool cards;
  double reach; /* from a twig's centre to its top and bottom, in the view */
} Painter;

static double level_pitch(const FrSearchTree *tree, double width, double height) {
  return CLAMP((tree->width + 1) * height / width / tree->n_levels, NEAREST_LEVELS,
               FARTHEST_LEVELS);
}

FrCamera fr_tree_fit_camera(const FrSearchTree *tree, double width, double height) {
  const double world_width = tree->width + 1;
  const double world_height = tree->n_levels * level_pitch(tree, width, height);
  const double scale = fmin(fmin(fmax(width - 2 * FIT_MARGIN, 1) / world_width,
                                 fmax(height - 2 * FIT_MARGIN, 1) / world_height),
                            FR_TREE_READING_SCALE);
  return (FrCamera){width, height, (width - world_width * scale) / 2,
                    (height - world_height * scale) / 2, scale};
}

/* From near, levels that were spread out close in on the focus, so that more are in view. */
FrSpot fr_tree_locate(const FrSearchTree *tree, const FrTwig *twig, const FrCamera *camera) {
  const double spread = level_pitch(tree, fmax(camera->width, 1), fmax(camera->height, 1));
  const double pitch = CLAMP(COMFORTABLE_LEVELS / camera->scale, NEAREST_LEVELS, spread);
  const double focus_level = fr_search_tree_at(tree, tree->focus)->level;
  return (FrSpot){twig->x + 0.5,
                  (focus_level + 0.5) * spread + (twig->level - focus_level) * pitch};
}

static FrSpot in_view_of(const FrSearchTree *tree, const FrTwig *twig, const FrCamera *camera) {
  const FrSpot at = fr_tree_locate(tree, twig, camera);
  return fr_camera_to_view(camera, at.x, at.y);
}

const FrTwig *fr_tree_pick(const FrSearchTree *tree, const FrCamera *camera, FrSpot in_view) {
  const FrTwig *nearest = NULL;
  double least = fmax(0.6 * camera->scale, LARGEST_DOT);
  for (uint32_t i = 0; i < tree->twigs->len; i++) {
    const FrSpot at = in_view_of(tree, fr_search_tree_at(tree, i), camera);
    const double distance = hypot(at.x - in_view.x, at.y - in_view.y);
    if (distance < least) {
      least = distance;
      nearest = fr_search_tree_at(tree, i);
    }
  }
  return nearest;
}

static FrColour colour_of(FrTwigKind kind, const FrTheme *theme) {
  const FrColour colours[FR_N_TWIG_KINDS] = {
      [FR_TWIG_OPEN] = theme->open,          [FR_TWIG_CLOSED] = theme->closed,
      [FR_TWIG_CURRENT] = theme->path,       [FR_TWIG_SOLUTION] = theme->start,
      [FR_TWIG_DISCARDED] = theme->dim_text,
  };
  return colours[kind];
}

/* Each kind has a shape of its own, for those who cannot tell the colours apart. */
static void paint_dot(cairo_t *cr, FrTwigKind kind, FrSpot at, double radius,
                      const FrTheme *theme) {
  fr_draw_set_colour(cr, colour_of(kind, theme));
  cairo_set_line_width(cr, 1.2);
  if (kind == FR_TWIG_DISCARDED) {
    const double arm = 0.7 * radius;
    cairo_move_to(cr, at.x - arm, at.y - arm);
    cairo_line_to(cr, at.x + arm, at.y + arm);
    cairo_move_to(cr, at.x + arm, at.y - arm);
    cairo_line_to(cr, at.x - arm, at.y + arm);
    cairo_stroke(cr);
    return;
  }
  if (kind == FR_TWIG_SOLUTION)
    cairo_rectangle(cr, at.x - radius, at.y - radius, 2 * radius, 2 * radius);
  else
    cairo_arc(cr, at.x, at.y, kind == FR_TWIG_CURRENT ? radius + 1.5 : radius, 0, 2 * G_PI);
  cairo_fill_preserve(cr);
  if (kind == FR_TWIG_CURRENT || (kind == FR_TWIG_OPEN && radius > SMALLEST_DOT)) {
    fr_draw_set_translucent(cr, theme->text, kind == FR_TWIG_CURRENT ? 1 : 0.5);
    cairo_set_line_width(cr, kind == FR_TWIG_CURRENT ? 2 : 1);
    cairo_stroke(cr);
  }
  cairo_new_path(cr);
}

static void paint_fold(cairo_t *cr, FrSpot apex, double size, const FrTheme *theme) {
  cairo_move_to(cr, apex.x, apex.y);
  cairo_rel_line_to(cr, size / 2, size);
  cairo_rel_line_to(cr, -size, 0);
  cairo_close_path(cr);
  fr_draw_set_translucent(cr, theme->dim_text, 0.55);
  cairo_fill(cr);
}

static char *spell_costs(const FrLens *lens, FrNodeId node) {
  const FrTraceStyle *style = &lens->style;
  g_autofree char *g = fr_format_cost(fr_lens_get_node(lens, node)->g);
  g_autofree char *h = fr_format_cost(fr_trace_get_h(lens->trace, style, node));
  g_autofree char *f = fr_format_cost(fr_trace_get_f(lens->trace, node));
  if (style->h_weight <= 0)
    return g_strdup_printf("g = %s", g);
  if (style->g_weight <= 0)
    return g_strdup_printf("h = %s", h);
  g_autofree char *sum = g_strdup_printf("%s+%s=%s", g, h, f);
  const bool fits = style->h_weight <= 1 && strlen(sum) <= strlen("100+100=200");
  return fits ? g_steal_pointer(&sum) : g_strdup_printf("f = %s", f);
}

static void paint_card(const Painter *painter, const FrThumbnailPen *pen, const FrTwig *twig,
                       FrSpot at) {
  cairo_t *cr = painter->cr;
  const FrTheme *theme = painter->theme;
  const double scale = painter->camera->scale;
  const bool discarded = twig->kind == FR_TWIG_DISCARDED;
  const bool stressed = twig->kind == FR_TWIG_CURRENT || twig->kind == FR_TWIG_SOLUTION;
  const FrColour colour = colour_of(twig->kind, theme);
  fr_draw_rounded_rectangle(cr, at.x - CARD_WIDTH * scale / 2, at.y - painter->reach,
                            CARD_WIDTH * scale, 2 * painter->reach,
                            twig->kind == FR_TWIG_SOLUTION ? 0 : 0.08 * scale);
  fr_draw_set_colour(cr, fr_colour_mix(theme->background, colour, discarded ? 0 : 0.35));
  cairo_fill_preserve(cr);
  fr_draw_set_colour(cr, colour);
  cairo_set_line_width(cr, stressed ? 3 : 1.2);
  cairo_set_dash(cr, &(double){3}, discarded, 0);
  cairo_stroke(cr);
  cairo_set_dash(cr, NULL, 0, 0);

  const double size = TEXT_SIZE * scale;
  if (pen)
    fr_thumbnail_paint(pen, cr, fr_lens_get_board(painter->lens, twig->node), at.x,
                       at.y - 0.09 * scale, theme);
  fr_draw_set_colour(cr, discarded ? theme->dim_text : theme->text);
  if (!pen) {
    g_autofree char *name = fr_lens_name_node(painter->lens, twig->node);
    fr_draw_text(cr, name, at.x, at.y - 0.1 * scale, size, true, 0.5);
  }
  g_autofree char *costs = spell_costs(painter->lens, twig->node);
  fr_draw_text(cr, costs, at.x, at.y + painter->reach - 0.13 * scale, size, false, 0.5);
}

static void paint_edges(const Painter *painter, bool on_path) {
  cairo_t *cr = painter->cr;
  const FrCamera *camera = painter->camera;
  const double inset = painter->cards ? painter->reach : 0;
  fr_draw_set_colour(
      cr, on_path ? painter->theme->path
                  : fr_colour_mix(painter->theme->background, painter->theme->dim_text, 0.6));
  cairo_set_line_width(cr, on_path ? 2.5 : 1);
  for (uint32_t i = 0; i < painter->tree->twigs->len; i++) {
    const FrTwig *twig = fr_search_tree_at(painter->tree, i);
    if (twig->on_path != on_path || twig->parent < 0)
      continue;
    const FrSpot to = in_view_of(painter->tree, twig, camera);
    const FrSpot from =
        in_view_of(painter->tree, fr_search_tree_at(painter->tree, (uint32_t)twig->parent), camera);
    if (to.y < 0 || from.y > camera->height || fmax(from.x, to.x) < 0 ||
        fmin(from.x, to.x) > camera->width)
      continue;
    cairo_move_to(cr, from.x, from.y + inset);
    cairo_line_to(cr, to.x, to.y - inset);
  }
  cairo_stroke(cr);
}

/* A dotted line up from the top says that the way to the root goes on. */
static void paint_way_up(const Painter *painter) {
  cairo_t *cr = painter->cr;
  const FrTwig *top = fr_search_tree_at(painter->tree, 0);
  if (!fr_lens_get_node(painter->lens, top->node)->parent)
    return;
  const FrSpot at = in_view_of(painter->tree, top, painter->camera);
  cairo_move_to(cr, at.x, at.y - painter->reach);
  cairo_rel_line_to(cr, 0, -fmax(0.3 * painter->camera->scale, 18));
  fr_draw_set_colour(cr, painter->theme->path);
  cairo_set_line_width(cr, 2.5);
  cairo_set_dash(cr, &(double){3}, 1, 0);
  cairo_stroke(cr);
  cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_selection(const Painter *painter, FrSpot at) {
  const double half_width =
      3 + (painter->cards ? CARD_WIDTH * painter->camera->scale / 2 : painter->reach);
  const double half_height = 3 + painter->reach;
  fr_draw_rounded_rectangle(painter->cr, at.x - half_width, at.y - half_height, 2 * half_width,
                            2 * half_height, LARGEST_DOT + 3);
  fr_draw_set_colour(painter->cr, painter->theme->text);
  cairo_set_line_width(painter->cr, 2);
  cairo_stroke(painter->cr);
}

static void paint_twig(const Painter *painter, const FrThumbnailPen *pen, const FrTwig *twig) {
  const FrCamera *camera = painter->camera;
  const FrSpot at = in_view_of(painter->tree, twig, camera);
  if (fabs(at.x - camera->width / 2) > camera->width / 2 + camera->scale ||
      fabs(at.y - camera->height / 2) > camera->height / 2 + camera->scale)
    return;
  if (twig->folded)
    paint_fold(painter->cr, (FrSpot){at.x, at.y + painter->reach},
               painter->cards ? 0.22 * camera->scale : 1.8 * painter->reach, painter->theme);
  if (painter->cards)
    paint_card(painter, pen, twig, at);
  else
    paint_dot(painter->cr, twig->kind, at, painter->reach, painter->theme);
  if (twig->node == painter->lens->moment.selected)
    paint_selection(painter, at);
}

void fr_tree_paint(cairo_t *cr, const FrSearchTree *tree, FrLens *lens, const FrCamera *camera,
                   const FrTheme *theme) {
  Painter painter = {cr, tree, lens, camera, theme, camera->scale >= SMALLEST_CARD_SCALE};
  const bool boards = painter.cards && fr_lens_has_small_boards(lens);
  painter.reach = painter.cards
                      ? (boards ? BOARD_CARD_HEIGHT : NAME_CARD_HEIGHT) * camera->scale / 2
                      : CLAMP(0.36 * camera->scale, SMALLEST_DOT, LARGEST_DOT);
  g_auto(FrThumbnailPen) pen = {0};
  if (boards) {
    const FrBoard *start = lens->moment.problem->puzzle.start;
    fr_thumbnail_pen_init(&pen, cr, floor(0.76 * camera->scale / MAX(start->width, start->height)));
  }

  paint_edges(&painter, false);
  paint_edges(&painter, true);
  paint_way_up(&painter);
  for (uint32_t i = 0; i < tree->twigs->len; i++)
    if (i != tree->focus)
      paint_twig(&painter, boards ? &pen : NULL, fr_search_tree_at(tree, i));
  paint_twig(&painter, boards ? &pen : NULL, fr_search_tree_at(tree, tree->focus));
}

void fr_tree_paint_legend(cairo_t *cr, double width, const FrTheme *theme) {
  const char *const titles[FR_N_TWIG_KINDS + 1] = {
      [FR_TWIG_OPEN] = C_("list", "Open"),  [FR_TWIG_CLOSED] = _("Closed"),
      [FR_TWIG_CURRENT] = _("Current"),     [FR_TWIG_SOLUTION] = _("Solution"),
      [FR_TWIG_DISCARDED] = _("Discarded"), [FR_N_TWIG_KINDS] = _("Folded"),
  };
  const int n_entries = G_N_ELEMENTS(titles);
  const double pitch = 92;
  const int n_lines = width < n_entries * pitch ? 2 : 1;
  const int n_columns = n_entries / n_lines;
  for (int i = 0; i < n_entries; i++) {
    const div_t place = div(i, n_columns);
    const FrSpot at = {(width - n_columns * pitch) / 2 + place.rem * pitch + 14,
                       FR_TREE_LEGEND_HEIGHT * (place.quot + 0.5) / n_lines};
    if (i < FR_N_TWIG_KINDS)
      paint_dot(cr, (FrTwigKind)i, at, 4.5, theme);
    else
      paint_fold(cr, (FrSpot){at.x, at.y - 5}, 10, theme);
    fr_draw_set_colour(cr, theme->dim_text);
    fr_draw_text(cr, titles[i], at.x + 12, at.y, LEGEND_TEXT_SIZE, false, 0);
  }
}
