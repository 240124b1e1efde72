#include "cli/numbers.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* strtod alone also takes white space, hex, "inf" and "nan". */
static bool parse_decimal(const char *text, double *value) {
  char *end;
  *value = strtod(text, &end);
  return end != text && *end == '\0' && text[strspn(text, DIGITS ".eE+-")] == '\0';
}

bool parse_count(const char *text, uint64_t *count) {
  if (text[0] != '\0' && text[strspn(text, DIGITS)] == '\0') {
    errno = 0;
    *count = strtoull(text, NULL, 10);
    return errno == 0;
  }
  /* A point needs an exponent: 1.000 is a thousand in much of the world. */
  double value;
  if (!strpbrk(text, "eE") || !parse_decimal(text, &value) || !(value >= 0 && value < 0x1p53)) {
    return false;
  }
  *count = (uint64_t)value;
  return value == floor(value);
}

bool parse_rate(const char *text, double *rate) {
  char decimal[96];
  size_t size = strlen(text);
  if (size == 0 || text[size - 1] != '%') {
    return parse_decimal(text, rate);
  }
  if (size > 64) {
    return false;
  }
  (void)snprintf(decimal, sizeof decimal, "%.*s", (int)size - 1, text);
  if (!parse_decimal(decimal, rate)) {
    return false;
  }
  /* Dividing by 100 would round twice, and 0.07% must give the same file as 0.0007. */
  size_t digits = strcspn(decimal, "eE");
  double exponent = decimal[digits] ? strtod(decimal + digits + 1, NULL) : 0;
  (void)snprintf(decimal + digits, sizeof decimal - digits, "e%.0f", exponent - 2);
  return parse_decimal(decimal, rate);
}

shown show_count(uint64_t count) {
  char digits[24];
  int left = snprintf(digits, sizeof digits, "%" PRIu64, count);
  shown grouped = {{0}};
  char *out = grouped.text;
  for (const char *digit = digits; *digit; digit++) {
    *out++ = *digit;
    if (--left > 0 && left % 3 == 0) {
      *out++ = ',';
    }
  }
  return grouped;
}

shown show_size(uint64_t bytes) {
  static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  double value = (double)bytes;
  size_t unit = 0;
  for (; value >= 1024; unit++) {
    value /= 1024;
  }
  int decimals = unit == 0 ? 0 : (value < 10) + (value < 100);
  shown size;
  (void)snprintf(size.text, sizeof size.text, "%.*f %s", decimals, value,
                 bytes == 1 ? "byte" : units[unit]);
  return size;
}

shown show_percent(double share) {
  shown percent;
  (void)snprintf(percent.text, sizeof percent.text, share < 1 ? "%.3g%%" : "%.0f%%", 100 * share);
  return percent;
}

shown show_exactly(double value) {
  shown exact;
  for (int digits = 15; digits <= 17; digits++) {
    (void)snprintf(exact.text, sizeof exact.text, "%.*g", digits, value);
    if (strtod(exact.text, NULL) == value) {
      break;
    }
  }
  return exact;
}
