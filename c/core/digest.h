/* From many keys to their digests. */
#pragma once

#include "core/key.h"

static inline bool ibf_key_is_unconverted(const ibf_header *header, isobloom_key key) {
  return ibf_key_is_plain(header->key_type, key) && !ibf_schemes[header->scheme]->utf16_text;
}

/* ibf_key_digest, with a short cut for a key that needs no conversion. */
static inline isobloom_status ibf_digest_key(const ibf_header *header, isobloom_key key,
                                             uint8_t *room, ibf_digest *digest,
                                             isobloom_error *error) {
  if (!ibf_key_is_unconverted(header, key)) {
    return ibf_key_digest(header, key, room, digest, error);
  }
  *digest = ibf_schemes[header->scheme]->digest(key.data, key.size, header->seed);
  return ISOBLOOM_OK;
}

/* Takes up to IBF_BATCH_KEYS keys, and stops at a bad one. `digested` is how many came before it,
 * and the error's position. `room` is what ibf_key_room asks for the longest. */
isobloom_status ibf_digest_keys(const ibf_header *header, const isobloom_key *keys, size_t count,
                                uint8_t *room, ibf_digest *digests, size_t *digested,
                                isobloom_error *error);
