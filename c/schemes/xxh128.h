/* The default scheme. Its positions are a state that starts at the digest's low half, scaled. */
#pragma once

#include "schemes/scale.h"

/* With the usual low + i * high, small filters miss their error rate up to 49 times over. */
static inline uint64_t ibf_xxh128_step(uint64_t state, uint64_t high) {
  return state * UINT64_C(0xD1342543DE82EF95) + high;
}
