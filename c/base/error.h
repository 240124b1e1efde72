/* Building errors. A name between backticks in a format is an option, and is recorded as one. The
 * arguments are never searched for such names, so a user's text stays as it is. */
#pragma once

#include "isobloom_tools.h"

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

/* An excerpt shows at most so much, and then "...". */
enum { IBF_EXCERPT_BYTES = 40 };

/* These know %s, %u, %llu, and %.*s for an excerpt of a user's text. From any other on, the format
 * is copied as it is. `error` may be NULL. */
IBF_FORMATTING void ibf_error_set(isobloom_error *error, const char *format, ...);
IBF_FORMATTING void ibf_error_append(isobloom_error *error, const char *format, ...);

/* Appends another error's message with its options, and takes on its reason. */
void ibf_error_append_cause(isobloom_error *error, const isobloom_error *cause);
/* The same, where the names are those of a file's fields, and not of options that a user gave. */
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
