/* Solving a ribbon by Gaussian elimination. Wasm compiles this file for speed. */
#include "kinds/static/build.h"

/* Each attempt succeeds with a chance above one half. After so many failures, the ribbon gets one
 * more block. */
enum { ATTEMPTS_A_SIZE = 16, MORE_BLOCKS = 8, SECOND_RIBBON_ATTEMPTS = 1024 };

/* The equations in echelon form: each slot holds the one that starts there, or zeros. */
typedef struct echelon {
  struct row {
    uint64_t low, high;
  } * rows;
  uint32_t *fingerprints;
} echelon;

uint32_t ibf_shard_blocks(uint32_t keys) {
  /* Starts bunch up more in a longer ribbon, so it needs a larger share of spare slots. */
  uint32_t slots = keys + 12 + (uint32_t)((uint64_t)keys * keys >> 21);
  uint32_t blocks = (slots + IBF_BLOCK_SLOTS - 1) / IBF_BLOCK_SLOTS;
  return blocks < IBF_EQUATION_BLOCKS ? IBF_EQUATION_BLOCKS : blocks;
}

size_t ibf_solving_room(uint32_t keys) {
  size_t slots = ((size_t)ibf_shard_blocks(keys) + MORE_BLOCKS) * IBF_BLOCK_SLOTS;
  return slots * (sizeof(struct row) + sizeof(uint32_t));
}

/* Adds an equation to the system. False if it contradicts those already there. */
static inline bool eliminate(echelon system, ibf_equation equation) {
  uint64_t low = equation.low;
  uint64_t high = equation.high;
  uint32_t fingerprint = equation.fingerprint;
  size_t slot = equation.start;
  while (system.rows[slot].low != 0) {
    low ^= system.rows[slot].low;
    high ^= system.rows[slot].high;
    fingerprint ^= system.fingerprints[slot];
    if (__builtin_expect(low == 0, false)) {
      if (high == 0) {
        return fingerprint == 0;
      }
      low = high;
      high = 0;
      slot += 64;
    }
    unsigned zeros = (unsigned)__builtin_ctzll(low);
    slot += zeros;
    low = low >> zeros | high << 1 << (63 - zeros);
    high >>= zeros;
  }
  system.rows[slot] = (struct row){low, high};
  system.fingerprints[slot] = fingerprint;
  return true;
}

/* Back substitution, from the last slot to the first. A slot with no equation is 0, which makes the
 * solution unique. */
static void substitute(echelon system, uint32_t blocks, uint8_t *shard, uint32_t shard_bytes) {
  ibf_columns columns = ibf_columns_of(shard_bytes, blocks);
  struct row solved[IBF_FINGERPRINT_BITS] = {{0, 0}}; /* by column, the 128 slots from this one */
  for (uint32_t block = blocks; block-- > 0;) {
    size_t count = ibf_columns_in(columns, block);
    size_t first_slot = (size_t)block * IBF_BLOCK_SLOTS;
    for (size_t slot = first_slot + IBF_BLOCK_SLOTS; slot-- > first_slot;) {
      struct row row = system.rows[slot];
      uint32_t fingerprint = system.fingerprints[slot];
      for (struct row *bits = solved; bits != solved + count; bits++, fingerprint >>= 1) {
        uint64_t high = bits->high << 1 | bits->low >> 63;
        uint64_t low = bits->low << 1;
        uint32_t others = (uint32_t)__builtin_parityll((low & row.low) ^ (high & row.high));
        *bits = (struct row){low | ((others ^ fingerprint) & 1), high};
      }
    }
    for (size_t column = 0; column < count; column++) {
      ibf_write64(shard + ibf_block_offset(columns, block) + 8 * column, solved[column].low);
    }
  }
}

/* One attempt. It writes the words of `shard` only if it succeeds. Digests after the first
 * `members` get the wrong fingerprint. */
static bool try_ribbon(const ibf_short_digest *digests, uint32_t count, uint32_t members,
                       uint32_t blocks, uint32_t attempt, void *room, uint8_t *shard,
                       uint32_t shard_bytes) {
  size_t slots = (size_t)blocks * IBF_BLOCK_SLOTS;
  echelon system = {room, (void *)((struct row *)room + slots)};
  memset(room, 0, slots * (sizeof *system.rows + sizeof *system.fingerprints));
  for (uint32_t i = 0; i < count; i++) {
    ibf_equation equation =
        ibf_equation_of(ibf_digest_of(digests[i].low, digests[i].high), blocks, attempt);
    equation.fingerprint ^= i >= members;
    if (!eliminate(system, equation)) {
      return false;
    }
  }
  substitute(system, blocks, shard, shard_bytes);
  return true;
}

bool ibf_second_ribbon_solve(const ibf_short_digest *digests, uint32_t count, uint32_t members,
                             uint32_t blocks, void *room, uint8_t *shard, uint32_t shard_bytes) {
  /* Its words are laid out as those of a shard with one column. */
  uint32_t size = IBF_SHARD_WORDS_AT + 8 * blocks;
  for (uint32_t attempt = 0; attempt < SECOND_RIBBON_ATTEMPTS; attempt++) {
    if (try_ribbon(digests, count, members, blocks, IBF_SECOND_ATTEMPTS + attempt, room,
                   shard + shard_bytes - size, size)) {
      ibf_write16(shard + IBF_SECOND_BLOCKS_AT, (uint16_t)blocks);
      ibf_write16(shard + IBF_SECOND_ATTEMPT_AT, (uint16_t)attempt);
      return true;
    }
  }
  return false;
}

bool ibf_shard_solve(const ibf_short_digest *digests, uint32_t count, void *room, uint8_t *shard,
                     uint32_t shard_bytes) {
  memset(shard, 0, shard_bytes);
  if (count == 0) {
    return true;
  }
  for (uint32_t attempt = 0; attempt < ATTEMPTS_A_SIZE * (MORE_BLOCKS + 1); attempt++) {
    uint32_t blocks = ibf_shard_blocks(count) + attempt / ATTEMPTS_A_SIZE;
    if (try_ribbon(digests, count, count, blocks, attempt, room, shard, shard_bytes)) {
      ibf_write32(shard + IBF_SHARD_KEYS_AT, count);
      ibf_write16(shard + IBF_SHARD_BLOCKS_AT, (uint16_t)blocks);
      ibf_write16(shard + IBF_SHARD_ATTEMPT_AT, (uint16_t)attempt);
      return true;
    }
  }
  return false;
}
