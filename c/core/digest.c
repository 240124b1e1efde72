#include "core/digest.h"

#include "core/bytes.h"
#include "core/error.h"
#include "schemes/xxhash_inline.h"

/* The functions below take the leading keys that need no conversion, with the hash of a default
 * scheme inlined, and return their number. */

IBF_HASHES_INLINE static size_t digest_integers(const ibf_header *header, const isobloom_key *keys,
                                                size_t count, ibf_digest *digests) {
  bool blocked = header->scheme == IBF_SCHEME_PARQUET;
  uint64_t seed = header->seed;
  size_t i = 0;
  for (; i < count && ibf_key_is_integer(keys[i]); i++) {
    uint8_t bytes[8];
    ibf_write64(bytes, keys[i].integer);
    digests[i] = blocked ? ibf_xxh64_inline(bytes, sizeof bytes, seed)
                         : ibf_xxh128_inline(bytes, sizeof bytes, seed);
  }
  return i;
}

IBF_HASHES_INLINE static size_t digest_xxh128(const ibf_header *header, const isobloom_key *keys,
                                              size_t count, ibf_digest *digests) {
  unsigned key_type = header->key_type;
  uint64_t seed = header->seed;
  size_t i = 0;
  for (; i < count && ibf_key_is_plain(key_type, keys[i]); i++) {
    digests[i] = ibf_xxh128_inline(keys[i].data, keys[i].size, seed);
  }
  return i;
}

/* Shorter keys of one size are chained by their indices, up to END. */
enum { CHAINED_BYTES = 32, END = UINT16_MAX };

IBF_HASHES_INLINE static void digest_chain(const isobloom_key *keys, const uint16_t *next,
                                           size_t first, size_t size, uint64_t seed,
                                           ibf_digest *digests) {
  for (size_t i = first; i != END; i = next[i]) {
    digests[i] = ibf_xxh64_inline(keys[i].data, size, seed);
  }
}

/* XXH64 ends with loops over a key's last bytes, which are mispredicted among keys of mixed sizes.
 * So short keys are hashed one size after another. */
static size_t digest_xxh64(const ibf_header *header, const isobloom_key *keys, size_t count,
                           ibf_digest *digests) {
  unsigned key_type = header->key_type;
  uint64_t seed = header->seed;
  uint16_t first[CHAINED_BYTES];
  uint16_t next[IBF_BATCH_KEYS];
  memset(first, 0xFF, sizeof first);
  size_t plain = 0;
  for (; plain < count && ibf_key_is_plain(key_type, keys[plain]); plain++) {
    size_t size = keys[plain].size;
    if (size > 0 && size < CHAINED_BYTES) {
      next[plain] = first[size];
      first[size] = (uint16_t)plain;
    } else {
      digests[plain] = ibf_xxh64(keys[plain].data, size, seed);
    }
  }
  for (size_t size = 1; size < CHAINED_BYTES; size++) {
    digest_chain(keys, next, first[size], size, seed, digests);
  }
  return plain;
}

static size_t digest_plain(const ibf_header *header, const isobloom_key *keys, size_t count,
                           ibf_digest *digests) {
  if (header->scheme != IBF_SCHEME_XXH128 && header->scheme != IBF_SCHEME_PARQUET) {
    return 0;
  }
  if (header->key_type == IBF_INTEGER_KEYS) {
    return digest_integers(header, keys, count, digests);
  }
  return header->scheme == IBF_SCHEME_XXH128 ? digest_xxh128(header, keys, count, digests)
                                             : digest_xxh64(header, keys, count, digests);
}

isobloom_status ibf_digest_keys(const ibf_header *header, const isobloom_key *keys, size_t count,
                                uint8_t *room, ibf_digest *digests, size_t *digested,
                                isobloom_error *error) {
  size_t done = digest_plain(header, keys, count, digests);
  for (; done < count; done++) {
    isobloom_status status = ibf_digest_key(header, keys[done], room, &digests[done], error);
    if (status != ISOBLOOM_OK) {
      ibf_error_locate(error, done);
      *digested = done;
      return status;
    }
  }
  *digested = count;
  return ISOBLOOM_OK;
}
