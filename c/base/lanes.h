/* Sixteen bytes at once, in the compiler's own vectors. A comparison gives 0xFF where it holds. */
#pragma once

#include "base/base.h"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__i386__)
/* Vectors are passed another way without SSE, but only between our own static functions. */
#pragma GCC diagnostic ignored "-Wpsabi"
#endif

enum { IBF_LANES = 16 };

typedef uint8_t ibf_lanes __attribute__((vector_size(IBF_LANES)));
typedef int8_t ibf_signed_lanes __attribute__((vector_size(IBF_LANES)));

static inline ibf_lanes ibf_load_lanes(const uint8_t *bytes) {
  ibf_lanes lanes;
  memcpy(&lanes, bytes, sizeof lanes);
  return lanes;
}

/* 0xFF where a byte is from `low` to `high`. It moves that range to the lowest signed values, where
 * one comparison finds it. */
static inline ibf_lanes ibf_lanes_between(ibf_lanes bytes, uint8_t low, uint8_t high) {
  ibf_signed_lanes moved = (ibf_signed_lanes)(bytes + (uint8_t)(0x80 - low));
  return (ibf_lanes)(moved < (int8_t)(INT8_MIN + 1 + high - low));
}

/* The top bit of each lane, the first lane's lowest. */
static inline uint32_t ibf_lanes_mask(ibf_lanes lanes) {
#if defined(__wasm_simd128__)
  return wasm_i8x16_bitmask((v128_t)lanes);
#elif defined(__SSE2__)
  return (uint32_t)_mm_movemask_epi8((__m128i)lanes);
#else
  uint32_t mask = 0;
  for (unsigned half = 0; half < IBF_LANES; half += 8) {
    uint64_t bits = ibf_read64((const uint8_t *)&lanes + half) >> 7 & UINT64_C(0x0101010101010101);
    mask |= (uint32_t)(bits * UINT64_C(0x0102040810204080) >> 56) << half;
  }
  return mask;
#endif
}
