/* A classic filter with a one-byte counter in place of each bit, so that keys can be removed. */
#include "kinds/classic/classic.h"

/* --- The prober for any scheme and any number of segments. */

static unsigned count_key(const isobloom_filter *filter, const ibf_digest *digest) {
  ibf_bit_ref refs[IBF_MAX_HASHES];
  unsigned held = ibf_find_bit_refs(filter, digest, refs);
  unsigned smallest = IBF_STUCK;
  for (unsigned i = 0; i < held; i++) {
    smallest = IBF_MIN(smallest, *refs[i].byte);
  }
  return smallest;
}

static void remove_key(isobloom_filter *filter, const ibf_digest *digest) {
  ibf_bit_ref refs[IBF_MAX_HASHES];
  unsigned held = ibf_find_bit_refs(filter, digest, refs);
  for (unsigned i = 0; i < held; i++) {
    if (*refs[i].byte != 0 && *refs[i].byte != IBF_STUCK) {
      --*refs[i].byte;
    }
  }
}

static const ibf_prober counting_prober = {
    .add = ibf_positions_add, .has = ibf_positions_has, .count = count_key, .remove = remove_key};

/* --- The prober for a filter that passes ibf_can_inline. */

IBF_INLINE bool raise_counters(const isobloom_filter *filter, ibf_digest digest) {
  uint8_t *payload = filter->payload;
  uint64_t bits = filter->header.bits;
  bool absent = false;
  for (unsigned left = filter->header.hashes; left > 0; left--) {
    uint8_t *counter = payload + ibf_inlined_next(bits, &digest);
    absent |= *counter == 0;
    *counter = ibf_raise(*counter);
  }
  return absent;
}

static size_t counting_add_inlined(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                                   uint8_t *were_absent) {
  for (size_t key = 0; key < count; key++) {
    ibf_inlined_prefetch(filter, digests, key, count, 1);
    were_absent[key] = raise_counters(filter, digests[key]);
  }
  return count;
}

static void counting_has_inlined(const isobloom_filter *filter, const ibf_digest *digests,
                                 size_t count, uint8_t *present) {
  ibf_inlined_has(filter, true, digests, count, present);
}

IBF_HASHES_INLINE static isobloom_status
counting_has_key(const isobloom_filter *filter, const uint8_t *key, size_t size, bool *present) {
  ibf_digest digest = ibf_xxh128_key(key, size, filter->header.seed);
  unsigned left = filter->header.hashes;
  while (left > 0 && filter->payload[ibf_inlined_next(filter->header.bits, &digest)] != 0) {
    left--;
  }
  *present = left == 0;
  return ISOBLOOM_OK;
}

IBF_HASHES_INLINE static isobloom_status
counting_add_key(isobloom_filter *filter, const uint8_t *key, size_t size, bool *was_absent) {
  bool absent = raise_counters(filter, ibf_xxh128_key(key, size, filter->header.seed));
  return ibf_key_added(filter, absent, was_absent);
}

static const ibf_prober *counting_faster_prober(const isobloom_filter *filter) {
  static const ibf_prober inlined = {
      .add = counting_add_inlined,
      .has = counting_has_inlined,
      .count = count_key,
      .remove = remove_key,
      .key_calls = {.has = counting_has_key, .add = counting_add_key}};
  return ibf_can_inline(filter) ? &inlined : NULL;
}

/* --- The kind. */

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

const ibf_kind ibf_kind_counting = {
    .name = "counting",
    .default_scheme = IBF_SCHEME_XXH128,
    .takes_other_schemes = true,
    .has_counters = true,
    .can_overfill = true,
    .plan = ibf_bloom_plan,
    .check = ibf_bloom_check,
    .expected_error_rate = ibf_bloom_expected_error_rate,
    .prober = &counting_prober,
    .faster_prober = counting_faster_prober,
    .tally = counting_tally,
    .estimate = ibf_bloom_estimate,
    .combine = combine,
};
