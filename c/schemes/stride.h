/* Plain double hashing, which several systems share. */
#pragma once

#include "schemes/scheme.h"

/* Position i is (low + i * high) mod bits, with no wrap before that. */
void ibf_stride_positions(ibf_digest digest, uint64_t bits, unsigned hashes, uint64_t *positions);
