/* Asking a shard about a digest, in two steps so that a batch can overlap its cache misses. */
#pragma once

#include "kinds/static/static.h"

/* An equation, laid over the three blocks that hold its slots. */
typedef struct ibf_probe {
  const uint8_t *first, *second, *third;
  uint64_t in_first, in_second, in_third;
  uint32_t fingerprint, block, columns;
} ibf_probe;

static inline void ibf_probe_lay(ibf_probe *probe, ibf_equation equation) {
  uint32_t shift = equation.start % IBF_BLOCK_SLOTS;
  probe->in_first = equation.low << shift;
  probe->in_second = equation.high << shift | equation.low >> 1 >> (63 - shift);
  probe->in_third = equation.high >> 1 >> (63 - shift);
  probe->fingerprint = equation.fingerprint;
}

/* False for a shard with no keys. It reads only the shard's first IBF_SHARD_WORDS_AT bytes. */
static inline bool ibf_probe_locate(const uint8_t *shard, uint32_t shard_bytes, ibf_digest digest,
                                    ibf_probe *probe) {
  uint32_t blocks = ibf_read16(shard + IBF_SHARD_BLOCKS_AT);
  if (blocks < IBF_EQUATION_BLOCKS) {
    return false;
  }
  ibf_equation equation = ibf_equation_of(digest, blocks, ibf_read16(shard + IBF_SHARD_ATTEMPT_AT));
  ibf_columns columns = ibf_columns_of(shard_bytes, blocks);
  uint32_t block = equation.start / IBF_BLOCK_SLOTS;
  probe->block = block;
  probe->columns = ibf_columns_in(columns, block);
  probe->first = shard + ibf_block_offset(columns, block);
  probe->second = probe->first + 8 * (size_t)probe->columns;
  probe->third = probe->second + 8 * (size_t)ibf_columns_in(columns, block + 1);
  ibf_probe_lay(probe, equation);
  return true;
}

static inline bool ibf_column_holds(const ibf_probe *probe, size_t column) {
  uint64_t picked = (ibf_read64(probe->first + 8 * column) & probe->in_first) ^
                    (ibf_read64(probe->second + 8 * column) & probe->in_second) ^
                    (ibf_read64(probe->third + 8 * column) & probe->in_third);
  return (uint32_t)__builtin_parityll(picked) == (probe->fingerprint >> column & 1);
}

/* The first column in which the equation fails, or the number of columns. */
static inline uint32_t ibf_probe_first_failure(const ibf_probe *probe) {
  uint32_t column = 0;
  while (column < probe->columns && ibf_column_holds(probe, column)) {
    column++;
  }
  return column;
}

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

/* For each of the four columns from `at` bytes on, the picked bits folded by XOR to 16. */
static inline v128_t ibf_probe_four_columns(const ibf_probe *probe, ptrdiff_t at) {
  v128_t picked[2];
#pragma GCC unroll 2
  for (size_t i = 0; i < 2; i++, at += 16) {
    picked[i] = (wasm_v128_load(probe->first + at) & wasm_u64x2_splat(probe->in_first)) ^
                (wasm_v128_load(probe->second + at) & wasm_u64x2_splat(probe->in_second)) ^
                (wasm_v128_load(probe->third + at) & wasm_u64x2_splat(probe->in_third));
  }
  v128_t folded = wasm_i32x4_shuffle(picked[0], picked[1], 0, 2, 4, 6) ^
                  wasm_i32x4_shuffle(picked[0], picked[1], 1, 3, 5, 7);
  return wasm_i32x4_shr(folded ^ wasm_i32x4_shl(folded, 16), 16);
}

/* Eight columns at a time, from the last. The first eight may begin up to 56 bytes before the
 * block, and so before the shard. Wasm may read those bytes, and their results are dropped. */
static inline bool ibf_probe_holds(const ibf_probe *probe) {
  uint32_t wrong = 0;
  for (int32_t first = (int32_t)probe->columns - 8; first > -8; first -= 8) {
    v128_t folded = wasm_i16x8_narrow_i32x4(ibf_probe_four_columns(probe, 8 * first),
                                            ibf_probe_four_columns(probe, 8 * first + 32));
#pragma GCC unroll 4
    for (unsigned shift = 8; shift > 0; shift /= 2) {
      folded ^= wasm_i16x8_shl(folded, shift);
    }
    uint32_t expected = (uint8_t)((uint64_t)probe->fingerprint << 8 >> (first + 8));
    wrong |= (uint32_t)((uint64_t)(wasm_i16x8_bitmask(folded) ^ expected) << (first + 8) >> 8);
    /* A branch on the key is mispredicted, so it pays only where it can save two turns. */
    if (first > 8 && wrong != 0) {
      break;
    }
  }
  return wrong == 0;
}
#else
static inline bool ibf_probe_holds(const ibf_probe *probe) {
  return ibf_probe_first_failure(probe) == probe->columns;
}
#endif

/* The second test of an exact filter, for a digest that passed the first ribbon. */
static inline bool ibf_second_ribbon_holds(const uint8_t *shard, uint32_t shard_bytes,
                                           ibf_digest digest) {
  uint32_t words_at = ibf_first_ribbon_bytes(shard + IBF_SHARD_KEYS_AT, shard_bytes, true);
  uint32_t blocks = (shard_bytes - words_at) / 8;
  if (blocks < IBF_EQUATION_BLOCKS) {
    return false;
  }
  ibf_equation equation = ibf_equation_of(
      digest, blocks, IBF_SECOND_ATTEMPTS + (uint32_t)ibf_read16(shard + IBF_SECOND_ATTEMPT_AT));
  ibf_probe probe;
  probe.first = shard + words_at + 8 * (size_t)(equation.start / IBF_BLOCK_SLOTS);
  probe.second = probe.first + 8;
  probe.third = probe.first + 16;
  ibf_probe_lay(&probe, equation);
  return ibf_column_holds(&probe, 0);
}

/* `shard_bytes` must be at least IBF_SHARD_WORDS_AT. Whatever the bytes are, it uses no others. */
static inline bool ibf_shard_has(const uint8_t *shard, uint32_t shard_bytes, bool is_exact,
                                 ibf_digest digest) {
  ibf_probe probe;
  uint32_t first_bytes = ibf_first_ribbon_bytes(shard + IBF_SHARD_KEYS_AT, shard_bytes, is_exact);
  return ibf_probe_locate(shard, first_bytes, digest, &probe) && ibf_probe_holds(&probe) &&
         (!is_exact || ibf_second_ribbon_holds(shard, shard_bytes, digest));
}
