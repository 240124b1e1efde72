#include "keys/keys.h"

#include "schemes/xxhash_inline.h"

/* Until a key is hashed, the place of its digest is a link in the chain of its size. */
typedef union chained_key {
  ibf_digest digest;
  struct {
    const uint8_t *bytes;
    union chained_key *next;
  };
} chained_key;

_Static_assert(sizeof(chained_key) == sizeof(ibf_digest), "a link must fit in a digest");

IBF_HASHES_INLINE size_t ibf_digest_by_size(const ibf_header *header, const isobloom_key *keys,
                                            size_t count, ibf_digest *digests) {
  unsigned plain_forms = ibf_plain_forms(header);
  uint64_t seed = header->seed;
  /* Chain 0 takes the long keys too: a call in this loop would push its values out of registers. */
  chained_key *chains[IBF_XXH64_LONG_BYTES] = {NULL};
  chained_key *links = (chained_key *)digests;
  chained_key *link = links;
  const isobloom_key *key = keys;
  for (; key != keys + count && ibf_key_is_plain(plain_forms, *key); key++, link++) {
    chained_key **chain = &chains[key->size < IBF_XXH64_LONG_BYTES ? key->size : 0];
    link->bytes = key->data;
    link->next = *chain;
    *chain = link;
  }
#pragma GCC unroll 32
  for (size_t size = 0; size < IBF_XXH64_LONG_BYTES; size++) {
    for (chained_key *next = chains[size]; next;) {
      link = next;
      next = link->next;
      link->digest = size == 0 ? ibf_xxh64(link->bytes, keys[link - links].size, seed)
                               : ibf_xxh64_inline(link->bytes, size, seed);
    }
  }
  return (size_t)(key - keys);
}
