/* The objects are printed as they go: a path of millions of cells would take seconds, and
 * gigabytes, as a tree of JsonNodes. */
#include "cli/json.h"

#include "base/digits.h"
#include "run/compare/csv.h"
#include "run/summary.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <json-glib/json-glib.h>
#include <locale.h>
#include <stdio.h>

static bool is_wanted;

/* JSON quotes sentences that are worded all over the program, and must not vary by locale. */
static gboolean choose_json(const char *option, const char *value, void *data, GError **error) {
  is_wanted = true;
  setlocale(LC_MESSAGES, "C");
  setlocale(LC_NUMERIC, "C");
  return TRUE;
}

const GOptionEntry fr_json_options[] = {
    {"json", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, choose_json,
     N_("Print each answer as a line of JSON")},
    {NULL},
};

bool fr_json_is_wanted(void) {
  return is_wanted;
}

static void print_count(const char *key, uint64_t count) {
  printf(",\"%s\":%" PRIu64, key, count);
}

static void print_number(const char *key, const char *format, double value) {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  printf(",\"%s\":%s", key, g_ascii_formatd(text, sizeof text, format, value));
}

static void print_cost(const char *key, double cost) {
  print_number(key, "%.15g", cost);
}

static void print_message(const char *message) {
  g_autofree char *valid = g_utf8_make_valid(message, -1);
  g_autoptr(JsonNode) node = json_node_init_string(json_node_alloc(), valid);
  g_autofree char *quoted = json_to_string(node, FALSE);
  printf(",\"message\":%s", quoted);
}

static void print_blank_moves(const FrPath *path) {
  fputs(",\"blank_moves\":\"", stdout);
  for (uint32_t i = 0; i < path->length; i++)
    putchar_unlocked(fr_direction_letter(path->moves[i]));
  putchar('"');
}

static void append_point(GString *text, FrPoint point) {
  g_string_append_c(text, '[');
  fr_append_digits(text, (uint32_t)point.x);
  g_string_append_c(text, ',');
  fr_append_digits(text, (uint32_t)point.y);
  g_string_append_c(text, ']');
}

static void print_cells(FrPoint at, const FrPath *path) {
  g_autoptr(GString) text = g_string_new(",\"path\":[");
  append_point(text, at);
  for (uint32_t i = 0; i < path->length; i++) {
    at = fr_point_step(at, path->moves[i]);
    append_point(g_string_append_c(text, ','), at);
    if (text->len >= BUFSIZ) {
      fputs(text->str, stdout);
      g_string_truncate(text, 0);
    }
  }
  printf("%s]", text->str);
}

static void open_object(const char *status, bool optimal, FrAnswerOrigin origin) {
  printf("{\"status\":\"%s\",\"optimal\":%s", status, optimal ? "true" : "false");
  if (origin.line > 0)
    print_count("line", origin.line);
  if (origin.scenario)
    print_cost("listed_cost", origin.scenario->cost);
}

static void print_work(const FrResult *result) {
  print_count("expanded", result->expanded);
  print_count("generated", result->generated);
  print_count("peak_open", result->peak_open);
  print_count("peak_bytes", result->peak_bytes);
  print_number("seconds", "%.6f", result->seconds);
}

void fr_json_print_answer(const FrJob *job, const FrResult *result, FrAnswerOrigin origin) {
  const FrProblem *problem = job->problem;
  const FrPath *path = result->path;
  open_object(fr_status_name(result->status), result->optimal, origin);
  if (path) {
    print_count("length", path->length);
    print_cost("cost", result->cost);
  }
  if (problem->domain == FR_DOMAIN_PUZZLE)
    print_count("lower_bound", result->lower_bound);
  if (job->solver.algorithm->family == FR_FAMILY_AGENT && result->shortest_cost >= 0)
    print_cost("shortest_cost", result->shortest_cost);
  print_work(result);

  if (result->limit != FR_LIMIT_NONE)
    printf(",\"limit\":\"%s\"", fr_limit_name(result->limit));
  if (result->status != FR_STATUS_SOLVED) {
    g_autofree char *headline = fr_summary_headline(job, result);
    g_autofree char *reason = fr_summary_reason(job, result);
    g_autofree char *message = g_strjoin(": ", headline, reason, NULL);
    print_message(message);
  }

  if (path && problem->domain == FR_DOMAIN_PUZZLE)
    print_blank_moves(path);
  else if (path && !origin.scenario)
    print_cells(problem->maze->start, path);
  puts("}");
}

void fr_json_print_error(const char *message, FrAnswerOrigin origin) {
  open_object("error", false, origin);
  print_work(&(FrResult){0});
  print_message(message);
  puts("}");
}
