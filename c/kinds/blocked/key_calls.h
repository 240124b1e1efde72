/* A template for a blocked filter's native ibf_key_calls, in one instruction set. Before including
 * it, define IBF_TARGET, IBF_ISA to suffix each name, simd_set and simd_test. After it, define
 * hash_group, and use IBF_BLOCKED_KEY_CALLS for each hash. */
#include "kinds/blocked/blocked.h"
#include "kinds/kinds.h"
#include "schemes/xxhash_inline.h"

#ifndef IBF_STEP
#define IBF_STEP static inline __attribute__((always_inline, flatten)) IBF_TARGET

/* Keys go in groups. The other steps come so many keys before or after their hashing. */
enum { BLOCKED_GROUP_KEYS = 8, READ_LEAD = 128, FETCH_LAG = 16, PROBE_LAG = 48, RING_KEYS = 64 };

/* A loop holds these in registers: to the compiler, a store to a block could change the filter. The
 * flags are constants, so that each combination is compiled to code of its own. */
typedef struct probe_state {
  uint8_t *payload;
  uint64_t bits, seed;
  unsigned forms;
  bool adds, takes_integers, is_xxh3;
} probe_state;

typedef struct block_ring {
  uint64_t hashes[RING_KEYS];
  uint8_t *blocks[RING_KEYS];
} block_ring;

static inline probe_state probe_state_of(const isobloom_filter *filter, bool adds, bool is_xxh3) {
  const ibf_header *header = &filter->header;
  return (probe_state){filter->payload, header->bits, header->seed, filter->plain_forms, adds,
                       false,           is_xxh3};
}

/* Whether the hash of a key of this size is inlined. XXH3 mixes its seed into each constant, which
 * would make a lookup a tenth slower, so it is inlined only for the default seed. */
IBF_INLINE bool is_short_key(probe_state state, size_t size) {
  return state.is_xxh3 ? size <= IBF_XXH3_SHORT_BYTES && state.seed == 0 : ibf_xxh64_is_short(size);
}

IBF_INLINE uint64_t hash_bytes(probe_state state, const uint8_t *key, size_t size) {
  if (!is_short_key(state, size)) {
    return (state.is_xxh3 ? ibf_xxh3_seeded : ibf_xxh64)(key, size, state.seed).low;
  }
  return state.is_xxh3 ? ibf_xxh3_short(key, size) : ibf_xxh64_short(key, size, state.seed);
}

IBF_INLINE uint64_t hash_integer(probe_state state, uint64_t key) {
  uint8_t bytes[8];
  ibf_write64(bytes, key);
  return state.is_xxh3 ? XXH3_64bits_withSeed(bytes, sizeof bytes, state.seed)
                       : ibf_xxh64_short(bytes, sizeof bytes, state.seed);
}

#define IBF_KEY_CALL IBF_HASHES_INLINE static IBF_TARGET

/* Defines the calls for one hash, as `name`. A key that is not short goes to a function of its own,
 * so that the others need no stack frame. */
#define IBF_BLOCKED_KEY_CALLS(name, is_xxh3)                                                       \
  IBF_KEY_CALL isobloom_status name##_has(const isobloom_filter *filter, const uint8_t *key,       \
                                          size_t size, bool *present) {                            \
    probe_state state = probe_state_of(filter, false, is_xxh3);                                    \
    return is_short_key(state, size)                                                               \
               ? IBF_ISA(has_hash)(filter, hash_bytes(state, key, size), present)                  \
               : IBF_ISA(has_long)(filter, key, size, present);                                    \
  }                                                                                                \
  IBF_KEY_CALL isobloom_status name##_add(isobloom_filter *filter, const uint8_t *key,             \
                                          size_t size, bool *was_absent) {                         \
    probe_state state = probe_state_of(filter, true, is_xxh3);                                     \
    return is_short_key(state, size)                                                               \
               ? IBF_ISA(add_hash)(filter, hash_bytes(state, key, size), was_absent)               \
               : IBF_ISA(add_long)(filter, key, size, was_absent);                                 \
  }                                                                                                \
  IBF_KEY_CALL isobloom_status name##_has_integer(const isobloom_filter *filter, uint64_t key,     \
                                                  bool *present) {                                 \
    uint64_t hash = hash_integer(probe_state_of(filter, false, is_xxh3), key);                     \
    return IBF_ISA(has_hash)(filter, hash, present);                                               \
  }                                                                                                \
  IBF_KEY_CALL isobloom_status name##_add_integer(isobloom_filter *filter, uint64_t key,           \
                                                  bool *was_absent) {                              \
    uint64_t hash = hash_integer(probe_state_of(filter, true, is_xxh3), key);                      \
    return IBF_ISA(add_hash)(filter, hash, was_absent);                                            \
  }                                                                                                \
  IBF_KEY_CALL size_t name##_has_each(const isobloom_filter *filter, const isobloom_key *keys,     \
                                      size_t count, uint8_t *present) {                            \
    return IBF_ISA(probe_each)(probe_state_of(filter, false, is_xxh3), keys, count, present);      \
  }                                                                                                \
  IBF_KEY_CALL size_t name##_add_each(isobloom_filter *filter, const isobloom_key *keys,           \
                                      size_t count, uint8_t *were_absent) {                        \
    probe_state state = probe_state_of(filter, true, is_xxh3);                                     \
    size_t done = IBF_ISA(probe_each)(state, keys, count, were_absent);                            \
    filter->header.added += done;                                                                  \
    return done;                                                                                   \
  }                                                                                                \
  static const ibf_key_calls name = {name##_has,         name##_add,      name##_has_integer,      \
                                     name##_add_integer, name##_has_each, name##_add_each}

static inline const ibf_key_calls *
pick_by_hash(const isobloom_filter *filter, const ibf_key_calls *xxh64, const ibf_key_calls *xxh3) {
  if (!filter->payload) {
    return NULL;
  }
  return filter->header.scheme == IBF_SCHEME_XXH3 ? xxh3 : xxh64;
}
#endif

/* --- One key. */

IBF_STEP isobloom_status IBF_ISA(has_hash)(const isobloom_filter *filter, uint64_t hash,
                                           bool *present) {
  const uint8_t *block = filter->payload + ibf_blocked_offset(hash, filter->header.bits);
  *present = simd_test(block, (uint32_t)hash);
  return ISOBLOOM_OK;
}

IBF_STEP isobloom_status IBF_ISA(add_hash)(isobloom_filter *filter, uint64_t hash,
                                           bool *was_absent) {
  uint8_t *block = filter->payload + ibf_blocked_offset(hash, filter->header.bits);
  return ibf_key_added(filter, simd_set(block, (uint32_t)hash), was_absent);
}

__attribute__((noinline)) static IBF_TARGET isobloom_status
IBF_ISA(has_long)(const isobloom_filter *filter, const uint8_t *key, size_t size, bool *present) {
  return IBF_ISA(has_hash)(filter, ibf_digest_bytes(&filter->header, key, size).low, present);
}

__attribute__((noinline)) static IBF_TARGET isobloom_status
IBF_ISA(add_long)(isobloom_filter *filter, const uint8_t *key, size_t size, bool *was_absent) {
  return IBF_ISA(add_hash)(filter, ibf_digest_bytes(&filter->header, key, size).low, was_absent);
}

/* --- Many keys. */

/* False if a key of the group is not plain. */
IBF_STEP bool IBF_ISA(hash_group)(probe_state state, const isobloom_key *keys, uint64_t *hashes);

IBF_STEP bool IBF_ISA(hash_one_by_one)(probe_state state, const isobloom_key *keys,
                                       uint64_t *hashes) {
  for (size_t i = 0; i < BLOCKED_GROUP_KEYS; i++) {
    isobloom_key key = keys[i];
    if (!ibf_key_is_plain(state.forms, key)) {
      return false;
    }
    hashes[i] = state.takes_integers ? hash_integer(state, key.integer)
                                     : hash_bytes(state, key.data, key.size);
  }
  return true;
}

IBF_STEP void IBF_ISA(fetch_group)(probe_state state, block_ring *pending, size_t first) {
#pragma GCC unroll 8
  for (size_t i = 0; i < BLOCKED_GROUP_KEYS; i++) {
    size_t slot = first % RING_KEYS + i;
    pending->blocks[slot] = state.payload + ibf_blocked_offset(pending->hashes[slot], state.bits);
    __builtin_prefetch(pending->blocks[slot]);
  }
}

IBF_STEP void IBF_ISA(probe_group)(probe_state state, const block_ring *pending, size_t first,
                                   uint8_t *answers) {
#pragma GCC unroll 8
  for (size_t i = 0; i < BLOCKED_GROUP_KEYS; i++) {
    uint8_t *block = pending->blocks[first % RING_KEYS + i];
    uint32_t half = (uint32_t)pending->hashes[first % RING_KEYS + i];
    answers[first + i] = state.adds ? simd_set(block, half) : simd_test(block, half);
  }
}

/* A turn takes each of several groups one step on, so that no step waits for the one before it. */
IBF_STEP size_t IBF_ISA(probe_groups)(probe_state state, const isobloom_key *keys, size_t count,
                                      uint8_t *answers) {
  _Alignas(64) block_ring pending;
  size_t end = count - count % BLOCKED_GROUP_KEYS;
  for (size_t at = 0; at < end + PROBE_LAG; at += BLOCKED_GROUP_KEYS) {
    if (at + READ_LEAD < end) {
      __builtin_prefetch(keys + at + READ_LEAD);
      __builtin_prefetch(keys + at + READ_LEAD + BLOCKED_GROUP_KEYS / 2);
    }
    if (at < end && !IBF_ISA(hash_group)(state, keys + at, pending.hashes + at % RING_KEYS)) {
      end = at;
    }
    /* Before the first group, these differences wrap round. */
    if (at - FETCH_LAG < end) {
      IBF_ISA(fetch_group)(state, &pending, at - FETCH_LAG);
    }
    if (at - PROBE_LAG < end) {
      IBF_ISA(probe_group)(state, &pending, at - PROBE_LAG, answers);
    }
  }
  return end;
}

IBF_STEP size_t IBF_ISA(probe_each)(probe_state state, const isobloom_key *keys, size_t count,
                                    uint8_t *answers) {
  /* Two calls, so that each has a loop of its own. */
  if (state.forms & IBF_INTEGER_FORMS) {
    state.takes_integers = true;
    return IBF_ISA(probe_groups)(state, keys, count, answers);
  }
  return IBF_ISA(probe_groups)(state, keys, count, answers);
}
