/* The blocked prober for ARM's NEON. */
#include "kinds/blocked/blocked.h"

#ifdef __AARCH64EL__
#include <arm_neon.h>

#define IBF_TARGET
#define IBF_ISA(name) name##_neon

static inline uint32x4_t masks_of(uint32_t hash, size_t half) {
  uint32x4_t products = vmulq_n_u32(vld1q_u32(ibf_parquet_salts + 4 * half), hash);
  return vshlq_u32(vdupq_n_u32(1), vreinterpretq_s32_u32(vshrq_n_u32(products, 27)));
}

static inline uint32x4_t words_of(const uint8_t *block, size_t half) {
  return vreinterpretq_u32_u8(vld1q_u8(block + 16 * half));
}

static inline bool simd_test(const uint8_t *block, uint32_t hash) {
  uint32x4_t low_clear = vbicq_u32(masks_of(hash, 0), words_of(block, 0));
  uint32x4_t high_clear = vbicq_u32(masks_of(hash, 1), words_of(block, 1));
  return vmaxvq_u32(vorrq_u32(low_clear, high_clear)) == 0;
}

static inline bool simd_set(uint8_t *block, uint32_t hash) {
  bool was_present = simd_test(block, hash);
  for (size_t half = 0; half < 2; half++) {
    uint32x4_t words = vorrq_u32(words_of(block, half), masks_of(hash, half));
    vst1q_u8(block + 16 * half, vreinterpretq_u8_u32(words));
  }
  return !was_present;
}

#include "kinds/blocked/key_calls.h"

IBF_STEP bool IBF_ISA(hash_group)(probe_state state, const isobloom_key *keys, uint64_t *hashes) {
  return IBF_ISA(hash_one_by_one)(state, keys, hashes);
}

IBF_BLOCKED_KEY_CALLS(neon_xxh64, false);
IBF_BLOCKED_KEY_CALLS(neon_xxh3, true);

static const ibf_key_calls *neon_key_calls(const isobloom_filter *filter) {
  return pick_by_hash(filter, &neon_xxh64, &neon_xxh3);
}

IBF_BLOCKED_PROBER(ibf_blocked_neon, IBF_TARGET, simd_set, simd_test, neon_key_calls);
#endif
