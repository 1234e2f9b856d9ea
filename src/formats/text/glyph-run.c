#include "formats/text/glyph-run.h"

#define SOLID (FR_GLYPH(WALL) | FR_GLYPH(PERCENT))
#define RARE_LETTERS (FR_GLYPH(A) | FR_GLYPH(B) | FR_GLYPH(E) | FR_GLYPH(P) | FR_GLYPH(O))
#define MARKS (RARE_LETTERS | FR_GLYPH(S) | FR_GLYPH(G))

typedef enum {
  BLANK,
  PROSE,
  FLAWED,
  SOUND
} Verdict;

static FrGlyphLine measure(FrSpan text, FrGlyphRow *row) {
  fr_glyphs_read(text, row);
  FrGlyphLine line = {.text = text, .end = row->length};
  while (line.first < line.end && row->glyphs[line.first] == FR_GLYPH_SPACE)
    line.first++;
  line.starts_with_wall = line.first < line.end && (SOLID >> row->glyphs[line.first] & 1);
  FrGlyphSet by_column[2] = {0, 0};
  int32_t x = line.first;
  for (; x + 1 < line.end; x += 2) {
    by_column[0] |= 1U << row->glyphs[x];
    by_column[1] |= 1U << row->glyphs[x + 1];
  }
  if (x < line.end)
    by_column[0] |= 1U << row->glyphs[x];
  line.glyphs = by_column[0] | by_column[1];
  for (int i = 0; i < 2; i++)
    line.uses_column[(line.first + i) % 2] = (by_column[i] & ~FR_GLYPH(SPACE)) != 0;
  for (int32_t i = line.first, n_letters = 0; (line.glyphs & FR_GLYPH(STRAY)) && i < line.end;
       i++) {
    line.n_strays += row->glyphs[i] == FR_GLYPH_STRAY;
    n_letters = (MARKS | FR_GLYPH(STRAY)) >> row->glyphs[i] & 1 ? n_letters + 1 : 0;
    line.has_word |= n_letters >= 3;
  }
  return line;
}

static Verdict judge(const FrGlyphLine *line) {
  if (line->first == line->end)
    return BLANK;
  /* A word such as "Bases" is in the alphabet too. */
  const bool is_pacman = line->glyphs & FR_GLYPH(PERCENT);
  if (line->has_word || (!is_pacman && __builtin_popcount(line->glyphs & MARKS) >= 3))
    return PROSE;
  if (line->n_strays == 0)
    return SOUND;
  const bool has_cells = line->glyphs & (SOLID | FR_GLYPH(FLOOR) | FR_GLYPH(DOT) | FR_GLYPH(X));
  const int32_t tolerated = MAX(1, (line->end - line->first) / (line->glyphs & SOLID ? 3 : 8));
  return has_cells && line->n_strays <= tolerated ? FLAWED : PROSE;
}

static FrGlyphLine *line_at(const GArray *run, guint index) {
  return &g_array_index(run, FrGlyphLine, index);
}

/* Whether a line at one end of the run is a title, a rule or a margin. */
static bool is_trimming(const FrGlyphLine *line, const FrGlyphLine *neighbour) {
  if (line->first == line->end)
    return true;
  const FrGlyphSet glyphs = line->glyphs & ~FR_GLYPH(SPACE);
  if (glyphs == FR_GLYPH(RULE) || glyphs == FR_GLYPH(STAR))
    return neighbour->glyphs & SOLID;
  const bool is_as_wide = ABS(line->end - neighbour->end) <= 1;
  return !is_as_wide && (line->n_strays > 0 || ((glyphs & RARE_LETTERS) && (glyphs & ~MARKS) == 0 &&
                                                line->end - line->first > 2));
}

static void trim(GArray *run) {
  while (run->len > 1 && is_trimming(line_at(run, run->len - 1), line_at(run, run->len - 2)))
    g_array_set_size(run, run->len - 1);
  guint first = 0;
  while (first + 1 < run->len && is_trimming(line_at(run, first), line_at(run, first + 1)))
    first++;
  g_array_remove_range(run, 0, first);
}

static guint count_sound(const GArray *run) {
  guint n = 0;
  for (guint i = 0; i < run->len; i++)
    n += judge(line_at(run, i)) == SOUND;
  return n;
}

typedef struct {
  GArray *best, *current;
  guint best_score;
  int32_t last_end; /* of the last line in `current` that is not blank */
  bool follows_blank;
} Search;

static void finish_run(Search *search) {
  trim(search->current);
  const guint score = count_sound(search->current);
  if (score > search->best_score) {
    GArray *beaten = search->best;
    search->best = search->current;
    search->current = beaten;
    search->best_score = score;
  }
  g_array_set_size(search->current, 0);
}

GArray *fr_glyph_run_find(FrSpan text) {
  g_autofree FrGlyphRow *row = g_new(FrGlyphRow, 1);
  Search search = {g_array_new(FALSE, FALSE, sizeof(FrGlyphLine)),
                   g_array_new(FALSE, FALSE, sizeof(FrGlyphLine))};
  FrLines lines = fr_lines_of(text);
  int32_t n_rows = 0;
  for (FrSpan next; n_rows <= FR_MAZE_MAX_SIDE + 2 && fr_lines_next(&lines, &next);) {
    const FrGlyphLine line = measure(next, row);
    Verdict verdict = judge(&line);
    /* Whatever is in it, a line that carries on the walls is a row. */
    if (verdict == PROSE && line.starts_with_wall && n_rows > 0 && !search.follows_blank &&
        line.end == search.last_end)
      verdict = FLAWED;
    /* A run goes on past blank lines only with a line of the same width. */
    if (verdict == PROSE || search.current->len > 3 * FR_MAZE_MAX_SIDE ||
        (verdict != BLANK && search.follows_blank && line.end != search.last_end)) {
      finish_run(&search);
      n_rows = 0;
    }
    if (verdict != PROSE && (verdict != BLANK || search.current->len > 0))
      g_array_append_val(search.current, line);
    search.follows_blank = verdict == BLANK;
    if (verdict >= FLAWED) {
      search.last_end = line.end;
      n_rows++;
    }
    const bool is_spaced = !line.uses_column[0] || !line.uses_column[1];
    if (verdict == SOUND && n_rows > 2 && line.end - line.first > FR_MAZE_MAX_SIDE << is_spaced)
      break;
  }
  finish_run(&search);
  g_array_unref(search.current);
  return search.best;
}
