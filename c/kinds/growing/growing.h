/* A chain of classic filters, its layers. Only the newest takes keys, and a lookup asks them all.
 * With a window, time is cut into slices of a quarter of it. A layer takes keys only in its slice,
 * and is dropped a window after its last add, so a key stays for 1 to 1.25 windows. */
#pragma once

#include "kinds/kinds.h"

extern const ibf_prober ibf_growing_prober;

/* The classic kind's `plan_successor`. */
isobloom_status ibf_growing_plan_from(const ibf_header *full, ibf_headers *headers,
                                      isobloom_error *error);

/* A filter with a window refuses keys until isobloom_set_time was called. */
static inline bool ibf_awaits_time(const isobloom_filter *filter) {
  return filter->header.window != 0 && !filter->knows_time;
}

/* Whether a layer of this filter belongs to the present slice of time. */
static inline bool ibf_is_current(const ibf_header *whole, const ibf_header *layer) {
  return whole->window == 0 || 4 * (whole->time - layer->opened) < whole->window;
}
