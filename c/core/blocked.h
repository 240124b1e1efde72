/* Probing a blocked filter, whose keys each set one bit in the eight words of one block. */
#pragma once

#include "core/filter.h"
#include "schemes/parquet.h"

extern const ibf_prober ibf_blocked_portable;
extern const ibf_prober ibf_blocked_avx2;
extern const ibf_prober ibf_blocked_wasm;

/* The fastest of the three that this processor runs. */
const ibf_prober *ibf_blocked_fastest(void);

/* Defines a prober around `bool set(uint8_t *block, uint32_t hash)`, which tells whether a bit
 * was clear, and `bool test(block, hash)`. A macro, so that each loop has its own instruction
 * set: `attributes` names it. */
#define IBF_BLOCKED_PROBER(name, attributes, set, test)                                            \
  static void attributes name##_add(isobloom_filter *filter, const ibf_digest *digests,            \
                                    size_t count, uint8_t *were_absent) {                          \
    const ibf_segments segments = filter->segments;                                                \
    uint64_t bits = filter->header.bits;                                                           \
    for (size_t key = 0; key < count; key++) {                                                     \
      uint8_t *block = ibf_blocked_find(&segments, bits, digests[key].low);                        \
      were_absent[key] = block && set(block, (uint32_t)digests[key].low);                          \
    }                                                                                              \
  }                                                                                                \
  static void attributes name##_has(const isobloom_filter *filter, const ibf_digest *digests,      \
                                    size_t count, uint8_t *present) {                              \
    const ibf_segments segments = filter->segments;                                                \
    uint64_t bits = filter->header.bits;                                                           \
    for (size_t key = 0; key < count; key++) {                                                     \
      const uint8_t *block = ibf_blocked_find(&segments, bits, digests[key].low);                  \
      present[key] = !block || test(block, (uint32_t)digests[key].low);                            \
    }                                                                                              \
  }                                                                                                \
  const ibf_prober name = {name##_add, name##_has}

static inline uint8_t *ibf_blocked_find(const ibf_segments *segments, uint64_t bits,
                                        uint64_t hash) {
  return ibf_segments_find(segments, ibf_parquet_block(hash, bits) * IBF_BLOCK_BYTES);
}
