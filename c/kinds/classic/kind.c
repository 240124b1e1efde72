/* The Bloom filter itself: a key sets bits anywhere in the payload. */
#include "kinds/bits.h"
#include "kinds/bloom.h"
#include "kinds/classic/inlined.h"
#include "kinds/growing/growing.h"
#include "kinds/positions.h"

static const ibf_prober *faster_prober(const isobloom_filter *filter) {
  bool suits = filter->header.scheme == IBF_SCHEME_XXH128 && filter->payload &&
               filter->header.bits <= IBF_SCALE_FAST_LIMIT;
  return suits ? &ibf_inlined_prober : NULL;
}

const ibf_kind ibf_kind_classic = {
    .name = "classic",
    .usual_scheme = IBF_SCHEME_XXH128,
    .takes_other_schemes = true,
    .is_bit_array = true,
    .can_overfill = true,
    .plan = ibf_bloom_plan_optimal,
    .check = ibf_bloom_check,
    .expected_error_rate = ibf_bloom_expected_error_rate,
    .prober = &ibf_positions_prober,
    .faster_prober = faster_prober,
    .tally = ibf_bits_tally,
    .estimate = ibf_bloom_estimate,
    .combine = ibf_bits_combine,
    .successor = &ibf_kind_growing,
};
