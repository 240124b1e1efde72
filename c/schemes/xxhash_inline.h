/* xxHash inlined into the loops that run for each key. In wasm, a call and a result that comes back
 * through memory cost as much as hashing a short key. */
#pragma once

#include "base/base.h"
#include "schemes/schemes.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#define IBF_INLINE static inline __attribute__((always_inline, flatten))
/* GCC inlines xxHash only if the outermost caller asks for it too. */
#define IBF_HASHES_INLINE __attribute__((flatten))

/* Right for any size, but small only if the caller has ruled out IBF_XXH128_LONG_BYTES or more. */
IBF_INLINE ibf_digest ibf_xxh128_inline(const uint8_t *bytes, size_t size, uint64_t seed) {
  XXH128_hash_t hash = XXH3_128bits_withSeed(bytes, size, seed);
  return ibf_digest_of(hash.low64, hash.high64);
}

/* ibf_xxh128, inlined for a short key and the default seed, which folds into the constants. */
IBF_INLINE ibf_digest ibf_xxh128_usual(const uint8_t *bytes, size_t size, uint64_t seed) {
  if (__builtin_expect(size < IBF_XXH128_LONG_BYTES && seed == 0, true)) {
    return ibf_xxh128_inline(bytes, size, 0);
  }
  /* Field by field, or the result above would go through memory too. */
  ibf_digest digest = ibf_xxh128(bytes, size, seed);
  return ibf_digest_of(digest.low, digest.high);
}

/* The same natively. In wasm a copy of the hash for each kind would cost too many bytes. */
#ifdef __wasm__
#define ibf_xxh128_key ibf_xxh128
#else
#define ibf_xxh128_key ibf_xxh128_usual
#endif

/* From this size on, XXH64 works in stripes. */
enum { IBF_XXH64_LONG_BYTES = 32 };

/* For a shorter key. The code for stripes is left out. */
IBF_INLINE uint64_t ibf_xxh64_short(const uint8_t *bytes, size_t size, uint64_t seed) {
  if (size >= IBF_XXH64_LONG_BYTES) {
    __builtin_unreachable();
  }
  return XXH64(bytes, size, seed);
}
