/* An open list that spends about four bytes on a state. States that tie share a bucket, which is a
 * stack or a queue as the tie-break asks, and only the buckets are kept in a heap. */
#pragma once

#include "search/kernels/heap.h"

enum {
  FR_BUCKET_CHUNK_STATES = 15,
  FR_BUCKET_CACHE_BITS = 10,
};

/* Chunks and buckets are numbered from 1. */
typedef struct {
  FrState states[FR_BUCKET_CHUNK_STATES];
  uint32_t next; /* the chunk that is read after this one */
} FrBucketChunk;

typedef struct {
  FrCost key, g;
  uint32_t read_chunk, write_chunk; /* one and the same in a stack; 0 once it is empty */
  uint32_t n_read, n_written;       /* within those chunks */
} FrBucket;

typedef struct {
  FrHeap heap;      /* an entry's state is the number of its bucket */
  FrVector buckets; /* FrBucket; the spare ones are chained through read_chunk */
  FrVector chunks;  /* FrBucketChunk; the spare ones are chained through next */
  uint32_t spare_bucket, spare_chunk;

  /* The bucket that each kind of entry last went to. A miss only starts another, which sorts beside
   * the older one by its serial. */
  uint32_t recent[1 << FR_BUCKET_CACHE_BITS];
} FrBucketQueue;

void fr_bucket_queue_init(FrBucketQueue *queue, FrBudget *budget, FrTieBreak tie_break);
void fr_bucket_queue_clear(FrBucketQueue *queue);

/* False when memory has run out. */
bool fr_bucket_queue_push(FrBucketQueue *queue, FrOpenEntry entry);

/* The queue must not be empty. Only the entry's key and state are kept. */
FrOpenEntry fr_bucket_queue_pop(FrBucketQueue *queue);
