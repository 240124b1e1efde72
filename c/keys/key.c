/* One key: checking it against the key type, converting it, and hashing it. */

#include "base/base.h"
#include "keys/keys.h"

/* --- The key types: their names, and the keys that each takes. */

enum { UUID_BYTES = 16, UUID_DIGITS = 32 };

static const char *const NAMES[] = {NULL, "text", "integer", "bytes", "int32", "uuid"};

const char *ibf_key_type_name(unsigned id) {
  return id < IBF_COUNT(NAMES) ? NAMES[id] : NULL;
}

static bool takes_integers(unsigned key_type) {
  return key_type == IBF_INTEGER_KEYS || key_type == IBF_INT32_KEYS;
}

isobloom_key ibf_any_key(unsigned key_type) {
  static const uint8_t zeros[UUID_BYTES];
  if (key_type == IBF_TEXT_KEYS) {
    return isobloom_text("", 0);
  }
  return takes_integers(key_type) ? isobloom_uint64(0) : isobloom_bytes(zeros, sizeof zeros);
}

isobloom_status ibf_require_key_type(unsigned key_type, isobloom_error *error) {
  return key_type != IBF_UNKNOWN_KEYS
             ? ISOBLOOM_OK
             : ibf_fail_because(error, ISOBLOOM_WRONG_TYPE, ISOBLOOM_REASON_BAD_KEY,
                                "the key type is unknown, as the filter's file does not store it: "
                                "load it with `keyType` text, integer, int32, uuid or bytes");
}

static bool is_uuid(const uint8_t *text, size_t size) {
  if (size > 2 && text[0] == '{' && text[size - 1] == '}') {
    text++;
    size -= 2;
  }
  for (size_t i = 0; i < size; i++) {
    bool is_gap = size > UUID_DIGITS && (i == 8 || i == 13 || i == 18 || i == 23);
    if (is_gap ? text[i] != '-' : ibf_hex_value(text[i]) == IBF_NOT_HEX) {
      return false;
    }
  }
  return size == UUID_DIGITS || size == UUID_DIGITS + 4;
}

static bool fits_int32(isobloom_key key) {
  return ibf_key_is_negative(key) ? 0 - key.integer <= UINT64_C(1) << 31
                                  : key.integer <= UINT32_MAX;
}

static isobloom_status refuse_text(unsigned key_type, isobloom_key key, isobloom_error *error) {
  enum { SHOWN_BEFORE_FAULT = 24 };
  static const char *const needs[] = {
      [IBF_INTEGER_KEYS] = "a decimal key from -2^63 to 2^64-1",
      [IBF_BYTES_KEYS] = "a key of hex digits in pairs",
      [IBF_INT32_KEYS] = "a decimal key from -2^31 to 2^32-1",
      [IBF_UUID_KEYS] = "32 hex digits, with or without the usual dashes and braces",
  };
  /* An excerpt of a long key's start would end before its first wrong character. */
  size_t sound = ibf_count_hex_digits(key.data, key.size);
  bool skips = key.size > IBF_EXCERPT_BYTES && sound > SHOWN_BEFORE_FAULT && sound < key.size;
  size_t skipped = skips ? sound - SHOWN_BEFORE_FAULT : 0;
  return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE, "key type %s needs %s, not \"%s%.*s\"",
                  NAMES[key_type], needs[key_type], skips ? "..." : "", (int)(key.size - skipped),
                  (const char *)key.data + skipped);
}

static isobloom_status read_text(unsigned key_type, isobloom_key *key, isobloom_error *error) {
  isobloom_key read = *key;
  bool is_sound = true;
  if (takes_integers(key_type)) {
    uint64_t value = 0;
    is_sound = ibf_read_decimal(key->data, key->size, &value);
    bool negative = is_sound && *(const char *)key->data == '-';
    read = negative ? isobloom_int64((int64_t)value) : isobloom_uint64(value);
    is_sound = is_sound && (key_type == IBF_INTEGER_KEYS || fits_int32(read));
  } else if (key_type == IBF_BYTES_KEYS) {
    is_sound = key->size % 2 == 0 && ibf_count_hex_digits(key->data, key->size) == key->size;
  } else if (key_type == IBF_UUID_KEYS) {
    is_sound = is_uuid(key->data, key->size);
  }
  if (!is_sound) {
    return refuse_text(key_type, *key, error);
  }
  *key = read;
  return ISOBLOOM_OK;
}

static isobloom_status check_integer(unsigned key_type, isobloom_key key, isobloom_error *error) {
  if (key_type != IBF_TEXT_KEYS && !takes_integers(key_type)) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE, "key type %s takes no integer as a key",
                    ibf_key_type_name(key_type));
  }
  if (key_type == IBF_INT32_KEYS && !fits_int32(key)) {
    bool negative = ibf_key_is_negative(key);
    return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE,
                    "key type int32 needs a key from -2^31 to 2^32-1, not %s%llu",
                    negative ? "-" : "", (ibf_llu)(negative ? 0 - key.integer : key.integer));
  }
  return ISOBLOOM_OK;
}

static isobloom_status read_key(unsigned key_type, isobloom_key *key, isobloom_error *error) {
  if (ibf_key_is_integer(*key)) {
    return check_integer(key_type, *key, error);
  }
  if (key->size > ISOBLOOM_MAX_KEY_BYTES) {
    return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE, "a key is at most 16 MiB, not %u bytes",
                    (unsigned)key->size);
  }
  if (key->form == ISOBLOOM_KEY_TEXT) {
    return read_text(key_type, key, error);
  }
  if (takes_integers(key_type)) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE, "key type %s takes no bytes as a key",
                    ibf_key_type_name(key_type));
  }
  if (key_type == IBF_UUID_KEYS && key->size != UUID_BYTES) {
    return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE, "key type uuid needs 16 bytes, not %u",
                    (unsigned)key->size);
  }
  return ISOBLOOM_OK;
}

isobloom_status ibf_key_read(unsigned key_type, isobloom_key *key, isobloom_error *error) {
  isobloom_status status = read_key(key_type, key, error);
  if (status != ISOBLOOM_OK) {
    ibf_error_explain(error, ISOBLOOM_REASON_BAD_KEY);
  }
  return status;
}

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
