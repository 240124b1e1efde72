/* Converting and hashing a batch of keys. */
#include "keys/keys.h"
#include "schemes/xxhash_inline.h"

/* --- Loops over plain keys. Those for the default schemes have the hash inlined. */

/* Each stays a function of its own, which leaves it more registers in V8. */
#define BATCH_LOOP IBF_HASHES_INLINE __attribute__((noinline)) static

BATCH_LOOP void digest_integers(const ibf_header *header, const isobloom_key *keys, size_t count,
                                ibf_digest *digests) {
  bool is_xxh64 = header->scheme == IBF_SCHEME_PARQUET;
  uint64_t seed = header->seed;
  for (size_t i = 0; i < count; i++) {
    uint8_t bytes[8];
    ibf_write64(bytes, keys[i].integer);
    ibf_digest_put(digests + i, is_xxh64
                                    ? ibf_digest_of(ibf_xxh64_short(bytes, sizeof bytes, seed), 0)
                                    : ibf_xxh128_inline(bytes, sizeof bytes, seed));
  }
}

BATCH_LOOP void hash_batch_xxh128(uint64_t seed, const isobloom_key *keys, size_t count,
                                  ibf_digest *digests) {
  for (const isobloom_key *key = keys; key != keys + count; key++) {
    ibf_digest_put(digests++, ibf_xxh128_usual(key->data, key->size, seed));
  }
}

/* Until a key is hashed, the place of its digest is a link in the chain of its size. */
typedef union chained_key {
  ibf_digest digest;
  struct {
    const uint8_t *bytes;
    union chained_key *next;
  };
} chained_key;

_Static_assert(sizeof(chained_key) == sizeof(ibf_digest), "a link must fit in a digest");

/* XXH64 branches on each bit of a short key's size, which is mispredicted among mixed sizes. So the
 * keys are chained by size, and hashed one chain after another. Chain 0 has the long keys too. */
BATCH_LOOP void hash_batch_xxh64(uint64_t seed, const isobloom_key *keys, size_t count,
                                 ibf_digest *digests) {
  chained_key *chains[IBF_XXH64_LONG_BYTES] = {NULL};
  chained_key *links = (chained_key *)digests;
  chained_key *link = links;
  for (const isobloom_key *key = keys; key != keys + count; key++, link++) {
    chained_key **chain = &chains[key->size < IBF_XXH64_LONG_BYTES ? key->size : 0];
    link->bytes = key->data;
    link->next = *chain;
    *chain = link;
  }
  while ((link = chains[0])) {
    chains[0] = link->next;
    link->digest = ibf_xxh64(link->bytes, keys[link - links].size, seed);
  }
  /* Each length of the bytes after the last whole word gets code of its own. */
#pragma GCC unroll 8
  for (size_t rest = 0; rest < 8; rest++) {
    for (size_t words = 0; words < IBF_XXH64_LONG_BYTES / 8; words++) {
      size_t size = 8 * words | rest;
      for (chained_key *next = chains[size]; (link = next);) {
        next = link->next;
        ibf_digest_put(&link->digest, ibf_digest_of(ibf_xxh64_short(link->bytes, size, seed), 0));
      }
    }
  }
}

__attribute__((noinline)) static void digest_plain(const ibf_header *header,
                                                   const isobloom_key *keys, size_t count,
                                                   ibf_digest *digests) {
  if (header->scheme != IBF_SCHEME_XXH128 && header->scheme != IBF_SCHEME_PARQUET) {
    for (size_t i = 0; i < count; i++) {
      digests[i] = ibf_key_digest(header, keys[i]);
    }
  } else if (header->key_type == IBF_INTEGER_KEYS) {
    digest_integers(header, keys, count, digests);
  } else if (header->scheme == IBF_SCHEME_XXH128) {
    hash_batch_xxh128(header->seed, keys, count, digests);
  } else {
    hash_batch_xxh64(header->seed, keys, count, digests);
  }
}

/* --- Any keys. A group of them is converted before any is hashed, since a hash that read bytes
 * just written in other pieces would stall. */

enum { CONVERTED_KEYS = 128, CONVERTED_BYTES = 8192 };

size_t ibf_keys_room(const ibf_header *header, const isobloom_key *keys, size_t count) {
  unsigned plain_forms = ibf_plain_forms(header);
  /* These key types take strings as they are, or read them as numbers. */
  if (plain_forms & (IBF_TEXT_FORM | IBF_INTEGER_FORMS)) {
    return 0;
  }
  size_t most = 0;
  for (size_t i = 0; i < count; i++) {
    if (!ibf_key_is_plain(plain_forms, keys[i])) {
      most = IBF_MAX(most, ibf_key_room(keys[i]));
    }
  }
  return most > CONVERTED_BYTES ? most : 0;
}

isobloom_status ibf_digest_keys(const ibf_header *header, const isobloom_key *keys, size_t count,
                                uint8_t *room, ibf_digest *digests, size_t *digested,
                                isobloom_error *error) {
  unsigned plain_forms = ibf_plain_forms(header);
  size_t done = 0;
  while (done < count && ibf_key_is_plain(plain_forms, keys[done])) {
    done++;
  }
  digest_plain(header, keys, done, digests);

  isobloom_status status = ISOBLOOM_OK;
  for (size_t taken; done < count && status == ISOBLOOM_OK; done += taken) {
    isobloom_key group[CONVERTED_KEYS];
    uint8_t group_room[CONVERTED_BYTES];
    size_t used = 0;
    for (taken = 0; taken < IBF_MIN(count - done, CONVERTED_KEYS); taken++) {
      isobloom_key *key = &group[taken];
      *key = keys[done + taken];
      if (ibf_key_is_plain(plain_forms, *key)) {
        continue;
      }
      size_t start = used;
      used += ibf_key_room(*key);
      /* A key that is too long for the group's room comes first in a group, and takes `room`. */
      if (used > CONVERTED_BYTES && taken > 0) {
        break;
      }
      status =
          ibf_key_convert(header, key, used > CONVERTED_BYTES ? room : group_room + start, error);
      if (status != ISOBLOOM_OK) {
        ibf_error_locate(error, done + taken);
        break;
      }
    }
    digest_plain(header, group, taken, digests + done);
  }
  *digested = done;
  return status;
}
