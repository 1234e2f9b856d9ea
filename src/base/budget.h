/* What a piece of work may spend: time, memory, and the user's patience. All of it is safe to call
 * from several threads. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>
#include <stdint.h>

/* Why work ended early. */
typedef enum {
  FR_LIMIT_NONE,
  FR_LIMIT_TIME,
  FR_LIMIT_MEMORY,
  FR_LIMIT_CANCELLED,
  FR_LIMIT_GAVE_UP, /* an incomplete algorithm ran dry, or went in circles */
} FrLimit;

typedef struct {
  double seconds; /* 0: no limit */
  size_t bytes;   /* 0: fr_budget_default_bytes() */
} FrLimits;

/* A block of half this size or more takes, and is charged for, a whole number of these. */
#define FR_HUGE_PAGE_BYTES ((size_t)2 << 20)

typedef struct FrBudget FrBudget;

/* The smaller of 2 GiB and a quarter of the machine's memory. */
size_t fr_budget_default_bytes(void);

/* The clock starts now. `cancellable` may be NULL. */
FrBudget *fr_budget_new(FrLimits limits, GCancellable *cancellable);

/* A part of `parent`, which must outlive it: it shares the memory, and also ends after `seconds`
 * (0: only with its parent). */
FrBudget *fr_budget_new_slice(FrBudget *parent, double seconds);

void fr_budget_free(FrBudget *budget);

/* NONE, TIME or CANCELLED. It reads the clock, so hot loops ask about once a millisecond. */
FrLimit fr_budget_poll(const FrBudget *budget);

double fr_budget_elapsed_seconds(const FrBudget *budget);

/* INFINITY without a time limit. */
double fr_budget_seconds_left(const FrBudget *budget);

size_t fr_budget_bytes_limit(const FrBudget *budget);
size_t fr_budget_bytes_left(const FrBudget *budget);
size_t fr_budget_peak_bytes(const FrBudget *budget);

/* Accounts for memory that is allocated elsewhere. False, charging nothing, if it does not fit. */
bool fr_budget_charge(FrBudget *budget, size_t bytes);
void fr_budget_refund(FrBudget *budget, size_t bytes);

/* What a block of this size is charged. */
size_t fr_budget_footprint(size_t bytes);

/* Zeroed memory, or NULL if the budget or the system refuses. Large blocks get huge pages.
 * `budget` may be NULL, for memory that no search pays for. */
void *fr_budget_alloc(FrBudget *budget, size_t bytes);

/* Enlarges a block (or NULL), zeroing the new part. On NULL the old block is still valid. */
void *fr_budget_grow(FrBudget *budget, void *block, size_t bytes, size_t new_bytes);

/* `block` may be NULL. So may `budget`, for a block that had none or has outlived it. */
void fr_budget_release(FrBudget *budget, void *block, size_t bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FrBudget, fr_budget_free)
