/* Counting what the first keys of a list look like. */
#pragma once

#include "isobloom.h"
#include "lists/cells.h"

enum { IBF_MOST_CELLS_TOLD_APART = 16 };

/* How many of the keys looked so. It starts as zeros. */
typedef struct ibf_looks {
  unsigned keys, json, hosts, hashes, quoted, wrapped;
  struct {
    unsigned keys; /* from the first with this delimiter on, so that titles do not count */
    uint16_t by_delimiters[IBF_MOST_CELLS_TOLD_APART];
  } tables[IBF_USUAL_DELIMITER_COUNT];
  bool has_separator_line, opens_json;
  uint64_t accent_line; /* the first whose key has an accent apart from its letter */
  uint64_t remark_line; /* the first whose key seems to end in a comment */
} ibf_looks;

/* A host that wants a warning calls this after each batch. */
void ibf_look_at_batch(isobloom_lines *lines);
