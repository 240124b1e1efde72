/* The flags, and reading a command line. */
#pragma once

#include "isobloom.h"

typedef enum flag_id {
  FLAG_OUTPUT,
  FLAG_CAPACITY,
  FLAG_ERROR_RATE,
  FLAG_SIZING,
  FLAG_INVERT,
  FLAG_COUNT,
  FLAG_KEY,
  FLAG_INTERSECT,
  FLAG_JSON,
  FLAG_RAW,
  FLAG_ENCODING,
  FLAG_FROM,
  FLAG_TO,
  FLAG_HEX,
  FLAG_KEY_TYPE,
  FLAG_BITS,
  FLAG_HASHES,
  FLAG_KIND,
  FLAG_SCHEME,
  FLAG_SEED,
  FLAG_MAX_BYTES,
  FLAG_QUIET,
  FLAG_NO_PROGRESS,
  FLAG_HELP,
  FLAG_VERSION,
  FLAG_TOTAL
} flag_id;

typedef uint32_t flag_set;
#define FLAG_BIT(id) (UINT32_C(1) << (id))

typedef struct flag {
  const char *letter, *name; /* with their dashes; one may be NULL */
  const char *value;         /* what the help calls its value; NULL if it takes none */
  const char *meaning;
} flag;

extern const flag flags[FLAG_TOTAL];

typedef struct arguments {
  const char *given[FLAG_TOTAL]; /* each flag's value, "" if it takes none, NULL if absent */
  isobloom_options options;      /* all but `format` and `hex`, which depend on the file */
  const char **operands, **keys;
  size_t operand_count, key_count;
} arguments;

/* `words` follow the command's name. Call arguments_free afterwards, after a failure too. */
bool arguments_parse(arguments *args, const char *command, flag_set allowed, char *const *words);
void arguments_free(arguments *args);
