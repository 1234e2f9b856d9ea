/* A search's open and closed lists as tables that follow a lens. They are always up to date unless
 * there is too much to read in a frame: then a thread counts, and they show the step before.
 *
 * Signal: "counted", when a thread has brought them further. */
#pragma once

#include "run/inspect/census.h"
#include "run/inspect/listing.h"
#include "run/run.h"

#define FR_TYPE_LISTS (fr_lists_get_type())
G_DECLARE_FINAL_TYPE(FrLists, fr_lists, FR, LISTS, GObject)

/* The lens shows `run`, which is no agent's, and must not be cleared while the lists are used. */
FrLists *fr_lists_new(FrRun *run, FrLens *lens);

/* Asks for the lens's step, and for the rows from each of `first_in_view` on. */
void fr_lists_update(FrLists *self, const uint32_t first_in_view[FR_N_LISTS]);

/* It borrows the lists. */
FrListing fr_lists_get_listing(FrLists *self, FrList list);
