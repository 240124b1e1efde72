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

static inline probe_state probe_state_of(const isobloom_filter *filter, bool adds,
                                         bool takes_integers, bool is_xxh3) {
  return (probe_state){filter->payload,
                       filter->header.bits,
                       filter->header.seed,
                       filter->plain_forms,
                       adds,
                       takes_integers,
                       is_xxh3};
}

/* Whether hash_short takes a key of this size. */
IBF_INLINE bool is_short_key(probe_state state, size_t size) {
  return state.takes_integers ||
         (state.is_xxh3 ? size <= IBF_XXH3_SHORT_BYTES : ibf_xxh64_is_short(size));
}

IBF_INLINE uint64_t hash_short(probe_state state, const uint8_t *key, size_t size) {
  size = state.takes_integers ? sizeof(uint64_t) : size;
  return state.is_xxh3 ? ibf_xxh3_short(key, size, state.seed)
                       : ibf_xxh64_short(key, size, state.seed);
}

/* Defines the four calls for one hash and one sort of key, as `name`. A key that is not short goes
 * to a function of its own, so that the others need no stack frame. */
#define IBF_BLOCKED_KEY_CALLS(name, takes_integers, is_xxh3)                                       \
  IBF_HASHES_INLINE static IBF_TARGET isobloom_status name##_has(                                  \
      const isobloom_filter *filter, const uint8_t *key, size_t size, bool *present) {             \
    probe_state state = probe_state_of(filter, false, takes_integers, is_xxh3);                    \
    return is_short_key(state, size)                                                               \
               ? IBF_ISA(has_hash)(filter, hash_short(state, key, size), present)                  \
               : IBF_ISA(has_long)(filter, key, size, present);                                    \
  }                                                                                                \
  IBF_HASHES_INLINE static IBF_TARGET isobloom_status name##_add(                                  \
      isobloom_filter *filter, const uint8_t *key, size_t size, bool *was_absent) {                \
    probe_state state = probe_state_of(filter, true, takes_integers, is_xxh3);                     \
    return is_short_key(state, size)                                                               \
               ? IBF_ISA(add_hash)(filter, hash_short(state, key, size), was_absent)               \
               : IBF_ISA(add_long)(filter, key, size, was_absent);                                 \
  }                                                                                                \
  IBF_HASHES_INLINE static IBF_TARGET size_t name##_has_each(                                      \
      const isobloom_filter *filter, const isobloom_key *keys, size_t count, uint8_t *present) {   \
    probe_state state = probe_state_of(filter, false, takes_integers, is_xxh3);                    \
    return IBF_ISA(probe_groups)(state, keys, count, present);                                     \
  }                                                                                                \
  IBF_HASHES_INLINE static IBF_TARGET size_t name##_add_each(                                      \
      isobloom_filter *filter, const isobloom_key *keys, size_t count, uint8_t *were_absent) {     \
    probe_state state = probe_state_of(filter, true, takes_integers, is_xxh3);                     \
    size_t done = IBF_ISA(probe_groups)(state, keys, count, were_absent);                          \
    filter->header.added += done;                                                                  \
    return done;                                                                                   \
  }                                                                                                \
  static const ibf_key_calls name = {name##_has, name##_add, name##_has_each, name##_add_each}

/* Of those for [is_xxh3][takes_integers], the ones for this filter. */
static inline const ibf_key_calls *pick_among(const ibf_key_calls *const calls[2][2],
                                              const isobloom_filter *filter) {
  const ibf_header *header = &filter->header;
  return filter->payload
             ? calls[header->scheme == IBF_SCHEME_XXH3][header->key_type == IBF_INTEGER_KEYS]
             : NULL;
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
    if (state.takes_integers) {
      uint8_t bytes[8];
      ibf_write64(bytes, key.integer);
      hashes[i] = hash_short(state, bytes, sizeof bytes);
    } else if (is_short_key(state, key.size)) {
      hashes[i] = hash_short(state, key.data, key.size);
    } else {
      hashes[i] = (state.is_xxh3 ? ibf_xxh3_seeded : ibf_xxh64)(key.data, key.size, state.seed).low;
    }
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
