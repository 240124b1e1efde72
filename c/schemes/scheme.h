/* A scheme is the rule from a key's bytes to its positions, by way of a digest. The digest is the
 * seam that lets keys be hashed in one place and probed in another. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct ibf_digest {
  uint64_t low, high;
} ibf_digest;

typedef struct ibf_scheme {
  const char *name;
  ibf_digest (*digest)(const uint8_t *key, size_t size, uint64_t seed);
  void (*positions)(ibf_digest digest, uint64_t bits, unsigned hashes, uint64_t *positions);
  uint64_t max_bits;
  uint64_t reachable_bits; /* if not 0: no position is this high, so sizing must stay below */
  unsigned bits_multiple;
  bool seeded;
  bool blocked;    /* for the blocked kind alone; otherwise for the other two */
  bool utf16_text; /* text is hashed as UTF-16LE */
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
};

/* By id. */
extern const ibf_scheme *const ibf_schemes[];

/* NULL for an id that is not in the table. */
const char *ibf_scheme_name(unsigned id);
