/* Runs one function on several threads at once. */
#pragma once

#include <stdint.h>

typedef void (*FrParallelFunc)(uint32_t worker, void *data);

/* The number of threads that a `threads` option stands for: 0 means one for each core. */
uint32_t fr_parallel_count(uint32_t threads);

/* Calls `func` once for each worker number below fr_parallel_count(threads), and waits for all.
 * Worker 0 runs on the calling thread. So does, afterwards, any worker that the system refuses a
 * thread for: workers must not wait for each other to start. */
void fr_parallel_run(uint32_t threads, FrParallelFunc func, void *data);
