/* Probing specialised for the default filter: classic, xxh128, in one segment. */
#pragma once

#include "core/filter.h"
#include "schemes/xxh128.h"

extern const ibf_prober ibf_classic;

/* Sets a key's bits, and tells whether any was clear. */
static inline bool ibf_classic_set(uint8_t *payload, uint64_t bits, unsigned hashes,
                                   ibf_digest digest) {
  unsigned was_clear = 0;
  uint64_t state = digest.low;
  for (unsigned i = 0; i < hashes; i++) {
    size_t position = ibf_scale_fast(state, bits);
    unsigned mask = 1U << position % 8;
    was_clear |= mask & ~(unsigned)payload[position / 8];
    payload[position / 8] |= (uint8_t)mask;
    state = ibf_xxh128_step(state, digest.high);
  }
  return was_clear != 0;
}

static inline bool ibf_classic_bit(const uint8_t *payload, uint64_t bits, uint64_t state) {
  size_t position = ibf_scale_fast(state, bits);
  return (unsigned)payload[position / 8] >> position % 8 & 1;
}

static inline bool ibf_classic_test(const uint8_t *payload, uint64_t bits, unsigned hashes,
                                    ibf_digest digest) {
  unsigned all_set = 1;
  uint64_t state = digest.low;
  for (unsigned i = 0; i < hashes; i++) {
    all_set &= ibf_classic_bit(payload, bits, state);
    state = ibf_xxh128_step(state, digest.high);
  }
  return all_set;
}
