/* Asking a shard about a digest, in two steps so that a batch can overlap its cache misses. */
#pragma once

#include "kinds/static/static.h"

#ifndef IBF_FIRST_COLUMNS
#define IBF_FIRST_COLUMNS 10
#endif

/* An equation, laid over the three blocks that hold its slots. */
typedef struct ibf_probe {
  const uint8_t *first, *second, *third;
  uint64_t in_first, in_second, in_third;
  uint32_t fingerprint, block, columns;
  uint32_t fewer; /* the columns of the shard's narrow blocks */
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
  probe->fewer = columns.fewer;
  probe->first = shard + ibf_block_offset(columns, block);
  probe->second = probe->first + 8 * (size_t)probe->columns;
  probe->third = probe->second + 8 * (size_t)ibf_columns_in(columns, block + 1);
  ibf_probe_lay(probe, equation);
  return true;
}

/* The lowest bit tells whether the equation fails in this column. */
static inline uint32_t ibf_probe_column(const ibf_probe *probe, size_t column) {
  uint64_t picked = (ibf_read64(probe->first + 8 * column) & probe->in_first) ^
                    (ibf_read64(probe->second + 8 * column) & probe->in_second) ^
                    (ibf_read64(probe->third + 8 * column) & probe->in_third);
  return (uint32_t)__builtin_parityll(picked) ^ probe->fingerprint >> column;
}

/* Few branches depend on the key, since those are mispredicted: one after the first columns, which
 * rule out nearly every absent key, and none on whether its block is a wide one. */
static inline bool ibf_probe_holds(const ibf_probe *probe) {
  if (probe->columns == 0) {
    return true;
  }
  uint32_t wrong = ibf_probe_column(probe, probe->columns - 1);
  for (size_t column = 0; column < IBF_MIN(probe->fewer, IBF_FIRST_COLUMNS); column++) {
    wrong |= ibf_probe_column(probe, column);
  }
  for (size_t column = IBF_FIRST_COLUMNS; column < probe->fewer && !(wrong & 1); column++) {
    wrong |= ibf_probe_column(probe, column);
  }
  return !(wrong & 1);
}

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
  return !(ibf_probe_column(&probe, 0) & 1);
}

/* `shard_bytes` must be at least IBF_SHARD_WORDS_AT. Whatever the bytes are, it reads no others. */
static inline bool ibf_shard_has(const uint8_t *shard, uint32_t shard_bytes, bool is_exact,
                                 ibf_digest digest) {
  ibf_probe probe;
  uint32_t first_bytes = ibf_first_ribbon_bytes(shard + IBF_SHARD_KEYS_AT, shard_bytes, is_exact);
  return ibf_probe_locate(shard, first_bytes, digest, &probe) && ibf_probe_holds(&probe) &&
         (!is_exact || ibf_second_ribbon_holds(shard, shard_bytes, digest));
}
