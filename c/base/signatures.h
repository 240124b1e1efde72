/* What the first bytes of an input give away, if it is neither a filter nor plain UTF-8. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct ibf_signature {
  const char *bytes; /* a ? stands for a digit */
  size_t size;
  const char *encoding; /* if it is a byte order mark; otherwise the next two are set */
  const char *content;
  const char *refusal;   /* why it is no list, and what to do: it completes "this is " */
  const char *no_filter; /* the same for loading: it completes "it looks like " */
} ibf_signature;

/* NULL if there is none. */
const ibf_signature *ibf_find_signature(const uint8_t *start, size_t size);

/* Whether more bytes could change what ibf_find_signature says. */
bool ibf_signature_may_follow(const uint8_t *start, size_t size);
