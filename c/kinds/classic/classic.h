/* Probing for the scheme xxh128 in a payload of one segment, with the positions worked out inline.
 */
#pragma once

#include "kinds/kinds.h"
#include "schemes/xxhash_inline.h"

extern const ibf_prober ibf_inlined_prober;

/* Whether the functions below suit this filter, or this layer. */
static inline bool ibf_suits_inlined(const isobloom_filter *filter) {
  return filter->header.scheme == IBF_SCHEME_XXH128 && filter->payload &&
         filter->header.bits <= IBF_SCALE_FAST_LIMIT;
}

/* The default error rate's count of hashes. */
enum { IBF_DEFAULT_HASHES = 7 };

/* Three bits rule out 7 absent keys in 8. */
enum { IBF_FIRST_TESTS = 3 };

/* The position that `state` stands for. It moves `state` on. */
static inline size_t ibf_inlined_next(uint64_t bits, ibf_digest *state) {
  size_t position = ibf_scale_fast(state->low, bits);
  state->low = ibf_xxh128_step(state->low, state->high);
  return position;
}

/* Returns 0 if the bit was set before. */
static inline unsigned ibf_inlined_set_bit(uint8_t *payload, size_t position) {
  unsigned before = payload[position / 8];
  unsigned after = before | 1U << position % 8;
  payload[position / 8] = (uint8_t)after;
  return after - before;
}

/* The bit is in the lowest place, with others above it. */
static inline unsigned ibf_inlined_get_bit(const uint8_t *payload, size_t position) {
  return (unsigned)payload[position / 8] >> position % 8;
}

/* Sets a key's bits, and tells whether any was clear. */
IBF_INLINE bool ibf_inlined_set(uint8_t *payload, uint64_t bits, unsigned hashes,
                                ibf_digest digest) {
  unsigned changed = 0;
  for (; hashes > 0; hashes--) {
    changed |= ibf_inlined_set_bit(payload, ibf_inlined_next(bits, &digest));
  }
  return changed != 0;
}

/* With no branch between the bits, their cache misses overlap. Stopping early is mispredicted so
 * often that it pays only where it saves many of them. */
IBF_INLINE bool ibf_inlined_test(const isobloom_filter *filter, ibf_digest digest) {
  const uint8_t *payload = filter->payload;
  uint64_t bits = filter->header.bits;
  unsigned hashes = filter->header.hashes;
  unsigned all_set = 1;
  if (hashes > IBF_DEFAULT_HASHES) {
#pragma GCC unroll 3
    for (unsigned i = 0; i < IBF_FIRST_TESTS; i++) {
      all_set &= ibf_inlined_get_bit(payload, ibf_inlined_next(bits, &digest));
    }
    hashes = all_set ? hashes - IBF_FIRST_TESTS : 0;
  }
  for (; hashes > 0; hashes--) {
    all_set &= ibf_inlined_get_bit(payload, ibf_inlined_next(bits, &digest));
  }
  return all_set;
}

/* Prefetches the bits or counters of some keys. */
static inline void ibf_inlined_prefetch(const isobloom_filter *filter, const ibf_digest *digests,
                                        size_t count, bool counters) {
  for (size_t key = 0; key < count; key++) {
    ibf_digest state = digests[key];
    for (unsigned i = 0; i < filter->header.hashes; i++) {
      size_t position = ibf_inlined_next(filter->header.bits, &state);
      ibf_prefetch(filter->payload + (counters ? position : position / 8));
    }
  }
}
