/* A key's eight bits in its block, with the vectors of each instruction set. `simd_test` tells
 * whether all are set, and `simd_set` whether any was clear. A caller must be compiled with
 * IBF_TARGET, which is undefined if there are no such vectors, and run only if `has_simd`. */
#pragma once

#include "schemes/schemes.h"

/* GCC for Windows can misalign AVX values on the stack, and crash (its bug 54412). */
#if defined(__x86_64__) && (!defined(_WIN32) || defined(__clang__))
#include <cpuid.h>

#include "schemes/xxh64_avx512.h"

#define IBF_TARGET __attribute__((target("avx2,bmi2")))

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

enum { NOT_ASKED, NO_VECTORS, AVX2_VECTORS, AVX512_VECTORS };

/* __builtin_cpu_supports needs a runtime library that some toolchains lack, such as zig's. */
static inline int ask_processor(void) {
  enum { YMM_REGISTERS = 0x06, ZMM_REGISTERS = 0xE6 };
  unsigned eax, ebx, ecx, edx;
  unsigned saved = 0; /* the registers that the system keeps for each thread */
  if (__get_cpuid(1, &eax, &ebx, &ecx, &edx) && ecx & bit_OSXSAVE) {
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
  }
  if ((saved & YMM_REGISTERS) != YMM_REGISTERS ||
      !__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) || !(ebx & bit_AVX2) || !(ebx & bit_BMI2)) {
    return NO_VECTORS;
  }
  /* VBMI2 is not used: it marks the processors that have the rest, and keep their speed with it. */
  bool is_wide = (saved & ZMM_REGISTERS) == ZMM_REGISTERS && ecx & bit_AVX512VBMI2;
  return is_wide ? AVX512_VECTORS : AVX2_VECTORS;
}

/* The library's one global, since asking takes microseconds in a virtual machine. Threads that race
 * to set it all store the same value. */
static _Atomic int processor_vectors = NOT_ASKED;

static inline bool has_simd(void) {
  if (processor_vectors == NOT_ASKED) {
    processor_vectors = ask_processor();
  }
  return processor_vectors != NO_VECTORS;
}

#elif defined(__AARCH64EL__)
#include <arm_neon.h>

#define IBF_TARGET
#define has_simd() true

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

#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>

#define IBF_TARGET
#define has_simd() true

/* V8 builds a vector constant anew at each use, in four instructions. These are variables, which
 * are loaded once, before a loop. */
struct {
  __u32x4 salts[2], each_byte, byte_starts;
  __u64x2 bit_table;
} ibf_block_vectors = {
    {{IBF_PARQUET_SALTS_LOW}, {IBF_PARQUET_SALTS_HIGH}},
    {0x01010101, 0x01010101, 0x01010101, 0x01010101},
    {0x18100800, 0x18100800, 0x18100800, 0x18100800},
    {0x8040201008040201, 0},
};

/* Wasm cannot shift each lane by its own count. So each byte of a lane looks up its share of
 * 1 << bit in a table, where an index that is out of range gives 0. */
static inline v128_t masks_of(uint32_t hash, size_t half) {
  v128_t products = wasm_i32x4_mul(wasm_u32x4_splat(hash), (v128_t)ibf_block_vectors.salts[half]);
  v128_t in_each_byte =
      wasm_i32x4_mul(wasm_u32x4_shr(products, 27), (v128_t)ibf_block_vectors.each_byte);
  v128_t within_byte = wasm_v128_xor(in_each_byte, (v128_t)ibf_block_vectors.byte_starts);
  return wasm_i8x16_swizzle((v128_t)ibf_block_vectors.bit_table, within_byte);
}

static inline bool simd_test(const uint8_t *block, uint32_t hash) {
  /* A lane of a mask has one bit, so the lane is 0 where that bit is clear. */
  v128_t low = wasm_v128_and(masks_of(hash, 0), wasm_v128_load(block));
  v128_t high = wasm_v128_and(masks_of(hash, 1), wasm_v128_load(block + 16));
  return wasm_i32x4_all_true(wasm_u32x4_min(low, high));
}

static inline bool simd_set(uint8_t *block, uint32_t hash) {
  bool was_present = simd_test(block, hash);
  wasm_v128_store(block, wasm_v128_or(wasm_v128_load(block), masks_of(hash, 0)));
  wasm_v128_store(block + 16, wasm_v128_or(wasm_v128_load(block + 16), masks_of(hash, 1)));
  return !was_present;
}
#endif
