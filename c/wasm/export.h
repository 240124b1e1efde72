/* The macros that export calls and constants to JavaScript. JavaScript owns the memory, so every
 * pointer is into the scratch space or comes from its allocator. A call that can fail returns
 * FAILED, and leaves the cause in `ibf_failure`. */
#pragma once

#include "base/base.h"
#include "keys/keys.h"

#define EXPORT(name) __attribute__((export_name(#name))) name##_export
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name##_import

/* tools/layout.js turns these into js/dist/layout.js, and the linker drops them. The first gives a
 * constant. The others give a struct's field, for readStruct and writeStruct. */
#define SHARE(name, value) const long long ibf_shared_##name = (long long)(value)
#define SHARE_FIELD_AS(layout, name, type, field, code)                                            \
  const long long ibf_field_##layout##_is_##name = (long long)offsetof(type, field) << 8 | (code)
#define SHARE_FIELD(layout, name, type, field)                                                     \
  SHARE_FIELD_AS(layout, name, type, field,                                                        \
                 _Generic(((type *)0)->field, uint64_t: 'Q', double: 'D', const char *: 'S',       \
                          bool: 'Y', uint8_t: 'Y', default: 'I'))
#define SHARE_BIGINT_FIELD(layout, name, type, field) SHARE_FIELD_AS(layout, name, type, field, 'B')

/* By status, the class of the error in JavaScript, or else its `code`. These are the ones that the
 * light entry has too. */
#define LITE_ERROR_CODES                                                                           \
  [ISOBLOOM_WRONG_TYPE] = "TypeError", [ISOBLOOM_OUT_OF_RANGE] = "RangeError",                     \
  [ISOBLOOM_NOT_A_FILTER] = "NOT_A_FILTER", [ISOBLOOM_TRUNCATED] = "TRUNCATED",                    \
  [ISOBLOOM_CORRUPT] = "CORRUPT", [ISOBLOOM_UNSUPPORTED] = "UNSUPPORTED"

enum { FAILED = -1 };

extern struct ibf_failure {
  isobloom_status status;
  isobloom_error error;
} ibf_failure;

#define FAILURE (&ibf_failure.error)

/* 0, or FAILED. */
static inline int outcome(isobloom_status status) {
  ibf_failure.status = status;
  return status == ISOBLOOM_OK ? 0 : FAILED;
}

/* JavaScript gives a negative length for an unknown one. */
static inline uint64_t length_of(double given) {
  return given < 0 ? ISOBLOOM_UNKNOWN : (uint64_t)given;
}

/* --- JavaScript hands a key over as its bytes and a tag: its size times 4, plus its form. */

static inline isobloom_key tagged_key(const uint8_t *bytes, uint32_t tag) {
  isobloom_key key = {{bytes}, tag / 4, tag % 4};
  if (ibf_key_is_integer(key)) {
    key.integer = ibf_read64(bytes);
  }
  return key;
}
