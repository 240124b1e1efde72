#include "schemes/murmur.h"

#include "base/bytes.h"

/* The little-endian value of at most 8 bytes; 0 if there are none. */
static uint64_t read_rest(const uint8_t *bytes, size_t start, size_t end) {
  uint64_t value = 0;
  while (end > start) {
    value = value << 8 | bytes[--end];
  }
  return value;
}

uint32_t ibf_murmur2(const uint8_t *bytes, size_t size, uint32_t seed) {
  const uint32_t factor = 0x5BD1E995;
  uint32_t hash = seed ^ (uint32_t)size;
  size_t at = 0;
  for (; size - at >= 4; at += 4) {
    uint32_t word = ibf_read32(bytes + at) * factor;
    hash = hash * factor ^ (word ^ word >> 24) * factor;
  }
  if (at < size) {
    hash = (hash ^ (uint32_t)read_rest(bytes, at, size)) * factor;
  }
  hash = (hash ^ hash >> 13) * factor;
  return hash ^ hash >> 15;
}

static uint32_t scramble32(uint32_t word) {
  return ibf_rotate32(word * 0xCC9E2D51, 15) * 0x1B873593;
}

static uint32_t mix32(uint32_t hash, uint32_t word) {
  return ibf_rotate32(hash ^ scramble32(word), 13) * 5 + 0xE6546B64;
}

static uint32_t mix_whole_words(const uint8_t *bytes, size_t size, uint32_t hash) {
  for (size_t at = 0; size - at >= 4; at += 4) {
    hash = mix32(hash, ibf_read32(bytes + at));
  }
  return hash;
}

static uint32_t finish32(uint32_t hash, size_t size) {
  hash ^= (uint32_t)size;
  hash = (hash ^ hash >> 16) * 0x85EBCA6B;
  hash = (hash ^ hash >> 13) * 0xC2B2AE35;
  return hash ^ hash >> 16;
}

uint32_t ibf_murmur3_32(const uint8_t *bytes, size_t size, uint32_t seed) {
  uint32_t rest = (uint32_t)read_rest(bytes, size / 4 * 4, size);
  return finish32(mix_whole_words(bytes, size, seed) ^ scramble32(rest), size);
}

uint32_t ibf_murmur3_32_bytewise_rest(const uint8_t *bytes, size_t size, uint32_t seed) {
  uint32_t hash = mix_whole_words(bytes, size, seed);
  for (size_t at = size / 4 * 4; at < size; at++) {
    hash = mix32(hash, (uint32_t)(int8_t)bytes[at]);
  }
  return finish32(hash, size);
}

static ibf_digest scramble128(uint64_t low, uint64_t high) {
  const uint64_t first = UINT64_C(0x87C37B91114253D5);
  const uint64_t second = UINT64_C(0x4CF5AD432745937F);
  return ibf_digest_of(ibf_rotate64(low * first, 31) * second,
                       ibf_rotate64(high * second, 33) * first);
}

static uint64_t avalanche64(uint64_t hash) {
  hash = (hash ^ hash >> 33) * UINT64_C(0xFF51AFD7ED558CCD);
  hash = (hash ^ hash >> 33) * UINT64_C(0xC4CEB9FE1A85EC53);
  return hash ^ hash >> 33;
}

static ibf_digest mix_whole_blocks(const uint8_t *bytes, size_t size, ibf_digest hash) {
  for (size_t at = 0; size - at >= 16; at += 16) {
    ibf_digest block = scramble128(ibf_read64(bytes + at), ibf_read64(bytes + at + 8));
    hash.low = (ibf_rotate64(hash.low ^ block.low, 27) + hash.high) * 5 + 0x52DCE729;
    hash.high = (ibf_rotate64(hash.high ^ block.high, 31) + hash.low) * 5 + 0x38495AB5;
  }
  return hash;
}

/* `bytes` are the last `size` of `total`, and their whole blocks are in `hash` already. */
static ibf_digest finish128(const uint8_t *bytes, size_t size, size_t total, ibf_digest hash) {
  size_t at = size / 16 * 16;
  size_t middle = IBF_MIN(at + 8, size);
  ibf_digest rest = scramble128(read_rest(bytes, at, middle), read_rest(bytes, middle, size));
  uint64_t high = hash.high ^ rest.high ^ total;
  uint64_t low = (hash.low ^ rest.low ^ total) + high;
  high = avalanche64(high + low);
  low = avalanche64(low) + high;
  return ibf_digest_of(low, high + low);
}

ibf_digest ibf_murmur3_128(const uint8_t *bytes, size_t size, uint64_t seed) {
  return finish128(bytes, size, size, mix_whole_blocks(bytes, size, ibf_digest_of(seed, seed)));
}

ibf_digest ibf_murmur3_128_and_extended(const uint8_t *bytes, size_t size, uint8_t extra) {
  ibf_digest shared = mix_whole_blocks(bytes, size, ibf_digest_of(0, 0));
  uint8_t rest[16] = {0};
  size_t count = 0;
  for (size_t at = size / 16 * 16; at < size; at++) {
    rest[count++] = bytes[at];
  }
  ibf_digest plain = finish128(rest, count, size, shared);
  rest[count++] = extra;
  ibf_digest extended = finish128(rest, count, size + 1, mix_whole_blocks(rest, count, shared));
  return (ibf_digest){plain.low, plain.high, {extended.low, extended.high}};
}
