/* The flags of all commands. */
#pragma once

#include <stdint.h>

/* In the order of the help. */
typedef enum flag_id {
  FLAG_OUTPUT,
  FLAG_CAPACITY,
  FLAG_ERROR_RATE,
  FLAG_KIND,
  FLAG_INVERT,
  FLAG_COUNT,
  FLAG_KEY,
  FLAG_STATE,
  FLAG_SAVE_EVERY,
  FLAG_WINDOW,
  FLAG_INTERSECT,
  FLAG_JSON,
  FLAG_IGNORE_CASE,
  FLAG_KEY_TYPE,
  FLAG_COLUMN,
  FLAG_FIELD,
  FLAG_DELIMITER,
  FLAG_COMMENT,
  FLAG_SKIP,
  FLAG_NO_QUOTES,
  FLAG_AS_WRITTEN,
  FLAG_RAW,
  FLAG_ENCODING,
  FLAG_MIN_KEYS,
  FLAG_FROM,
  FLAG_TO,
  FLAG_HEX,
  FLAG_SIZING,
  FLAG_BITS,
  FLAG_HASHES,
  FLAG_SCHEME,
  FLAG_SEED,
  FLAG_MAX_BYTES,
  FLAG_THREADS,
  FLAG_QUIET,
  FLAG_NO_PROGRESS,
  FLAG_HELP,
  FLAG_VERSION,
  FLAG_TOTAL
} flag_id;

typedef uint64_t flag_set;
#define FLAG_BIT(id) (UINT64_C(1) << (id))

/* Those that mean nothing for a key that is given on its own. */
#define LIST_ONLY_FLAGS                                                                            \
  (FLAG_BIT(FLAG_COLUMN) | FLAG_BIT(FLAG_FIELD) | FLAG_BIT(FLAG_DELIMITER) |                       \
   FLAG_BIT(FLAG_COMMENT) | FLAG_BIT(FLAG_SKIP) | FLAG_BIT(FLAG_NO_QUOTES) |                       \
   FLAG_BIT(FLAG_AS_WRITTEN) | FLAG_BIT(FLAG_ENCODING))

typedef struct flag {
  const char *letter, *name; /* with their dashes; one may be NULL */
  const char *value;         /* what the help calls its value; NULL if it takes none */
  const char *option;        /* what the library's messages call it, if they do */
  const char *meaning;
} flag;

extern const flag flags[FLAG_TOTAL];
