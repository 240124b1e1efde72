/* What an input's first bytes say about it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { HEX_SIGN_BYTES = 64 };

/* Whether the first HEX_SIGN_BYTES hold only what the hex reader takes. */
bool starts_as_hex(const char *head, size_t size);
/* Whether a filter's valid header is there, in binary or in hex. */
bool starts_as_filter(const char *head, size_t size);

typedef struct signature {
  const char *bytes;
  size_t size;
  const char *encoding; /* if it is a byte order mark */
  const char *refusal;  /* if it is not a list at all */
} signature;

/* NULL if there is none. */
const signature *find_signature(const char *head, size_t size);
/* Whether more bytes could change what find_signature says. */
bool signature_may_follow(const char *head, size_t size);
