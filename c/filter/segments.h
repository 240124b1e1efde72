/* A payload kept in segments of one size, a power of two, so that none needs one huge allocation.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Any other shift must leave room for a whole block of a blocked filter. */
enum { IBF_SEGMENT_SHIFT = 30 };

/* It may hold only some of the segments: in wasm, each one has a memory of its own. */
typedef struct ibf_segments {
  uint8_t **table;
  size_t first, count;
  unsigned shift; /* a segment has 2^shift bytes, but for the last */
} ibf_segments;

/* How many a payload of this size has. */
static inline size_t ibf_segments_needed(const ibf_segments *segments, uint64_t size) {
  return (size_t)((size + (UINT64_C(1) << segments->shift) - 1) >> segments->shift);
}

static inline size_t ibf_segments_within(const ibf_segments *segments, uint64_t offset) {
  return (size_t)(offset & ((UINT64_C(1) << segments->shift) - 1));
}

/* The payload's byte at `offset`, which must be held here. */
static inline uint8_t *ibf_segments_at(const ibf_segments *segments, uint64_t offset) {
  uint8_t *segment = segments->table[(offset >> segments->shift) - segments->first];
  return segment + ibf_segments_within(segments, offset);
}

/* The same, or NULL if its segment is held elsewhere. */
static inline uint8_t *ibf_segments_find(const ibf_segments *segments, uint64_t offset) {
  bool held = (offset >> segments->shift) - segments->first < segments->count;
  return held ? ibf_segments_at(segments, offset) : NULL;
}

/* How many of the bytes from `offset` to `end` lie in one segment. */
static inline size_t ibf_segments_run(const ibf_segments *segments, uint64_t offset, uint64_t end) {
  uint64_t segment_end = ((offset >> segments->shift) + 1) << segments->shift;
  return (size_t)((segment_end < end ? segment_end : end) - offset);
}

/* A stretch of a payload. */
typedef struct ibf_piece {
  uint64_t offset;
  uint8_t *bytes;
  size_t size;
} ibf_piece;
