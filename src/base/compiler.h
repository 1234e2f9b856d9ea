/* Compiler hints for the hot paths. */
#pragma once

/* Kernels are written once over a constant table of operations. Forcing them inline turns each
 * call through that table into direct code. */
#define FR_INLINE static inline __attribute__((always_inline))
