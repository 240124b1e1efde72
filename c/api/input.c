/* The public calls that parse numbers that a user typed.
 * js/src/tools/numbers.js has the same rules, which keeps strtod out of the wasm. */
#include <stdio.h>
#include <stdlib.h>

#include "keys/keys.h"

#define DIGITS "0123456789"

enum { NUMBER_BYTES = 96, MAX_EXPONENT = 9999 };

/* A suffix of a number, which multiplies it by `factor` times ten to the `power`. */
typedef struct number_unit {
  const char *name;
  int power, factor;
} number_unit;

/* Whether the text is this name, in any letter case. strcasecmp would go by the locale. */
static bool is_named(const char *text, const char *name) {
  for (; *name && (*text == *name || (*name >= 'a' && (*text | 0x20) == *name)); name++) {
    text++;
  }
  return !*text && !*name;
}

/* Reads a decimal number with one of the units after it. strtod gets the point and the unit as an
 * exponent: then the locale does not matter, and 0.07% rounds as 0.0007 does. */
static bool read_number(const char *text, const char *points, const number_unit *units,
                        double *value) {
  size_t whole = *text == '+' || *text == '-';
  whole += strspn(text + whole, DIGITS);
  const char *fraction = text + whole + (text[whole] && strchr(points, text[whole]));
  size_t places = strspn(fraction, DIGITS);
  const char *rest = fraction + places;
  long exponent = 0;
  if ((*rest | 0x20) == 'e' && ibf_is_digit(rest[rest[1] == '+' || rest[1] == '-' ? 2 : 1])) {
    char *end;
    exponent = strtol(rest + 1, &end, 10);
    exponent = IBF_MAX(IBF_MIN(exponent, MAX_EXPONENT), -MAX_EXPONENT);
    rest = end;
  }
  rest += *rest == ' ' && rest[1];
  while (units->name && !is_named(rest, units->name)) {
    units++;
  }
  char plain[NUMBER_BYTES];
  int size = snprintf(plain, sizeof plain, "%.*s%.*se%ld", (int)whole, text, (int)places, fraction,
                      exponent + units->power - (long)places);
  char *end;
  *value = strtod(plain, &end) * units->factor;
  return units->name && end - plain == size;
}

/* The size of a thousands separator that three digits follow, or 0. */
static size_t separator_size(const char *text) {
  static const char *const marks[] = {",", "_", " ", "\xC2\xA0", "\xE2\x80\xAF"};
  for (size_t i = 0; i < IBF_COUNT(marks); i++) {
    size_t size = strlen(marks[i]);
    if (strncmp(text, marks[i], size) == 0 && strspn(text + size, DIGITS) == 3) {
      return size;
    }
  }
  return 0;
}

/* Copies the text without a leading + and the marks between thousands. False if it is too long. */
static bool ungroup(const char *text, char plain[NUMBER_BYTES]) {
  if (strlen(text) >= NUMBER_BYTES) {
    return false;
  }
  text += *text == '+' && text[1] != '+';
  size_t digits = strspn(text, DIGITS);
  if (digits >= 1 && digits <= 3 && *text != '0') {
    for (; separator_size(text + digits) > 0; digits = 3) {
      memcpy(plain, text, digits);
      plain += digits;
      text += digits + separator_size(text + digits);
    }
  }
  memcpy(plain, text, strlen(text) + 1);
  return true;
}

static bool read_whole(const char *plain, const number_unit *units, uint64_t *whole) {
  double value;
  if (*plain == '-' || !read_number(plain, ".", units, &value) || !(value < 0x1p53)) {
    return false;
  }
  *whole = (uint64_t)value;
  return (double)*whole == value;
}

bool isobloom_parse_count(const char *text, uint64_t *count) {
  static const number_unit units[] = {
      {"", 0, 1},        {"k", 3, 1},  {"thousand", 3, 1}, {"m", 6, 1},
      {"million", 6, 1}, {"bn", 9, 1}, {"billion", 9, 1},  {0}};
  char plain[NUMBER_BYTES];
  if (!ungroup(text, plain)) {
    return false;
  }
  /* Digits alone are read as an integer, since a seed has more than a double holds. That also
   * refuses a bare 1.000, which is a thousand in much of the world. */
  if (!plain[strspn(plain, DIGITS ".")]) {
    return ibf_read_decimal((const uint8_t *)plain, strlen(plain), count);
  }
  return read_whole(plain, units, count);
}

bool isobloom_parse_rate(const char *text, double *rate) {
  static const number_unit units[] = {{"", 0, 1}, {"%", -2, 1}, {0}};
  return read_number(text, ".,", units, rate);
}

bool isobloom_parse_duration(const char *text, uint64_t *duration) {
  static const number_unit units[] = {{"ms", 0, 1}, {"s", 3, 1},   {"m", 4, 6},
                                      {"h", 5, 36}, {"d", 5, 864}, {0}};
  char plain[NUMBER_BYTES];
  return ungroup(text, plain) && read_whole(plain, units, duration);
}
