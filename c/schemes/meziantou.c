/* Meziantou.Framework.BloomFilters: one of four xxHash functions gives a start and a stride. */
#include "schemes/scale.h"
#include "schemes/xxhash_calls.h"

#define GOLDEN_RATIO UINT64_C(0x9E3779B97F4A7C15)

static uint64_t splitmix64(uint64_t value) {
  value += GOLDEN_RATIO;
  value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
  value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
  return value ^ value >> 31;
}

static ibf_digest with_stride(uint64_t start) {
  return ibf_digest_of(start, splitmix64(start) | 1);
}

static ibf_digest digest_xxh128(const uint8_t *key, size_t size, uint64_t seed) {
  ibf_digest digest = ibf_xxh128(key, size, seed);
  return ibf_digest_of(digest.low, digest.high != 0 ? digest.high : GOLDEN_RATIO);
}

static ibf_digest digest_xxh64(const uint8_t *key, size_t size, uint64_t seed) {
  return with_stride(ibf_xxh64(key, size, seed).low);
}

static ibf_digest digest_xxh32(const uint8_t *key, size_t size, uint64_t seed) {
  (void)seed;
  return with_stride(splitmix64(ibf_xxh32(key, size)));
}

static ibf_digest digest_xxh3(const uint8_t *key, size_t size, uint64_t seed) {
  (void)seed;
  return with_stride(ibf_xxh3(key, size));
}

static void find_positions(ibf_digest digest, uint64_t bits, unsigned hashes, uint64_t *positions) {
  for (unsigned i = 0; i < hashes; i++, digest.low += digest.high) {
    positions[i] = ibf_scale(digest.low, bits);
  }
}

#define SCHEME(hash)                                                                               \
  {                                                                                                \
    .name = "meziantou-" #hash, .digest = digest_##hash, .positions = find_positions,              \
    .max_bits = IBF_MAX_BITS, .bits_multiple = 1, .own_surrogates = true, .utf16_text = true       \
  }

const ibf_scheme ibf_scheme_meziantou_xxh128 = SCHEME(xxh128);
const ibf_scheme ibf_scheme_meziantou_xxh64 = SCHEME(xxh64);
const ibf_scheme ibf_scheme_meziantou_xxh32 = SCHEME(xxh32);
const ibf_scheme ibf_scheme_meziantou_xxh3 = SCHEME(xxh3);
