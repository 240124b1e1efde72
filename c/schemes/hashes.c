/* MurmurHash and SHA-256, which only other systems' schemes use. */

#include "base/base.h"
#include "schemes/schemes.h"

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

ibf_digest ibf_murmur3_128_and_extended(const uint8_t *bytes, size_t size, uint64_t seed) {
  ibf_digest shared = mix_whole_blocks(bytes, size, ibf_digest_of(seed, seed));
  uint8_t rest[16] = {0};
  size_t count = 0;
  for (size_t at = size / 16 * 16; at < size; at++) {
    rest[count++] = bytes[at];
  }
  ibf_digest plain = finish128(rest, count, size, shared);
  rest[count++] = 1;
  ibf_digest extended = finish128(rest, count, size + 1, mix_whole_blocks(rest, count, shared));
  return (ibf_digest){plain.low, plain.high, {extended.low, extended.high}};
}

enum { BLOCK_BYTES = 64, LENGTH_BYTES = 8, ROUNDS = 64 };

/* The fractions of the first primes' cube roots, and of their square roots. */
static const uint32_t ROUND_CONSTANTS[ROUNDS] = {
    0x428A2F98, 0x71374491, 0xB5C0FBCF, 0xE9B5DBA5, 0x3956C25B, 0x59F111F1, 0x923F82A4, 0xAB1C5ED5,
    0xD807AA98, 0x12835B01, 0x243185BE, 0x550C7DC3, 0x72BE5D74, 0x80DEB1FE, 0x9BDC06A7, 0xC19BF174,
    0xE49B69C1, 0xEFBE4786, 0x0FC19DC6, 0x240CA1CC, 0x2DE92C6F, 0x4A7484AA, 0x5CB0A9DC, 0x76F988DA,
    0x983E5152, 0xA831C66D, 0xB00327C8, 0xBF597FC7, 0xC6E00BF3, 0xD5A79147, 0x06CA6351, 0x14292967,
    0x27B70A85, 0x2E1B2138, 0x4D2C6DFC, 0x53380D13, 0x650A7354, 0x766A0ABB, 0x81C2C92E, 0x92722C85,
    0xA2BFE8A1, 0xA81A664B, 0xC24B8B70, 0xC76C51A3, 0xD192E819, 0xD6990624, 0xF40E3585, 0x106AA070,
    0x19A4C116, 0x1E376C08, 0x2748774C, 0x34B0BCB5, 0x391C0CB3, 0x4ED8AA4A, 0x5B9CCA4F, 0x682E6FF3,
    0x748F82EE, 0x78A5636F, 0x84C87814, 0x8CC70208, 0x90BEFFFA, 0xA4506CEB, 0xBEF9A3F7, 0xC67178F2,
};
static const uint32_t INITIAL_STATE[8] = {
    0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A, 0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19,
};

static uint32_t rotate(uint32_t value, unsigned by) {
  return ibf_rotate32(value, 32 - by);
}

static uint32_t expand(const uint32_t *schedule, size_t round) {
  uint32_t far = schedule[round - 15];
  uint32_t near = schedule[round - 2];
  return schedule[round - 16] + (rotate(far, 7) ^ rotate(far, 18) ^ far >> 3) +
         schedule[round - 7] + (rotate(near, 17) ^ rotate(near, 19) ^ near >> 10);
}

static void compress(uint32_t state[8], const uint8_t *block) {
  uint32_t schedule[ROUNDS];
  /* The standard's a to h are a window of eight words, which slides down one word a round. */
  uint32_t trail[ROUNDS + 8];
  memcpy(trail + ROUNDS, state, sizeof INITIAL_STATE);
  for (size_t round = 0; round < ROUNDS; round++) {
    schedule[round] = round < 16 ? ibf_read32_big(block + 4 * round) : expand(schedule, round);
    uint32_t *window = trail + ROUNDS - round;
    uint32_t a = window[0];
    uint32_t e = window[4];
    uint32_t choice = (e & window[5]) | (~e & window[6]);
    uint32_t majority = (a & window[1]) | (window[2] & (a | window[1]));
    uint32_t sum = window[7] + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice +
                   ROUND_CONSTANTS[round] + schedule[round];
    window[3] += sum;
    window[-1] = sum + (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
  }
  for (size_t i = 0; i < 8; i++) {
    state[i] += trail[i];
  }
}

ibf_digest ibf_sha256_start(const uint8_t *bytes, size_t size, uint64_t seed) {
  (void)seed;
  uint32_t words[8];
  memcpy(words, INITIAL_STATE, sizeof INITIAL_STATE);
  /* The padded message is the bytes, a one bit, zeros, and the length in bits. */
  size_t shortest = size + 1 + LENGTH_BYTES;
  for (size_t at = 0; at < shortest; at += BLOCK_BYTES) {
    uint8_t block[BLOCK_BYTES] = {0};
    if (at < size) {
      memcpy(block, bytes + at, IBF_MIN(size - at, BLOCK_BYTES));
    }
    if (at <= size && size - at < BLOCK_BYTES) {
      block[size - at] = 0x80;
    }
    if (shortest - at <= BLOCK_BYTES) {
      ibf_write64_big(block + BLOCK_BYTES - LENGTH_BYTES, (uint64_t)size * 8);
    }
    compress(words, block);
  }
  return ibf_digest_of(words[0], words[1]);
}
