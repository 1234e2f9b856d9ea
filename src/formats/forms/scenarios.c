/* The scenario files of the Moving AI benchmarks. */
#include "formats/source.h"
#include "formats/text/token.h"

#include <glib/gi18n.h>

/* The numbers that follow a query's bucket and map. */
enum {
  MAP_WIDTH,
  MAP_HEIGHT,
  START_X,
  START_Y,
  GOAL_X,
  GOAL_Y,
  N_WHOLE_FIELDS
};

#define SEPARATORS " \t,;\""

static FrSpan strip(FrSpan span) {
  while (!fr_span_is_empty(span) && fr_is_one_of(*span.start, SEPARATORS))
    span.start++;
  while (!fr_span_is_empty(span) && fr_is_one_of(span.end[-1], SEPARATORS))
    span.end--;
  return span;
}

/* Fields are taken from the right, because the map's path may hold anything. */
static FrSpan take_last(FrSpan *line, const char *separators) {
  *line = strip(*line);
  FrSpan field = {line->end, line->end};
  while (field.start > line->start && !fr_is_one_of(field.start[-1], separators))
    field.start--;
  line->end = field.start;
  return field;
}

static bool read_query(const FrSource *source, FrSpan line, FrScenario *query, FrSpan *map,
                       FrPoint *map_size, GError **error) {
  int64_t bucket = 0;
  const FrSpan first = fr_token_next_word(&line);
  if (!fr_span_to_integer(first, &bucket) || bucket < 0 || bucket > G_MAXINT32)
    return fr_source_reject(source, first, _("a bucket number"), error);
  const bool may_have_decimal_comma = fr_span_find(line, '\t') || fr_span_find(line, ';');
  const FrSpan cost = take_last(&line, may_have_decimal_comma ? " \t;\"" : SEPARATORS);
  if (!fr_span_to_real(cost, &query->cost) || query->cost < 0)
    return fr_source_reject(source, cost, _("a cost"), error);
  int32_t fields[N_WHOLE_FIELDS];
  for (int i = N_WHOLE_FIELDS - 1; i >= 0; i--) {
    const FrSpan field = take_last(&line, SEPARATORS);
    int64_t value = 0;
    if (!fr_span_to_integer(field, &value) || value < 0 || value > G_MAXINT32)
      return fr_source_reject(source, field, _("a whole number, in a query of nine fields"), error);
    fields[i] = (int32_t)value;
  }
  query->bucket = (uint32_t)bucket;
  query->start = (FrPoint){fields[START_X], fields[START_Y]};
  query->goal = (FrPoint){fields[GOAL_X], fields[GOAL_Y]};
  *map = strip(line);
  *map_size = (FrPoint){fields[MAP_WIDTH], fields[MAP_HEIGHT]};
  return true;
}

/* A query that names its map, where a row of a board would have only numbers. */
static bool is_query(const FrSource *source, FrSpan line) {
  FrScenario query;
  FrSpan map = {0};
  FrPoint size;
  return read_query(source, line, &query, &map, &size, NULL) && fr_span_length(map) > 1 &&
         g_ascii_isalpha(map.end[-1]) && g_ascii_isalpha(map.end[-2]) && fr_span_find(map, '.');
}

static bool recognise_scenarios(FrSource *source) {
  const bool is_expected = source->hints.expected == FR_CONTENT_SCENARIOS;
  FrLines lines = fr_lines_of(source->text);
  FrSpan line;
  bool follows_version = false;
  for (int n = 0; n < FR_MAX_TITLE_LINES && fr_lines_next_filled(&lines, &line); n++) {
    if (is_query(source, line) || (follows_version && g_ascii_isdigit(*line.start) &&
                                   memmem(line.start, fr_span_length(line), "map", 3)))
      return true;
    follows_version = fr_span_starts_with(line, "version");
    if (follows_version && is_expected)
      return true;
  }
  return false;
}

static bool read_scenarios(FrSource *source, FrContents *contents, GError **error) {
  FrScenarios *scenarios = contents->scenarios = g_new0(FrScenarios, 1);
  scenarios->queries = g_array_new(FALSE, FALSE, sizeof(FrScenario));
  FrLines lines = fr_lines_of(source->text);
  uint32_t number = 0;
  for (FrSpan line; fr_lines_next(&lines, &line);) {
    FrScenario query = {.line = ++number};
    FrSpan map = {0};
    FrPoint size = {0};
    line = strip(line);
    const bool is_heading =
        !scenarios->map_path && !fr_span_is_empty(line) && !g_ascii_isdigit(*line.start);
    if (fr_span_is_empty(line) || fr_is_one_of(*line.start, "#`") || is_heading)
      continue;
    if (!read_query(source, line, &query, &map, &size, error) ||
        !fr_source_reach(source, line.end, error))
      return false;
    if (!scenarios->map_path) {
      scenarios->map_path = g_strndup(map.start, fr_span_length(map));
      scenarios->map_width = size.x;
      scenarios->map_height = size.y;
    } else if (!fr_span_is(map, scenarios->map_path)) {
      return fr_source_reject(source, map, _("the same map as in the first query"), error);
    }
    g_array_append_val(scenarios->queries, query);
  }
  const guint n = scenarios->queries->len;
  if (n == 0)
    return fr_source_reject(source, lines.rest, _("a query"), error);
  fr_contents_describe(contents,
                       g_dngettext(NULL, "Read as %u scenario.", "Read as %u scenarios.", n), n);
  return true;
}

const FrFormat fr_form_scenarios = {
    .name = "scenarios",
    .title = N_("Moving AI scenarios"),
    .kind = FR_CONTENT_SCENARIOS,
    .recognise = recognise_scenarios,
    .read = read_scenarios,
};
