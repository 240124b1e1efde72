/* From keys to digests. A filter's key rules first make a key plain: an integer if the key type is
 * `integer`, and otherwise the very bytes that are hashed. Most keys are plain as they come. */
#pragma once

#include "base/base.h"
#include "types/types.h"

/* --- The key types. */

/* NULL for an id that is not in the table, as IBF_UNKNOWN_KEYS is not. */
const char *ibf_key_type_name(unsigned id);

/* ISOBLOOM_WRONG_TYPE for IBF_UNKNOWN_KEYS, which cannot say how a text or an integer is hashed. */
isobloom_status ibf_require_key_type(unsigned key_type, isobloom_error *error);

/* A placeholder that the key type accepts. */
isobloom_key ibf_any_key(unsigned key_type);

/* Checks a key against a key type. A decimal string for an integer filter becomes the integer. Hex
 * digits become bytes in `room`, unless that is NULL. */
isobloom_status ibf_key_read(unsigned key_type, isobloom_key *key, uint8_t *room,
                             isobloom_error *error);

/* Reads digits with an optional sign, from -2^63 to 2^64-1, as two's complement. */
bool ibf_read_decimal(const uint8_t *text, size_t size, uint64_t *value);

/* Whether a key that comes as text is read as a number, hex or a UUID. */
static inline bool ibf_parses_text(unsigned key_type) {
  return key_type > IBF_TEXT_KEYS;
}

static inline bool ibf_key_is_integer(isobloom_key key) {
  return key.form == ISOBLOOM_KEY_INT64 || key.form == ISOBLOOM_KEY_UINT64;
}

static inline bool ibf_key_is_negative(isobloom_key key) {
  return key.form == ISOBLOOM_KEY_INT64 && key.integer >> 63;
}

/* --- Making a key plain. */

/* Sets of a key's forms, a bit for each. */
enum {
  IBF_TEXT_FORM = 1 << ISOBLOOM_KEY_TEXT,
  IBF_BYTES_FORM = 1 << ISOBLOOM_KEY_BYTES,
  IBF_INTEGER_FORMS = 1 << ISOBLOOM_KEY_INT64 | 1 << ISOBLOOM_KEY_UINT64,
};

/* The forms of key that are plain as they come. Nothing else decides that. */
unsigned ibf_plain_forms(const ibf_header *header);

static inline bool ibf_key_is_plain(unsigned plain_forms, isobloom_key key) {
  return plain_forms >> key.form % 32 & 1 && key.size <= ISOBLOOM_MAX_KEY_BYTES;
}

/* The most room that converting takes: so many times a string's size, or so much for an integer. */
enum { IBF_ROOM_FACTOR = 4, IBF_INTEGER_ROOM = 3 * IBF_MAX_DECIMAL_BYTES };

/* A key that is too long takes none, since it is refused. */
static inline size_t ibf_key_room(isobloom_key key) {
  if (ibf_key_is_integer(key)) {
    return IBF_INTEGER_ROOM;
  }
  return key.size <= ISOBLOOM_MAX_KEY_BYTES ? IBF_ROOM_FACTOR * (size_t)key.size : 0;
}

/* Checks any key against the key rules, and makes it plain. It may then point into `room`. */
isobloom_status ibf_key_convert(const ibf_header *header, isobloom_key *key, uint8_t *room,
                                isobloom_error *error);

/* --- Hashing plain keys. */

static inline ibf_digest ibf_digest_bytes(const ibf_header *header, const uint8_t *bytes,
                                          size_t size) {
  return ibf_schemes[header->scheme]->digest(bytes, size, header->seed);
}

static inline ibf_digest ibf_key_digest(const ibf_header *header, isobloom_key key) {
  uint8_t bytes[8];
  if (ibf_key_is_integer(key)) {
    ibf_write64(bytes, key.integer);
    key = isobloom_bytes(bytes, sizeof bytes);
  }
  return ibf_digest_bytes(header, key.data, key.size);
}

/* --- Converting and hashing a batch. */

/* How many bytes of `room` ibf_digest_keys needs: none, unless a long key must be converted. */
size_t ibf_keys_room(const ibf_header *header, const isobloom_key *keys, size_t count);

/* Takes up to IBF_BATCH_KEYS keys, and stops at a bad one. `digested` is how many came before it,
 * and the error's position. */
isobloom_status ibf_digest_keys(const ibf_header *header, const isobloom_key *keys, size_t count,
                                uint8_t *room, ibf_digest *digests, size_t *digested,
                                isobloom_error *error);

/* --- Unicode's simple case folding, version 15.0. Stored filters depend on it, so it never
 * changes. */

/* Leaves IBF_NOT_UTF8 as it is. */
int32_t ibf_fold_point(int32_t point);

/* Writes at most 1.5 times `size` bytes, and returns their number. Invalid UTF-8 stays as it is. */
size_t ibf_fold(const uint8_t *text, size_t size, uint8_t *folded);
