#include "render/maze/legend.h"

#include "render/maze/palette.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_ENTRIES 6
#define SWATCH 11
#define TEXT_SIZE 12
#define TEXT_GAP 6
#define ENTRY_GAP 18
#define WRAPPED_SCALE 0.85

typedef struct {
  FrColour colour;
  const char *text;
} Entry;

typedef struct {
  Entry entries[MOST_ENTRIES];
  size_t count;
} Legend;

static void add(Legend *legend, FrColour colour, const char *text) {
  legend->entries[legend->count++] = (Entry){colour, text};
}

static void list_agent(Legend *legend, const FrMazePalette *palette, FrAgentKind agent) {
  add(legend, palette->fog, _("Unseen"));
  add(legend, palette->closed[0], _("Stepped forward"));
  add(legend, palette->closed[1], _("Stepped back"));
  if (agent == FR_AGENT_DSTAR_LITE || agent == FR_AGENT_FLOOD_FILL)
    add(legend, palette->plan, _("Plan"));
}

static void list_search(Legend *legend, const FrMazePalette *palette, FrStrategy strategy) {
  add(legend, palette->open[0], C_("list", "Open"));
  add(legend, palette->closed[0], _("Closed, older to newer"));
  if (strategy == FR_STRATEGY_BIDIRECTIONAL) {
    add(legend, palette->open[1], _("Open from the goal"));
    add(legend, palette->closed[1], _("Closed from the goal"));
  } else if (strategy == FR_STRATEGY_IDASTAR) {
    add(legend, palette->dropped, _("Over the bound"));
  } else if (strategy == FR_STRATEGY_CAPPED_ASTAR || strategy == FR_STRATEGY_BEAM) {
    add(legend, palette->dropped, _("Dropped"));
  }
}

static Legend list_entries(const FrMazeView *view, const FrTheme *theme) {
  const FrMazePalette palette = fr_maze_palette_for(theme);
  const FrMoment *moment = &view->moment;
  const FrAlgorithm *algorithm = moment->job ? moment->job->solver.algorithm : NULL;
  const bool shows_search = algorithm && !view->picture && moment->job->trace &&
                            fr_trace_count_exact_steps(moment->job->trace) > 0;
  Legend legend = {0};
  if (shows_search && moment->job->beliefs)
    list_agent(&legend, &palette, algorithm->agent);
  else if (shows_search)
    list_search(&legend, &palette, algorithm->strategy);

  if (view->reachable)
    add(&legend, palette.reachable, _("Can be reached"));
  else if (moment->track == FR_TRACK_PATH && moment->path)
    add(&legend, palette.forward, _("Path"));
  else if (shows_search && !moment->job->beliefs)
    add(&legend, palette.forward, _("Way to this cell"));
  return legend;
}

char *fr_maze_legend_describe(const FrMazeView *view) {
  const Legend legend = list_entries(view, fr_theme_get(false, false));
  const char *texts[MOST_ENTRIES + 1] = {0};
  for (size_t i = 0; i < legend.count; i++)
    texts[i] = legend.entries[i].text;
  return legend.count > 0 ? g_strjoinv("; ", (char **)texts) : NULL;
}

static double measure(cairo_t *cr, const Entry *entries, size_t count) {
  double needed = 0;
  for (size_t i = 0; i < count; i++) {
    g_autoptr(PangoLayout) text = fr_draw_new_layout(cr, entries[i].text, TEXT_SIZE, false);
    int text_width = 0;
    pango_layout_get_pixel_size(text, &text_width, NULL);
    needed += SWATCH + TEXT_GAP + text_width + (i > 0 ? ENTRY_GAP : 0);
  }
  return needed;
}

/* From the origin, which is level with the middle of the line. */
static void paint_line(cairo_t *cr, const Entry *entries, size_t count, const FrTheme *theme) {
  double x = 0;
  for (size_t i = 0; i < count; i++) {
    fr_draw_rounded_rectangle(cr, x, -5, SWATCH, SWATCH, 3);
    fr_draw_set_colour(cr, entries[i].colour);
    cairo_fill(cr);
    fr_draw_set_colour(cr, theme->dim_text);
    x += SWATCH + TEXT_GAP;
    x += fr_draw_text(cr, entries[i].text, x, 0, TEXT_SIZE, false, 0) + ENTRY_GAP;
  }
}

void fr_maze_legend_paint(cairo_t *cr, const FrMazeView *view, double width, const FrTheme *theme) {
  const Legend legend = list_entries(view, theme);
  const bool wraps = measure(cr, legend.entries, legend.count) * WRAPPED_SCALE > width;
  const size_t n_lines = wraps ? 2 : 1;
  for (size_t line = 0, first = 0; line < n_lines; line++) {
    const size_t count = (legend.count - first + n_lines - line - 1) / (n_lines - line);
    const double needed = measure(cr, &legend.entries[first], count);
    const double shrink = fmin(wraps ? WRAPPED_SCALE : 1, width / fmax(needed, 1));
    cairo_save(cr);
    cairo_translate(cr, round((width - needed * shrink) / 2),
                    FR_LEGEND_HEIGHT * ((double)line + 0.5) / (double)n_lines);
    cairo_scale(cr, shrink, shrink);
    paint_line(cr, &legend.entries[first], count, theme);
    cairo_restore(cr);
    first += count;
  }
}
