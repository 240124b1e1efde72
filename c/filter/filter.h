/* A filter: a header, and a payload in memory that its host provides. */
#pragma once

#include "filter/header.h"
#include "filter/segments.h"

/* Batches are hashed, then probed, in groups this large: small enough to stay in the cache. */
enum { IBF_BATCH_KEYS = 512 };

/* One way to reach keys' bits. A call takes up to IBF_BATCH_KEYS digests, and is NULL if the kind
 * lacks it. Whatever lies in a segment that is held elsewhere counts as set. */
typedef struct ibf_prober {
  /* Returns how many it took: all, unless the filter must grow first. */
  size_t (*add)(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                uint8_t *were_absent);
  void (*has)(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
              uint8_t *present);
  unsigned (*count)(const isobloom_filter *filter, const ibf_digest *digest);
  /* For a key that is present. */
  void (*remove)(isobloom_filter *filter, const ibf_digest *digest);
  const struct ibf_direct *direct; /* see kinds/direct.h */
  /* A short cut for one xxh128 digest, in a filter with a `payload`. */
  bool (*has_one)(const isobloom_filter *filter, uint64_t low, uint64_t high);
} ibf_prober;

/* A filter holds its payload itself, or in layers, each of which is a filter that does. */
struct isobloom_filter {
  ibf_header header; /* first, so that JavaScript can pass a filter for its header */
  const ibf_prober *prober;
  uint8_t *payload; /* all of it if that is one segment and at hand, else NULL */
  ibf_segments segments;
  isobloom_filter *layers; /* room for IBF_MAX_LAYERS, or NULL */
  uint64_t max_bytes;      /* that it may grow to */
  uint64_t room;           /* fitted: how many absent keys it takes before its bits are counted */
  uint32_t holder;         /* the host's own note of where the payload is */
  uint8_t inlined_forms;   /* the forms of key that kinds/classic/inlined.h takes */
  uint8_t direct_forms;    /* and those that kinds/direct.h does */
  uint8_t inlined_add_forms, direct_add_forms; /* the same, or none if each add must be checked */
  bool is_at_limit;                            /* fitted: its bits were counted, and left no room */
  bool outgrows_cache;
  bool knows_time;
};

/* The payload's byte at `offset`, or NULL if its segment is held elsewhere. */
static inline uint8_t *ibf_payload_find(const isobloom_filter *filter, uint64_t offset) {
  return filter->payload ? filter->payload + offset : ibf_segments_find(&filter->segments, offset);
}
