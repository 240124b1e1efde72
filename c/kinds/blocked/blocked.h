/* Probing a blocked filter, whose keys each set one bit in the eight words of one block. */
#pragma once

#include "types/types.h"

extern const ibf_prober ibf_blocked_portable;
extern const ibf_prober ibf_blocked_avx2;
extern const ibf_prober ibf_blocked_avx512;
extern const ibf_prober ibf_blocked_neon;
extern const ibf_prober ibf_blocked_wasm;

/* The fastest of them that this processor runs. */
const ibf_prober *ibf_blocked_fastest(void);

static inline uint64_t ibf_blocked_offset(uint64_t hash, uint64_t bits) {
  return ibf_parquet_block(hash, bits) * IBF_BLOCK_BYTES;
}

/* Each key's block. One that is held elsewhere is `stand_in`, which gets every bit set. */
void ibf_blocked_find(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
                      uint8_t **blocks, uint8_t *stand_in);

/* Defines a prober around `bool set(uint8_t *block, uint32_t hash)`, which tells whether a bit
 * was clear, and `bool test(block, hash)`. A macro, so that each loop has its own instruction
 * set: `attributes` names it. */
#define IBF_BLOCKED_PROBER(name, attributes, set, test, pick_key_calls)                            \
  static size_t attributes name##_add(isobloom_filter *filter, const ibf_digest *digests,          \
                                      size_t count, uint8_t *were_absent) {                        \
    uint8_t *blocks[IBF_BATCH_KEYS];                                                               \
    uint8_t stand_in[IBF_BLOCK_BYTES];                                                             \
    ibf_blocked_find(filter, digests, count, blocks, stand_in);                                    \
    for (uint8_t **block = blocks; block != blocks + count; block++) {                             \
      *were_absent++ = set(*block, (uint32_t)digests++->low);                                      \
    }                                                                                              \
    return count;                                                                                  \
  }                                                                                                \
  static void attributes name##_has(const isobloom_filter *filter, const ibf_digest *digests,      \
                                    size_t count, uint8_t *restrict present) {                     \
    uint8_t *blocks[IBF_BATCH_KEYS];                                                               \
    uint8_t stand_in[IBF_BLOCK_BYTES];                                                             \
    ibf_blocked_find(filter, digests, count, blocks, stand_in);                                    \
    for (uint8_t **block = blocks; block != blocks + count; block++) {                             \
      *present++ = test(*block, (uint32_t)digests++->low);                                         \
    }                                                                                              \
  }                                                                                                \
  const ibf_prober name = {.add = name##_add, .has = name##_has, .key_calls = (pick_key_calls)}
