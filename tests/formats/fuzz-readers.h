/* Reads any bytes, and aborts unless the outcome is a one-line error or a sound document. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* libFuzzer calls it by this name. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
