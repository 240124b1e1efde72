/* Decoding UTF-8, and reading and writing decimal numbers. */
#include "base/base.h"

static bool is_surrogate(int32_t point) {
  return point >= 0xD800 && point <= 0xDFFF;
}

int32_t ibf_utf8_next(const uint8_t **cursor, const uint8_t *end) {
  static const int32_t smallest[] = {0, 0x80, 0x800, 0x10000};
  uint8_t lead = *(*cursor)++;
  if (lead < 0x80) {
    return lead;
  }
  int following = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
  if (following == 0 || lead > 0xF4 || end - *cursor < following) {
    return IBF_NOT_UTF8;
  }
  int32_t point = lead & (0x3F >> following);
  for (int i = 0; i < following; i++) {
    if (((*cursor)[i] & 0xC0) != 0x80) {
      return IBF_NOT_UTF8;
    }
    point = point << 6 | ((*cursor)[i] & 0x3F);
  }
  if (point < smallest[following] || point > 0x10FFFF || is_surrogate(point)) {
    return IBF_NOT_UTF8;
  }
  *cursor += following;
  return point;
}

size_t ibf_utf8_to_utf16le(const uint8_t *utf8, size_t size, uint8_t *utf16) {
  size_t written = 0;
  for (const uint8_t *end = utf8 + size; utf8 < end; written += 2) {
    int32_t point = ibf_utf8_next(&utf8, end);
    if (point > 0xFFFF) {
      ibf_write16(utf16 + written, ibf_high_surrogate((uint32_t)point));
      written += 2;
      point = ibf_low_surrogate((uint32_t)point);
    }
    ibf_write16(utf16 + written, point == IBF_NOT_UTF8 ? 0xFFFD : (uint16_t)point);
  }
  return written;
}

uint8_t *ibf_write_decimal(uint64_t value, uint8_t *end) {
  do {
    *--end = (uint8_t)('0' + value % 10);
    value /= 10;
  } while (value > 0);
  return end;
}
