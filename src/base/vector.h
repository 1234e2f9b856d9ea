/* A growable array for search memory. Unlike GArray it is charged to a budget, and running out is
 * an answer rather than an abort. Zero-initialise it, and name the item type at each use. */
#pragma once

#include "base/budget.h"

typedef struct {
  void *items;
  size_t length; /* in items */
  size_t bytes;  /* allocated */
} FrVector;

/* Makes the allocation at least `bytes` long. New memory is zeroed. False if it does not fit. */
bool fr_vector_reserve_bytes(FrVector *vector, FrBudget *budget, size_t bytes);

void fr_vector_clear(FrVector *vector, FrBudget *budget);

/* What it has been charged. */
static inline size_t fr_vector_footprint(const FrVector *vector) {
  return fr_budget_footprint(vector->bytes);
}

static inline void *fr_vector_push_sized(FrVector *vector, FrBudget *budget, size_t item_size) {
  const size_t end = (vector->length + 1) * item_size;
  if (G_UNLIKELY(end > vector->bytes) && !fr_vector_reserve_bytes(vector, budget, end))
    return NULL;
  return (char *)vector->items + vector->length++ * item_size;
}

/* The new last item, for the caller to fill in, or NULL when memory has run out. */
#define fr_vector_push(vector, budget, Type)                                                       \
  ((Type *)fr_vector_push_sized(vector, budget, sizeof(Type)))

#define fr_vector_at(vector, Type, index) (((Type *)(vector)->items)[index])
