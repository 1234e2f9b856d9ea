#include "run/inspect/listing.h"

#include "run/summary.h"

void fr_row_clear(FrRow *row) {
  g_free(row->number);
  g_free(row->title);
  for (size_t i = 0; i < FR_ROW_N_VALUES; i++)
    g_free(row->values[i]);
  g_clear_pointer(&row->board, fr_board_free);
  *row = (FrRow){0};
}

char *fr_row_describe(const FrRow *row, const FrRow *heading) {
  GString *text = g_string_new(NULL);
  if (row->number)
    g_string_append_printf(text, "%s: ", row->number);
  g_string_append(text, row->title ? row->title : "");
  for (size_t i = 0; i < FR_ROW_N_VALUES; i++)
    if (row->values[i])
      g_string_append_printf(text, ", %s %s", heading->values[i], row->values[i]);
  return g_string_free(text, FALSE);
}

void fr_row_set_node(FrRow *row, FrLens *lens, FrNodeId node) {
  row->node = node;
  row->title = fr_lens_name_node(lens, node);
  row->values[0] = fr_format_cost(fr_lens_get_node(lens, node)->g);
  if (lens->style.h_weight > 0) {
    row->values[1] = fr_format_cost(fr_trace_get_h(lens->trace, &lens->style, node));
    row->values[2] = fr_format_cost(fr_trace_get_f(lens->trace, node));
  }
}

FrRow fr_row_new_cost_heading(char *title, bool informed) {
  FrRow heading = {.values = {g_strdup("g")}};
  heading.title = title;
  if (informed) {
    heading.values[1] = g_strdup("h");
    heading.values[2] = g_strdup("f");
  }
  return heading;
}

void fr_listing_clear(FrListing *listing) {
  fr_row_clear(&listing->heading);
  *listing = (FrListing){0};
}

FrRow fr_listing_get_row(const FrListing *listing, uint32_t index) {
  FrRow row = {0};
  listing->fill(listing->data, index, &row);
  return row;
}
