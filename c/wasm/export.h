/* What JavaScript calls. It owns the memory, so every pointer comes from js/src/layout.js or from
 * its allocator. A call that can fail returns FAILED, and leaves the cause in `ibf_failure`. */
#pragma once

#include "isobloom.h"

#define EXPORT(name) __attribute__((export_name(#name))) name##_export

/* Holds an offset or a size that js/src relies on. */
#define LAYOUT(condition) _Static_assert(condition, "js/src must change with this")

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
