/* Probing for the scheme xxh128 in a payload of one segment, with the positions worked out inline.
 */
#pragma once

#include "kinds/kinds.h"
#include "schemes/xxhash_inline.h"

extern const ibf_prober ibf_inlined_prober;

/* Whether the functions below can probe this filter or layer. */
static inline bool ibf_can_inline(const isobloom_filter *filter) {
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

/* The bit is in the lowest place, with others above it. */
static inline unsigned ibf_inlined_get_bit(const uint8_t *payload, size_t position) {
  return (unsigned)payload[position / 8] >> position % 8;
}

/* Sets a key's bits, and tells whether any was clear. */
IBF_INLINE bool ibf_inlined_set(uint8_t *payload, uint64_t bits, unsigned hashes,
                                ibf_digest digest) {
  unsigned changed = 0;
  for (; hashes > 0; hashes--) {
    size_t position = ibf_inlined_next(bits, &digest);
    unsigned before = payload[position / 8];
    unsigned after = before | 1U << position % 8;
    payload[position / 8] = (uint8_t)after;
    changed |= after - before;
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

/* The keys of a batch that no bit has ruled out yet. */
typedef struct candidates {
  size_t count;
  uint16_t keys[IBF_BATCH_KEYS];
  uint64_t states[IBF_BATCH_KEYS]; /* by key */
} candidates;

enum { LATER_TESTS = IBF_DEFAULT_HASHES - IBF_FIRST_TESTS };

/* Tests the next bits of each candidate, and drops those with a clear one. In the first round,
 * every key is a candidate. The loads have a short loop of their own, so that many overlap. */
IBF_INLINE void narrow_candidates(const isobloom_filter *filter, bool counters,
                                  const ibf_digest *digests, candidates *left, unsigned tests,
                                  bool is_first) {
  const uint8_t *payload = filter->payload;
  uint64_t bits = filter->header.bits;
  size_t count = left->count;
  size_t positions[LATER_TESTS * IBF_BATCH_KEYS];
  size_t *position = positions;
  for (size_t i = 0; i < count; i++) {
    size_t key = is_first ? i : left->keys[i];
    ibf_digest state =
        ibf_digest_of(is_first ? digests[key].low : left->states[key], digests[key].high);
#pragma GCC unroll 4
    for (unsigned test = 0; test < tests; test++) {
      *position++ = ibf_inlined_next(bits, &state);
    }
    left->states[key] = state.low;
  }
  position = positions;
  uint16_t *kept = left->keys;
  for (size_t i = 0; i < count; i++) {
    unsigned all_set = 1;
#pragma GCC unroll 4
    for (unsigned test = 0; test < tests; test++) {
      all_set &= counters ? payload[*position++] != 0 : ibf_inlined_get_bit(payload, *position++);
    }
    *kept = is_first ? (uint16_t)i : left->keys[i];
    kept += all_set;
  }
  left->count = (size_t)(kept - left->keys);
}

/* Tests bits or counters in rounds, with no branch on one to mispredict. */
IBF_INLINE void ibf_inlined_has(const isobloom_filter *filter, bool counters,
                                const ibf_digest *digests, size_t count, uint8_t *present) {
  candidates left;
  left.count = count;
  unsigned hashes = filter->header.hashes;
  if (hashes >= IBF_FIRST_TESTS) {
    narrow_candidates(filter, counters, digests, &left, IBF_FIRST_TESTS, true);
    hashes -= IBF_FIRST_TESTS;
  } else {
    for (size_t key = 0; key < count; key++) {
      left.keys[key] = (uint16_t)key;
      left.states[key] = digests[key].low;
    }
  }
  for (; hashes >= LATER_TESTS; hashes -= LATER_TESTS) {
    narrow_candidates(filter, counters, digests, &left, LATER_TESTS, false);
  }
  for (; hashes > 0; hashes--) {
    narrow_candidates(filter, counters, digests, &left, 1, false);
  }
  memset(present, 0, count);
  for (size_t i = 0; i < left.count; i++) {
    /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): set when counted */
    present[left.keys[i]] = 1;
  }
}

/* Before `key` of a batch is probed, now and then fetches the bits or counters of the next keys. */
IBF_INLINE void ibf_inlined_prefetch(const isobloom_filter *filter, const ibf_digest *digests,
                                     size_t key, size_t count, unsigned positions_in_byte) {
  uint64_t bits = filter->header.bits;
  for (size_t end = ibf_prefetch_end(bits / positions_in_byte, key, count); key < end; key++) {
    ibf_digest state = digests[key];
    for (unsigned i = 0; i < filter->header.hashes; i++) {
      ibf_prefetch(filter->payload + ibf_inlined_next(bits, &state) / positions_in_byte);
    }
  }
}
