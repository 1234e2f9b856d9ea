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

FR_INLINE FrBucket *fr_bucket_at(const FrBucketQueue *queue, uint32_t number) {
  return &fr_vector_at(&queue->buckets, FrBucket, number - 1);
}

FR_INLINE FrBucketChunk *fr_bucket_chunk_at(const FrBucketQueue *queue, uint32_t number) {
  return &fr_vector_at(&queue->chunks, FrBucketChunk, number - 1);
}

FR_INLINE uint32_t *fr_bucket_find_recent(FrBucketQueue *queue, FrCost key, FrCost g) {
  const uint64_t hash = key * 0x9E3779B97F4A7C15U + g * 0xBF58476D1CE4E5B9U;
  return &queue->recent[hash >> (64 - FR_BUCKET_CACHE_BITS)];
}

/* The slow half of a push: a bucket for such entries that has room, or NULL. */
FrBucket *fr_bucket_queue_make_room(FrBucketQueue *queue, FrCost key, FrCost g, uint32_t serial);

/* False when memory has run out. */
FR_INLINE bool fr_bucket_queue_push(FrBucketQueue *queue, FrOpenEntry entry) {
  const FrCost g = queue->heap.tie_break == FR_TIE_BREAK_DEEPEST ? entry.g : 0;
  const uint32_t recent = *fr_bucket_find_recent(queue, entry.key, g);
  FrBucket *bucket = recent ? fr_bucket_at(queue, recent) : NULL;
  if (!bucket || bucket->key != entry.key || bucket->g != g ||
      bucket->n_written == FR_BUCKET_CHUNK_STATES)
    bucket = fr_bucket_queue_make_room(queue, entry.key, g, entry.serial);
  if (bucket)
    fr_bucket_chunk_at(queue, bucket->write_chunk)->states[bucket->n_written++] = entry.state;
  return bucket != NULL;
}

/* The queue must not be empty. Only the entry's key and state are kept. */
FrOpenEntry fr_bucket_queue_pop(FrBucketQueue *queue);

/* If a full chunk is about to be read from its top, its states; else NULL. The queue must not be
 * empty. */
FR_INLINE const FrState *fr_bucket_queue_peek_chunk(const FrBucketQueue *queue) {
  const FrBucket *bucket = fr_bucket_at(queue, fr_heap_peek_best(&queue->heap)->state);
  if (queue->heap.tie_break != FR_TIE_BREAK_DEEPEST || bucket->n_written < FR_BUCKET_CHUNK_STATES)
    return NULL;
  return fr_bucket_chunk_at(queue, bucket->read_chunk)->states;
}
