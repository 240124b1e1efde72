/* What every folder uses: byte order, errors, text, maths, names and file signatures. */
#pragma once

#include <string.h>

#include "isobloom_tools.h"

/* --- Integers in a fixed byte order, whatever the host's. */

#define IBF_MIN(a, b) ((a) < (b) ? (a) : (b))
#define IBF_MAX(a, b) ((a) > (b) ? (a) : (b))
#define IBF_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define IBF_LITTLE32(value) __builtin_bswap32(value)
#define IBF_LITTLE64(value) __builtin_bswap64(value)
#else
#define IBF_LITTLE32(value) (value)
#define IBF_LITTLE64(value) (value)
#endif

static inline uint16_t ibf_read16(const uint8_t *bytes) {
  return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static inline uint32_t ibf_read32(const uint8_t *bytes) {
  uint32_t value;
  memcpy(&value, bytes, sizeof value);
  return IBF_LITTLE32(value);
}

static inline uint64_t ibf_read64(const uint8_t *bytes) {
  uint64_t value;
  memcpy(&value, bytes, sizeof value);
  return IBF_LITTLE64(value);
}

/* A double from its IEEE 754 bits, and the reverse. */
static inline double ibf_double_of(uint64_t pattern) {
  double value;
  memcpy(&value, &pattern, sizeof value);
  return value;
}

static inline uint64_t ibf_pattern_of(double value) {
  uint64_t pattern;
  memcpy(&pattern, &value, sizeof pattern);
  return pattern;
}

static inline void ibf_write16(uint8_t *bytes, uint16_t value) {
  bytes[0] = (uint8_t)value;
  bytes[1] = (uint8_t)(value >> 8);
}

static inline void ibf_write32(uint8_t *bytes, uint32_t value) {
  value = IBF_LITTLE32(value);
  memcpy(bytes, &value, sizeof value);
}

static inline void ibf_write64(uint8_t *bytes, uint64_t value) {
  value = IBF_LITTLE64(value);
  memcpy(bytes, &value, sizeof value);
}

static inline uint32_t ibf_read32_big(const uint8_t *bytes) {
  return __builtin_bswap32(ibf_read32(bytes));
}

static inline void ibf_write64_big(uint8_t *bytes, uint64_t value) {
  ibf_write64(bytes, __builtin_bswap64(value));
}

static inline uint64_t ibf_rotate64(uint64_t value, unsigned left) {
  return value << left | value >> (64 - left);
}

static inline uint32_t ibf_rotate32(uint32_t value, unsigned left) {
  return value << left | value >> (32 - left);
}

/* --- Building errors. A name between backticks in a format is an option, and is recorded as one.
 * The arguments are never searched for such names, so a user's text stays as it is. */

/* Returns a failed call's status from the calling function. */
#define IBF_TRY(call)                                                                              \
  do {                                                                                             \
    isobloom_status tried = (call);                                                                \
    if (tried != ISOBLOOM_OK) {                                                                    \
      return tried;                                                                                \
    }                                                                                              \
  } while (0)

/* The argument type of %llu. */
typedef unsigned long long ibf_llu;

/* These set the error and evaluate to `status`. Macros, so that analysers see the value. */
#define ibf_fail(error, status, ...) (ibf_error_set(error, __VA_ARGS__), (isobloom_status)(status))
#define ibf_fail_because(error, status, reason, ...)                                               \
  (ibf_error_set(error, __VA_ARGS__), ibf_error_explain(error, reason), (isobloom_status)(status))

#define IBF_FORMATTING __attribute__((cold, format(printf, 2, 3)))

/* A user's text is cut to this size in a message, and followed by "...". */
enum { IBF_EXCERPT_BYTES = 40 };

/* These support %s, %u, %llu, and %.*s for an excerpt of a user's text. At any other specifier the
 * rest of the format is copied as it is. `error` may be NULL. */
IBF_FORMATTING void ibf_error_set(isobloom_error *error, const char *format, ...);
IBF_FORMATTING void ibf_error_append(isobloom_error *error, const char *format, ...);

/* Appends another error's message. The quoted names become plain text: they are a file's fields,
 * not the user's options. */
void ibf_error_append_fields(isobloom_error *error, const isobloom_error *cause);

static inline void ibf_error_locate(isobloom_error *error, uint64_t position) {
  if (error) {
    error->position = position;
  }
}

static inline void ibf_error_explain(isobloom_error *error, isobloom_reason reason) {
  if (error) {
    error->reason = reason;
  }
}

static inline isobloom_status ibf_out_of_memory(uint64_t bytes, isobloom_error *error) {
  return ibf_fail(error, ISOBLOOM_OUT_OF_MEMORY, "out of memory: could not allocate %llu bytes",
                  (ibf_llu)bytes);
}

/* --- UTF-8, decimal and hex digits, free of locales and of the C library's weight in wasm. */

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

/* The number of hex digits at the start of the text. */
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

/* --- Correctly rounded logarithms and exponentials. C libraries differ in their last bit, which
 * could size one filter differently in two builds; and their tables would fill a third of the
 * bundle. */

/* For a finite x of 0 or more. */
double ibf_log(double x);

/* For a finite x above 0. */
double ibf_log2(double x);

/* For an x from -700 to 0. */
double ibf_exp(double x);

/* --- The names by which users choose kinds, key types, schemes, sizings and formats. */

/* Maps an id to its name. Ids run from 1 without a gap, and any other gives NULL. */
typedef const char *ibf_namer(unsigned id);

/* Sets `id` to that of `name`, or leaves it when `name` is NULL. The error lists the choices. */
isobloom_status ibf_find_name(ibf_namer *namer, const char *option, const char *name, uint8_t *id,
                              isobloom_error *error);

/* --- Signatures of inputs that are neither a filter nor plain UTF-8, such as gzip or UTF-16. */

typedef struct ibf_signature {
  const char *bytes; /* a ? stands for a digit */
  size_t size;
  const char *encoding; /* if it is a byte order mark; otherwise the next two are set */
  const char *content;
  const char *refusal;   /* why it is no list, and what to do: it completes "this is " */
  const char *no_filter; /* the same for loading: it completes "it looks like " */
} ibf_signature;

/* NULL if there is none. */
const ibf_signature *ibf_find_signature(const uint8_t *start, size_t size);

/* Whether more bytes could change what ibf_find_signature says. */
bool ibf_signature_may_follow(const uint8_t *start, size_t size);
