/* npm's bloom-filters, from 2.0.0 on: enhanced double hashing from XXH64 with two seeds. Its hash
 * library keeps only the low 32 bits of a seed, and of a hash. */
#include "schemes/stride.h"
#include "schemes/xxhash_calls.h"

static ibf_digest digest_key(const uint8_t *key, size_t size, uint64_t seed) {
  return ibf_digest_of((uint32_t)ibf_xxh64(key, size, (uint32_t)(seed + 1)).low,
                       (uint32_t)ibf_xxh64(key, size, (uint32_t)(seed + 2)).low);
}

const ibf_scheme ibf_scheme_bloom_filters = {
    .name = "bloom-filters",
    .digest = digest_key,
    .positions = ibf_cubic_stride_positions,
    .size = ibf_size_rounded_up,
    .max_bits = UINT32_MAX,
    .usual_seed = UINT64_C(0x1234567890),
    .bits_multiple = 1,
    .own_surrogates = true,
    .seeded = true,
};
