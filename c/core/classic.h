/* Probing specialised for the default filter: classic, xxh128, in one segment. */
#pragma once

#include "core/key.h"
#include "schemes/xxh128.h"
#include "schemes/xxhash_inline.h"

extern const ibf_prober ibf_classic;

/* Whether one key can go straight to ibf_xxh128_inline and the calls below. */
static inline bool ibf_classic_takes(const isobloom_filter *filter, isobloom_key key) {
  return filter->prober == &ibf_classic && ibf_key_is_plain(filter->header.key_type, key);
}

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

/* The bit that `state` stands for, in the lowest place. It moves `state` on. */
static inline unsigned ibf_classic_next(const uint8_t *payload, uint64_t bits, ibf_digest *state) {
  size_t position = ibf_scale_fast(state->low, bits);
  state->low = ibf_xxh128_step(state->low, state->high);
  return (unsigned)payload[position / 8] >> position % 8;
}

/* Tests `count` bits with no branch on any, so that their cache misses overlap. */
IBF_INLINE bool ibf_classic_all_set(const uint8_t *payload, uint64_t bits, unsigned count,
                                    ibf_digest *state) {
  unsigned all_set = 1;
#pragma GCC unroll 4
  for (unsigned i = 0; i < count; i++) {
    all_set &= ibf_classic_next(payload, bits, state);
  }
  return all_set;
}

/* A lookup stops if this many bits rule the key out, as they do for 7 absent keys in 8. */
enum { IBF_FIRST_TESTS = 3 };

IBF_INLINE bool ibf_classic_test(const uint8_t *payload, uint64_t bits, unsigned hashes,
                                 ibf_digest digest) {
  if (hashes > IBF_FIRST_TESTS) {
    if (!ibf_classic_all_set(payload, bits, IBF_FIRST_TESTS, &digest)) {
      return false;
    }
    hashes -= IBF_FIRST_TESTS;
  }
  return ibf_classic_all_set(payload, bits, hashes, &digest);
}
