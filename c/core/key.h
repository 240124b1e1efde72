/* From a key to its digest. The filter's key type says which bytes are hashed. */
#pragma once

#include "core/filter.h"

/* Checks a key against a key type. A decimal string for an integer filter becomes the integer. */
isobloom_status ibf_key_read(unsigned key_type, isobloom_key *key, isobloom_error *error);

/* How many bytes of `room` it takes to digest `key`: never more than twice its size. */
size_t ibf_key_room(const ibf_header *header, isobloom_key key);

isobloom_status ibf_key_digest(const ibf_header *header, isobloom_key key, uint8_t *room,
                               ibf_digest *digest, isobloom_error *error);

static inline bool ibf_key_is_integer(isobloom_key key) {
  return key.form == ISOBLOOM_KEY_INT64 || key.form == ISOBLOOM_KEY_UINT64;
}

/* Whether the key's own bytes are hashed, given a scheme that takes text as UTF-8. */
static inline bool ibf_key_is_plain(unsigned key_type, isobloom_key key) {
  bool as_it_is = key.form == ISOBLOOM_KEY_TEXT
                      ? key_type <= IBF_TEXT_KEYS
                      : key.form == ISOBLOOM_KEY_BYTES && key_type != IBF_INTEGER_KEYS;
  return as_it_is && key.size <= ISOBLOOM_MAX_KEY_BYTES;
}
