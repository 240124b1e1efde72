/* Hashing a batch of keys, with the default schemes' hashes inlined. */

#include "base/lanes.h"
#include "keys/keys.h"
#include "schemes/xxhash_inline.h"

/* --- ibf_fold, with a short cut for ASCII: most keys take two vectors, which may overlap. */

static inline ibf_lanes ibf_lower_lanes(ibf_lanes bytes) {
  /* Moves the capitals to the lowest signed values, where one comparison finds them. */
  ibf_signed_lanes moved = (ibf_signed_lanes)(bytes + (0x80 - 'A'));
  return bytes | ((ibf_lanes)(moved < -128 + 26) & 0x20);
}

/* Lowers the first and the last `piece` bytes, up to 8, and returns them as they were. */
static inline ibf_lanes ibf_lower_ends(const uint8_t *text, size_t size, size_t piece,
                                       uint8_t *folded) {
  typedef uint64_t halves __attribute__((vector_size(IBF_LANES)));
  uint64_t first = 0;
  uint64_t last = 0;
  memcpy(&first, text, piece);
  memcpy(&last, text + size - piece, piece);
  ibf_lanes both = (ibf_lanes)(halves){first, last};
  halves lowered = (halves)ibf_lower_lanes(both);
  first = lowered[0];
  last = lowered[1];
  memcpy(folded, &first, piece);
  memcpy(folded + size - piece, &last, piece);
  return both;
}

static inline ibf_lanes ibf_lower_at(const uint8_t *text, size_t at, uint8_t *folded) {
  ibf_lanes bytes = ibf_load_lanes(text + at);
  ibf_lanes lowered = ibf_lower_lanes(bytes);
  memcpy(folded + at, &lowered, sizeof lowered);
  return bytes;
}

static inline size_t ibf_fold_quickly(const uint8_t *text, size_t size, uint8_t *folded) {
  ibf_lanes seen;
  if (size >= IBF_LANES) {
    seen = ibf_lower_at(text, 0, folded);
    for (size_t at = IBF_LANES; at + IBF_LANES < size; at += IBF_LANES) {
      seen |= ibf_lower_at(text, at, folded);
    }
    seen |= ibf_lower_at(text, size - IBF_LANES, folded);
  } else if (size >= 8) {
    seen = ibf_lower_ends(text, size, 8, folded);
  } else if (size >= 4) {
    seen = ibf_lower_ends(text, size, 4, folded);
  } else {
    return size > 0 ? ibf_fold(text, size, folded) : 0;
  }
  return ibf_lanes_mask(seen) == 0 ? size : ibf_fold(text, size, folded);
}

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
    ibf_digest_put(digests + i, blocked ? ibf_xxh64_inline(bytes, sizeof bytes, seed)
                                        : ibf_xxh128_inline(bytes, sizeof bytes, seed));
  }
  return i;
}

IBF_HASHES_INLINE static size_t digest_strings_xxh128(const ibf_header *header,
                                                      const isobloom_key *keys, size_t count,
                                                      ibf_digest *digests) {
  unsigned plain_forms = ibf_plain_forms(header);
  const isobloom_key *key = keys;
  const isobloom_key *end = keys + count;
  for (;; key++) {
    /* The usual keys have a loop of their own: a call would push its values out of registers. */
    if (header->seed == 0) {
      for (; key != end && key->size < IBF_XXH128_LONG_BYTES && ibf_key_is_plain(plain_forms, *key);
           key++) {
        ibf_digest_put(digests++, ibf_xxh128_inline(key->data, key->size, 0));
      }
    }
    if (key == end || !ibf_key_is_plain(plain_forms, *key)) {
      return (size_t)(key - keys);
    }
    ibf_digest_put(digests++, ibf_xxh128(key->data, key->size, header->seed));
  }
}

static size_t digest_plain(const ibf_header *header, const isobloom_key *keys, size_t count,
                           ibf_digest *digests) {
  if (header->scheme != IBF_SCHEME_XXH128 && header->scheme != IBF_SCHEME_PARQUET) {
    return 0;
  }
  if (ibf_plain_forms(header) & IBF_INTEGER_FORMS) {
    return digest_integers(header, keys, count, digests);
  }
  return header->scheme == IBF_SCHEME_XXH128 ? digest_strings_xxh128(header, keys, count, digests)
                                             : ibf_digest_by_size(header, keys, count, digests);
}

/* Folds the leading keys, as many as fit, and digests them as a filter that minds case would. All
 * are folded first, since reading back what was just written in other pieces would stall. */
static size_t digest_folded(const ibf_header *header, const isobloom_key *keys, size_t count,
                            ibf_digest *digests) {
  enum { GROUP_KEYS = 128, GROUP_BYTES = 4096 };
  isobloom_key folded[GROUP_KEYS];
  uint8_t texts[GROUP_BYTES];
  ibf_header minding = *header;
  minding.ignore_case = false;
  unsigned plain_forms = ibf_plain_forms(&minding);
  size_t taken = 0;
  for (size_t used = 0; taken < IBF_MIN(count, GROUP_KEYS); taken++) {
    isobloom_key key = keys[taken];
    if (!ibf_key_is_plain(plain_forms, key) || 2 * (size_t)key.size > GROUP_BYTES - used) {
      break;
    }
    size_t size = ibf_fold_quickly(key.data, key.size, texts + used);
    folded[taken] = (isobloom_key){{texts + used}, (uint32_t)size, key.form};
    used += size;
  }
  return taken > 0 ? digest_plain(&minding, folded, taken, digests) : 0;
}

isobloom_status ibf_digest_keys(const ibf_header *header, const isobloom_key *keys, size_t count,
                                uint8_t *room, ibf_digest *digests, size_t *digested,
                                isobloom_error *error) {
  size_t done = digest_plain(header, keys, count, digests);
  for (size_t more = header->ignore_case; more > 0; done += more) {
    more = digest_folded(header, keys + done, count - done, digests + done);
  }
  for (; done < count; done++) {
    isobloom_status status = ibf_key_digest(header, keys[done], room, &digests[done], error);
    if (status != ISOBLOOM_OK) {
      ibf_error_locate(error, done);
      *digested = done;
      return status;
    }
  }
  *digested = count;
  return ISOBLOOM_OK;
}
