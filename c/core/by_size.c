#include "core/by_size.h"

#include "schemes/xxhash_inline.h"

enum { CHAINED_BYTES = 32 };

/* A short key, in the chain of its size. */
typedef struct chained_key {
  const uint8_t *bytes;
  ibf_digest *digest;
  const struct chained_key *next;
} chained_key;

IBF_HASHES_INLINE size_t ibf_digest_by_size(const ibf_header *header, const isobloom_key *keys,
                                            size_t count, ibf_digest *digests) {
  unsigned key_type = header->key_type;
  uint64_t seed = header->seed;
  const chained_key *chains[CHAINED_BYTES] = {NULL};
  chained_key links[IBF_BATCH_KEYS];
  chained_key *unused = links;
  const isobloom_key *key = keys;
  for (; count > 0 && ibf_key_is_plain(key_type, *key); count--, key++, digests++) {
    size_t size = key->size;
    if (__builtin_expect(size > 0 && size < CHAINED_BYTES, true)) {
      *unused = (chained_key){key->data, digests, chains[size]};
      chains[size] = unused++;
    } else {
      *digests = ibf_xxh64(key->data, size, seed);
    }
  }
#pragma GCC unroll 32
  for (size_t size = 1; size < CHAINED_BYTES; size++) {
    for (const chained_key *next = chains[size]; next; next = next->next) {
      *next->digest = ibf_xxh64_inline(next->bytes, size, seed);
    }
  }
  return (size_t)(key - keys);
}
