#include "schemes/sha256.h"

#include "base/bytes.h"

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

void ibf_sha256(const uint8_t *bytes, size_t size, uint32_t words[8]) {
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
}
