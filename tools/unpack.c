/* Unpacks the wasm that the bundles carry: raw LZMA with lc=3, lp=0 and pb=0, written six bits to a
 * character by tools/core.js. Browsers have no call that decompresses synchronously. The input is
 * our own, so nothing is checked. */
#include <stdint.h>

enum { STATES = 12, LITERAL_STATES = 7, PROBABILITY_BITS = 11, HALF = 1 << (PROBABILITY_BITS - 1) };

/* The chance of a 0, less HALF, so that a new memory starts with all of them even. */
typedef int16_t probability;

typedef struct length_model {
  probability choice[2], low[8], middle[8], high[256];
} length_model;

/* A tree's first node is not used, so `before` stands in front of the first single bit. */
static struct {
  probability before, is_match[STATES], is_repeat[4][STATES], is_long[STATES];
  probability slots[4][64], distances[128], aligned[16], literals[8][0x300];
  length_model match_length, repeat_length;
} model;

static const uint8_t *text;
static uint32_t unread, unread_bits, range, code;

__attribute__((noinline)) static uint32_t next_byte(void) {
  for (; unread_bits < 8; unread_bits += 6, text++) {
    unread = unread << 6 | (uint32_t)(*text - '#' - (*text > '\\'));
  }
  unread_bits -= 8;
  return unread >> unread_bits & 0xFF;
}

/* Reads a number below `leaves`, a bit at a time. For a literal after a match, `matching` is 0x100
 * and `expected` is the byte that the match would go on with. This runs once, unoptimised, so it
 * has no call or branch for a bit. */
__attribute__((noinline)) static uint32_t walk(probability *nodes, uint32_t leaves,
                                               uint32_t expected, uint32_t matching) {
  uint32_t node = 1;
  do {
    if (range >> 24 == 0) {
      code = code << 8 | next_byte();
      range <<= 8;
    }
    expected <<= 1;
    probability *stored = nodes + matching + (expected & matching) + node;
    int32_t chance = *stored + HALF;
    uint32_t bound = (range >> PROBABILITY_BITS) * (uint32_t)chance;
    uint32_t one = code >= bound;
    code -= bound & -one;
    range = one ? range - bound : bound;
    *stored = (probability)(*stored + (((one ? 31 : 2 * HALF) - chance) >> 5));
    matching &= expected ^ (one - 1);
    node = 2 * node + one;
  } while (node < leaves);
  return node - leaves;
}

#define tree(nodes, leaves) walk(nodes, leaves, 0, 0)
#define bit(stored) tree((stored)-1, 2)

/* Less 2. */
static uint32_t length(length_model *lengths) {
  return !bit(lengths->choice)       ? tree(lengths->low, 8)
         : !bit(lengths->choice + 1) ? 8 + tree(lengths->middle, 8)
                                     : 16 + tree(lengths->high, 256);
}

/* Less 1. All ones marks the end. */
static uint32_t distance(uint32_t match_length) {
  uint32_t slot = tree(model.slots[match_length < 3 ? match_length : 3], 64);
  if (slot < 4) {
    return slot;
  }
  uint32_t bits = slot / 2 - 1;
  uint32_t value = (2 | (slot & 1)) << bits;
  probability *nodes = slot < 14 ? model.distances + value - slot : model.aligned;
  for (; slot >= 14 && bits > 4; bits--) {
    if (range >> 24 == 0) {
      code = code << 8 | next_byte();
      range <<= 8;
    }
    range >>= 1;
    if (code >= range) {
      code -= range;
      value += 1U << (bits - 1);
    }
  }
  for (uint32_t i = 0, node = 1; i < bits; i++) {
    uint32_t next = bit(nodes + node);
    node = 2 * node + next;
    value += next << i;
  }
  return value;
}

/* 0 for a new distance, and otherwise which recent one, from 1. */
static uint32_t which_distance(uint32_t state) {
  uint32_t which = 0;
  while (which < 4 && bit(model.is_repeat[which] + state)) {
    which++;
  }
  return which;
}

static uint32_t state_after_literal(uint32_t state) {
  return state < 4 ? 0 : state - (state < 10 ? 3 : 6);
}

/* Returns the end of the bytes. The byte before `out` must be 0. */
__attribute__((export_name("decode"))) uint8_t *decode(const uint8_t *packed, uint8_t *out) {
  text = packed;
  for (int i = 0; i < 5; i++) {
    code = code << 8 | next_byte();
  }
  range = UINT32_MAX;
  uint32_t recent[4] = {0};
  for (uint32_t state = 0;;) {
    uint32_t after_match = state >= LITERAL_STATES;
    if (!bit(model.is_match + state)) {
      *out = (uint8_t)walk(model.literals[out[-1] >> 5], 256, *(out - recent[0] - 1),
                           after_match << 8);
      out++;
      state = state_after_literal(state);
      continue;
    }
    uint32_t which = which_distance(state);
    uint32_t count = 1;
    if (which == 1 && !bit(model.is_long + state)) {
      state = 9 + 2 * after_match;
    } else {
      count = length(which ? &model.repeat_length : &model.match_length);
      uint32_t back = which ? recent[which - 1] : distance(count);
      if (back == UINT32_MAX) {
        return out;
      }
      for (uint32_t i = (which - 1) % 4; i > 0; i--) {
        recent[i] = recent[i - 1];
      }
      recent[0] = back;
      state = (which ? 8 : 7) + 3 * after_match;
      count += 2;
    }
    for (; count > 0; count--, out++) {
      *out = *(out - recent[0] - 1);
    }
  }
}
