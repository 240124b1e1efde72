/* A whole filter's life, and its calls on digests, for any kind and any host. */
#pragma once

#include "base/error.h"
#include "kinds/kind.h"

/* The memory that ibf_filter_open needs at `filter`, apart from the payload. */
size_t ibf_filter_bytes(const ibf_header *header);

/* Makes a filter with a payload of zeros. `header` starts an outline. After a failure it holds
 * nothing. Only tests make the segments small. */
isobloom_status ibf_filter_open(isobloom_filter *filter, const ibf_header *header,
                                uint64_t max_bytes, unsigned segment_shift, isobloom_error *error);
void ibf_filter_close(isobloom_filter *filter);

/* Sets the forms of key that have a short cut, after any change of its prober or key type. */
void ibf_filter_find_short_cuts(isobloom_filter *filter);

void ibf_filter_outline(const isobloom_filter *filter, ibf_outline *outline);
isobloom_shape ibf_header_shape(const ibf_header *header);

isobloom_status ibf_filter_clear(isobloom_filter *filter, isobloom_error *error);
void ibf_filter_set_time(isobloom_filter *filter, uint64_t now);

/* `done` is how many it took: all, unless it fails, or is a fitted filter that must change its kind
 * first. The host then makes that change with one of the two calls below, and adds the rest. */
isobloom_status ibf_filter_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                               uint8_t *were_absent, size_t *done, isobloom_error *error);

/* The filter that it is to become, whose payload starts with its own. */
isobloom_status ibf_filter_plan_successor(const isobloom_filter *filter, ibf_outline *outline,
                                          isobloom_error *error);
/* Makes it that filter in place, or changes nothing. `layers` has room for IBF_MAX_LAYERS. */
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
