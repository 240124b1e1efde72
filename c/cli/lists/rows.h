/* Some lines of a list, or rows of a table, with their keys. */
#pragma once

#include "isobloom_tools.h"

enum { ROWS_AT_ONCE = 512 };

typedef struct rows {
  size_t count;
  const isobloom_key *keys;
  const isobloom_line *lines;
  const uint8_t *marks; /* as in isobloom_batch; NULL if all are 0 */
} rows;

static inline bool has_bytes(isobloom_key key) {
  return key.form == ISOBLOOM_KEY_TEXT || key.form == ISOBLOOM_KEY_BYTES;
}

static inline bool row_is_keyless(const rows *all, size_t index) {
  return all->marks && all->marks[index] == ISOBLOOM_NO_KEY;
}
