#include "base/vector.h"

#define MIN_BYTES ((size_t)64)

/* From here on a block is remapped rather than copied, so it can afford to grow in small steps. */
#define LARGE_BYTES ((size_t)4 << 20)

bool fr_vector_reserve_bytes(FrVector *vector, FrBudget *budget, size_t bytes) {
  if (bytes <= vector->bytes)
    return true;

  /* Growing fast near the limit would strand memory that other arrays of the same search need. */
  const size_t wanted = vector->bytes < LARGE_BYTES
                            ? MAX(vector->bytes, MIN_BYTES)
                            : MAX(vector->bytes / 16 / LARGE_BYTES, 1) * LARGE_BYTES;
  const size_t growth = MIN(wanted, fr_budget_bytes_left(budget) / 8);
  const size_t new_bytes = MAX(bytes, vector->bytes + growth);
  void *items = fr_budget_grow(budget, vector->items, vector->bytes, new_bytes);
  if (!items)
    return false;
  vector->items = items;
  vector->bytes = new_bytes;
  return true;
}

void fr_vector_clear(FrVector *vector, FrBudget *budget) {
  fr_budget_release(budget, vector->items, vector->bytes);
  *vector = (FrVector){0};
}
