/* Finding the next byte of a list that needs a closer look. */
#pragma once

#include "base/lanes.h"
#include "lists/lists.h"

/* Read as signed, the bytes below this are NUL, tab, LF, CR, a few more controls and non-ASCII. */
#define IBF_FIRST_ORDINARY ('\r' + 1)

/* A bit for each of 16 bytes that is not ordinary. */
static inline uint32_t ibf_special_mask(const uint8_t *bytes) {
  return ibf_lanes_mask((ibf_lanes)((ibf_signed_lanes)ibf_load_lanes(bytes) < IBF_FIRST_ORDINARY));
}

enum { IBF_WINDOW_BYTES = 64 };

static inline uint64_t ibf_special_window(const uint8_t *bytes) {
  uint32_t low = ibf_special_mask(bytes) | ibf_special_mask(bytes + 16) << 16;
  uint32_t high = ibf_special_mask(bytes + 32) | ibf_special_mask(bytes + 48) << 16;
  return low | (uint64_t)high << 32;
}

/* A bit for each of 16 bytes of valid text that is a control, may start an accent, or is one of
 * two. */
static inline uint32_t ibf_marked_mask(const uint8_t *bytes, uint8_t one, uint8_t other) {
  ibf_lanes all = ibf_load_lanes(bytes);
  ibf_lanes marked = (ibf_lanes)((all < IBF_FIRST_ORDINARY) | (all == IBF_ACCENT_LEAD) |
                                 (all == one) | (all == other));
  return ibf_lanes_mask(marked);
}

static inline uint64_t ibf_marked_window(const uint8_t *bytes, uint8_t one, uint8_t other) {
  uint32_t low = ibf_marked_mask(bytes, one, other) | ibf_marked_mask(bytes + 16, one, other) << 16;
  uint32_t high = ibf_marked_mask(bytes + 32, one, other) | ibf_marked_mask(bytes + 48, one, other)
                                                                << 16;
  return low | (uint64_t)high << 32;
}

/* The first byte that is not ordinary, or `end`. */
static inline const uint8_t *ibf_find_special(const uint8_t *cursor, const uint8_t *end) {
  for (; end - cursor >= 16; cursor += 16) {
    uint32_t special = ibf_special_mask(cursor);
    if (special != 0) {
      return cursor + __builtin_ctz(special);
    }
  }
  while (cursor < end && (int8_t)*cursor >= IBF_FIRST_ORDINARY) {
    cursor++;
  }
  return cursor;
}
