/* Spark's two versions. Both start from its variant of MurmurHash3, and again with the first hash
 * as its seed. Version 1 then goes on as Guava's older strategy does. */
#include "schemes/murmur.h"
#include "schemes/stride.h"

static ibf_digest digest_key(const uint8_t *key, size_t size, uint64_t seed) {
  uint32_t first = ibf_murmur3_32_bytewise_rest(key, size, (uint32_t)seed);
  uint32_t second = ibf_murmur3_32_bytewise_rest(key, size, first);
  return ibf_digest_of((uint64_t)second << 32 | first, 0);
}

static void positions_v2(ibf_digest digest, uint64_t bits, unsigned hashes, uint64_t *positions) {
  int64_t sum = (int64_t)(int32_t)digest.low * INT32_MAX;
  for (unsigned i = 0; i < hashes; i++) {
    sum += (int32_t)(digest.low >> 32);
    positions[i] = (uint64_t)(sum < 0 ? ~sum : sum) % bits;
  }
}

const ibf_scheme ibf_scheme_spark_v1 = {
    .name = "spark-v1",
    .digest = digest_key,
    .positions = ibf_int_stride_positions,
    .size = ibf_size_as_guava,
    .max_bits = IBF_MAX_BITS,
    .reachable_bits = UINT64_C(1) << 31,
    .bits_multiple = 64,
    .own_surrogates = true,
};

const ibf_scheme ibf_scheme_spark_v2 = {
    .name = "spark-v2",
    .digest = digest_key,
    .positions = positions_v2,
    .size = ibf_size_as_guava,
    .max_bits = IBF_MAX_BITS,
    .bits_multiple = 64,
    .own_surrogates = true,
    .seeded = true,
};
