/* The kinds of filter: the row that describes one, and the code that several share. */
#pragma once

#include "base/base.h"
#include "keys/keys.h"

/* --- A kind is a way to lay keys out in a payload. All that differs between kinds is in this row.
 */

typedef enum ibf_operation { IBF_UNION, IBF_INTERSECTION } ibf_operation;

/* Counts over a payload, summed piece by piece. Initialise it with zeros. */
typedef struct ibf_tally {
  uint64_t set_bits;
  double sum;     /* what the kind needs for estimating its error rate */
  uint64_t bytes; /* seen so far, for a kind that must know where a piece lies */
} ibf_tally;

typedef struct ibf_kind {
  const char *name;
  uint8_t default_scheme;
  bool takes_other_schemes; /* those of other systems' classic filters */
  bool has_counters;        /* `bits` counts bytes */
  bool is_bit_array;        /* an add only sets the bits at its scheme's positions */
  bool has_extras;          /* it uses the header's `extras`, and a file stores them */
  bool can_overfill;        /* its size is fixed, and each key raises its error rate */
  uint8_t max_layers;       /* 0 if it holds its own payload */
  uint8_t min_segment_shift;
  bool is_solved; /* a builder solves it from all keys at once, and it takes `exactFor` */

  /* Sets the size from the options. The header has its kind, scheme, seed and key rules. */
  isobloom_status (*plan)(const isobloom_options *options, ibf_header *header,
                          isobloom_error *error);
  /* Fails with `fault` unless `bits`, `hashes` and the extras are safe to use. */
  isobloom_status (*check)(const ibf_header *header, isobloom_status fault, isobloom_error *error);
  double (*expected_error_rate)(const isobloom_shape *shape, double keys);

  /* The default prober. A NULL call in it means that the kind does not support that call. */
  const ibf_prober *prober;
  /* One that is faster for this filter, or NULL. The call itself may be NULL too. */
  const ibf_prober *(*faster_prober)(const isobloom_filter *filter);

  /* For a kind that holds its own payload. A piece starts at a multiple of 64 KiB or of the size of
   * a segment. `estimate` sets `estimated_count` and `estimated_error_rate`. */
  void (*tally)(const ibf_header *header, const uint8_t *bytes, size_t size, ibf_tally *tally);
  void (*estimate)(const ibf_header *header, const ibf_tally *tally, isobloom_stats *stats);

  /* The rest are NULL where the kind lacks them. */
  /* Completes the layers that a file's table gave, and tells whether they are consistent. */
  bool (*load_layers)(ibf_headers *headers);
  void (*combine)(uint8_t *bytes, const uint8_t *other, size_t size, ibf_operation operation);
  /* For a kind with layers: makes room for one more key, or changes nothing. */
  isobloom_status (*grow)(isobloom_filter *filter, isobloom_error *error);
  /* Plans the growing filter that a fitted one becomes at its limit. Its first layer is the payload
   * of `full`, and its second is empty. */
  isobloom_status (*plan_successor)(const ibf_header *full, ibf_headers *headers,
                                    isobloom_error *error);
  void (*set_time)(isobloom_filter *filter, uint64_t now);
  /* Ends the error message for a kind that cannot add or combine. */
  const char *advice;
} ibf_kind;

extern const ibf_kind ibf_kind_classic, ibf_kind_counting, ibf_kind_blocked, ibf_kind_static,
    ibf_kind_growing;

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
  /* An exact filter's shards have any size, so it must stay in one segment. */
  unsigned least = header->is_exact ? IBF_SEGMENT_SHIFT : ibf_kind_of(header)->min_segment_shift;
  return wanted > least ? wanted : least;
}

/* Whether it is fitted, and becomes a growing one when full instead of refusing keys. */
static inline bool ibf_has_successor(const ibf_header *header) {
  return header->is_fitted && ibf_kind_of(header)->plan_successor &&
         header->scheme == IBF_SCHEME_XXH128;
}

/* Whether its scheme is that of another system's classic filter. */
static inline bool ibf_has_foreign_scheme(const ibf_header *header) {
  return header->scheme != IBF_SCHEME_XXH128 && !ibf_schemes[header->scheme]->in_blocks;
}

/* Fails with `fault` unless the fields go together. The ids must be known ones. */
isobloom_status ibf_header_check(const ibf_header *header, isobloom_status fault,
                                 isobloom_error *error);

/* The start of a kind's `plan`: takes the capacity and the error rate, and checks all but the size.
 * So a wrong option is reported before "too large" is. */
isobloom_status ibf_plan_target(const isobloom_options *options, ibf_header *header,
                                isobloom_error *error);

/* ISOBLOOM_OUT_OF_RANGE unless the rate is above 0 and below 1. */
isobloom_status ibf_check_error_rate(double error_rate, isobloom_error *error);

isobloom_status ibf_check_limit(uint64_t payload_bytes, uint64_t max_bytes, isobloom_error *error);

/* --- Giving a filter its payload: in itself, or in layers. */

/* Makes an empty filter that holds its own payload. */
isobloom_status ibf_layer_open(isobloom_filter *layer, const ibf_header *header,
                               unsigned segment_shift, isobloom_error *error);

/* The best prober for a layer, given the segments that it has at hand. */
const ibf_prober *ibf_layer_prober(const isobloom_filter *layer);

/* For a filter with `layers`. These update its `bits` and `hashes`. */
isobloom_status ibf_layers_append(isobloom_filter *filter, const ibf_header *header,
                                  isobloom_error *error);
void ibf_layers_drop_oldest(isobloom_filter *filter, size_t count);

/* --- What the kinds share in which a key has `hashes` positions among `bits`. */

/* Sets `bits` and `hashes` from the header's capacity and error rate. */
isobloom_status ibf_bloom_size(ibf_header *header, ibf_sizer *rule, isobloom_error *error);

/* For a kind's row. */
isobloom_status ibf_bloom_plan(const isobloom_options *options, ibf_header *header,
                               isobloom_error *error);
isobloom_status ibf_bloom_check(const ibf_header *header, isobloom_status fault,
                                isobloom_error *error);
double ibf_bloom_expected_error_rate(const isobloom_shape *shape, double keys);
void ibf_bloom_estimate(const ibf_header *header, const ibf_tally *tally, isobloom_stats *stats);

/* --- Work on a payload that is a plain array of bits, for a kind's row. */

void ibf_bits_tally(const ibf_header *header, const uint8_t *bytes, size_t size, ibf_tally *tally);
void ibf_bits_combine(uint8_t *bytes, const uint8_t *other, size_t size, ibf_operation operation);

/* --- Probing by a list of positions, which serves every scheme and any number of segments. */

/* The bit or the counter at a position. */
typedef struct ibf_bit_ref {
  uint8_t *byte;
  uint8_t mask;
} ibf_bit_ref;

/* Finds those of a key's refs that are held here, and returns their number. */
unsigned ibf_find_bit_refs(const isobloom_filter *filter, const ibf_digest *digest,
                           ibf_bit_ref *refs);

/* A counter that reaches this has lost count, so lowering it could make a key absent. */
enum { IBF_STUCK = 255 };

static inline uint8_t ibf_raise(uint8_t counter) {
  return (uint8_t)(counter + (counter != IBF_STUCK));
}

/* For bits and for counters. */
size_t ibf_positions_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                         uint8_t *were_absent);
void ibf_positions_has(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
                       uint8_t *present);

/* For a bit array. */
extern const ibf_prober ibf_positions_prober;

/* For a blocked filter, with this processor's vectors. NULL if it has none. */
const ibf_prober *ibf_blocked_faster_prober(const isobloom_filter *filter);

/* How a call of ibf_key_calls ends once it has added its key. */
static inline isobloom_status ibf_key_added(isobloom_filter *filter, bool absent,
                                            bool *was_absent) {
  filter->header.added++;
  if (was_absent) {
    *was_absent = absent;
  }
  return ISOBLOOM_OK;
}

/* Adds to a bit array from several threads at once. It leaves `added` to the caller. */
void ibf_shared_add(isobloom_filter *filter, const ibf_digest *digests, size_t count);

/* --- Overlapping the cache misses of many keys. */

#ifdef __wasm__
enum { IBF_HAS_PREFETCH = false };
#else
enum { IBF_HAS_PREFETCH = true };
#endif

/* Before `key` of a batch is probed, the keys from it to this one are due to be fetched. That finds
 * each position twice, which pays only in a filter that outgrows the cache. */
static inline size_t ibf_prefetch_end(uint64_t payload_bytes, size_t key, size_t count) {
  enum { GROUP = 32, CACHE_BYTES = 4 << 20 };
  bool is_due = IBF_HAS_PREFETCH && key % GROUP == 0 && count > 1 && payload_bytes > CACHE_BYTES;
  return is_due ? IBF_MIN(key + GROUP, count) : 0;
}

/* Starts a byte on its way into the cache. Reads overlap too, if the loop around them is short. */
static inline void ibf_prefetch(const uint8_t *byte) {
  if (IBF_HAS_PREFETCH) {
    __builtin_prefetch(byte);
  } else {
    (void)*(const volatile uint8_t *)byte;
  }
}
