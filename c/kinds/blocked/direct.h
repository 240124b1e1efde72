/* A template that defines `direct`, the calls from keys straight to bits, for one instruction set.
 * The includer defines IBF_TARGET, IBF_ISA to suffix each name, simd_set and simd_test before it,
 * and hash_group after it. It is included once for each set. */
#include "kinds/blocked/blocked.h"
#include "kinds/kinds.h"
#include "schemes/xxhash_inline.h"

#ifndef IBF_DIRECT
#define IBF_DIRECT static inline __attribute__((always_inline)) IBF_TARGET

/* Keys go in groups. The other steps come so many keys before or after their hashing. */
enum { DIRECT_GROUP_KEYS = 8, READ_LEAD = 128, FETCH_LAG = 16, PROBE_LAG = 48, RING_KEYS = 64 };

/* A loop holds these in registers: to the compiler, a store to a block could change the filter. */
typedef struct loop_state {
  uint8_t *payload;
  uint64_t bits, seed;
  unsigned forms;
  bool adds, takes_integers;
} loop_state;

typedef struct block_ring {
  uint64_t hashes[RING_KEYS];
  uint8_t *blocks[RING_KEYS];
} block_ring;
#endif

/* False if a key of the group is not direct. */
IBF_DIRECT bool IBF_ISA(hash_group)(loop_state loop, const isobloom_key *keys, uint64_t *hashes);

IBF_DIRECT bool IBF_ISA(hash_one_by_one)(loop_state loop, const isobloom_key *keys,
                                         uint64_t *hashes) {
  for (size_t i = 0; i < DIRECT_GROUP_KEYS; i++) {
    isobloom_key key = keys[i];
    if (!ibf_key_fits(loop.forms, key)) {
      return false;
    }
    if (loop.takes_integers) {
      hashes[i] = ibf_xxh64_integer(key.integer, loop.seed);
    } else {
      hashes[i] = ibf_xxh64_is_short(key.size) ? ibf_xxh64_short(key.data, key.size, loop.seed)
                                               : ibf_xxh64(key.data, key.size, loop.seed).low;
    }
  }
  return true;
}

IBF_DIRECT uint8_t *IBF_ISA(block_of)(uint8_t *payload, uint64_t bits, uint64_t hash) {
  return payload + ibf_blocked_offset(hash, bits);
}

IBF_DIRECT void IBF_ISA(fetch_group)(loop_state loop, block_ring *pending, size_t first) {
#pragma GCC unroll 8
  for (size_t i = 0; i < DIRECT_GROUP_KEYS; i++) {
    size_t slot = first % RING_KEYS + i;
    pending->blocks[slot] = IBF_ISA(block_of)(loop.payload, loop.bits, pending->hashes[slot]);
    __builtin_prefetch(pending->blocks[slot]);
  }
}

IBF_DIRECT void IBF_ISA(probe_group)(loop_state loop, const block_ring *pending, size_t first,
                                     uint8_t *answers) {
#pragma GCC unroll 8
  for (size_t i = 0; i < DIRECT_GROUP_KEYS; i++) {
    uint8_t *block = pending->blocks[first % RING_KEYS + i];
    uint32_t half = (uint32_t)pending->hashes[first % RING_KEYS + i];
    answers[first + i] = loop.adds ? simd_set(block, half) : simd_test(block, half);
  }
}

/* A turn takes each of several groups one step on, so that no step waits for the one before it. */
IBF_DIRECT size_t IBF_ISA(probe_groups)(loop_state loop, const isobloom_key *keys, size_t count,
                                        uint8_t *answers) {
  _Alignas(64) block_ring pending;
  size_t end = count - count % DIRECT_GROUP_KEYS;
  for (size_t at = 0; at < end + PROBE_LAG; at += DIRECT_GROUP_KEYS) {
    if (at + READ_LEAD < end) {
      __builtin_prefetch(keys + at + READ_LEAD);
      __builtin_prefetch(keys + at + READ_LEAD + DIRECT_GROUP_KEYS / 2);
    }
    if (at < end && !IBF_ISA(hash_group)(loop, keys + at, pending.hashes + at % RING_KEYS)) {
      end = at;
    }
    /* Before the first group, these differences wrap round. */
    if (at - FETCH_LAG < end) {
      IBF_ISA(fetch_group)(loop, &pending, at - FETCH_LAG);
    }
    if (at - PROBE_LAG < end) {
      IBF_ISA(probe_group)(loop, &pending, at - PROBE_LAG, answers);
    }
  }
  return end;
}

IBF_DIRECT size_t IBF_ISA(probe_each)(const isobloom_filter *filter, bool adds,
                                      const isobloom_key *keys, size_t count, uint8_t *answers) {
  const ibf_header *header = &filter->header;
  loop_state loop = {filter->payload,      header->bits, header->seed,
                     filter->direct_forms, adds,         false};
  /* Two calls, so that each has a loop of its own. */
  if (loop.forms & IBF_INTEGER_FORMS) {
    loop.takes_integers = true;
    return IBF_ISA(probe_groups)(loop, keys, count, answers);
  }
  return IBF_ISA(probe_groups)(loop, keys, count, answers);
}

static IBF_TARGET size_t IBF_ISA(add_each)(isobloom_filter *filter, const isobloom_key *keys,
                                           size_t count, uint8_t *were_absent) {
  size_t done = IBF_ISA(probe_each)(filter, true, keys, count, were_absent);
  filter->header.added += done;
  return done;
}

static IBF_TARGET size_t IBF_ISA(has_each)(const isobloom_filter *filter, const isobloom_key *keys,
                                           size_t count, uint8_t *present) {
  return IBF_ISA(probe_each)(filter, false, keys, count, present);
}

IBF_DIRECT isobloom_status IBF_ISA(add_hash)(isobloom_filter *filter, uint64_t hash,
                                             bool *was_absent) {
  bool absent =
      simd_set(IBF_ISA(block_of)(filter->payload, filter->header.bits, hash), (uint32_t)hash);
  filter->header.added++;
  if (was_absent) {
    *was_absent = absent;
  }
  return ISOBLOOM_OK;
}

IBF_DIRECT isobloom_status IBF_ISA(has_hash)(const isobloom_filter *filter, uint64_t hash,
                                             bool *present) {
  *present =
      simd_test(IBF_ISA(block_of)(filter->payload, filter->header.bits, hash), (uint32_t)hash);
  return ISOBLOOM_OK;
}

/* These two make the only calls, so that the two below them need no stack frame. */
__attribute__((noinline)) static IBF_TARGET isobloom_status
IBF_ISA(add_any)(isobloom_filter *filter, isobloom_key key, bool *was_absent) {
  return IBF_ISA(add_hash)(filter, ibf_xxh64(key.data, key.size, filter->header.seed).low,
                           was_absent);
}

__attribute__((noinline)) static IBF_TARGET isobloom_status
IBF_ISA(has_any)(const isobloom_filter *filter, isobloom_key key, bool *present) {
  return IBF_ISA(has_hash)(filter, ibf_xxh64(key.data, key.size, filter->header.seed).low, present);
}

static IBF_TARGET isobloom_status IBF_ISA(add_one)(isobloom_filter *filter, isobloom_key key,
                                                   bool *was_absent) {
  uint64_t seed = filter->header.seed;
  if (filter->direct_forms & IBF_INTEGER_FORMS) {
    return IBF_ISA(add_hash)(filter, ibf_xxh64_integer(key.integer, seed), was_absent);
  }
  return ibf_xxh64_is_short(key.size)
             ? IBF_ISA(add_hash)(filter, ibf_xxh64_short(key.data, key.size, seed), was_absent)
             : IBF_ISA(add_any)(filter, key, was_absent);
}

static IBF_TARGET isobloom_status IBF_ISA(has_one)(const isobloom_filter *filter, isobloom_key key,
                                                   bool *present) {
  uint64_t seed = filter->header.seed;
  if (filter->direct_forms & IBF_INTEGER_FORMS) {
    return IBF_ISA(has_hash)(filter, ibf_xxh64_integer(key.integer, seed), present);
  }
  return ibf_xxh64_is_short(key.size)
             ? IBF_ISA(has_hash)(filter, ibf_xxh64_short(key.data, key.size, seed), present)
             : IBF_ISA(has_any)(filter, key, present);
}

static const struct ibf_direct IBF_ISA(direct) = {IBF_ISA(add_one), IBF_ISA(has_one),
                                                  IBF_ISA(add_each), IBF_ISA(has_each)};
