/* Finds rows of values in text, however they are spelled: by line, slash or bracket, with any usual
 * separator, among titles, comments and rules, or as a literal in a program.
 *
 * Prose or a label such as "goal =" parts the rows into blocks. */
#pragma once

#include "formats/text/token.h"

/* A longer row is cut short here, which is past what any form allows. */
#define FR_TEXT_TABLE_MAX_CELLS 50000

typedef struct {
  GArray *cells; /* FrSpan, of the current row; an empty one lay beside a separator */
  FrSpan line;   /* where that row ends */
  FrSpan label;  /* the prose or the name before the current block; may be empty */

  /* Private. */
  FrLines lines;
  FrSpan rest;           /* of `line` */
  FrTokenKind separator; /* between cells on this line; FR_TOKEN_WORD for spaces */
  int64_t depth;         /* in brackets */
  bool row_is_bracketed; /* so that it may go on over several lines */
  bool line_is_pending, in_block, at_boundary, expects_cell;
} FrTextTable;

/* The table starts in its first block. */
FrTextTable fr_text_table_of(FrSpan text);
void fr_text_table_clear(FrTextTable *table);

/* False at the end of the block. A row has at least one cell that is not empty. */
bool fr_text_table_next_row(FrTextTable *table);

/* Goes to the first row of the next block, once this one has ended. False if there is none. */
bool fr_text_table_next_block(FrTextTable *table);

/* Drops the empty cells at both ends of the current row. */
void fr_text_table_trim_row(FrTextTable *table);

static inline FrSpan fr_text_table_cell(const FrTextTable *table, guint index) {
  return g_array_index(table->cells, FrSpan, index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrTextTable, fr_text_table_clear)
