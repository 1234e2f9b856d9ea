/* Shows a listing under its heading, inside a scrolled window. Only the rows in view are made, and
 * none is a widget, so that a list of millions can change in every frame.
 *
 * Signal: "activated" (guint index), by a click or the arrow keys. */
#pragma once

#include "run/inspect/listing.h"

#include <gtk/gtk.h>

#define FR_TYPE_ROW_LIST (fr_row_list_get_type())
G_DECLARE_FINAL_TYPE(FrRowList, fr_row_list, FR, ROW_LIST, GtkWidget)

/* Takes the listing, and reads it until it is given another. */
void fr_row_list_show(FrRowList *self, FrListing listing);

/* Shows nothing, and forgets how far it was scrolled. */
void fr_row_list_clear(FrRowList *self);

const FrListing *fr_row_list_get_listing(FrRowList *self);
uint32_t fr_row_list_get_first_in_view(FrRowList *self);

/* How far down the widget the middle of a row lies. */
double fr_row_list_locate(FrRowList *self, uint32_t index);
