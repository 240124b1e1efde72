/* A static filter is solved once from all of its keys, and takes little more than the fewest bits
 * that any filter can. */
#pragma once

#include "kinds/kinds.h"

/* --- A shard of a static filter: the solution of one equation for each of its keys, as
 * docs/static-format.md lays it out. */

enum {
  IBF_SHARD_CHECKSUM_AT = 0,
  IBF_SHARD_KEYS_AT = 8,
  /* An exact filter has these two in place of the number of keys. */
  IBF_SECOND_BLOCKS_AT = 8,
  IBF_SECOND_ATTEMPT_AT = 10,
  IBF_SHARD_BLOCKS_AT = 12,
  IBF_SHARD_ATTEMPT_AT = 14,
  IBF_SHARD_WORDS_AT = 16,
  IBF_MAX_SHARD_BYTES = 16384,
  /* In a payload of more than 2 to this power bytes, a shard's size is a power of two, so that none
   * lies across two segments. */
  IBF_FITTED_SHIFT = 22,
};

enum {
  IBF_BLOCK_SLOTS = 64,
  IBF_EQUATION_BLOCKS = 3, /* its 128 slots can start anywhere in the first */
  IBF_FINGERPRINT_BITS = 32,
  /* The first and the last start position are picked this much more often, to fill the slots at a
     ribbon's ends. */
  IBF_EDGE_CHANCES = 48,
  /* Added to a second ribbon's attempt, so that its equations are not those of the first. */
  IBF_SECOND_ATTEMPTS = 1 << 16,
};

/* In each column, the bits of the slots that the coefficients pick must XOR to the fingerprint's.
 */
typedef struct ibf_equation {
  uint64_t low, high; /* the coefficients of the 128 slots from `start` */
  uint32_t start, fingerprint;
} ibf_equation;

static inline uint64_t ibf_mix(uint64_t x) {
  x = (x ^ x >> 32) * UINT64_C(0xBF58476D1CE4E5B9);
  x = (x ^ x >> 29) * UINT64_C(0x94D049BB133111EB);
  return x ^ x >> 32;
}

static inline uint32_t ibf_shard_starts(uint32_t blocks) {
  return (blocks - (IBF_EQUATION_BLOCKS - 1)) * IBF_BLOCK_SLOTS;
}

static inline ibf_equation ibf_equation_of(ibf_digest digest, uint32_t blocks, uint32_t attempt) {
  const uint64_t golden = UINT64_C(0x9E3779B97F4A7C15);
  uint64_t high = digest.high * golden; /* a shard's keys agree in their top bits */
  uint64_t mixed = ibf_mix((digest.low ^ high) + attempt * golden);
  uint32_t starts = ibf_shard_starts(blocks);
  uint32_t chance = (uint32_t)((mixed >> 32) * (starts + 2 * IBF_EDGE_CHANCES) >> 32);
  uint32_t start = chance < IBF_EDGE_CHANCES ? 0 : chance - IBF_EDGE_CHANCES;
  return (ibf_equation){digest.low | 1, high, IBF_MIN(start, starts - 1), (uint32_t)mixed};
}

/* How a shard's words are shared out: a block has one for each of its columns. */
typedef struct ibf_columns {
  uint32_t fewer;      /* the columns of the first blocks */
  uint32_t first_wide; /* the blocks from this one on have one more */
} ibf_columns;

static inline ibf_columns ibf_columns_of(uint32_t shard_bytes, uint32_t blocks) {
  uint32_t words = IBF_MIN((shard_bytes - IBF_SHARD_WORDS_AT) / 8, blocks * IBF_FINGERPRINT_BITS);
  return (ibf_columns){words / blocks, blocks - words % blocks};
}

static inline uint32_t ibf_columns_in(ibf_columns columns, uint32_t block) {
  return columns.fewer + (block >= columns.first_wide);
}

/* The offset of a block's first word in its shard. */
static inline uint32_t ibf_block_offset(ibf_columns columns, uint32_t block) {
  uint32_t wide = block > columns.first_wide ? block - columns.first_wide : 0;
  return IBF_SHARD_WORDS_AT + 8 * (block * columns.fewer + wide);
}

/* The bytes of a shard before its second ribbon, which has one word a block. This reads only the
 * 8 bytes at IBF_SHARD_KEYS_AT, which `fields` points to. */
static inline uint32_t ibf_first_ribbon_bytes(const uint8_t *fields, uint32_t shard_bytes,
                                              bool is_exact) {
  uint32_t second = is_exact ? 8 * (uint32_t)ibf_read16(fields) : 0;
  return shard_bytes - IBF_MIN(second, shard_bytes - IBF_SHARD_WORDS_AT);
}

/* Which of so many shards answers for a digest. */
static inline uint64_t ibf_shard_index(ibf_digest digest, uint64_t shards) {
  return ibf_scale(digest.high, shards);
}

static inline uint64_t ibf_shard_count(const ibf_header *header) {
  return header->bits / 8 / header->shard_bytes;
}

/* Fails with `fault` unless the header's size is a whole number of shards that are safe to use. */
isobloom_status ibf_shards_check(const ibf_header *header, isobloom_status fault,
                                 isobloom_error *error);

/* The checksum covers the shard's index and the filter's identity, so a shard from another place or
 * file fails it. */
uint64_t ibf_shard_checksum(const uint8_t *shard, uint32_t shard_bytes, uint64_t identity,
                            uint64_t index);

/* --- Asking a static filter's file without loading it: which bytes a digest needs, and whether the
 * bytes that came are those. The caller does the reading. */

typedef struct ibf_lookup {
  ibf_header header;
  uint32_t head_size;
} ibf_lookup;

/* For a header that is checked. Another kind is ISOBLOOM_UNSUPPORTED. */
isobloom_status ibf_lookup_start(ibf_lookup *lookup, const ibf_header *header, size_t head_size,
                                 isobloom_error *error);

/* Where in the file the digest's shard starts. It has `header.shard_bytes` bytes. */
uint64_t ibf_lookup_offset(const ibf_lookup *lookup, const ibf_digest *digest);

/* Fails unless the `size` bytes that were read there are that shard, of the very same filter. */
isobloom_status ibf_lookup_check(const ibf_lookup *lookup, const ibf_digest *digest,
                                 const uint8_t *shard, size_t size, isobloom_error *error);

/* For a shard that has passed the check. */
bool ibf_lookup_has(const ibf_lookup *lookup, const ibf_digest *digest, const uint8_t *shard);

/* --- Asking a static filter that is in memory. */

extern const ibf_prober ibf_static_prober;
