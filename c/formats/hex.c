/* Reading and writing a file as hex digits. */
#include "formats/formats.h"

static bool hex_is_space(uint8_t character) {
  return character == ' ' || (character >= '\t' && character <= '\r');
}

/* Accepts white space, and the characters of a leading BOM, 0x or \x. */
static bool skip_non_digit(ibf_hex_reader *reader, uint8_t character) {
  static const uint8_t bom[] = {0xEF, 0xBB, 0xBF};
  if (reader->bom_bytes == reader->offset && reader->offset < sizeof bom &&
      character == bom[reader->offset]) {
    reader->bom_bytes++;
    return true;
  }
  bool after_zero = reader->digits == 1 && reader->previous == '0';
  if (!reader->prefixed && (character | 0x20) == 'x' && (after_zero || reader->previous == '\\')) {
    reader->prefixed = true;
    reader->digits = 0;
    return true;
  }
  return hex_is_space(character) || (character == '\\' && reader->digits == 0 && !reader->prefixed);
}

/* Whether a byte order mark or a \x has begun and not ended. */
static bool inside_lead(const ibf_hex_reader *reader) {
  return reader->bom_bytes % 3 != 0 || reader->previous == '\\';
}

static isobloom_status not_a_digit(uint64_t offset, isobloom_error *error) {
  ibf_error_set(error, "the character at offset %llu is not a hex digit", (ibf_llu)offset);
  ibf_error_explain(error, ISOBLOOM_REASON_NOT_HEX);
  ibf_error_locate(error, offset);
  return ISOBLOOM_CORRUPT;
}

isobloom_status ibf_hex_read(ibf_hex_reader *reader, ibf_input *input, uint8_t *bytes,
                             size_t capacity, size_t *size, isobloom_error *error) {
  for (; input->size > 0 && *size < capacity; input->bytes++, input->size--, reader->offset++) {
    uint8_t character = *input->bytes;
    int value = ibf_hex_value(character);
    bool was_inside_lead = inside_lead(reader);
    if (was_inside_lead && (value != IBF_NOT_HEX || hex_is_space(character) || character == '\\')) {
      return not_a_digit(reader->offset - 1, error);
    }
    if (value == IBF_NOT_HEX) {
      if (!skip_non_digit(reader, character)) {
        return not_a_digit(reader->offset - was_inside_lead, error);
      }
    } else if (reader->digits++ % 2 == 0) {
      reader->high = (uint8_t)value;
    } else {
      bytes[(*size)++] = (uint8_t)(reader->high << 4 | value);
    }
    reader->previous = character;
  }
  if (input->size > 0 || !input->is_last) {
    return ISOBLOOM_OK;
  }
  if (inside_lead(reader)) {
    return not_a_digit(reader->offset - 1, error);
  }
  if (reader->digits % 2 != 0) {
    return ibf_fail(error, ISOBLOOM_CORRUPT,
                    "the hex ends at offset %llu with an odd number of digits",
                    (ibf_llu)reader->offset);
  }
  return ISOBLOOM_OK;
}

size_t ibf_hex_peek(const uint8_t *text, size_t size, uint8_t *bytes) {
  ibf_hex_reader reader = {0};
  size_t count = 0;
  (void)ibf_hex_read(&reader, &(ibf_input){text, size, false}, bytes, size, &count, NULL);
  return count;
}

bool ibf_starts_as_hex(const uint8_t *text, size_t size) {
  uint8_t bytes[64];
  ibf_hex_reader reader = {0};
  ibf_input input = {text, IBF_MIN(size, sizeof bytes), false};
  size_t count = 0;
  return ibf_hex_read(&reader, &input, bytes, sizeof bytes, &count, NULL) == ISOBLOOM_OK;
}

void ibf_hex_write(const uint8_t *bytes, size_t size, uint8_t *digits) {
  static const char alphabet[] = "0123456789abcdef";
  for (size_t i = 0; i < size; i++) {
    digits[2 * i] = (uint8_t)alphabet[bytes[i] >> 4];
    digits[2 * i + 1] = (uint8_t)alphabet[bytes[i] & 15];
  }
}
