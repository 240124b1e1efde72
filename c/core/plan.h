/* From a user's options to the header of an empty filter. */
#pragma once

#include "kinds/kind.h"

/* A copy of the options, or the defaults for NULL. */
isobloom_options ibf_options_or_defaults(const isobloom_options *given);

static inline bool ibf_has_size(const isobloom_options *options) {
  return options->capacity != 0 || options->bits != 0 || options->hashes != 0;
}

/* It ignores `max_bytes`. */
isobloom_status ibf_plan(const isobloom_options *given, ibf_header *header, isobloom_error *error);

/* The same for a filter that is to be made empty, within `max_bytes`. With no size and no kind, it
 * is a growing one. */
isobloom_status ibf_plan_empty(const isobloom_options *given, ibf_header *header,
                               isobloom_error *error);

/* The kind of this name. NULL is "classic". */
isobloom_status ibf_find_kind(const char *name, uint8_t *id, isobloom_error *error);

/* The share of absent keys that a filter of this shape passes, once it holds so many. */
double ibf_expected_error_rate(const isobloom_shape *shape, double keys);
