/* The classic Bloom filter: a key sets bits anywhere in the payload. */
#include "kinds/classic/classic.h"
#include "kinds/growing/growing.h"

static size_t classic_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                          uint8_t *were_absent) {
  uint8_t *payload = filter->payload;
  uint64_t bits = filter->header.bits;
  unsigned hashes = filter->header.hashes;
  for (size_t key = 0; key < count; key++) {
    ibf_inlined_prefetch(filter, digests, key, count, 8);
    were_absent[key] = ibf_inlined_set(payload, bits, hashes, digests[key]);
  }
  return count;
}

static void classic_has(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
                        uint8_t *present) {
  ibf_inlined_has(filter, false, digests, count, present);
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

const ibf_prober ibf_inlined_prober = {
    .add = classic_add,
    .has = classic_has,
    .key_calls = {.has = classic_has_key, .add = classic_add_key}};

static const ibf_prober *classic_faster_prober(const isobloom_filter *filter) {
  return ibf_can_inline(filter) ? &ibf_inlined_prober : NULL;
}

const ibf_kind ibf_kind_classic = {
    .name = "classic",
    .default_scheme = IBF_SCHEME_XXH128,
    .takes_other_schemes = true,
    .is_bit_array = true,
    .can_overfill = true,
    .plan = ibf_bloom_plan,
    .check = ibf_bloom_check,
    .expected_error_rate = ibf_bloom_expected_error_rate,
    .prober = &ibf_positions_prober,
    .faster_prober = classic_faster_prober,
    .tally = ibf_bits_tally,
    .estimate = ibf_bloom_estimate,
    .combine = ibf_bits_combine,
    .plan_successor = ibf_growing_plan_from,
};
