/* Picking the prober for this processor. */
#include "kinds/blocked/probe.h"

#ifdef __x86_64__
#include <cpuid.h>
#endif

#ifdef __x86_64__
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
#elif defined(__x86_64__)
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
