#include "core/blocked.h"

#include "core/bytes.h"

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

IBF_BLOCKED_PROBER(ibf_blocked_portable, , set, test);

const ibf_prober *ibf_blocked_fastest(void) {
#if defined(__wasm_simd128__)
  return &ibf_blocked_wasm;
#elif defined(__x86_64__)
  return __builtin_cpu_supports("avx2") ? &ibf_blocked_avx2 : &ibf_blocked_portable;
#else
  return &ibf_blocked_portable;
#endif
}
