/* xxHash inlined into the loops that run for each key. In wasm, a call and a result that comes back
 * through memory cost as much as hashing a short key. */
#pragma once

#include "schemes/xxhash_calls.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#define IBF_INLINE static inline __attribute__((always_inline, flatten))

IBF_INLINE ibf_digest ibf_xxh128_inline(const uint8_t *bytes, size_t size, uint64_t seed) {
  if (size > 128) {
    return ibf_xxh128(bytes, size, seed);
  }
  XXH128_hash_t hash = XXH3_128bits_withSeed(bytes, size, seed);
  return (ibf_digest){hash.low64, hash.high64};
}

IBF_INLINE ibf_digest ibf_xxh64_inline(const uint8_t *bytes, size_t size, uint64_t seed) {
  return (ibf_digest){XXH64(bytes, size, seed), 0};
}
