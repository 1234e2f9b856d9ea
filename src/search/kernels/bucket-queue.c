#include "search/kernels/bucket-queue.h"

static bool is_stack(const FrBucketQueue *queue) {
  return queue->heap.tie_break != FR_TIE_BREAK_OLDEST;
}

void fr_bucket_queue_init(FrBucketQueue *queue, FrBudget *budget, FrTieBreak tie_break) {
  *queue = (FrBucketQueue){.heap = {budget, tie_break}};
}

void fr_bucket_queue_clear(FrBucketQueue *queue) {
  fr_vector_clear(&queue->buckets, queue->heap.budget);
  fr_vector_clear(&queue->chunks, queue->heap.budget);
  fr_heap_clear(&queue->heap);
}

static bool add_chunk(FrBucketQueue *queue, FrBucket *bucket) {
  uint32_t number = queue->spare_chunk;
  if (number)
    queue->spare_chunk = fr_bucket_chunk_at(queue, number)->next;
  else if (fr_vector_push(&queue->chunks, queue->heap.budget, FrBucketChunk))
    number = (uint32_t)queue->chunks.length;
  else
    return false;

  fr_bucket_chunk_at(queue, number)->next = is_stack(queue) ? bucket->read_chunk : 0;
  if (is_stack(queue) || !bucket->write_chunk)
    bucket->read_chunk = number;
  else
    fr_bucket_chunk_at(queue, bucket->write_chunk)->next = number;
  bucket->write_chunk = number;
  bucket->n_written = 0;
  return true;
}

/* Gives the number of a new bucket for `entry`, or 0. */
static uint32_t add_bucket(FrBucketQueue *queue, FrOpenEntry entry) {
  uint32_t number = queue->spare_bucket;
  if (number)
    queue->spare_bucket = fr_bucket_at(queue, number)->read_chunk;
  else if (fr_vector_push(&queue->buckets, queue->heap.budget, FrBucket))
    number = (uint32_t)queue->buckets.length;
  else
    return 0;

  FrBucket *bucket = fr_bucket_at(queue, number);
  *bucket = (FrBucket){entry.key, entry.g};
  entry.state = number;
  return add_chunk(queue, bucket) && fr_heap_push(&queue->heap, entry) ? number : 0;
}

FrBucket *fr_bucket_queue_make_room(FrBucketQueue *queue, FrCost key, FrCost g, uint32_t serial) {
  uint32_t *recent = fr_bucket_find_recent(queue, key, g);
  FrBucket *bucket = *recent ? fr_bucket_at(queue, *recent) : NULL;
  if (bucket && bucket->key == key && bucket->g == g)
    return add_chunk(queue, bucket) ? bucket : NULL;
  *recent = add_bucket(queue, (FrOpenEntry){key, g, serial});
  return *recent ? fr_bucket_at(queue, *recent) : NULL;
}

/* Frees the chunk that has been read to its end, and the bucket if that was its last. */
static void finish_chunk(FrBucketQueue *queue, uint32_t number) {
  FrBucket *bucket = fr_bucket_at(queue, number);
  FrBucketChunk *chunk = fr_bucket_chunk_at(queue, bucket->read_chunk);
  const uint32_t next = chunk->next;
  chunk->next = queue->spare_chunk;
  queue->spare_chunk = bucket->read_chunk;
  bucket->read_chunk = next;
  bucket->n_read = 0;
  if (is_stack(queue)) {
    bucket->write_chunk = next;
    bucket->n_written = FR_BUCKET_CHUNK_STATES;
  }
  if (next)
    return;

  uint32_t *recent = fr_bucket_find_recent(queue, bucket->key, bucket->g);
  if (*recent == number)
    *recent = 0;
  bucket->read_chunk = queue->spare_bucket;
  queue->spare_bucket = number;
  fr_heap_pop_best(&queue->heap);
}

FrOpenEntry fr_bucket_queue_pop(FrBucketQueue *queue) {
  const uint32_t number = fr_heap_peek_best(&queue->heap)->state;
  FrBucket *bucket = fr_bucket_at(queue, number);
  const uint32_t index = is_stack(queue) ? --bucket->n_written : bucket->n_read++;
  const FrOpenEntry entry = {bucket->key,
                             .state = fr_bucket_chunk_at(queue, bucket->read_chunk)->states[index]};
  const bool in_last_chunk = bucket->read_chunk == bucket->write_chunk;
  if (bucket->n_read == (in_last_chunk ? bucket->n_written : FR_BUCKET_CHUNK_STATES))
    finish_chunk(queue, number);
  return entry;
}
