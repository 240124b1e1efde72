/* Telling a format by its signature. Nothing else is guessed. */
#pragma once

#include "isobloom.h"

/* Sets `format` if it is 0, and otherwise checks it. `length` is the whole input's, or
 * ISOBLOOM_UNKNOWN. ISOBLOOM_TRUNCATED, with no message, is input that ends inside a signature. */
isobloom_status ibf_recognise(const uint8_t *bytes, size_t size, uint64_t length, uint8_t *format,
                              isobloom_error *error);
