/* The key rules: which keys each key type takes, and which bytes of them are hashed. */
#include "base/lanes.h"
#include "keys/keys.h"

/* isobloom/lite turns this off, since JavaScript has neither vectors nor 64-bit words. */
#ifndef IBF_USES_VECTORS
#define IBF_USES_VECTORS true
#endif

enum { UUID_BYTES = 16, UUID_DIGITS = 32, UUID_DASHES = 4 };

static const char *const KEY_TYPE_NAMES[] = {NULL, "text", "integer", "bytes", "int32", "uuid"};

const char *ibf_key_type_name(unsigned id) {
  return id < IBF_COUNT(KEY_TYPE_NAMES) ? KEY_TYPE_NAMES[id] : NULL;
}

static bool takes_integers(unsigned key_type) {
  return key_type == IBF_INTEGER_KEYS || key_type == IBF_INT32_KEYS;
}

static bool fits_int32(isobloom_key key) {
  return ibf_key_is_negative(key) ? 0 - key.integer <= UINT64_C(1) << 31
                                  : key.integer <= UINT32_MAX;
}

static bool hashes_utf16(const ibf_header *header) {
  return ibf_schemes[header->scheme]->utf16_text;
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

unsigned ibf_plain_forms(const ibf_header *header) {
  switch (header->key_type) {
  case IBF_TEXT_KEYS:
    return header->ignore_case || hashes_utf16(header) ? 0 : IBF_TEXT_FORM | IBF_BYTES_FORM;
  case IBF_INTEGER_KEYS:
    return IBF_INTEGER_FORMS;
  case IBF_UNKNOWN_KEYS:
  case IBF_BYTES_KEYS:
    return IBF_BYTES_FORM;
  default:
    return 0;
  }
}

/* --- Parsing text. Where `bytes` is NULL, the text is only checked. */

/* Appends the first `count` of eight characters to a number, unless one is no digit. Each step adds
 * up neighbours: digits, then pairs, then fours. */
static inline bool append_digits(const uint8_t *text, size_t count, uint64_t *number) {
  const uint64_t each_byte = UINT64_C(0x0101010101010101);
  uint64_t word = (ibf_read64(text) ^ '0' * each_byte) << 8 * (8 - count);
  bool are_digits = ((word | (word + (0x80 - 10) * each_byte)) & 0x80 * each_byte) == 0;
  word = (word * (10 << 8 | 1) >> 8) & UINT64_C(0x00FF00FF00FF00FF);
  word = (word * (100 << 16 | 1) >> 16) & UINT64_C(0x0000FFFF0000FFFF);
  *number = *number * 100000000 + (word * (UINT64_C(10000) << 32 | 1) >> 32);
  return are_digits;
}

bool ibf_read_decimal(const uint8_t *text, size_t size, uint64_t *value) {
  bool negative = size > 0 && text[0] == '-';
  size_t first = negative || (size > 0 && text[0] == '+');
  uint64_t magnitude = 0;
  size_t i = first;
  /* Under 20 digits cannot overflow. The first word takes those that do not make a whole eight. */
  if (IBF_USES_VECTORS && size - first >= 8 && size - first < IBF_MAX_DECIMAL_BYTES) {
    for (size_t count = (size - first - 1) % 8 + 1; i < size; i += count, count = 8) {
      if (!append_digits(text + i, count, &magnitude)) {
        return false;
      }
    }
  }
  for (; i < size; i++) {
    unsigned digit = text[i] - (unsigned)'0';
    if (digit > 9 || (magnitude >= UINT64_MAX / 10 &&
                      (magnitude > UINT64_MAX / 10 || digit > UINT64_MAX % 10))) {
      return false;
    }
    magnitude = magnitude * 10 + digit;
  }
  *value = negative ? 0 - magnitude : magnitude;
  return size > first && (!negative || magnitude <= UINT64_C(1) << 63);
}

/* Decodes 16 digits, and returns 0xFF in the lane of each character that is no digit. */
static inline ibf_lanes decode_hex_lanes(const uint8_t *text, size_t at, uint8_t *bytes) {
  typedef uint16_t pairs __attribute__((vector_size(IBF_LANES)));
  typedef uint8_t packed __attribute__((vector_size(IBF_LANES / 2)));
  ibf_lanes digits = ibf_load_lanes(text + at);
  ibf_lanes is_letter = ibf_lanes_between(digits | 0x20, 'a', 'f');
  if (bytes) {
    pairs both = (pairs)((digits + (is_letter & 9)) & 15);
    both = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? both >> 4 | both : both << 4 | both >> 8;
    packed decoded = __builtin_convertvector(both, packed);
    memcpy(bytes + at / 2, &decoded, sizeof decoded);
  }
  return ~(is_letter | ibf_lanes_between(digits, '0', '9'));
}

/* `size` is even. */
static bool decode_hex(const uint8_t *text, size_t size, uint8_t *bytes) {
  if (IBF_USES_VECTORS && size >= IBF_LANES) {
    ibf_lanes faults = {0};
    /* The last vector may overlap the one before it. */
    for (size_t at = 0; at < size; at += IBF_LANES) {
      faults |= decode_hex_lanes(text, IBF_MIN(at, size - IBF_LANES), bytes);
    }
    return ibf_lanes_mask(faults) == 0;
  }
  unsigned pair = 0;
  for (size_t i = 0; i < size; i++) {
    int value = ibf_hex_value(text[i]);
    if (value == IBF_NOT_HEX) {
      return false;
    }
    pair = pair << 4 | (unsigned)value;
    if (bytes) {
      bytes[i / 2] = (uint8_t)pair;
    }
  }
  return true;
}

static bool decode_uuid(const uint8_t *text, size_t size, uint8_t *bytes) {
  if (size > 2 && text[0] == '{' && text[size - 1] == '}') {
    text++;
    size -= 2;
  }
  uint8_t digits[UUID_DIGITS];
  if (size == UUID_DIGITS + UUID_DASHES) {
    size_t count = 0;
    /* The groups have 8, 4, 4, 4 and 12 digits, so a dash precedes the third to the sixth four. */
#pragma GCC unroll 8
    for (size_t four = 0; four < UUID_DIGITS / 4; four++, count += 4) {
      if (four >= 2 && four <= 5 && *text++ != '-') {
        return false;
      }
      memcpy(digits + count, text, 4);
      text += 4;
    }
    text = digits;
    size = count;
  }
  return size == UUID_DIGITS && decode_hex(text, size, bytes);
}

/* --- Checking a key against its type. */

__attribute__((cold, noinline)) static isobloom_status
refuse_text(unsigned key_type, const isobloom_key *key, isobloom_error *error) {
  enum { SHOWN_BEFORE_FAULT = 24 };
  static const char *const needs[] = {
      [IBF_INTEGER_KEYS] = "a decimal key from -2^63 to 2^64-1",
      [IBF_BYTES_KEYS] = "a key of hex digits in pairs",
      [IBF_INT32_KEYS] = "a decimal key from -2^31 to 2^32-1",
      [IBF_UUID_KEYS] = "32 hex digits, with or without the usual dashes and braces",
  };
  /* An excerpt of a long key's start would end before its first wrong character. */
  size_t valid = ibf_count_hex_digits(key->data, key->size);
  bool skips = key->size > IBF_EXCERPT_BYTES && valid > SHOWN_BEFORE_FAULT && valid < key->size;
  size_t skipped = skips ? valid - SHOWN_BEFORE_FAULT : 0;
  return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE, "key type %s needs %s, not \"%s%.*s\"",
                  KEY_TYPE_NAMES[key_type], needs[key_type], skips ? "..." : "",
                  (int)(key->size - skipped), (const char *)key->data + skipped);
}

static isobloom_status parse_text(unsigned key_type, isobloom_key *key, uint8_t *room,
                                  isobloom_error *error) {
  const uint8_t *text = key->data;
  size_t size = key->size;
  if (takes_integers(key_type)) {
    uint64_t value;
    if (ibf_read_decimal(text, size, &value)) {
      isobloom_key parsed = *text == '-' ? isobloom_int64((int64_t)value) : isobloom_uint64(value);
      if (key_type == IBF_INTEGER_KEYS || fits_int32(parsed)) {
        *key = parsed;
        return ISOBLOOM_OK;
      }
    }
  } else if (key_type == IBF_UUID_KEYS ? decode_uuid(text, size, room)
                                       : size % 2 == 0 && decode_hex(text, size, room)) {
    if (room) {
      *key = isobloom_bytes(room, key_type == IBF_UUID_KEYS ? UUID_BYTES : size / 2);
    }
    return ISOBLOOM_OK;
  }
  return refuse_text(key_type, key, error);
}

static isobloom_status check_integer(unsigned key_type, isobloom_key key, isobloom_error *error) {
  if (key_type != IBF_TEXT_KEYS && !takes_integers(key_type)) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE, "key type %s takes no integer as a key",
                    KEY_TYPE_NAMES[key_type]);
  }
  if (key_type == IBF_INT32_KEYS && !fits_int32(key)) {
    bool negative = ibf_key_is_negative(key);
    return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE,
                    "key type int32 needs a key from -2^31 to 2^32-1, not %s%llu",
                    negative ? "-" : "", (ibf_llu)(negative ? 0 - key.integer : key.integer));
  }
  return ISOBLOOM_OK;
}

static isobloom_status check_key(unsigned key_type, isobloom_key *key, uint8_t *room,
                                 isobloom_error *error) {
  if (ibf_key_is_integer(*key)) {
    return check_integer(key_type, *key, error);
  }
  if (key->size > ISOBLOOM_MAX_KEY_BYTES) {
    return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE, "a key is at most 16 MiB, not %u bytes",
                    (unsigned)key->size);
  }
  if (key->form == ISOBLOOM_KEY_TEXT) {
    return ibf_parses_text(key_type) ? parse_text(key_type, key, room, error) : ISOBLOOM_OK;
  }
  if (takes_integers(key_type)) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE, "key type %s takes no bytes as a key",
                    KEY_TYPE_NAMES[key_type]);
  }
  if (key_type == IBF_UUID_KEYS && key->size != UUID_BYTES) {
    return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE, "key type uuid needs 16 bytes, not %u",
                    (unsigned)key->size);
  }
  return ISOBLOOM_OK;
}

isobloom_status ibf_key_read(unsigned key_type, isobloom_key *key, uint8_t *room,
                             isobloom_error *error) {
  isobloom_status status = check_key(key_type, key, room, error);
  if (status != ISOBLOOM_OK) {
    ibf_error_explain(error, ISOBLOOM_REASON_BAD_KEY);
  }
  return status;
}

/* --- Folding case. The last vector of an ASCII key may overlap the one before it. */

/* False if the text is not ASCII, or too short for vectors. */
static inline bool lower_ascii(const uint8_t *text, size_t size, uint8_t *folded) {
  if (size < IBF_LANES) {
    return false;
  }
  ibf_lanes seen = {0};
  for (size_t next = 0; next < size; next += IBF_LANES) {
    size_t at = IBF_MIN(next, size - IBF_LANES);
    ibf_lanes bytes = ibf_load_lanes(text + at);
    ibf_lanes lowered = bytes | (ibf_lanes_between(bytes, 'A', 'Z') & 0x20);
    memcpy(folded + at, &lowered, sizeof lowered);
    seen |= bytes;
  }
  return ibf_lanes_mask(seen) == 0;
}

/* --- Making a key plain. */

/* For the key type `text`, and a key that it has accepted. */
static isobloom_status convert_to_text(const ibf_header *header, isobloom_key *key, uint8_t *room,
                                       isobloom_error *error) {
  const uint8_t *text = key->data;
  size_t size = key->size;
  if (ibf_key_is_integer(*key)) {
    bool negative = ibf_key_is_negative(*key);
    room += IBF_MAX_DECIMAL_BYTES;
    uint8_t *start = ibf_write_decimal(negative ? 0 - key->integer : key->integer, room);
    if (negative) {
      *--start = '-';
    }
    text = start;
    size = (size_t)(room - start);
  } else if (header->ignore_case && size > 0) {
    size = ibf_fold(text, size, room);
    text = room;
    room += size;
  }
  if (hashes_utf16(header)) {
    /* Bytes could be meant as a text's UTF-8 or as a byte array, which that system hashes apart. */
    if (key->form == ISOBLOOM_KEY_BYTES) {
      return ibf_fail_because(
          error, ISOBLOOM_WRONG_TYPE, ISOBLOOM_REASON_BAD_KEY,
          "scheme %s hashes text as UTF-16, so `keyType` text takes no bytes and no `raw` lines",
          ibf_scheme_name(header->scheme));
    }
    size = size > 0 ? ibf_utf8_to_utf16le(text, size, room) : 0;
    text = room;
  }
  /* Converting can lengthen a key past the limit, which holds only for keys as they come. */
  *key = isobloom_bytes(text, size);
  return ISOBLOOM_OK;
}

__attribute__((noinline)) static isobloom_status
convert_by_type(const ibf_header *header, isobloom_key *key, uint8_t *room, isobloom_error *error) {
  unsigned key_type = header->key_type;
  if (key->form != ISOBLOOM_KEY_BYTES) {
    IBF_TRY(ibf_require_key_type(key_type, error));
  }
  if (key_type != IBF_TEXT_KEYS || key->size > ISOBLOOM_MAX_KEY_BYTES) {
    IBF_TRY(ibf_key_read(key_type, key, room, error));
  }
  if (key_type == IBF_TEXT_KEYS) {
    return convert_to_text(header, key, room, error);
  }
  if (key_type == IBF_INT32_KEYS) {
    ibf_write32(room, (uint32_t)key->integer);
    *key = isobloom_bytes(room, 4);
  }
  return ISOBLOOM_OK;
}

/* Folding ASCII is the commonest conversion. It comes first and calls nothing, to need no frame. */
isobloom_status ibf_key_convert(const ibf_header *header, isobloom_key *key, uint8_t *room,
                                isobloom_error *error) {
  if (IBF_USES_VECTORS && header->ignore_case && !hashes_utf16(header) &&
      ibf_key_is_plain(IBF_TEXT_FORM | IBF_BYTES_FORM, *key) &&
      lower_ascii(key->data, key->size, room)) {
    key->data = room;
    return ISOBLOOM_OK;
  }
  return convert_by_type(header, key, room, error);
}
