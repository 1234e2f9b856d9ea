/* Shows a seed, and takes one that is typed. Emits "entered" when Enter gives it a valid one. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>
#include <stdint.h>

#define FR_TYPE_SEED_ENTRY (fr_seed_entry_get_type())
G_DECLARE_FINAL_TYPE(FrSeedEntry, fr_seed_entry, FR, SEED_ENTRY, GtkEntry)

/* A new seed that is short enough to read out. */
uint32_t fr_seed_pick(void);

uint32_t fr_seed_entry_get_seed(FrSeedEntry *self);

/* Unless `shown`, the entry is left empty. */
void fr_seed_entry_set_seed(FrSeedEntry *self, uint32_t seed, bool shown);
