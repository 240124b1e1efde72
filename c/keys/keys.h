/* From keys to digests. A filter's key rules say which bytes of a key are hashed. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "types/types.h"

/* NULL for an id that is not in the table, as IBF_UNKNOWN_KEYS is not. */
const char *ibf_key_type_name(unsigned id);

/* Checks a key against a key type. A decimal string for an integer filter becomes the integer. */
isobloom_status ibf_key_read(unsigned key_type, isobloom_key *key, isobloom_error *error);

/* ISOBLOOM_WRONG_TYPE for IBF_UNKNOWN_KEYS, under which a text or an integer has no certain bytes.
 */
isobloom_status ibf_require_key_type(unsigned key_type, isobloom_error *error);

/* A key that the key type takes, to stand where there is none. */
isobloom_key ibf_any_key(unsigned key_type);

/* Converting a key never takes more room than this many times its size. */
enum { IBF_ROOM_FACTOR = 4 };

/* How many bytes of `room` it takes to digest any one of some keys. */
size_t ibf_keys_room(const ibf_header *header, const isobloom_key *keys, size_t count);

/* The whole of ibf_key_digest, with no short cut. */
isobloom_status ibf_key_convert_and_digest(const ibf_header *header, isobloom_key key,
                                           uint8_t *room, ibf_digest *digest,
                                           isobloom_error *error);

/* Sets of a key's forms, a bit for each. */
enum {
  IBF_TEXT_FORM = 1 << ISOBLOOM_KEY_TEXT,
  IBF_BYTES_FORM = 1 << ISOBLOOM_KEY_BYTES,
  IBF_INTEGER_FORMS = 1 << ISOBLOOM_KEY_INT64 | 1 << ISOBLOOM_KEY_UINT64,
};

static inline bool ibf_key_is_integer(isobloom_key key) {
  return key.form == ISOBLOOM_KEY_INT64 || key.form == ISOBLOOM_KEY_UINT64;
}

static inline bool ibf_key_is_negative(isobloom_key key) {
  return key.form == ISOBLOOM_KEY_INT64 && key.integer >> 63;
}

/* Whether a key that comes as text is read as a number, hex or a UUID. */
static inline bool ibf_parses_text(unsigned key_type) {
  return key_type > IBF_TEXT_KEYS;
}

static inline bool ibf_hashes_utf16(const ibf_header *header) {
  return header->key_type == IBF_TEXT_KEYS && ibf_schemes[header->scheme]->utf16_text;
}

/* The one place that decides whether a key needs converting. It gives the forms that do not: their
 * own bytes are hashed, or an integer's eight. Every short cut takes those and no others. */
static inline unsigned ibf_plain_forms(const ibf_header *header) {
  if (header->ignore_case) {
    return 0;
  }
  switch (header->key_type) {
  case IBF_TEXT_KEYS:
    return ibf_hashes_utf16(header) ? 0 : IBF_TEXT_FORM | IBF_BYTES_FORM;
  case IBF_INTEGER_KEYS:
    return IBF_INTEGER_FORMS;
  case IBF_UNKNOWN_KEYS:
  case IBF_BYTES_KEYS:
    return IBF_BYTES_FORM;
  default:
    return 0;
  }
}

/* Whether it has one of these forms, and is not too long. */
static inline bool ibf_key_fits(unsigned forms, isobloom_key key) {
  return forms >> key.form % 32 & 1 && key.size <= ISOBLOOM_MAX_KEY_BYTES;
}

/* Whether the bytes that it points to can be hashed as they are. */
static inline bool ibf_key_is_plain(unsigned plain_forms, isobloom_key key) {
  return ibf_key_fits(plain_forms & ~(unsigned)IBF_INTEGER_FORMS, key);
}

static inline isobloom_status ibf_key_digest(const ibf_header *header, isobloom_key key,
                                             uint8_t *room, ibf_digest *digest,
                                             isobloom_error *error) {
  if (!ibf_key_is_plain(ibf_plain_forms(header), key)) {
    return ibf_key_convert_and_digest(header, key, room, digest, error);
  }
  *digest = ibf_schemes[header->scheme]->digest(key.data, key.size, header->seed);
  return ISOBLOOM_OK;
}

/* --- From many keys to their digests. */

/* Takes up to IBF_BATCH_KEYS keys, and stops at a bad one. `digested` is how many came before it,
 * and the error's position. `room` is what ibf_keys_room asks for. */
isobloom_status ibf_digest_keys(const ibf_header *header, const isobloom_key *keys, size_t count,
                                uint8_t *room, ibf_digest *digests, size_t *digested,
                                isobloom_error *error);

/* --- XXH64 ends with loops over a key's last bytes, which are mispredicted among keys of mixed
 * sizes. So the short keys of a batch are hashed one size after another, by code compiled for that
 * size.
 */

/* Takes the leading keys that need no conversion, and returns their number. */
size_t ibf_digest_by_size(const ibf_header *header, const isobloom_key *keys, size_t count,
                          ibf_digest *digests);

/* --- Unicode's simple case folding, version 15.0. Stored filters depend on it, so it never
 * changes. */

/* Leaves IBF_NOT_UTF8 as it is. */
int32_t ibf_fold_point(int32_t point);

/* Writes at most 1.5 times `size` bytes, and returns their number. Bytes that are not UTF-8 stay.
 */
size_t ibf_fold(const uint8_t *text, size_t size, uint8_t *folded);
