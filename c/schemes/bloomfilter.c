/* npm's bloomfilter 1: enhanced double hashing from FNV-1a, which takes a UTF-16 unit at a time. */
#include "base/text.h"
#include "schemes/fnv.h"
#include "schemes/stride.h"

/* The package makes a string of any key, so bytes are read as UTF-8 too. A byte that is not UTF-8
 * stands for itself: as U+FFFD, most binary keys would be alike. */
static ibf_digest digest_key(const uint8_t *key, size_t size, uint64_t seed) {
  (void)seed;
  uint64_t hash = IBF_FNV_START;
  for (size_t at = 0; at < size;) {
    const uint8_t *cursor = key + at;
    int32_t point = ibf_utf8_next(&cursor, key + size);
    uint32_t unit = point == IBF_NOT_UTF8 ? key[at] : (uint32_t)point;
    if (unit > 0xFFFF) {
      hash = (hash ^ ibf_high_surrogate(unit)) * IBF_FNV_PRIME;
      unit = ibf_low_surrogate(unit);
    }
    hash = (hash ^ unit) * IBF_FNV_PRIME;
    at = (size_t)(cursor - key);
  }
  return ibf_digest_of(hash, 0);
}

static uint64_t signed_modulo(uint32_t half, uint64_t bits) {
  int64_t rest = (int32_t)half % (int64_t)bits;
  return (uint64_t)(rest < 0 ? rest + (int64_t)bits : rest);
}

static void find_positions(ibf_digest digest, uint64_t bits, unsigned hashes, uint64_t *positions) {
  uint64_t start = signed_modulo((uint32_t)(digest.low >> 32), bits);
  uint64_t stride = signed_modulo((uint32_t)digest.low, bits);
  ibf_cubic_stride_positions(ibf_digest_of(start, stride), bits, hashes, positions);
}

const ibf_scheme ibf_scheme_bloomfilter = {
    .name = "bloomfilter",
    .digest = digest_key,
    .positions = find_positions,
    .size = ibf_size_rounded_up,
    .max_bits = UINT64_C(1) << 32,
    .bits_multiple = 32,
    .own_surrogates = true,
};
