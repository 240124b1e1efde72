/* A classic filter with a one-byte counter in place of each bit, so that keys can be removed. */
#include "kinds/kinds.h"

/* A counter that reaches this has lost count, so lowering it could make a key absent. */
enum { STUCK = 255 };

static size_t counting_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                           uint8_t *were_absent) {
  for (size_t key = 0; key < count; key++) {
    ibf_bit_ref refs[IBF_MAX_HASHES];
    unsigned held = ibf_find_bit_refs_ahead(filter, digests, key, count, refs);
    bool absent = false;
    for (unsigned i = 0; i < held; i++) {
      uint8_t value = *refs[i].byte;
      absent |= value == 0;
      *refs[i].byte = (uint8_t)(value + (value != STUCK));
    }
    were_absent[key] = absent;
  }
  return count;
}

static unsigned count_key(const isobloom_filter *filter, const ibf_digest *digest) {
  ibf_bit_ref refs[IBF_MAX_HASHES];
  unsigned held = ibf_find_bit_refs(filter, digest, refs);
  unsigned smallest = STUCK;
  for (unsigned i = 0; i < held; i++) {
    smallest = IBF_MIN(smallest, *refs[i].byte);
  }
  return smallest;
}

static void remove_key(isobloom_filter *filter, const ibf_digest *digest) {
  ibf_bit_ref refs[IBF_MAX_HASHES];
  unsigned held = ibf_find_bit_refs(filter, digest, refs);
  for (unsigned i = 0; i < held; i++) {
    if (*refs[i].byte != 0 && *refs[i].byte != STUCK) {
      --*refs[i].byte;
    }
  }
}

static void counting_tally(const ibf_header *header, const uint8_t *bytes, size_t size,
                           ibf_tally *sums) {
  (void)header;
  size_t count = 0;
  for (size_t i = 0; i < size; i++) {
    count += bytes[i] != 0;
  }
  sums->set_bits += count;
}

static void combine(uint8_t *bytes, const uint8_t *other, size_t size, ibf_operation operation) {
  if (operation == IBF_UNION) {
    for (size_t i = 0; i < size; i++) {
      uint8_t headroom = (uint8_t)~bytes[i];
      bytes[i] = (uint8_t)(bytes[i] + IBF_MIN(other[i], headroom));
    }
  } else {
    for (size_t i = 0; i < size; i++) {
      bytes[i] = IBF_MIN(bytes[i], other[i]);
    }
  }
}

static const ibf_prober prober = {
    .add = counting_add, .has = ibf_positions_has, .count = count_key, .remove = remove_key};

const ibf_kind ibf_kind_counting = {
    .name = "counting",
    .default_scheme = IBF_SCHEME_XXH128,
    .takes_other_schemes = true,
    .has_counters = true,
    .can_overfill = true,
    .plan = ibf_bloom_plan_optimal,
    .check = ibf_bloom_check,
    .expected_error_rate = ibf_bloom_expected_error_rate,
    .prober = &prober,
    .tally = counting_tally,
    .estimate = ibf_bloom_estimate,
    .combine = combine,
};
