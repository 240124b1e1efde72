/* The exports on whole filters. Another filter's bytes come as a piece: `size` of them in the
 * scratch space's input, which belong at `offset`. */
#include "filter/filter.h"

#include "wasm/export.h"
#include "wasm/scratch.h"

SHARE(UNION, IBF_UNION);
SHARE(INTERSECTION, IBF_INTERSECTION);
SHARE(SEGMENT_SHIFT, IBF_SEGMENT_SHIFT);
SHARE_FIELD(PIECE, offset, ibf_piece, offset);
SHARE_FIELD(PIECE, address, ibf_piece, bytes);
SHARE_FIELD(PIECE, size, ibf_piece, size);

size_t EXPORT(filterBytes)(const ibf_header *header) {
  return ibf_filter_bytes(header);
}

/* The size of the first segment that opening a filter asks for, or 0 if it has layers. */
size_t EXPORT(firstSegmentBytes)(const ibf_header *header, unsigned shift) {
  uint64_t segment = UINT64_C(1) << ibf_segment_shift(header, shift);
  return ibf_kind_of(header)->max_layers ? 0 : (size_t)IBF_MIN(ibf_payload_bytes(header), segment);
}

/* A negative `max_bytes` is the default. */
int EXPORT(open)(isobloom_filter *filter, const ibf_header *header, double max_bytes,
                 unsigned shift) {
  static const isobloom_options defaults = ISOBLOOM_OPTIONS_INIT;
  uint64_t limit = max_bytes < 0 ? defaults.max_bytes : (uint64_t)max_bytes;
  return outcome(ibf_filter_open(filter, header, limit, shift, FAILURE));
}

void EXPORT(headers)(const isobloom_filter *filter, ibf_headers *headers) {
  ibf_filter_headers(filter, headers);
}

int EXPORT(planSuccessor)(const isobloom_filter *filter, ibf_headers *headers) {
  return outcome(ibf_filter_plan_successor(filter, headers, FAILURE));
}

int EXPORT(clear)(isobloom_filter *filter) {
  return outcome(ibf_filter_clear(filter, FAILURE));
}

void EXPORT(setTime)(isobloom_filter *filter, double now) {
  isobloom_set_time(filter, (uint64_t)now);
}

void EXPORT(stats)(const isobloom_filter *filter, isobloom_stats *stats) {
  *stats = isobloom_stats_of(filter);
}

const char *EXPORT(health)(const ibf_header *header, const isobloom_stats *stats) {
  static const char *const names[] = {
      [ISOBLOOM_HEALTHY] = "healthy",
      [ISOBLOOM_EMPTY] = "empty",
      [ISOBLOOM_CAPACITY_UNKNOWN] = "capacity-unknown",
      [ISOBLOOM_OVER_CAPACITY] = "over-capacity",
      [ISOBLOOM_FAR_OVER_CAPACITY] = "far-over-capacity",
      [ISOBLOOM_FULL] = "full",
  };
  return names[ibf_health(header, stats)];
}

void EXPORT(borrow)(const isobloom_filter *filter, double offset, double end, ibf_piece *piece) {
  *piece = ibf_payload_borrow(filter, (uint64_t)offset, (uint64_t)end);
}

void EXPORT(writeBack)(isobloom_filter *filter, const ibf_piece *piece) {
  ibf_payload_write_back(filter, *piece);
}

uint32_t EXPORT(countUnion)(const isobloom_filter *filter, double offset, size_t size) {
  return (uint32_t)ibf_count_union(filter, (ibf_piece){(uint64_t)offset, SCRATCH->input, size});
}

int EXPORT(checkUnion)(const ibf_header *header, double set_bits) {
  return outcome(ibf_union_check(header, (uint64_t)set_bits, FAILURE));
}

void EXPORT(combineHeaders)(isobloom_filter *filter, const ibf_header *other,
                            ibf_operation operation) {
  ibf_combine_headers(filter, other, operation);
}

void EXPORT(combinePiece)(isobloom_filter *filter, double offset, size_t size,
                          ibf_operation operation) {
  ibf_combine_piece(filter, (ibf_piece){(uint64_t)offset, SCRATCH->input, size}, operation);
}

bool EXPORT(headersAgree)(const isobloom_filter *filter, const ibf_headers *other) {
  return ibf_headers_agree(filter, other);
}

bool EXPORT(pieceEquals)(const isobloom_filter *filter, double offset, size_t size) {
  return ibf_payload_equals(filter, (ibf_piece){(uint64_t)offset, SCRATCH->input, size});
}
