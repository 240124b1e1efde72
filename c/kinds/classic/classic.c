/* The classic Bloom filter: a key sets bits anywhere in the payload. */
#include <string.h>

#include "kinds/classic/classic.h"
#include "kinds/kinds.h"

static size_t classic_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                          uint8_t *were_absent) {
  uint8_t *payload = filter->payload;
  uint64_t bits = filter->header.bits;
  unsigned hashes = filter->header.hashes;
  for (size_t key = 0; key < count; key++) {
    ibf_inlined_prefetch(filter, digests + key, ibf_keys_to_prefetch(filter, key, count), false);
    were_absent[key] = ibf_inlined_set(payload, bits, hashes, digests[key]);
  }
  return count;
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
IBF_INLINE void narrow_candidates(const isobloom_filter *filter, const ibf_digest *digests,
                                  candidates *left, unsigned tests, bool is_first) {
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
      all_set &= ibf_inlined_get_bit(payload, *position++);
    }
    *kept = is_first ? (uint16_t)i : left->keys[i];
    kept += all_set;
  }
  left->count = (size_t)(kept - left->keys);
}

/* ibf_inlined_test in rounds, with no branch on a bit to mispredict. */
static void classic_has(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
                        uint8_t *present) {
  candidates left;
  left.count = count;
  unsigned hashes = filter->header.hashes;
  if (hashes >= IBF_FIRST_TESTS) {
    narrow_candidates(filter, digests, &left, IBF_FIRST_TESTS, true);
    hashes -= IBF_FIRST_TESTS;
  } else {
    for (size_t key = 0; key < count; key++) {
      left.keys[key] = (uint16_t)key;
      left.states[key] = digests[key].low;
    }
  }
  for (; hashes >= LATER_TESTS; hashes -= LATER_TESTS) {
    narrow_candidates(filter, digests, &left, LATER_TESTS, false);
  }
  for (; hashes > 0; hashes--) {
    narrow_candidates(filter, digests, &left, 1, false);
  }
  memset(present, 0, count);
  for (size_t i = 0; i < left.count; i++) {
    /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): sift sets what it counts */
    present[left.keys[i]] = 1;
  }
}

IBF_HASHES_INLINE static isobloom_status
classic_has_key(const isobloom_filter *filter, const uint8_t *key, size_t size, bool *present) {
  *present = ibf_inlined_test(filter, ibf_xxh128_usual(key, size, filter->header.seed));
  return ISOBLOOM_OK;
}

IBF_HASHES_INLINE static isobloom_status
classic_add_key(isobloom_filter *filter, const uint8_t *key, size_t size, bool *was_absent) {
  const ibf_header *header = &filter->header;
  ibf_digest digest = ibf_xxh128_usual(key, size, header->seed);
  bool absent = ibf_inlined_set(filter->payload, header->bits, header->hashes, digest);
  return ibf_key_added(filter, absent, was_absent);
}

static const ibf_key_calls *classic_key_calls(const isobloom_filter *filter) {
  static const ibf_key_calls calls = {.has = classic_has_key, .add = classic_add_key};
  (void)filter;
  return &calls;
}

const ibf_prober ibf_inlined_prober = {
    .add = classic_add, .has = classic_has, .key_calls = classic_key_calls};

static const ibf_prober *classic_faster_prober(const isobloom_filter *filter) {
  return ibf_suits_inlined(filter) ? &ibf_inlined_prober : NULL;
}

const ibf_kind ibf_kind_classic = {
    .name = "classic",
    .default_scheme = IBF_SCHEME_XXH128,
    .takes_other_schemes = true,
    .is_bit_array = true,
    .can_overfill = true,
    .plan = ibf_bloom_plan_optimal,
    .check = ibf_bloom_check,
    .expected_error_rate = ibf_bloom_expected_error_rate,
    .prober = &ibf_positions_prober,
    .faster_prober = classic_faster_prober,
    .tally = ibf_bits_tally,
    .estimate = ibf_bloom_estimate,
    .describe = ibf_bloom_describe,
    .combine = ibf_bits_combine,
    .successor = &ibf_kind_growing,
};
