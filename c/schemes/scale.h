/* floor(x * range / 2^64): maps a hash onto a range without a division. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#if defined(__SIZEOF_INT128__) && !defined(__wasm__)

static inline uint64_t ibf_scale(uint64_t x, uint64_t range) {
  return (uint64_t)(__extension__(unsigned __int128) x * range >> 64);
}

/* Callers keep the result in a size_t, which has 32 bits on x32. */
#define IBF_SCALE_FAST_LIMIT SIZE_MAX
#define ibf_scale_fast ibf_scale

#else

static inline uint64_t ibf_scale(uint64_t x, uint64_t range) {
  uint64_t x_low = (uint32_t)x;
  uint64_t range_low = (uint32_t)range;
  uint64_t upper = (x >> 32) * range_low + (x_low * range_low >> 32);
  uint64_t lower = x_low * (range >> 32) + (uint32_t)upper;
  return (x >> 32) * (range >> 32) + (upper >> 32) + (lower >> 32);
}

/* With no 128-bit product, a range up to this takes one or two multiplications, not four. */
#define IBF_SCALE_FAST_LIMIT (UINT64_C(1) << 32)

/* In a range of more bits than this, a carry is possible too often to predict. */
enum { IBF_RARE_CARRY_BITS = 26 };

static inline size_t ibf_scale_fast(uint64_t x, uint64_t range) {
  uint64_t product = (x >> 32) * range;
  /* The low half of `x` adds less than `range`, so it counts only where that could carry. */
  uint32_t no_carry_up_to = range >> IBF_RARE_CARRY_BITS ? 0 : (uint32_t)(0 - range);
  if ((uint32_t)product > no_carry_up_to) {
    /* Without an effect here, the C compiler would always multiply and then choose, and V8 would
     * put off the caller's reads of the filter until it had found every position. */
    static const volatile uint8_t effect;
    (void)effect;
    product += (uint32_t)x * range >> 32;
  }
  return (size_t)(product >> 32);
}

#endif
