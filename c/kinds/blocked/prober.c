/* Finding a key's block, the portable prober, and the choice of a SIMD one. */

#include "kinds/blocked/blocked.h"
#include "kinds/kinds.h"

/* Four at a time: the last few gain nothing. Unless it is inlined, GCC drops it as having no
 * effect. */
__attribute__((always_inline)) static inline void prefetch_blocks(uint8_t *const *blocks,
                                                                  size_t count) {
  for (; count >= 4; count -= 4) {
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) {
      ibf_prefetch(*blocks++);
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
  prefetch_blocks(blocks, count);
}

static inline bool portable_set(uint8_t *block, uint32_t hash) {
  uint32_t was_clear = 0;
  for (size_t word = 0; word < IBF_BLOCK_HASHES; word++) {
    uint32_t mask = UINT32_C(1) << ibf_parquet_bit(hash, word);
    uint32_t value = ibf_read32(block + 4 * word);
    was_clear |= mask & ~value;
    ibf_write32(block + 4 * word, value | mask);
  }
  return was_clear != 0;
}

static inline bool portable_test(const uint8_t *block, uint32_t hash) {
  uint32_t clear = 0;
  for (size_t word = 0; word < IBF_BLOCK_HASHES; word++) {
    clear |= UINT32_C(1) << ibf_parquet_bit(hash, word) & ~ibf_read32(block + 4 * word);
  }
  return clear == 0;
}

IBF_BLOCKED_PROBER(ibf_blocked_portable, , portable_set, portable_test, NULL);

/* --- Picking the prober for this processor. */

/* GCC for Windows can misalign AVX values on the stack, and crash (its bug 54412). */
#if defined(__x86_64__) && (!defined(_WIN32) || defined(__clang__))
#define IBF_USES_AVX
#include <cpuid.h>

/* The library's one global, since asking takes microseconds in a virtual machine. Threads that race
 * to set it all store the same value. */
static const ibf_prober *_Atomic prober_of_processor;

/* __builtin_cpu_supports needs a runtime library that some toolchains lack, such as zig's. */
static const ibf_prober *ask_processor(void) {
  enum { YMM_REGISTERS = 0x06, ZMM_REGISTERS = 0xE6 };
  unsigned eax;
  unsigned ebx;
  unsigned ecx;
  unsigned edx;
  unsigned saved = 0; /* the registers that the system keeps for each thread */
  if (__get_cpuid(1, &eax, &ebx, &ecx, &edx) && ecx & bit_OSXSAVE) {
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
  }
  if ((saved & YMM_REGISTERS) != YMM_REGISTERS ||
      !__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) || !(ebx & bit_AVX2) || !(ebx & bit_BMI2)) {
    return &ibf_blocked_portable;
  }
  /* VBMI2 is not used: it marks the processors that have the rest, and keep their speed with it. */
  bool is_wide = (saved & ZMM_REGISTERS) == ZMM_REGISTERS && ecx & bit_AVX512VBMI2;
  return is_wide ? &ibf_blocked_avx512 : &ibf_blocked_avx2;
}
#endif

const ibf_prober *ibf_blocked_fastest(void) {
#if defined(__wasm_simd128__)
  return &ibf_blocked_wasm;
#elif defined(IBF_USES_AVX)
  if (!prober_of_processor) {
    prober_of_processor = ask_processor();
  }
  return prober_of_processor;
#elif defined(__AARCH64EL__)
  return &ibf_blocked_neon;
#else
  return &ibf_blocked_portable;
#endif
}
