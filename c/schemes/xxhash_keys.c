/* The calls that run for each key. They are apart from xxhash.c, so that wasm compiles them
 * for speed. */
#include "schemes/xxhash_inline.h"

IBF_HASHES_INLINE ibf_digest ibf_xxh128(const uint8_t *bytes, size_t size, uint64_t seed) {
  return size >= IBF_XXH128_LONG_BYTES ? ibf_xxh128_long(bytes, size, seed)
                                       : ibf_xxh128_inline(bytes, size, seed);
}

IBF_HASHES_INLINE ibf_digest ibf_xxh64(const uint8_t *bytes, size_t size, uint64_t seed) {
  return ibf_digest_of(XXH64(bytes, size, seed), 0);
}
