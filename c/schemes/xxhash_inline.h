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

static inline bool ibf_xxh64_is_short(size_t size) {
  return size > 0 && size < IBF_XXH64_LONG_BYTES;
}

/* --- XXH64 for short keys, in as few steps as can be. The fewer there are, the sooner
 * the next key's cache miss starts, while this one's is still under way. */

static inline uint64_t ibf_xxh64_word(uint64_t hash, uint64_t word) {
  hash ^= ibf_rotate64(word * XXH_PRIME64_2, 31) * XXH_PRIME64_1;
  return ibf_rotate64(hash, 27) * XXH_PRIME64_1 + XXH_PRIME64_4;
}

static inline uint64_t ibf_xxh64_byte(uint64_t hash, uint8_t byte) {
  return ibf_rotate64(hash ^ byte * XXH_PRIME64_5, 11) * XXH_PRIME64_1;
}

static inline uint64_t ibf_xxh64_finish(uint64_t hash) {
  hash = (hash ^ hash >> 33) * XXH_PRIME64_2;
  hash = (hash ^ hash >> 29) * XXH_PRIME64_3;
  return hash ^ hash >> 32;
}

static inline uint64_t ibf_xxh64_short(const uint8_t *bytes, size_t size, uint64_t seed) {
  uint64_t hash = seed + XXH_PRIME64_5 + size;
  if (size & 16) {
    hash = ibf_xxh64_word(ibf_xxh64_word(hash, ibf_read64(bytes)), ibf_read64(bytes + 8));
  }
  if (size & 8) {
    hash = ibf_xxh64_word(hash, ibf_read64(bytes + (size & 16)));
  }
  if (size & 4) {
    hash ^= ibf_read32(bytes + (size & 24)) * XXH_PRIME64_1;
    hash = ibf_rotate64(hash, 23) * XXH_PRIME64_2 + XXH_PRIME64_3;
  }
  if (size & 2) {
    const uint8_t *pair = bytes + (size & 28);
    hash = ibf_xxh64_byte(ibf_xxh64_byte(hash, pair[0]), pair[1]);
  }
  if (size & 1) {
    hash = ibf_xxh64_byte(hash, bytes[size - 1]);
  }
  return ibf_xxh64_finish(hash);
}

/* --- The same for the 64-bit XXH3 with seed 0. Up to this size it takes at most two
 * multiplications. */

enum { IBF_XXH3_SHORT_BYTES = 32 };

IBF_INLINE uint64_t ibf_xxh3_short(const uint8_t *bytes, size_t size) {
  if (size > IBF_XXH3_SHORT_BYTES) {
    __builtin_unreachable();
  }
  return XXH3_64bits(bytes, size);
}
