/* A fitted filter is one of a fixed size that the library chose for its first keys. It keeps its
 * error rate: it takes no key that could double it. The formulas are in docs/format.md. */
#pragma once

#include "kinds/kind.h"

/* Plans a fitted filter for so many keys. It ignores the `capacity` of the options. */
isobloom_status ibf_fit(const isobloom_options *options, uint64_t keys, ibf_header *header,
                        isobloom_error *error);

/* Marks a header as fitted, and gives it the capacity that follows from its size. */
void ibf_mark_fitted(ibf_header *header);

/* The capacity for which its scheme's system would choose its size, since a fitted filter has a
 * margin. The scheme must have a `size`. */
uint64_t ibf_capacity_in_own_system(const ibf_header *header);

/* Whether a fitted filter may have so many positions set. */
bool ibf_keeps_rate(const ibf_header *header, uint64_t set_bits);

/* How many absent keys a fitted filter can certainly take. This reads its whole payload. */
uint64_t ibf_count_room(const isobloom_filter *filter);

/* The error for a fitted filter that cannot take `what`. */
isobloom_status ibf_refuse_overfill(const char *what, isobloom_error *error);
