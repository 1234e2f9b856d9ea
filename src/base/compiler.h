/* Compiler hints for the hot paths. */
#pragma once

#include <stdint.h> /* which defines __GLIBC__ */

/* Kernels are written once over a constant table of operations. Forcing them inline turns each
 * call through that table into direct code. */
#define FR_INLINE static inline __attribute__((always_inline))

/* Compiles a function twice, and picks the copy with AVX2 and BMI2 where the processor has them.
 * The choice is made before ThreadSanitizer has started, which it cannot bear. */
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(__SANITIZE_THREAD__)
#define FR_HOT __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define FR_HOT
#endif
