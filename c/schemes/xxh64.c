/* Apart from xxhash_calls.c, so that wasm compiles it for speed: blocked filters call it for single
 * keys and for long ones. */
#include "schemes/xxhash_inline.h"

IBF_HASHES_INLINE ibf_digest ibf_xxh64(const uint8_t *bytes, size_t size, uint64_t seed) {
  return (ibf_digest){XXH64(bytes, size, seed), 0};
}
