/* Keeps what is slow to make (tables, their layouts, move machines) for the life of the process,
 * and shares it between threads. Past a bound, the items that were used longest ago are dropped.
 *
 * An item is one immutable block of memory. It is used through a lease, which keeps it alive and
 * charges it to the user's budget. */
#pragma once

#include "base/budget.h"

typedef enum {
  FR_ITEM_LAYOUT,
  FR_ITEM_TABLE,
  FR_ITEM_MOVE_MACHINE,
} FrItemKind;

typedef struct {
  FrItemKind kind;
  int32_t width, height;
  uint32_t details[2];
} FrItemKey;

/* A block from fr_budget_alloc(), or NULL. */
typedef struct {
  void *data;
  size_t bytes;
} FrItem;

typedef FrItem (*FrMakeItemFunc)(FrBudget *budget, void *data);

/* It belongs to one thread, and `budget` must outlive it. */
typedef struct {
  FrBudget *budget;
  GSList *held;
} FrLease;

/* The item, made by `make` unless the store has it or another thread is making it. NULL if the
 * budget ends or has no room. */
const void *fr_lease_get(FrLease *lease, FrItemKey key, FrMakeItemFunc make, void *data);

/* Gives every item back. The lease can be used again. */
void fr_lease_clear(FrLease *lease);

/* Whether the item is ready to be leased. */
bool fr_store_has(FrItemKey key);

/* Why an item, or any other work on `budget`, failed: the budget ended, or else memory ran out. */
FrLimit fr_store_explain_failure(const FrBudget *budget);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FrLease, fr_lease_clear)
