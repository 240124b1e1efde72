/* xxHash inlined into the loops that run for each key. In wasm, a call and a result that comes back
 * through memory cost as much as hashing a short key. */
#pragma once

#include "schemes/xxhash_calls.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#define IBF_INLINE static inline __attribute__((always_inline, flatten))
/* GCC inlines xxHash only if the outermost caller asks for it too. */
#define IBF_HASHES_INLINE __attribute__((flatten))

enum { IBF_XXH128_SHORT_BYTES = 128 };

IBF_INLINE ibf_digest ibf_xxh128_short(const uint8_t *bytes, size_t size, uint64_t seed) {
  if (size > IBF_XXH128_SHORT_BYTES) {
    __builtin_unreachable();
  }
  /* The same call twice: told of this range, the compiler drops a loop and folds its constants. */
  XXH128_hash_t hash = size > 16 && size <= 32 && seed == 0
                           ? XXH3_128bits_withSeed(bytes, size, 0)
                           : XXH3_128bits_withSeed(bytes, size, seed);
  return (ibf_digest){hash.low64, hash.high64};
}

IBF_INLINE ibf_digest ibf_xxh128_inline(const uint8_t *bytes, size_t size, uint64_t seed) {
  return size <= IBF_XXH128_SHORT_BYTES ? ibf_xxh128_short(bytes, size, seed)
                                        : ibf_xxh128(bytes, size, seed);
}

/* For a key of 1 to 31 bytes. */
IBF_INLINE ibf_digest ibf_xxh64_inline(const uint8_t *bytes, size_t size, uint64_t seed) {
  if (!bytes || size == 0 || size >= 32) {
    __builtin_unreachable();
  }
  return (ibf_digest){XXH64(bytes, size, seed), 0};
}
