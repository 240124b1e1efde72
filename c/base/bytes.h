/* Integers in a fixed byte order, whatever the host's. */
#pragma once

#include <stdint.h>
#include <string.h>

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

static inline double ibf_read_double(const uint8_t *bytes) {
  uint64_t pattern = ibf_read64(bytes);
  double value;
  memcpy(&value, &pattern, sizeof value);
  return value;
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

static inline void ibf_write_double(uint8_t *bytes, double value) {
  uint64_t pattern;
  memcpy(&pattern, &value, sizeof pattern);
  ibf_write64(bytes, pattern);
}

static inline uint32_t ibf_read32_big(const uint8_t *bytes) {
  return __builtin_bswap32(ibf_read32(bytes));
}

static inline void ibf_write32_big(uint8_t *bytes, uint32_t value) {
  ibf_write32(bytes, __builtin_bswap32(value));
}

static inline uint64_t ibf_read64_big(const uint8_t *bytes) {
  return __builtin_bswap64(ibf_read64(bytes));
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
