/* A native way straight from keys to bits, for a kind whose probe is so cheap that passing digests
 * from call to call would cost more. */
#pragma once

#include "keys/key.h"

/* The calls on one key take one that fits ibf_direct_forms, and return ISOBLOOM_OK, so that a
 * public call can end in them. The others take any keys, do some of the first, and return how many.
 */
struct ibf_direct {
  isobloom_status (*add)(isobloom_filter *filter, isobloom_key key, bool *was_absent);
  isobloom_status (*has)(const isobloom_filter *filter, isobloom_key key, bool *present);
  size_t (*add_each)(isobloom_filter *filter, const isobloom_key *keys, size_t count,
                     uint8_t *were_absent);
  size_t (*has_each)(const isobloom_filter *filter, const isobloom_key *keys, size_t count,
                     uint8_t *present);
};

static inline uint8_t ibf_direct_forms(const isobloom_filter *filter) {
  return filter->prober->direct && filter->payload ? (uint8_t)ibf_plain_forms(&filter->header) : 0;
}
