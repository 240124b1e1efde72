/* The structs that the core shares: a header, a payload's segments, a filter, and its host. */
#pragma once

#include "isobloom.h"
#include "schemes/schemes.h"

/* --- The header: everything about a filter except its payload. */

/* These ids are stored in files. */
enum { IBF_CLASSIC = 1, IBF_COUNTING, IBF_BLOCKED, IBF_STATIC, IBF_GROWING };
enum {
  IBF_UNKNOWN_KEYS,
  IBF_TEXT_KEYS,
  IBF_INTEGER_KEYS,
  IBF_BYTES_KEYS,
  IBF_INT32_KEYS,
  IBF_UUID_KEYS
};

enum { IBF_MAX_LAYERS = 128 };

/* A layer has a multiple of so many bits, unless it was a filter of its own. */
enum { IBF_LAYER_WORD_BITS = 64 };

/* The largest count that a JavaScript number holds exactly. */
#define IBF_MAX_COUNT ((UINT64_C(1) << 53) - 1)
/* Any `added` over IBF_MAX_COUNT means unknown. This value is so large that adds can increment it
 * with no check. */
#define IBF_ADDED_UNKNOWN (UINT64_C(1) << 62)

/* It holds no pointer, so it can be copied from one wasm memory to another. */
typedef struct ibf_header {
  uint64_t bits;
  uint64_t seed;
  uint64_t capacity; /* 0: unknown */
  double error_rate; /* 0: unknown */
  uint64_t added;
  union {
    uint64_t extras[2]; /* as a file stores them; what they mean is up to the kind */
    struct {
      uint64_t identity, shard_bytes; /* static */
    };
    struct {
      uint64_t window, time; /* growing: in ms; the latest time that it was told */
    };
    struct {
      uint64_t opened, touched; /* a layer: when its slice of time began; its last add */
    };
  };
  uint8_t kind, key_type, scheme, hashes, layer_count;
  bool ignore_case;
  bool is_fitted; /* see ibf_fit in filter/filter.h */
  bool is_exact;  /* static: built with `exactFor`, so each shard has a second ribbon */
} ibf_header;

/* A header with those of its layers, oldest first. Only `layer_count` of them need to exist. */
typedef struct ibf_headers {
  ibf_header header;
  ibf_header layers[IBF_MAX_LAYERS];
} ibf_headers;

static inline size_t ibf_headers_bytes(const ibf_header *header) {
  return (1 + (size_t)header->layer_count) * sizeof *header;
}

static inline bool ibf_knows_added(const ibf_header *header) {
  return header->added <= IBF_MAX_COUNT;
}

/* `added`, or ISOBLOOM_UNKNOWN. */
static inline uint64_t ibf_known_added(const ibf_header *header) {
  return ibf_knows_added(header) ? header->added : ISOBLOOM_UNKNOWN;
}

/* --- A payload kept in segments of one size, a power of two, so that none needs one huge
 * allocation.
 */

/* Segments have 1 GiB. Tests make them smaller, but never below one block of a blocked filter. */
enum { IBF_SEGMENT_SHIFT = 30 };

/* The `count` segments from `first` on that are in this address space. In wasm each has a memory of
 * its own. */
typedef struct ibf_segments {
  uint8_t **table;
  size_t first, count;
  unsigned shift; /* a segment has 2^shift bytes, but for the last */
} ibf_segments;

/* The number of segments in a payload of this size. */
static inline size_t ibf_segments_needed(const ibf_segments *segments, uint64_t size) {
  return (size_t)((size + (UINT64_C(1) << segments->shift) - 1) >> segments->shift);
}

static inline size_t ibf_segments_within(const ibf_segments *segments, uint64_t offset) {
  return (size_t)(offset & ((UINT64_C(1) << segments->shift) - 1));
}

/* The payload's byte at `offset`, which must be held here. */
static inline uint8_t *ibf_segments_at(const ibf_segments *segments, uint64_t offset) {
  uint8_t *segment = segments->table[(offset >> segments->shift) - segments->first];
  return segment + ibf_segments_within(segments, offset);
}

/* How many of the bytes from `offset` to `end` lie in one segment. */
static inline size_t ibf_segments_run(const ibf_segments *segments, uint64_t offset, uint64_t end) {
  uint64_t segment_end = ((offset >> segments->shift) + 1) << segments->shift;
  return (size_t)((segment_end < end ? segment_end : end) - offset);
}

/* A range of a payload's bytes. */
typedef struct ibf_piece {
  uint64_t offset;
  uint8_t *bytes;
  size_t size;
} ibf_piece;

/* --- A filter: a header, and a payload in memory that its host provides. */

/* Batches are hashed, then probed, in groups this large: small enough to stay in the cache. */
enum { IBF_BATCH_KEYS = 512 };

/* The calls that go from plain keys (see keys/keys.h) to their bits. A filter picks them when it is
 * made. `has` and `add` take the bytes to hash. The calls on one key return ISOBLOOM_OK, so that a
 * public call can end by jumping to them. */
typedef struct ibf_key_calls {
  isobloom_status (*has)(const isobloom_filter *filter, const uint8_t *key, size_t size,
                         bool *present);
  /* NULL if the filter may have to grow or refuse: its host then adds the key's digest.
   * `was_absent` may be NULL. */
  isobloom_status (*add)(isobloom_filter *filter, const uint8_t *key, size_t size,
                         bool *was_absent);
  /* The rest are NULL unless the probe is so cheap that passing a key through memory would show.
   * The first two take an integer. The others take any keys, probe some of the first, and return
   * how many. */
  isobloom_status (*has_integer)(const isobloom_filter *filter, uint64_t key, bool *present);
  isobloom_status (*add_integer)(isobloom_filter *filter, uint64_t key, bool *was_absent);
  size_t (*has_each)(const isobloom_filter *filter, const isobloom_key *keys, size_t count,
                     uint8_t *present);
  size_t (*add_each)(isobloom_filter *filter, const isobloom_key *keys, size_t count,
                     uint8_t *were_absent);
} ibf_key_calls;

/* Adds and looks up digests. A call takes up to IBF_BATCH_KEYS of them, and is NULL if the kind
 * lacks it. Bits in a segment that is held elsewhere count as set. */
typedef struct ibf_prober {
  /* Returns how many it took: all, unless the filter must grow first. */
  size_t (*add)(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                uint8_t *were_absent);
  void (*has)(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
              uint8_t *present);
  unsigned (*count)(const isobloom_filter *filter, const ibf_digest *digest);
  /* For a key that is present. */
  void (*remove)(isobloom_filter *filter, const ibf_digest *digest);
  /* These may be all NULL. They are not used on a payload in several segments. */
  ibf_key_calls key_calls;
} ibf_prober;

/* A filter holds its payload itself, or in layers, each of which is a filter that does. */
struct isobloom_filter {
  ibf_header header; /* first, so that JavaScript can pass a filter for its header */
  const ibf_prober *prober;
  ibf_key_calls key_calls;
  uint8_t *payload; /* if it is one segment in this address space, else NULL */
  ibf_segments segments;
  isobloom_filter *layers; /* room for IBF_MAX_LAYERS, or NULL */
  uint64_t max_bytes;      /* that it may grow to */
  uint64_t room;           /* fitted: how many absent keys it takes before its bits are counted */
  uint32_t handle;         /* the wasm host's handle of the first segment */
  uint8_t plain_forms;     /* ibf_plain_forms of the header */
  bool is_at_limit;        /* fitted: its bits were counted, and left no room */
  bool knows_time;
};

/* The payload's byte at `offset`, or NULL if its segment is held elsewhere. */
static inline uint8_t *ibf_payload_find(const isobloom_filter *filter, uint64_t offset) {
  if (filter->payload) {
    return filter->payload + offset;
  }
  const ibf_segments *segments = &filter->segments;
  bool held = (offset >> segments->shift) - segments->first < segments->count;
  return held ? ibf_segments_at(segments, offset) : NULL;
}

/* --- What the core asks of the program around it, since it never allocates. c/api/storage.c
 * answers with the heap, and c/wasm/host.c with wasm memories. Each filter here holds its own
 * payload: it may be a layer, but has none. */

/* Allocates the filter's payload: `size` bytes of zeros, in segments of its `shift`. If they are in
 * another memory, the host sets `prober` too. After a failure nothing stays allocated. */
isobloom_status ibf_host_provide(isobloom_filter *filter, uint64_t size, isobloom_error *error);

void ibf_host_release(isobloom_filter *filter, uint64_t size);

/* Gives up to `size` bytes of one segment, from `offset` on: in place, or as a copy that is valid
 * until the next call. It gives fewer only if they end at a multiple of 64 KiB. */
ibf_piece ibf_host_borrow(const isobloom_filter *filter, uint64_t offset, size_t size);

/* Call it after changing a borrowed piece, which may be a copy. */
void ibf_host_write_back(isobloom_filter *filter, ibf_piece piece);
