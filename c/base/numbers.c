#include "base/numbers.h"

#include "base/bytes.h"
#include "base/text.h"

/* The number `digits` times ten to the `exponent`. */
typedef struct decimal {
  char digits[IBF_MAX_NUMBER_BYTES];
  size_t size;
  int exponent;
  bool is_negative, has_point, has_exponent;
} decimal;

typedef struct unit {
  const char *name;
  uint32_t factor;
} unit;

static size_t take_digits(const char **text, decimal *number) {
  size_t before = number->size;
  while (ibf_is_digit(**text) && number->size < sizeof number->digits) {
    number->digits[number->size++] = *(*text)++;
  }
  return number->size - before;
}

static bool take_sign(const char **text) {
  bool is_negative = **text == '-';
  *text += is_negative || **text == '+';
  return is_negative;
}

/* The size of the mark between thousands, if one is there with three digits after it. */
static size_t separator_size(const char *text) {
  static const char *const marks[] = {",", "_", " ", "\xC2\xA0", "\xE2\x80\xAF"};
  for (size_t i = 0; i < IBF_COUNT(marks); i++) {
    size_t size = strlen(marks[i]);
    if (strncmp(text, marks[i], size) == 0 && strspn(text + size, "0123456789") == 3) {
      return size;
    }
  }
  return 0;
}

static void take_exponent(const char **text, decimal *number) {
  const char *cursor = *text + 1;
  if ((**text | 0x20) != 'e') {
    return;
  }
  bool is_negative = take_sign(&cursor);
  int value = 0;
  for (; ibf_is_digit(*cursor); *text = ++cursor) {
    value = IBF_MIN(10 * value + (*cursor - '0'), 9999);
    number->has_exponent = true;
  }
  number->exponent += is_negative ? -value : value;
}

/* A comma parts the thousands of a count, and is the point of a rate. Returns what follows. */
static const char *read_decimal(const char *text, bool is_rate, decimal *number) {
  *number = (decimal){.is_negative = take_sign(&text)};
  size_t leading = take_digits(&text, number);
  while (!is_rate && leading >= 1 && leading <= 3 && number->digits[0] != '0' &&
         separator_size(text) > 0) {
    text += separator_size(text);
    take_digits(&text, number);
  }
  if (*text == '.' || (is_rate && *text == ',')) {
    text++;
    number->has_point = true;
    number->exponent = -(int)take_digits(&text, number);
  }
  take_exponent(&text, number);
  return text + (*text == ' ' && text[1]);
}

/* 0 if `text` is none of them. Their names are in lower case, and it may be in any. */
static uint32_t factor_of(const char *text, const unit *units, size_t count) {
  for (const unit *each = units; each < units + count; each++) {
    size_t i = 0;
    while (each->name[i] && (text[i] | 0x20) == each->name[i]) {
      i++;
    }
    if (!each->name[i] && !text[i]) {
      return each->factor;
    }
  }
  return 0;
}

static bool to_whole(decimal number, uint32_t factor, uint64_t *value) {
  while (number.exponent < 0 && number.size > 1 && number.digits[number.size - 1] == '0') {
    number.size--;
    number.exponent++;
  }
  bool fits = factor > 0 && !number.is_negative &&
              ibf_read_decimal((const uint8_t *)number.digits, number.size, value) &&
              *value <= UINT64_MAX / factor;
  *value = fits ? *value * factor : 0;
  for (; fits && number.exponent > 0; number.exponent--) {
    fits = *value <= UINT64_MAX / 10;
    *value *= 10;
  }
  for (; fits && number.exponent < 0; number.exponent++) {
    fits = *value % 10 == 0;
    *value /= 10;
  }
  return fits;
}

bool ibf_parse_count(const char *text, uint64_t *count) {
  static const unit units[] = {{"", 1},
                               {"k", 1000},
                               {"thousand", 1000},
                               {"m", 1000000},
                               {"million", 1000000},
                               {"bn", 1000000000},
                               {"billion", 1000000000}};
  decimal number;
  uint32_t factor = factor_of(read_decimal(text, false, &number), units, IBF_COUNT(units));
  /* A bare 1.000 is a thousand in much of the world. */
  bool is_ambiguous = number.has_point && !number.has_exponent && factor == 1;
  return !is_ambiguous && to_whole(number, factor, count);
}

bool ibf_parse_duration(const char *text, uint64_t *duration) {
  static const unit units[] = {
      {"ms", 1}, {"s", 1000}, {"m", 60000}, {"h", 3600000}, {"d", 86400000}};
  decimal number;
  uint32_t factor = factor_of(read_decimal(text, false, &number), units, IBF_COUNT(units));
  return to_whole(number, factor, duration);
}

bool ibf_spell_rate(const char *text, char spelling[IBF_RATE_BYTES]) {
  decimal number;
  const char *rest = read_decimal(text, true, &number);
  int exponent = number.exponent - (*rest == '%' ? 2 : 0);
  uint8_t tail[8] = {0};
  uint8_t *start = ibf_write_decimal((uint64_t)(exponent < 0 ? -exponent : exponent), tail + 7);
  *--start = exponent < 0 ? '-' : '+';
  *--start = 'e';
  spelling[0] = number.is_negative ? '-' : '+';
  memcpy(spelling + 1, number.digits, number.size);
  memcpy(spelling + 1 + number.size, start, (size_t)(tail + sizeof tail - start));
  return number.size > 0 && rest[*rest == '%'] == '\0';
}
