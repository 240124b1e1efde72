/* Overlapping the cache misses of many keys. */
#pragma once

#include "core/filter.h"

#ifdef __wasm__
enum { IBF_HAS_PREFETCH = false };
#else
enum { IBF_HAS_PREFETCH = true };
#endif

/* Starts a byte on its way into the cache. Reads overlap too, if the loop around them is short. */
static inline void ibf_fetch(const uint8_t *byte) {
  if (IBF_HAS_PREFETCH) {
    __builtin_prefetch(byte);
  } else {
    (void)*(const volatile uint8_t *)byte;
  }
}

/* A prober may fetch the bits of this many keys before it uses the first. */
enum { IBF_FETCHED_KEYS = 32 };

/* That finds each position twice, which pays only in a filter that outgrows the cache. */
static inline bool ibf_fetching_pays(const isobloom_filter *filter, size_t count) {
  return IBF_HAS_PREFETCH && count > 1 && ibf_payload_bytes(&filter->header) > 4 << 20;
}
