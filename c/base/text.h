/* UTF-8, decimal and hex digits, free of locales and of the C library's weight in wasm. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { IBF_NOT_UTF8 = -1, IBF_NOT_HEX = -1, IBF_MAX_DECIMAL_BYTES = 20 };

/* Decodes the character at `*cursor` and steps over it; over one byte if it is IBF_NOT_UTF8. */
int32_t ibf_utf8_next(const uint8_t **cursor, const uint8_t *end);

/* The two UTF-16 units of a character beyond U+FFFF. */
static inline uint16_t ibf_high_surrogate(uint32_t point) {
  return (uint16_t)(0xD800 + ((point - 0x10000) >> 10));
}

static inline uint16_t ibf_low_surrogate(uint32_t point) {
  return (uint16_t)(0xDC00 + point % 0x400);
}

/* Writes at most twice `size` bytes and returns their number. Invalid bytes become U+FFFD. */
size_t ibf_utf8_to_utf16le(const uint8_t *utf8, size_t size, uint8_t *utf16);

/* Writes the digits so that they stop at `end`, and returns where they start. */
uint8_t *ibf_write_decimal(uint64_t value, uint8_t *end);

/* Reads digits with an optional sign, from -2^63 to 2^64-1, as two's complement. */
bool ibf_read_decimal(const uint8_t *text, size_t size, uint64_t *value);

static inline bool ibf_is_digit(int character) {
  return character >= '0' && character <= '9';
}

static inline int ibf_hex_value(uint8_t digit) {
  if (ibf_is_digit(digit)) {
    return digit - '0';
  }
  int lower = digit | 0x20;
  return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : IBF_NOT_HEX;
}

/* Those at the start. */
static inline size_t ibf_count_hex_digits(const uint8_t *text, size_t size) {
  size_t count = 0;
  while (count < size && ibf_hex_value(text[count]) != IBF_NOT_HEX) {
    count++;
  }
  return count;
}

static inline bool ibf_starts_with_bom(const uint8_t *text, size_t size) {
  return size >= 3 && text[0] == 0xEF && text[1] == 0xBB && text[2] == 0xBF;
}
