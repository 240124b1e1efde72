/* Guava's two strategies: MURMUR128_MITZ_64, and the older MURMUR128_MITZ_32. */
#include "schemes/murmur.h"
#include "schemes/stride.h"

static void positions_64(ibf_digest digest, uint64_t bits, unsigned hashes, uint64_t *positions) {
  for (unsigned i = 0; i < hashes; i++, digest.low += digest.high) {
    positions[i] = (digest.low & INT64_MAX) % bits;
  }
}

const ibf_scheme ibf_scheme_guava = {
    .name = "guava",
    .digest = ibf_murmur3_128,
    .positions = positions_64,
    .size = ibf_size_as_guava,
    .max_bits = IBF_MAX_BITS,
    .bits_multiple = 64,
    .own_surrogates = true,
};

const ibf_scheme ibf_scheme_guava_32 = {
    .name = "guava-32",
    .digest = ibf_murmur3_128,
    .positions = ibf_int_stride_positions,
    .size = ibf_size_as_guava,
    .max_bits = UINT32_MAX,
    .reachable_bits = UINT64_C(1) << 31,
    .bits_multiple = 64,
    .own_surrogates = true,
};
