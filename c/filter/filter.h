/* The calls on a whole filter, which are the same for every kind and host. */
#pragma once

#include "kinds/kinds.h"

/* --- From a user's options to the header of an empty filter. */

/* A copy of the options, or the defaults for NULL. */
isobloom_options ibf_options_or_defaults(const isobloom_options *given);

static inline bool ibf_has_size(const isobloom_options *options) {
  return options->capacity != 0 || options->bits != 0 || options->hashes != 0;
}

/* Checks the options and sets the header. It ignores `max_bytes`. */
isobloom_status ibf_plan(const isobloom_options *given, ibf_header *header, isobloom_error *error);

/* The same for a filter that is to be made empty, within `max_bytes`. With no size and no kind, it
 * is a growing one. */
isobloom_status ibf_plan_empty(const isobloom_options *given, ibf_header *header,
                               isobloom_error *error);

/* The kind of this name. NULL is "classic". */
isobloom_status ibf_find_kind(const char *name, uint8_t *id, isobloom_error *error);

/* --- A fitted filter is one of a fixed size that the library chose for its first keys. It keeps
 * its error rate: it takes no key that could double it. The formulas are in docs/format.md. */

/* Plans a fitted filter for so many keys. It ignores the `capacity` of the options. */
isobloom_status ibf_fit(const isobloom_options *options, uint64_t keys, ibf_header *header,
                        isobloom_error *error);

/* Marks a header as fitted, and gives it the capacity that follows from its size. */
void ibf_mark_fitted(ibf_header *header);

/* The capacity for which the scheme's own system would choose this size. It differs from `capacity`
 * in a fitted filter, which has a margin. The scheme must have a `size` call. */
uint64_t ibf_capacity_in_own_system(const ibf_header *header);

/* Whether a fitted filter may have so many positions set. */
bool ibf_keeps_rate(const ibf_header *header, double set_bits);

/* How many absent keys a fitted filter can certainly take. This reads its whole payload. */
uint64_t ibf_count_room(const isobloom_filter *filter);

/* The error for a fitted filter that cannot take `what`. */
isobloom_status ibf_refuse_overfill(const char *what, isobloom_error *error);

/* --- Opening and closing a filter, and its calls on digests. */

/* The memory that ibf_filter_open needs at `filter`, apart from the payload. */
size_t ibf_filter_bytes(const ibf_header *header);

/* Makes a filter with a payload of zeros. `header` starts an ibf_headers. After a failure it holds
 * nothing. Only tests make the segments small. */
isobloom_status ibf_filter_open(isobloom_filter *filter, const ibf_header *header,
                                uint64_t max_bytes, unsigned segment_shift, isobloom_error *error);
void ibf_filter_close(isobloom_filter *filter);

/* Sets `plain_forms` and `key_calls`. It must follow any change of the prober. */
void ibf_filter_pick_key_calls(isobloom_filter *filter);

void ibf_filter_headers(const isobloom_filter *filter, ibf_headers *headers);
isobloom_shape ibf_header_shape(const ibf_header *header);

isobloom_status ibf_filter_clear(isobloom_filter *filter, isobloom_error *error);

/* `done` is the number of digests added. It is less than `count` after a failure, or if a fitted
 * filter must first become a growing one. The host then converts it with one of the two calls
 * below, and adds the rest. */
isobloom_status ibf_filter_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                               uint8_t *were_absent, size_t *done, isobloom_error *error);

/* Plans the growing filter that a full fitted one becomes. Its first layer is the old payload. */
isobloom_status ibf_filter_plan_successor(const isobloom_filter *filter, ibf_headers *headers,
                                          isobloom_error *error);
/* Converts the filter in place, or on a failure changes nothing. `layers` has room for
 * IBF_MAX_LAYERS. */
isobloom_status ibf_filter_become_successor(isobloom_filter *filter, isobloom_filter *layers,
                                            isobloom_error *error);

static inline void ibf_filter_has(const isobloom_filter *filter, const ibf_digest *digests,
                                  size_t count, uint8_t *present) {
  filter->prober->has(filter, digests, count, present);
}

static inline isobloom_status ibf_filter_can(const isobloom_filter *filter,
                                             isobloom_ability ability, isobloom_error *error) {
  return ibf_kind_can(ibf_kind_of(&filter->header), ability, error);
}

/* For a filter with ISOBLOOM_CAN_REMOVE. Returns whether the key was present. */
bool ibf_filter_remove(isobloom_filter *filter, const ibf_digest *digest);

/* --- A payload as one run of bytes, whatever layers and segments it lies in. */

/* The contiguous bytes from `offset` on, up to `end` at most. After changing them, call
 * ibf_payload_write_back before borrowing again. */
ibf_piece ibf_payload_borrow(const isobloom_filter *filter, uint64_t offset, uint64_t end);
void ibf_payload_write_back(isobloom_filter *filter, ibf_piece piece);

/* A loop over the bytes from `start` to `end`, whose variable `name` is an ibf_piece. */
#define IBF_FOR_PIECES(name, filter, start, end)                                                   \
  for (ibf_piece name = {.offset = (start)}; ibf_payload_next(filter, &(name), end);)

static inline bool ibf_payload_next(const isobloom_filter *filter, ibf_piece *piece, uint64_t end) {
  uint64_t offset = piece->offset + piece->size;
  if (offset < end) {
    *piece = ibf_payload_borrow(filter, offset, end);
  }
  return offset < end;
}

/* These copy a piece out of the payload, copy one into it, and compare one with it. */
void ibf_payload_read(const isobloom_filter *filter, ibf_piece target);
void ibf_payload_write(isobloom_filter *filter, ibf_piece source);
bool ibf_payload_equals(const isobloom_filter *filter, ibf_piece other);

/* --- Union, intersection and equality. The other filter comes as its header and then in pieces,
 * since it may lie in another memory. */

/* Fails, naming the field and both values, unless the two can be combined. */
isobloom_status ibf_combine_check(const ibf_header *header, const ibf_header *other,
                                  isobloom_error *error);

/* A fitted filter takes no union that would double its error rate. Count the positions that each
 * piece would leave set, and check their sum. */
uint64_t ibf_count_union(const isobloom_filter *filter, ibf_piece other);
isobloom_status ibf_union_check(const ibf_header *header, uint64_t set_bits, isobloom_error *error);

/* These two are for filters that passed those checks. */
void ibf_combine_headers(isobloom_filter *filter, const ibf_header *other, ibf_operation operation);
void ibf_combine_piece(isobloom_filter *filter, ibf_piece other, ibf_operation operation);

/* Whether the headers agree in all that affects an answer, so that equal payloads mean equal
 * filters. */
bool ibf_headers_agree(const isobloom_filter *filter, const ibf_headers *other);

/* --- Statistics, counted from the payload. */

/* isobloom_stats_of for a payload that was tallied elsewhere, and has no layers. */
isobloom_stats ibf_tally_stats(const ibf_header *header, const ibf_tally *tally);

isobloom_health ibf_health(const ibf_header *header, const isobloom_stats *stats);
