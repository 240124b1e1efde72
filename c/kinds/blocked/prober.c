/* Probing a blocked filter with vectors. */
#include "kinds/blocked/simd.h"
#include "kinds/kinds.h"
#include "schemes/xxhash_inline.h"

#ifdef IBF_TARGET

static inline uint64_t block_offset(uint64_t hash, uint64_t bits) {
  return ibf_parquet_block(hash, bits) * IBF_BLOCK_BYTES;
}

/* --- Batches of digests. */

/* Finds and fetches each key's block. One that is held elsewhere is `stand_in`, which gets every
 * bit set. */
static void find_blocks(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
                        uint8_t **blocks, uint8_t *stand_in) {
  uint64_t bits = filter->header.bits;
  uint8_t *payload = filter->payload;
  if (payload) {
    for (uint8_t **block = blocks; block != blocks + count; block++) {
      *block = payload + block_offset(digests++->low, bits);
    }
  } else {
    memset(stand_in, 0xFF, IBF_BLOCK_BYTES);
    for (size_t i = 0; i < count; i++) {
      uint8_t *held = ibf_payload_find(filter, block_offset(digests[i].low, bits));
      blocks[i] = held ? held : stand_in;
    }
  }
  /* Four at a time: the last few gain nothing. */
  for (; count >= 4; count -= 4) {
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) {
      ibf_prefetch(*blocks++);
    }
  }
}

static IBF_TARGET size_t blocked_add(isobloom_filter *filter, const ibf_digest *digests,
                                     size_t count, uint8_t *were_absent) {
  uint8_t *blocks[IBF_BATCH_KEYS];
  uint8_t stand_in[IBF_BLOCK_BYTES];
  find_blocks(filter, digests, count, blocks, stand_in);
  for (uint8_t **block = blocks; block != blocks + count; block++) {
    *were_absent++ = simd_set(*block, (uint32_t)digests++->low);
  }
  return count;
}

static IBF_TARGET void blocked_has(const isobloom_filter *filter, const ibf_digest *digests,
                                   size_t count, uint8_t *restrict present) {
  uint8_t *blocks[IBF_BATCH_KEYS];
  uint8_t stand_in[IBF_BLOCK_BYTES];
  find_blocks(filter, digests, count, blocks, stand_in);
  for (uint8_t **block = blocks; block != blocks + count; block++) {
    *present++ = simd_test(*block, (uint32_t)digests++->low);
  }
}

/* --- One key. */

#define IBF_STEP IBF_INLINE IBF_TARGET

IBF_STEP isobloom_status has_hash(const isobloom_filter *filter, uint64_t hash, bool *present) {
  *present = simd_test(filter->payload + block_offset(hash, filter->header.bits), (uint32_t)hash);
  return ISOBLOOM_OK;
}

__attribute__((noinline)) static IBF_TARGET isobloom_status
has_any_key(const isobloom_filter *filter, const uint8_t *key, size_t size, bool *present) {
  return has_hash(filter, ibf_digest_bytes(&filter->header, key, size).low, present);
}

#ifdef __wasm__
/* The other key calls inline both hashes, which would cost too many bytes. So one prober serves
 * both schemes. */
static const ibf_prober xxh64_prober = {
    .add = blocked_add, .has = blocked_has, .key_calls = {.has = has_any_key}};
#define xxh3_prober xxh64_prober
#else

IBF_STEP isobloom_status add_hash(isobloom_filter *filter, uint64_t hash, bool *was_absent) {
  bool absent = simd_set(filter->payload + block_offset(hash, filter->header.bits), (uint32_t)hash);
  return ibf_key_added(filter, absent, was_absent);
}

__attribute__((noinline)) static IBF_TARGET isobloom_status add_any_key(isobloom_filter *filter,
                                                                        const uint8_t *key,
                                                                        size_t size,
                                                                        bool *was_absent) {
  return add_hash(filter, ibf_digest_bytes(&filter->header, key, size).low, was_absent);
}

/* Up to this size, XXH3 takes at most two multiplications. */
enum { XXH3_SHORT_BYTES = 32 };

/* Whether the hash of a key of this size is inlined. XXH3 mixes its seed into each constant, which
 * would make a lookup a tenth slower, so it is inlined only for the default seed. */
IBF_INLINE bool is_short_key(bool is_xxh3, uint64_t seed, size_t size) {
  return is_xxh3 ? size <= XXH3_SHORT_BYTES && seed == 0 : size < IBF_XXH64_LONG_BYTES;
}

IBF_INLINE uint64_t hash_bytes(bool is_xxh3, uint64_t seed, const uint8_t *key, size_t size) {
  if (!is_short_key(is_xxh3, seed, size)) {
    return (is_xxh3 ? ibf_xxh3_seeded : ibf_xxh64)(key, size, seed).low;
  }
  return is_xxh3 ? XXH3_64bits(key, size) : ibf_xxh64_short(key, size, seed);
}

IBF_INLINE uint64_t hash_integer(bool is_xxh3, uint64_t seed, uint64_t key) {
  uint8_t bytes[8];
  ibf_write64(bytes, key);
  return is_xxh3 ? XXH3_64bits_withSeed(bytes, sizeof bytes, seed)
                 : ibf_xxh64_short(bytes, sizeof bytes, seed);
}

/* --- Many keys. The flags are constants, so that each combination is compiled to a loop of its
 * own. */

/* Keys go in groups. The other steps come so many keys after their hashing. */
enum { BLOCKED_GROUP_KEYS = 8, FETCH_LAG = 16, PROBE_LAG = 48, RING_KEYS = 64 };

/* False if a key of the group is not plain. */
IBF_STEP bool hash_group(const isobloom_filter *filter, bool is_xxh3, bool takes_integers,
                         const isobloom_key *keys, uint64_t *hashes) {
  uint64_t seed = filter->header.seed;
  unsigned forms = filter->plain_forms;
#ifdef IBF_AVX512
  /* XXH3 multiplies to 128 bits, which vectors cannot do. */
  if (!is_xxh3 && processor_vectors == AVX512_VECTORS &&
      xxh64_of_eight(keys, forms, takes_integers, seed, hashes)) {
    return true;
  }
#endif
  for (size_t i = 0; i < BLOCKED_GROUP_KEYS; i++) {
    isobloom_key key = keys[i];
    if (!ibf_key_is_plain(forms, key)) {
      return false;
    }
    hashes[i] = takes_integers ? hash_integer(is_xxh3, seed, key.integer)
                               : hash_bytes(is_xxh3, seed, key.data, key.size);
  }
  return true;
}

/* A turn takes each of several groups one step on, so that no step waits for the one before it. */
IBF_STEP size_t probe_groups(const isobloom_filter *filter, bool is_xxh3, bool takes_integers,
                             bool adds, const isobloom_key *keys, size_t count, uint8_t *answers) {
  _Alignas(64) uint64_t hashes[RING_KEYS];
  uint8_t *blocks[RING_KEYS];
  size_t end = count - count % BLOCKED_GROUP_KEYS;
  for (size_t at = 0; at < end + PROBE_LAG; at += BLOCKED_GROUP_KEYS) {
    if (at < end &&
        !hash_group(filter, is_xxh3, takes_integers, keys + at, hashes + at % RING_KEYS)) {
      end = at;
    }
    /* Before the first group, these differences wrap round. */
    size_t fetched = at - FETCH_LAG;
    size_t probed = at - PROBE_LAG;
    if (fetched < end) {
#pragma GCC unroll 8
      for (size_t i = 0; i < BLOCKED_GROUP_KEYS; i++) {
        size_t slot = fetched % RING_KEYS + i;
        blocks[slot] = filter->payload + block_offset(hashes[slot], filter->header.bits);
        __builtin_prefetch(blocks[slot]);
      }
    }
    if (probed < end) {
#pragma GCC unroll 8
      for (size_t i = 0; i < BLOCKED_GROUP_KEYS; i++) {
        size_t slot = probed % RING_KEYS + i;
        uint32_t half = (uint32_t)hashes[slot];
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): set when the group was fetched */
        answers[probed + i] = adds ? simd_set(blocks[slot], half) : simd_test(blocks[slot], half);
      }
    }
  }
  return end;
}

IBF_STEP size_t probe_each(const isobloom_filter *filter, bool is_xxh3, bool adds,
                           const isobloom_key *keys, size_t count, uint8_t *answers) {
  return filter->header.key_type == IBF_INTEGER_KEYS
             ? probe_groups(filter, is_xxh3, true, adds, keys, count, answers)
             : probe_groups(filter, is_xxh3, false, adds, keys, count, answers);
}

#define IBF_KEY_CALL IBF_HASHES_INLINE static IBF_TARGET

/* Defines the prober for one hash, as `name`. A key that is not short goes to a function of its
 * own, so that the others need no stack frame. */
#define BLOCKED_PROBER(name, is_xxh3)                                                              \
  IBF_KEY_CALL isobloom_status name##_has(const isobloom_filter *filter, const uint8_t *key,       \
                                          size_t size, bool *present) {                            \
    uint64_t seed = filter->header.seed;                                                           \
    return is_short_key(is_xxh3, seed, size)                                                       \
               ? has_hash(filter, hash_bytes(is_xxh3, seed, key, size), present)                   \
               : has_any_key(filter, key, size, present);                                          \
  }                                                                                                \
  IBF_KEY_CALL isobloom_status name##_add(isobloom_filter *filter, const uint8_t *key,             \
                                          size_t size, bool *was_absent) {                         \
    uint64_t seed = filter->header.seed;                                                           \
    return is_short_key(is_xxh3, seed, size)                                                       \
               ? add_hash(filter, hash_bytes(is_xxh3, seed, key, size), was_absent)                \
               : add_any_key(filter, key, size, was_absent);                                       \
  }                                                                                                \
  IBF_KEY_CALL isobloom_status name##_has_integer(const isobloom_filter *filter, uint64_t key,     \
                                                  bool *present) {                                 \
    return has_hash(filter, hash_integer(is_xxh3, filter->header.seed, key), present);             \
  }                                                                                                \
  IBF_KEY_CALL isobloom_status name##_add_integer(isobloom_filter *filter, uint64_t key,           \
                                                  bool *was_absent) {                              \
    return add_hash(filter, hash_integer(is_xxh3, filter->header.seed, key), was_absent);          \
  }                                                                                                \
  IBF_KEY_CALL size_t name##_has_each(const isobloom_filter *filter, const isobloom_key *keys,     \
                                      size_t count, uint8_t *present) {                            \
    return probe_each(filter, is_xxh3, false, keys, count, present);                               \
  }                                                                                                \
  IBF_KEY_CALL size_t name##_add_each(isobloom_filter *filter, const isobloom_key *keys,           \
                                      size_t count, uint8_t *were_absent) {                        \
    size_t done = probe_each(filter, is_xxh3, true, keys, count, were_absent);                     \
    filter->header.added += done;                                                                  \
    return done;                                                                                   \
  }                                                                                                \
  static const ibf_prober name = {.add = blocked_add,                                              \
                                  .has = blocked_has,                                              \
                                  .key_calls = {name##_has, name##_add, name##_has_integer,        \
                                                name##_add_integer, name##_has_each,               \
                                                name##_add_each}}

BLOCKED_PROBER(xxh64_prober, false);
BLOCKED_PROBER(xxh3_prober, true);
#endif
#endif

const ibf_prober *ibf_blocked_faster_prober(const isobloom_filter *filter) {
#ifdef IBF_TARGET
  if (has_simd()) {
    /* NOLINTNEXTLINE(bugprone-branch-clone,misc-redundant-expression): one only in wasm */
    return filter->header.scheme == IBF_SCHEME_XXH3 ? &xxh3_prober : &xxh64_prober;
  }
#endif
  (void)filter;
  return NULL;
}
