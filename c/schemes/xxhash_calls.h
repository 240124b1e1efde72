/* The library's calls to xxHash. Its own symbols stay static, so that a program can link
 * another xxHash beside it. */
#pragma once

#include "schemes/scheme.h"

ibf_digest ibf_xxh128(const uint8_t *bytes, size_t size, uint64_t seed);

/* What that calls for this many bytes or more. */
enum { IBF_XXH128_LONG_BYTES = 129 };
ibf_digest ibf_xxh128_long(const uint8_t *bytes, size_t size, uint64_t seed);

/* In `low`. */
ibf_digest ibf_xxh64(const uint8_t *bytes, size_t size, uint64_t seed);

/* With seed 0. */
uint32_t ibf_xxh32(const uint8_t *bytes, size_t size);

/* The 64-bit XXH3, with seed 0. */
uint64_t ibf_xxh3(const uint8_t *bytes, size_t size);

/* The same, of bytes that come in pieces. It must not move in between. */
typedef struct ibf_checksum {
  uint8_t state[640];
} ibf_checksum;

void ibf_checksum_start(ibf_checksum *checksum);
void ibf_checksum_update(ibf_checksum *checksum, const uint8_t *bytes, size_t size);
uint64_t ibf_checksum_finish(ibf_checksum *checksum);
