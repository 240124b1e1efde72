/* The probers for AVX2 and AVX-512. */
#include "kinds/blocked/blocked.h"

#ifdef __x86_64__
#include <immintrin.h>

#define IBF_TARGET __attribute__((target("avx2,bmi2")))
#define IBF_ISA(name) name##_avx2

static inline IBF_TARGET __m256i masks_of(uint32_t hash) {
  __m256i salts = _mm256_loadu_si256((const __m256i *)ibf_parquet_salts);
  __m256i products = _mm256_mullo_epi32(_mm256_set1_epi32((int)hash), salts);
  return _mm256_sllv_epi32(_mm256_set1_epi32(1), _mm256_srli_epi32(products, 27));
}

static inline IBF_TARGET bool simd_set(uint8_t *block, uint32_t hash) {
  __m256i masks = masks_of(hash);
  __m256i words = _mm256_loadu_si256((const __m256i *)block);
  _mm256_storeu_si256((__m256i *)block, _mm256_or_si256(words, masks));
  return !_mm256_testc_si256(words, masks);
}

static inline IBF_TARGET bool simd_test(const uint8_t *block, uint32_t hash) {
  return _mm256_testc_si256(_mm256_loadu_si256((const __m256i *)block), masks_of(hash));
}

#include "kinds/blocked/key_calls.h"

IBF_STEP bool IBF_ISA(hash_group)(probe_state state, const isobloom_key *keys, uint64_t *hashes) {
  return IBF_ISA(hash_one_by_one)(state, keys, hashes);
}

IBF_BLOCKED_KEY_CALLS(avx2_xxh64, false);
IBF_BLOCKED_KEY_CALLS(avx2_xxh3, true);

static const ibf_key_calls *avx2_key_calls(const isobloom_filter *filter) {
  return pick_by_hash(filter, &avx2_xxh64, &avx2_xxh3);
}

IBF_BLOCKED_PROBER(ibf_blocked_avx2, IBF_TARGET, simd_set, simd_test, avx2_key_calls);

#undef IBF_TARGET
#undef IBF_ISA

/* AVX-512 uses the same probe, and hashes a group of keys at once. */
/* These versions of LLVM have 512-bit vectors as a feature of their own, which zig turns off. */
#if __clang_major__ >= 18 && __clang_major__ <= 21 && !defined(__apple_build_version__)
#define EVEX512 ",evex512"
#else
#define EVEX512 ""
#endif
#define IBF_TARGET __attribute__((target("avx2,bmi2,avx512f,avx512dq,avx512bw,avx512vl" EVEX512)))
#define IBF_ISA(name) name##_avx512

#include "kinds/blocked/key_calls.h"
#include "schemes/xxh64_avx512.h"

IBF_STEP bool IBF_ISA(hash_group)(probe_state state, const isobloom_key *keys, uint64_t *hashes) {
  ibf_u64x8 integers;
  ibf_u64x8 sizes_and_forms;
  ibf_u64x8_unzip(_mm512_loadu_si512(keys), _mm512_loadu_si512(keys + BLOCKED_GROUP_KEYS / 2),
                  &integers, &sizes_and_forms);
  ibf_u64x8 sizes = sizes_and_forms & UINT32_MAX;
  ibf_u64x8 has_other_form = (uint64_t)~state.forms >> (sizes_and_forms >> 32 & 31) & 1;
  __m512i obstacles = (__m512i)(has_other_form | sizes >> 5);
  if (_mm512_test_epi64_mask(obstacles, obstacles)) {
    return IBF_ISA(hash_one_by_one)(state, keys, hashes);
  }
  ibf_u64x8 hashed = state.takes_integers ? ibf_xxh64x8_integers(integers, state.seed)
                                          : ibf_xxh64x8_short(keys, sizes, state.seed);
  _mm512_storeu_si512(hashes, (__m512i)hashed);
  return true;
}

IBF_BLOCKED_KEY_CALLS(avx512_xxh64, false);

/* XXH3 multiplies to 128 bits, which vectors cannot do, so it keeps the calls of AVX2. */
static const ibf_key_calls *avx512_key_calls(const isobloom_filter *filter) {
  return pick_by_hash(filter, &avx512_xxh64, &avx2_xxh3);
}

IBF_BLOCKED_PROBER(ibf_blocked_avx512, IBF_TARGET, simd_set, simd_test, avx512_key_calls);
#endif
