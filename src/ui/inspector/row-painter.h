/* Lays out and draws the rows of a list, in a widget's font. */
#pragma once

#include "run/inspect/listing.h"

#include <gtk/gtk.h>

typedef struct FrRowPainter FrRowPainter;

/* It must not outlive the widget. */
FrRowPainter *fr_row_painter_new(GtkWidget *widget);
void fr_row_painter_free(FrRowPainter *painter);

/* Columns only ever widen, so that they hold still while rows change. This narrows them again. */
void fr_row_painter_reset(FrRowPainter *painter);

int fr_row_painter_measure_height(FrRowPainter *painter, bool has_boards);

/* Makes room for a row or a heading. Call it for each, before drawing any. */
void fr_row_painter_fit(FrRowPainter *painter, const FrRow *row, bool is_heading);

void fr_row_painter_draw_heading(FrRowPainter *painter, GtkSnapshot *snapshot, const FrRow *heading,
                                 const graphene_rect_t *box);
void fr_row_painter_draw(FrRowPainter *painter, GtkSnapshot *snapshot, const FrRow *row,
                         const graphene_rect_t *box);
