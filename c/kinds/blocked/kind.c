/* A key sets one bit in each of the eight words of one block, and so touches one cache line. */
#include "kinds/kinds.h"

static isobloom_status blocked_plan(const isobloom_options *options, ibf_header *header,
                                    isobloom_error *error) {
  if (options->capacity != 0 && options->error_rate > 0 && options->error_rate < 1e-8) {
    return ibf_fail_because(
        error, ISOBLOOM_OUT_OF_RANGE, ISOBLOOM_REASON_BAD_RATE,
        "classic is far smaller than kind blocked here, so `errorRate` must be at least 1e-8");
  }
  header->hashes = IBF_BLOCK_HASHES;
  return ibf_bloom_plan(options, header, error);
}

static isobloom_status blocked_check(const ibf_header *header, isobloom_status fault,
                                     isobloom_error *error) {
  if (header->hashes != IBF_BLOCK_HASHES) {
    return ibf_fail(error, fault, "`hashes` must be 8 with kind blocked, not %u", header->hashes);
  }
  return ibf_bloom_check(header, fault, error);
}

static double blocked_expected_error_rate(const isobloom_shape *shape, double keys) {
  return ibf_blocked_error_rate(keys / ((double)shape->bits / (double)IBF_BLOCK_BITS));
}

/* Its `sum` is, over the blocks, that of the product of their words' set bits. */
static void blocked_tally(const ibf_header *header, const uint8_t *bytes, size_t size,
                          ibf_tally *total) {
  (void)header;
  ibf_tally sums = *total;
  for (size_t block = 0; block < size; block += IBF_BLOCK_BYTES) {
    uint64_t product = 1;
    for (size_t word = 0; word < IBF_BLOCK_HASHES; word++) {
      uint64_t set_bits = (uint64_t)__builtin_popcount(ibf_read32(bytes + block + 4 * word));
      sums.set_bits += set_bits;
      product *= set_bits;
    }
    sums.sum += (double)(int64_t)product;
  }
  *total = sums;
}

static void blocked_estimate(const ibf_header *header, const ibf_tally *sums,
                             isobloom_stats *stats) {
  const double full_block = 0x1p40; /* 32^8 */
  ibf_bloom_estimate(header, sums, stats);
  stats->estimated_error_rate =
      sums->sum / full_block / ((double)header->bits / (double)IBF_BLOCK_BITS);
}

const ibf_kind ibf_kind_blocked = {
    .name = "blocked",
    .default_scheme = IBF_SCHEME_PARQUET,
    .is_bit_array = true,
    .can_overfill = true,
    .plan = blocked_plan,
    .check = blocked_check,
    .expected_error_rate = blocked_expected_error_rate,
    .prober = &ibf_positions_prober,
    .faster_prober = ibf_blocked_faster_prober,
    .tally = blocked_tally,
    .estimate = blocked_estimate,
    .combine = ibf_bits_combine,
};
