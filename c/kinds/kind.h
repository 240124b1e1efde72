/* A kind is a way to lay keys out in a payload. All that differs between kinds is in this row. */
#pragma once

#include "filter/filter.h"

#define IBF_RATE_RULE "`errorRate` must be above 0 and below 1"

typedef enum ibf_operation { IBF_UNION, IBF_INTERSECTION } ibf_operation;

/* What a payload shows, gathered piece by piece from zeros. */
typedef struct ibf_tally {
  uint64_t set_bits;
  double sum;     /* the kind's own, towards its error rate */
  uint64_t bytes; /* seen so far, for a kind that must know where a piece lies */
} ibf_tally;

typedef struct ibf_kind {
  const char *name;
  uint8_t usual_scheme;
  bool takes_other_schemes; /* any that is not `in_blocks` */
  bool has_counters;        /* `bits` counts bytes */
  bool is_bit_array;        /* an add only sets the bits at its scheme's positions */
  bool has_extras;          /* it uses those of the header */
  bool can_overfill;        /* its size is fixed, and each key raises its error rate */
  uint8_t max_layers;       /* 0 if it holds its own payload */
  uint8_t least_segment_shift;
  bool is_solved; /* a builder makes it with kinds/static/solve.h, and not by adding */

  /* Sets the size from the options. The header has its kind, scheme, seed and key rules. */
  isobloom_status (*plan)(const isobloom_options *options, ibf_header *header,
                          isobloom_error *error);
  /* Fails with `fault` unless `bits`, `hashes` and the extras are safe to use. */
  isobloom_status (*check)(const ibf_header *header, isobloom_status fault, isobloom_error *error);
  double (*expected_error_rate)(const isobloom_shape *shape, double keys);

  /* It serves every filter of the kind, and its calls are the ones that the kind has. */
  const ibf_prober *prober;
  /* One that is faster for this filter, or NULL. The call itself may be NULL too. */
  const ibf_prober *(*faster_prober)(const isobloom_filter *filter);

  /* For a kind that holds its own payload. A piece starts at a multiple of 64 KiB or of the size of
   * a segment. `estimate` sets `estimated_count` and `estimated_error_rate`. */
  void (*tally)(const ibf_header *header, const uint8_t *bytes, size_t size, ibf_tally *tally);
  void (*estimate)(const ibf_header *header, const ibf_tally *tally, isobloom_stats *stats);

  /* The rest are NULL where the kind lacks them. */
  void (*combine)(uint8_t *bytes, const uint8_t *other, size_t size, ibf_operation operation);
  /* For a kind with layers: makes room for one more key, or changes nothing. */
  isobloom_status (*grow)(isobloom_filter *filter, isobloom_error *error);
  /* The kind that a fitted filter becomes at its limit, if it has that kind's scheme. */
  const struct ibf_kind *successor;
  /* For such a successor: an outline that starts with the payload of `full`, and has room. */
  isobloom_status (*take_over)(const ibf_header *full, ibf_outline *outline, isobloom_error *error);
  void (*set_time)(isobloom_filter *filter, uint64_t now);
  /* What to do in place of adding or combining. */
  const char *advice;
} ibf_kind;

/* By id. Each build has a table of its own. */
extern const ibf_kind *const ibf_kinds[];

/* NULL for an id that is not in the table. */
const char *ibf_kind_name(unsigned id);

static inline const ibf_kind *ibf_kind_of(const ibf_header *header) {
  return ibf_kinds[header->kind];
}

/* ISOBLOOM_UNSUPPORTED, with what to do instead, if the kind lacks it. */
isobloom_status ibf_kind_can(const ibf_kind *kind, isobloom_ability ability, isobloom_error *error);

static inline uint64_t ibf_payload_bytes(const ibf_header *header) {
  return ibf_kind_of(header)->has_counters ? header->bits : (header->bits + 7) / 8;
}

/* A filter has segments of the size that is wanted, unless its kind needs larger ones. */
static inline unsigned ibf_segment_shift(const ibf_header *header, unsigned wanted) {
  unsigned least = ibf_kind_of(header)->least_segment_shift;
  return wanted > least ? wanted : least;
}

/* The kind that a filter becomes in place of losing its error rate, or NULL. */
static inline const ibf_kind *ibf_successor_of(const ibf_header *header) {
  const ibf_kind *successor = header->is_fitted ? ibf_kind_of(header)->successor : NULL;
  return successor && successor->usual_scheme == header->scheme ? successor : NULL;
}

/* In ms, or 0. */
static inline uint64_t ibf_window_of(const ibf_header *header) {
  return ibf_kind_of(header)->set_time ? header->window : 0;
}

/* Fails with `fault` unless the fields suit each other. The ids must be known ones. */
isobloom_status ibf_header_check(const ibf_header *header, isobloom_status fault,
                                 isobloom_error *error);

/* The same, for all fields but the size. */
isobloom_status ibf_header_check_unsized(const ibf_header *header, isobloom_status fault,
                                         isobloom_error *error);

isobloom_status ibf_check_limit(uint64_t payload_bytes, uint64_t max_bytes, isobloom_error *error);
