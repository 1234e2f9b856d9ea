#include "formats/text/table.h"

enum {
  SAMPLE_TOKENS = 96, /* a line is judged by its beginning */
  MAX_PLAIN_CELLS = 256,
};

typedef struct {
  int n_values, n_letters, n_prose_words, n_brackets;
  bool starts_with_prose;
  size_t longest_value;
  FrTokenKind separator;
} LineSurvey;

FrTextTable fr_text_table_of(FrSpan text) {
  const FrSpan nothing = {text.start, text.start};
  return (FrTextTable){
      .cells = g_array_new(FALSE, FALSE, sizeof(FrSpan)),
      .line = nothing,
      .label = nothing,
      .lines = fr_lines_of(text),
  };
}

void fr_text_table_clear(FrTextTable *table) {
  g_clear_pointer(&table->cells, g_array_unref);
}

/* A number, a blank, a size, or several digits and marks run together. */
static bool is_value(FrSpan word) {
  bool has_digit = false;
  bool is_run = true;
  for (const char *at = word.start; is_run && at < word.end; at++) {
    has_digit |= g_ascii_isdigit(*at);
    is_run = g_ascii_isxdigit(*at) || fr_is_one_of(*at, "xX_.*SG");
  }
  const size_t length = fr_span_length(word);
  int64_t number = 0;
  return (is_run &&
          (has_digit || (g_ascii_isxdigit(*word.start) && (length == 1 || length == 4)))) ||
         fr_word_is_blank(word) || fr_span_to_integer(word, &number) ||
         fr_span_to_size(word, &number, &number);
}

static bool is_prose(FrSpan word) {
  if (*word.start == '#')
    return false;
  int n_letters = 0;
  for (const char *at = word.start; at < word.end && n_letters < 2; at = g_utf8_next_char(at))
    n_letters += g_unichar_isalpha(g_utf8_get_char(at));
  return n_letters >= 2;
}

/* Whether the word belongs to a program's syntax: `new`, `array(`, or `dtype=int`, whose value is
 * taken off `rest` too. */
static bool skip_syntax(FrSpan word, FrSpan *rest, int64_t depth) {
  if (!g_ascii_isalpha(*word.start))
    return false;
  FrSpan ahead = *rest;
  const FrToken next = fr_token_next(&ahead);
  if (depth > 0 && next.kind == FR_TOKEN_ASSIGN) {
    if (fr_token_next(&ahead).kind == FR_TOKEN_WORD)
      *rest = ahead;
    return true;
  }
  return fr_span_is(word, "new") || (next.kind == FR_TOKEN_OPEN && next.text.start == word.end);
}

/* The separator of cells is the one that binds most tightly between any two words. */
static LineSurvey survey_line(FrSpan line, int64_t depth) {
  LineSurvey survey = {0};
  FrTokenKind between = FR_TOKEN_END; /* since the last word in this row */
  FrTokenKind tightest = FR_TOKEN_SLASH;
  FrTokenKind any = FR_TOKEN_WORD;
  for (int n = 0; n < SAMPLE_TOKENS; n++) {
    const FrToken token = fr_token_next(&line);
    if (token.kind == FR_TOKEN_END)
      break;
    if (fr_token_is_separator(token.kind)) {
      any = token.kind;
      if (between == FR_TOKEN_WORD || between == FR_TOKEN_TAB)
        between = token.kind;
    } else if (token.kind != FR_TOKEN_WORD) {
      between = FR_TOKEN_END;
      depth += token.kind == FR_TOKEN_OPEN;
      survey.n_brackets += token.kind == FR_TOKEN_OPEN || token.kind == FR_TOKEN_CLOSE;
    } else if (!skip_syntax(token.text, &line, depth)) {
      if (between != FR_TOKEN_END)
        tightest = MIN(tightest, between);
      between = FR_TOKEN_WORD;
      if (is_value(token.text)) {
        survey.n_values++;
        survey.n_letters += fr_span_length(token.text) == 1 && g_ascii_isalpha(*token.text.start) &&
                            !fr_word_is_blank(token.text);
        survey.longest_value = MAX(survey.longest_value, fr_span_length(token.text));
      } else if (is_prose(token.text)) {
        survey.starts_with_prose |= survey.n_values == 0;
        survey.n_prose_words++;
      }
    }
  }
  survey.separator = tightest == FR_TOKEN_SLASH ? any : tightest;
  return survey;
}

/* One stray word among values is a mistake in a row, which must not pass for a title. */
static bool reads_as_prose(const LineSurvey *survey, bool in_block) {
  /* Letters alone head columns, unless they can be a row of a 4×4 board in hexadecimal. */
  if (survey->n_prose_words == 0)
    return !in_block && survey->n_values > 0 && survey->n_letters == survey->n_values &&
           survey->n_letters != 4;
  return survey->n_values <= (survey->starts_with_prose ? 2 : 1) * survey->n_prose_words;
}

/* Takes "int maze[4][4] =" or "Start:" off the front of the line. */
static bool take_label(FrSpan *line) {
  FrSpan rest = *line;
  FrToken token = fr_token_next(&rest);
  if (token.kind != FR_TOKEN_WORD || !g_unichar_isalpha(g_utf8_get_char(token.text.start)))
    return false;
  for (int n = 0; n < SAMPLE_TOKENS && token.kind != FR_TOKEN_END; n++) {
    const bool follows_number = token.kind == FR_TOKEN_WORD && g_ascii_isdigit(*token.text.start);
    token = fr_token_next(&rest);
    if (token.kind == FR_TOKEN_ASSIGN) {
      *line = rest;
      return true;
    }
    if (token.kind == FR_TOKEN_COMMA && follows_number && !fr_span_find(rest, ':'))
      break;
  }
  return false;
}

static void mark_boundary(FrTextTable *table, FrSpan label) {
  table->label = label;
  table->at_boundary = table->in_block;
}

/* Goes to the next line that has values or brackets. */
static bool next_line(FrTextTable *table) {
  FrSpan line;
  while (fr_lines_next(&table->lines, &line)) {
    FrSpan rest = line;
    const bool has_label = table->depth == 0 && take_label(&rest);
    const LineSurvey survey = survey_line(rest, table->depth);
    const bool is_setting = has_label && survey.n_brackets == 0 &&
                            (survey.n_values < 2 || survey.n_prose_words > 0) &&
                            survey.longest_value < 9;
    if (table->depth == 0 && (is_setting || reads_as_prose(&survey, table->in_block))) {
      mark_boundary(table, line);
    } else if (survey.n_values > 0 || survey.n_brackets > 0) {
      if (has_label)
        mark_boundary(table, (FrSpan){line.start, rest.start});
      table->line = line;
      table->rest = rest;
      table->separator = survey.separator;
      table->line_is_pending = true;
      return true;
    }
  }
  return false;
}

static void add_cell(FrTextTable *table, FrSpan cell) {
  if (table->cells->len < FR_TEXT_TABLE_MAX_CELLS)
    g_array_append_val(table->cells, cell);
}

static bool row_has_value(const FrTextTable *table) {
  for (guint i = 0; i < table->cells->len; i++)
    if (!fr_span_is_empty(fr_text_table_cell(table, i)))
      return true;
  return false;
}

/* Whether there was a row to finish. */
static bool finish_row(FrTextTable *table, const char *at) {
  if (table->expects_cell && table->cells->len > 0)
    add_cell(table, (FrSpan){at, at});
  table->expects_cell = true;
  if (row_has_value(table))
    return true;
  g_array_set_size(table->cells, 0);
  return false;
}

/* Whether the token ends a row. */
static bool take_token(FrTextTable *table, FrToken token) {
  if (token.kind == table->separator && token.kind != FR_TOKEN_WORD) {
    if (table->expects_cell)
      add_cell(table, (FrSpan){token.text.start, token.text.start});
    table->expects_cell = true;
    return false;
  }
  switch (token.kind) {
  case FR_TOKEN_WORD:
    if (!skip_syntax(token.text, &table->rest, table->depth)) {
      add_cell(table, token.text);
      table->expects_cell = false;
    }
    return table->cells->len == FR_TEXT_TABLE_MAX_CELLS;
  case FR_TOKEN_END:
    table->line_is_pending = false;
    return !table->row_is_bracketed;
  case FR_TOKEN_OPEN:
    table->row_is_bracketed = ++table->depth > 1;
    return true;
  case FR_TOKEN_CLOSE:
    table->depth = MAX(table->depth - 1, 0);
    table->row_is_bracketed = false;
    return true;
  default:
    return token.kind != FR_TOKEN_TAB;
  }
}

/* Most of a large table is digits that each have a separator after them. This takes those from the
 * front of the line, as take_token() would, and leaves the rest to it. */
static void take_plain_cells(FrTextTable *table) {
  static const char separators[] = {[FR_TOKEN_WORD] = ' ',
                                    [FR_TOKEN_COMMA] = ',',
                                    [FR_TOKEN_TAB] = '\t',
                                    [FR_TOKEN_SEMICOLON] = ';',
                                    [FR_TOKEN_BAR] = '|'};
  const char separator = separators[table->separator];
  const FrSpan rest = table->rest;
  const guint before = table->cells->len;
  const size_t room = MIN(fr_span_length(rest) / 2, MAX_PLAIN_CELLS);
  if (before + room >= FR_TEXT_TABLE_MAX_CELLS)
    return;
  FrSpan cells[MAX_PLAIN_CELLS];
  guint n = 0;
  for (const char *at = rest.start; n < room; n++) {
    while (at < rest.end && *at == ' ')
      at++;
    cells[n].start = at;
    while (at < rest.end && *at >= '0' && *at <= '9')
      at++;
    if (at == cells[n].start || at == rest.end || *at != separator)
      break;
    cells[n].end = at++;
  }
  if (n == 0)
    return;
  g_array_append_vals(table->cells, cells, n);
  table->rest.start = cells[n - 1].end + 1;
  table->expects_cell = separator != ' ';
}

bool fr_text_table_next_row(FrTextTable *table) {
  g_array_set_size(table->cells, 0);
  table->expects_cell = true;
  while (!table->at_boundary) {
    if (!table->line_is_pending) {
      if (!next_line(table))
        return finish_row(table, table->line.end);
      continue;
    }
    take_plain_cells(table);
    const FrToken token = fr_token_next(&table->rest);
    if (take_token(table, token) && finish_row(table, token.text.start)) {
      table->in_block = true;
      return true;
    }
  }
  return false;
}

bool fr_text_table_next_block(FrTextTable *table) {
  table->at_boundary = table->in_block = false;
  return fr_text_table_next_row(table);
}

void fr_text_table_trim_row(FrTextTable *table) {
  while (fr_span_is_empty(fr_text_table_cell(table, table->cells->len - 1)))
    g_array_set_size(table->cells, table->cells->len - 1);
  guint first = 0;
  while (fr_span_is_empty(fr_text_table_cell(table, first)))
    first++;
  g_array_remove_range(table->cells, 0, first);
}
