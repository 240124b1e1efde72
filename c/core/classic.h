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

/* Sets the bit that `state` stands for, and moves `state` on. Returns 0 if it was set before. */
static inline unsigned ibf_classic_set_next(uint8_t *payload, uint64_t bits, ibf_digest *state) {
  size_t position = ibf_scale_fast(state->low, bits);
  state->low = ibf_xxh128_step(state->low, state->high);
  unsigned before = payload[position / 8];
  unsigned after = before | 1U << position % 8;
  payload[position / 8] = (uint8_t)after;
  return after - before;
}

/* Sets a key's bits, and tells whether any was clear. */
static inline bool ibf_classic_set(uint8_t *payload, uint64_t bits, unsigned hashes,
                                   ibf_digest digest) {
  unsigned changed = 0;
  for (; hashes > 0; hashes--) {
    changed |= ibf_classic_set_next(payload, bits, &digest);
  }
  return changed != 0;
}

/* The bit that `state` stands for, in the lowest place. It moves `state` on. */
static inline unsigned ibf_classic_next(const uint8_t *payload, uint64_t bits, ibf_digest *state) {
  size_t position = ibf_scale_fast(state->low, bits);
  state->low = ibf_xxh128_step(state->low, state->high);
  return (unsigned)payload[position / 8] >> position % 8;
}

/* Three bits rule out 7 absent keys in 8. With no branch between them, their cache misses overlap.
 */
IBF_INLINE bool ibf_classic_test_three(const uint8_t *payload, uint64_t bits, ibf_digest *state) {
  unsigned all_set = ibf_classic_next(payload, bits, state);
  all_set &= ibf_classic_next(payload, bits, state);
  return all_set & ibf_classic_next(payload, bits, state) & 1;
}

IBF_INLINE bool ibf_classic_test_rest(const uint8_t *payload, uint64_t bits, unsigned count,
                                      ibf_digest state) {
  unsigned all_set = 1;
  for (; count >= 4; count -= 4) {
    all_set &= ibf_classic_test_three(payload, bits, &state);
    all_set &= ibf_classic_next(payload, bits, &state);
  }
  for (; count > 0; count--) {
    all_set &= ibf_classic_next(payload, bits, &state);
  }
  return all_set;
}

IBF_INLINE bool ibf_classic_test(const uint8_t *payload, uint64_t bits, unsigned hashes,
                                 ibf_digest digest) {
  /* Stopping early is mispredicted so often that it pays only where it saves many bits. */
  if (hashes > 8) {
    if (!ibf_classic_test_three(payload, bits, &digest)) {
      return false;
    }
    hashes -= 3;
  }
  return ibf_classic_test_rest(payload, bits, hashes, digest);
}
