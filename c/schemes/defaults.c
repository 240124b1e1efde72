/* The library's own schemes: xxh128, and the two for blocked filters. */
#include <math.h>

#include "base/base.h"
#include "schemes/schemes.h"

static void xxh128_positions(ibf_digest digest, uint64_t bits, unsigned hashes,
                             uint64_t *positions) {
  uint64_t state = digest.low;
  for (unsigned i = 0; i < hashes; i++) {
    positions[i] = ibf_scale(state, bits);
    state = ibf_xxh128_step(state, digest.high);
  }
}

const ibf_scheme ibf_scheme_xxh128 = {
    .name = "xxh128",
    .digest = ibf_xxh128,
    .positions = xxh128_positions,
    .max_bits = IBF_MAX_BITS,
    .seeded = true,
};

static void parquet_positions(ibf_digest digest, uint64_t bits, unsigned hashes,
                              uint64_t *positions) {
  uint64_t block_start = ibf_parquet_block(digest.low, bits) * IBF_BLOCK_BITS;
  for (size_t word = 0; word < hashes; word++) {
    positions[word] = block_start + 32 * word + ibf_parquet_bit((uint32_t)digest.low, word);
  }
}

/* Arrow's rule. It takes all blocks to be equally full, so it can fall a little short. */
static ibf_size parquet_size(double capacity, double error_rate) {
  double clear_share = 1 - ibf_exp(ibf_log(error_rate) / IBF_BLOCK_HASHES);
  double wanted = floor(-IBF_BLOCK_HASHES * capacity / ibf_log(clear_share));
  double bits = IBF_BLOCK_BITS;
  while (bits < wanted && bits < (double)IBF_MAX_BITS) {
    bits *= 2;
  }
  return (ibf_size){bits, IBF_BLOCK_HASHES};
}

const ibf_scheme ibf_scheme_parquet = {
    .name = "parquet",
    .digest = ibf_xxh64,
    .positions = parquet_positions,
    .size = parquet_size,
    .max_bits = (UINT64_C(1) << 39) - IBF_BLOCK_BITS,
    .max_sized_bits = UINT64_C(8) * IBF_PARQUET_MAX_BYTES,
    .unit_shift = IBF_BLOCK_SHIFT,
    .seeded = true,
    .in_blocks = true,
};

/* Parquet's layout, with a hash that is faster on short keys. */
const ibf_scheme ibf_scheme_xxh3 = {
    .name = "xxh3",
    .digest = ibf_xxh3_seeded,
    .positions = parquet_positions,
    .max_bits = (UINT64_C(1) << 39) - IBF_BLOCK_BITS,
    .unit_shift = IBF_BLOCK_SHIFT,
    .seeded = true,
    .in_blocks = true,
};
