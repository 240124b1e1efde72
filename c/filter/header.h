/* All that there is to know of a filter but its payload. */
#pragma once

#include "isobloom.h"
#include "schemes/scheme.h"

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

/* The largest count that a JavaScript number holds exactly. */
#define IBF_MAX_COUNT ((UINT64_C(1) << 53) - 1)
/* Any `added` over IBF_MAX_COUNT is unknown. This one can be raised unchecked and stay so. */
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
  bool is_fitted; /* see core/fit.h */
} ibf_header;

/* A header with those of its layers, oldest first. Only `layer_count` of them need to exist. */
typedef struct ibf_outline {
  ibf_header header;
  ibf_header layers[IBF_MAX_LAYERS];
} ibf_outline;

static inline size_t ibf_outline_bytes(const ibf_header *header) {
  return (1 + (size_t)header->layer_count) * sizeof *header;
}

static inline bool ibf_knows_added(const ibf_header *header) {
  return header->added <= IBF_MAX_COUNT;
}

/* `added`, or ISOBLOOM_UNKNOWN. */
static inline uint64_t ibf_known_added(const ibf_header *header) {
  return ibf_knows_added(header) ? header->added : ISOBLOOM_UNKNOWN;
}
