/* A scheme is the rule from a key's bytes to its positions, by way of a digest. The digest is the
 * seam that lets keys be hashed in one place and probed in another. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "schemes/sizing.h"

enum { IBF_MAX_HASHES = 255 };
#define IBF_MAX_BITS (UINT64_C(1) << 48)

typedef struct ibf_digest {
  uint64_t low, high;
  uint64_t more[2]; /* for the rare scheme that needs over 128 bits */
} ibf_digest;

static inline ibf_digest ibf_digest_of(uint64_t low, uint64_t high) {
  return (ibf_digest){.low = low, .high = high};
}

/* An assignment, for a hot loop. GCC would copy the struct through the stack, and stall there. */
static inline void ibf_digest_put(ibf_digest *place, ibf_digest digest) {
  place->low = digest.low;
  place->high = digest.high;
  place->more[0] = digest.more[0];
  place->more[1] = digest.more[1];
}

typedef struct ibf_scheme {
  const char *name;
  ibf_digest (*digest)(const uint8_t *key, size_t size, uint64_t seed);
  void (*positions)(ibf_digest digest, uint64_t bits, unsigned hashes, uint64_t *positions);
  ibf_sizer *size; /* as its own system sizes a filter; NULL if that is optimal */
  uint64_t max_bits;
  uint64_t reachable_bits; /* if not 0: no position is this high, so sizing must stay below */
  uint64_t max_sized_bits; /* if not 0: the most that its own system makes and reads */
  uint64_t usual_seed;     /* of a new filter that is given none */
  unsigned bits_multiple;
  bool seeded;
  bool in_blocks;      /* a key's positions lie in one block */
  bool own_surrogates; /* its system does not hash a lone surrogate as U+FFFD */
  bool utf16_text;     /* text is hashed as UTF-16LE */
} ibf_scheme;

/* These ids are stored in files. */
enum {
  IBF_SCHEME_XXH128 = 1,
  IBF_SCHEME_PARQUET,
  IBF_SCHEME_MURMUR3,
  IBF_SCHEME_JENNIFER,
  IBF_SCHEME_LIBBLOOM,
  IBF_SCHEME_GUAVA,
  IBF_SCHEME_GUAVA_32,
  IBF_SCHEME_MEZIANTOU_XXH128,
  IBF_SCHEME_MEZIANTOU_XXH64,
  IBF_SCHEME_MEZIANTOU_XXH32,
  IBF_SCHEME_MEZIANTOU_XXH3,
  IBF_SCHEME_SPARK_V1,
  IBF_SCHEME_SPARK_V2,
  IBF_SCHEME_BITS_AND_BLOOMS,
  IBF_SCHEME_DCSO,
  IBF_SCHEME_BLOOM_FILTERS,
  IBF_SCHEME_BLOOMFILTER,
};

/* By id. */
extern const ibf_scheme *const ibf_schemes[];

/* NULL for an id that is not in the table. */
const char *ibf_scheme_name(unsigned id);
