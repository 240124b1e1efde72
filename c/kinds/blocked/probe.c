#include "kinds/blocked/probe.h"

#include "base/bytes.h"
#include "kinds/fetch.h"

/* Four at a time: the last few gain nothing. Unless it is inlined, GCC drops it as having no
 * effect. */
__attribute__((always_inline)) static inline void fetch(uint8_t *const *blocks, size_t count) {
  for (; count >= 4; count -= 4) {
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) {
      ibf_fetch(*blocks++);
    }
  }
}

void ibf_blocked_find(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
                      uint8_t **blocks, uint8_t *stand_in) {
  uint64_t bits = filter->header.bits;
  uint8_t *payload = filter->payload;
  if (payload) {
    for (uint8_t **block = blocks; block != blocks + count; block++) {
      *block = payload + ibf_blocked_offset(digests++->low, bits);
    }
  } else {
    memset(stand_in, 0xFF, IBF_BLOCK_BYTES);
    for (uint8_t **block = blocks; block != blocks + count; block++) {
      uint64_t offset = ibf_blocked_offset(digests++->low, bits);
      uint8_t *held = ibf_segments_find(&filter->segments, offset);
      *block = held ? held : stand_in;
    }
  }
  fetch(blocks, count);
}

static inline bool set(uint8_t *block, uint32_t hash) {
  uint32_t was_clear = 0;
  for (size_t word = 0; word < IBF_BLOCK_HASHES; word++) {
    uint32_t mask = UINT32_C(1) << ibf_parquet_bit(hash, word);
    uint32_t value = ibf_read32(block + 4 * word);
    was_clear |= mask & ~value;
    ibf_write32(block + 4 * word, value | mask);
  }
  return was_clear != 0;
}

static inline bool test(const uint8_t *block, uint32_t hash) {
  uint32_t clear = 0;
  for (size_t word = 0; word < IBF_BLOCK_HASHES; word++) {
    clear |= UINT32_C(1) << ibf_parquet_bit(hash, word) & ~ibf_read32(block + 4 * word);
  }
  return clear == 0;
}

IBF_BLOCKED_PROBER(ibf_blocked_portable, , set, test, NULL);
