#pragma once

#include <stddef.h>
#include <stdint.h>

/* Reads any bytes as a text, and asserts what holds of every reading. libFuzzer fixes the name. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
