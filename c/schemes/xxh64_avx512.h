/* XXH64 of eight short keys at once, each in a lane of its own. */
#pragma once

#include <immintrin.h>

#include "schemes/xxhash_inline.h"

/* These versions of LLVM have 512-bit vectors as a feature of their own, which zig turns off. */
#if __clang_major__ >= 18 && __clang_major__ <= 21 && !defined(__apple_build_version__)
#define IBF_AVX512 __attribute__((target("bmi2,avx512dq,avx512bw,avx512vl,evex512")))
#else
#define IBF_AVX512 __attribute__((target("bmi2,avx512dq,avx512bw,avx512vl")))
#endif

typedef uint64_t u64x8 __attribute__((vector_size(64)));

IBF_INLINE IBF_AVX512 u64x8 rotate_lanes(u64x8 value, unsigned count) {
  return value << count | value >> (64 - count);
}

/* `chosen` in the lanes where `values` is above `limit`, and `others` in the rest. */
IBF_INLINE IBF_AVX512 u64x8 if_above(u64x8 values, unsigned limit, u64x8 chosen, u64x8 others) {
  __mmask8 mask = _mm512_cmpgt_epu64_mask((__m512i)values, _mm512_set1_epi64(limit));
  return (u64x8)_mm512_mask_blend_epi64(mask, (__m512i)others, (__m512i)chosen);
}

/* Of sixteen values, those at even places, or with `odd` at the others. */
IBF_INLINE IBF_AVX512 u64x8 unzip(u64x8 first, u64x8 second, uint64_t odd) {
  u64x8 places = (u64x8){0, 2, 4, 6, 8, 10, 12, 14} + odd;
  return (u64x8)_mm512_permutex2var_epi64((__m512i)first, (__m512i)places, (__m512i)second);
}

/* Four words of each of two keys. A masked load touches no byte past a key's end. */
IBF_INLINE IBF_AVX512 u64x8 load_pair(const isobloom_key *keys) {
  __m256i first = _mm256_maskz_loadu_epi8(_bzhi_u32(UINT32_MAX, keys[0].size), keys[0].data);
  __m256i second = _mm256_maskz_loadu_epi8(_bzhi_u32(UINT32_MAX, keys[1].size), keys[1].data);
  return (u64x8)_mm512_inserti64x4(_mm512_castsi256_si512(first), second, 1);
}

IBF_INLINE IBF_AVX512 u64x8 mix_word(u64x8 hash, u64x8 word) {
  hash ^= rotate_lanes(word * XXH_PRIME64_2, 31) * XXH_PRIME64_1;
  return rotate_lanes(hash, 27) * XXH_PRIME64_1 + XXH_PRIME64_4;
}

/* A lane skips the steps that its key is too short for. */
IBF_INLINE IBF_AVX512 u64x8 mix_keys(u64x8 hash, const isobloom_key *keys, u64x8 sizes) {
  u64x8 pairs[] = {load_pair(keys), load_pair(keys + 2), load_pair(keys + 4), load_pair(keys + 6)};
  u64x8 rest = unzip(unzip(pairs[0], pairs[1], 0), unzip(pairs[2], pairs[3], 0), 0);
#pragma GCC unroll 3
  for (unsigned i = 1; i < 4; i++) {
    u64x8 next = unzip(unzip(pairs[0], pairs[1], i % 2), unzip(pairs[2], pairs[3], i % 2), i / 2);
    hash = if_above(sizes, 8 * i - 1, mix_word(hash, rest), hash);
    rest = if_above(sizes, 8 * i - 1, next, rest);
  }
  u64x8 mixed = rotate_lanes(hash ^ (rest & UINT32_MAX) * XXH_PRIME64_1, 23);
  hash = if_above(sizes & 4, 0, mixed * XXH_PRIME64_2 + XXH_PRIME64_3, hash);
  rest >>= (sizes & 4) * 8;
#pragma GCC unroll 3
  for (unsigned i = 0; i < 3; i++, rest >>= 8) {
    mixed = rotate_lanes(hash ^ (rest & UINT8_MAX) * XXH_PRIME64_5, 11);
    hash = if_above(sizes & 3, i, mixed * XXH_PRIME64_1, hash);
  }
  return hash;
}

/* False if a key is long or its form is not among `forms`. Clang crashes if it inlines this. */
__attribute__((noinline)) static IBF_AVX512 bool xxh64_of_eight(const isobloom_key *keys,
                                                                unsigned forms, bool are_integers,
                                                                uint64_t seed, uint64_t *hashes) {
  u64x8 halves[] = {(u64x8)_mm512_loadu_si512(keys), (u64x8)_mm512_loadu_si512(keys + 4)};
  u64x8 sizes_and_forms = unzip(halves[0], halves[1], 1);
  u64x8 sizes = sizes_and_forms & UINT32_MAX;
  u64x8 obstacles = ((uint64_t)~forms >> (sizes_and_forms >> 32 & 31) & 1) | sizes >> 5;
  if (_mm512_test_epi64_mask((__m512i)obstacles, (__m512i)obstacles)) {
    return false;
  }
  u64x8 hash = (u64x8){0} + (uint64_t)(seed + XXH_PRIME64_5);
  hash = are_integers ? mix_word(hash + 8, unzip(halves[0], halves[1], 0))
                      : mix_keys(hash + sizes, keys, sizes);
  hash = (hash ^ hash >> 33) * XXH_PRIME64_2;
  hash = (hash ^ hash >> 29) * XXH_PRIME64_3;
  _mm512_storeu_si512(hashes, (__m512i)(hash ^ hash >> 32));
  return true;
}
