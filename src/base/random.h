/* Seeded random numbers (SplitMix64). People share seeds, so the sequence must be the same on every
 * machine and in every release, which GRand does not promise. */
#pragma once

#include <stdint.h>

typedef struct {
  uint64_t state;
} FrRandom;

static inline FrRandom fr_random_from_seed(uint64_t seed) {
  return (FrRandom){seed};
}

static inline uint64_t fr_random_next(FrRandom *random) {
  uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

/* Uniform in [0, bound), with a bias below 2^-32. */
static inline uint32_t fr_random_below(FrRandom *random, uint32_t bound) {
  return (uint32_t)((__uint128_t)fr_random_next(random) * bound >> 64);
}
