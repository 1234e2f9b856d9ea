/* Micromouse mazes with a line "x y N E S W" for each cell, counted from the bottom left. */
#include "formats/sides.h"
#include "formats/text/table.h"

#include <glib/gi18n.h>

enum {
  N_FIELDS = 6,
  LISTED = 0x80,
};

typedef struct {
  uint16_t x, y;
  uint8_t sides;
} Entry;

static bool read_entry(const FrSource *source, FrTextTable *table, Entry *entry, GError **error) {
  fr_text_table_trim_row(table);
  if (table->cells->len != N_FIELDS)
    return fr_source_reject(source, fr_span_trim(table->line), _("six numbers, x y N E S W"),
                            error);
  int64_t fields[N_FIELDS];
  for (guint i = 0; i < N_FIELDS; i++) {
    const FrSpan word = fr_text_table_cell(table, i);
    if (!fr_span_to_integer(word, &fields[i]) || fields[i] < 0 || (i >= 2 && fields[i] > 1))
      return fr_source_reject(source, word, i < 2 ? _("a coordinate") : _("0 or 1"), error);
  }
  *entry = (Entry){(uint16_t)fields[0], (uint16_t)fields[1],
                   (uint8_t)(fields[2] * FR_SIDE_NORTH | fields[3] * FR_SIDE_EAST |
                             fields[4] * FR_SIDE_SOUTH | fields[5] * FR_SIDE_WEST)};
  return fr_source_check_maze_size(source, table->line.start, fields[0] + 1, fields[1] + 1, error);
}

/* A coordinate above 1 tells it from a matrix that is six wide. */
static bool recognise_list(FrSource *source) {
  g_auto(FrTextTable) table = fr_text_table_of(source->text);
  int n_sound = 0;
  int n_large = 0;
  int n_rows = 0;
  for (; n_rows < 8 && fr_text_table_next_row(&table); n_rows++) {
    Entry entry = {0};
    if (read_entry(source, &table, &entry, NULL)) {
      n_sound++;
      n_large += MAX(entry.x, entry.y) > 1;
    }
  }
  return n_large >= 2 && n_sound + 1 >= n_rows;
}

static bool read_entries(FrSource *source, GArray *entries, FrPoint *size, GError **error) {
  g_auto(FrTextTable) table = fr_text_table_of(source->text);
  while (fr_text_table_next_row(&table)) {
    Entry entry = {0};
    if (!read_entry(source, &table, &entry, error) ||
        !fr_source_reach(source, table.line.end, error))
      return false;
    g_array_append_val(entries, entry);
    *size = (FrPoint){MAX(size->x, entry.x + 1), MAX(size->y, entry.y + 1)};
  }
  if (fr_text_table_next_block(&table))
    return fr_source_reject(source, fr_span_trim(table.label), _("six numbers, x y N E S W"),
                            error);
  return (int)entries->len >= size->x * size->y ||
         fr_source_fail(source, table.line.end, error,
                        _("The list ends after %d of the %d cells of a %d×%d maze"),
                        (int)entries->len, size->x * size->y, size->x, size->y);
}

static const char *locate_entry(const FrSource *source, guint index) {
  g_auto(FrTextTable) table = fr_text_table_of(source->text);
  for (guint i = 0; i <= index; i++)
    fr_text_table_next_row(&table);
  return table.line.start;
}

static bool read_list(FrSource *source, FrContents *contents, GError **error) {
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  FrPoint size = {0, 0};
  if (!read_entries(source, entries, &size, error))
    return false;
  g_autofree uint8_t *sides = g_new0(uint8_t, (size_t)(size.x * size.y));
  for (guint i = 0; i < entries->len; i++) {
    const Entry entry = g_array_index(entries, Entry, i);
    uint8_t *cell = &sides[(size.y - 1 - entry.y) * size.x + entry.x];
    if (*cell & LISTED)
      return fr_source_fail(source, locate_entry(source, i), error, _("Cell %d %d is listed twice"),
                            entry.x, entry.y);
    *cell = entry.sides | LISTED;
  }
  return fr_sides_read(sides, size.x, size.y, contents, error);
}

const FrFormat fr_form_wall_list = {
    .name = "wall-list",
    .title = N_("Micromouse wall list"),
    .kind = FR_CONTENT_MAZE,
    .recognise = recognise_list,
    .read = read_list,
};
