/* Reading from any place in a file. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `size` falls short of `capacity` only at the end of the file. After false, errno has the cause.
 */
bool ibf_read_at(int descriptor, uint64_t offset, void *bytes, size_t capacity, size_t *size);
