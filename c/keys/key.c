#include "keys/key.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/text.h"
#include "keys/fold.h"

size_t ibf_keys_room(const ibf_header *header, const isobloom_key *keys, size_t count) {
  unsigned plain_forms = ibf_plain_forms(header);
  size_t longest = 0;
  for (size_t i = 0; i < count && !(plain_forms & (IBF_TEXT_FORM | IBF_INTEGER_FORMS)); i++) {
    if (!ibf_key_is_plain(plain_forms, keys[i]) && keys[i].size <= ISOBLOOM_MAX_KEY_BYTES) {
      longest = IBF_MAX(longest, keys[i].size);
    }
  }
  return IBF_ROOM_FACTOR * longest;
}

static size_t decode_hex(const uint8_t *text, size_t size, uint8_t *bytes) {
  size_t digits = 0;
  for (size_t i = 0; i < size; i++) {
    int value = ibf_hex_value(text[i]);
    if (value != IBF_NOT_HEX) { /* a UUID's dashes and braces are not */
      bytes[digits / 2] = (uint8_t)(digits % 2 == 0 ? value << 4 : bytes[digits / 2] | value);
      digits++;
    }
  }
  return digits / 2;
}

/* Takes text or bytes that the key type has accepted. */
static ibf_digest digest_string(const ibf_header *header, isobloom_key key, uint8_t *room) {
  const ibf_scheme *scheme = ibf_schemes[header->scheme];
  const uint8_t *bytes = key.data;
  size_t size = key.size;
  if (size > 0 && header->ignore_case) {
    size = ibf_fold(bytes, size, room);
    bytes = room;
    room += size;
  }
  if (size > 0 && key.form == ISOBLOOM_KEY_TEXT) {
    if (ibf_parses_text(header->key_type)) {
      size = decode_hex(bytes, size, room);
      bytes = room;
    } else if (ibf_hashes_utf16(header)) {
      size = ibf_utf8_to_utf16le(bytes, size, room);
      bytes = room;
    }
  }
  return scheme->digest(bytes, size, header->seed);
}

static ibf_digest digest_as_decimal(const ibf_header *header, isobloom_key key) {
  uint8_t text[IBF_MAX_DECIMAL_BYTES];
  uint8_t room[IBF_ROOM_FACTOR * sizeof text];
  bool negative = ibf_key_is_negative(key);
  uint8_t *start = ibf_write_decimal(negative ? 0 - key.integer : key.integer, text + sizeof text);
  if (negative) {
    *--start = '-';
  }
  size_t size = (size_t)(text + sizeof text - start);
  return digest_string(header, isobloom_text((const char *)start, size), room);
}

isobloom_status ibf_key_convert_and_digest(const ibf_header *header, isobloom_key key,
                                           uint8_t *room, ibf_digest *digest,
                                           isobloom_error *error) {
  if (key.form != ISOBLOOM_KEY_BYTES) {
    IBF_TRY(ibf_require_key_type(header->key_type, error));
  }
  IBF_TRY(ibf_key_read(header->key_type, &key, error));
  /* They could be meant as a text's UTF-8 or as a byte array, and that system hashes these apart.
   */
  if (key.form == ISOBLOOM_KEY_BYTES && ibf_hashes_utf16(header)) {
    return ibf_fail_because(
        error, ISOBLOOM_WRONG_TYPE, ISOBLOOM_REASON_BAD_KEY,
        "scheme %s hashes text as UTF-16, so `keyType` text takes no bytes and no `raw` lines",
        ibf_scheme_name(header->scheme));
  }
  if (!ibf_key_is_integer(key)) {
    *digest = digest_string(header, key, room);
  } else if (header->key_type == IBF_TEXT_KEYS) {
    *digest = digest_as_decimal(header, key);
  } else {
    uint8_t bytes[8];
    ibf_write64(bytes, key.integer);
    size_t size = header->key_type == IBF_INT32_KEYS ? 4 : 8;
    *digest = ibf_schemes[header->scheme]->digest(bytes, size, header->seed);
  }
  return ISOBLOOM_OK;
}
