/* A list reader on the heap. Its other public calls are in lists/reader.c. */
#include <stdlib.h>

#include "lists/lists.h"

isobloom_status isobloom_lines_open(const isobloom_list_options *options, isobloom_lines **lines,
                                    isobloom_error *error) {
  const isobloom_list_options defaults = ISOBLOOM_LIST_OPTIONS_INIT;
  options = options ? options : &defaults;
  /* Space enough for any chunk. Its pages cost nothing until a long line touches them. */
  size_t rows = ibf_asks_for_table(options) ? 3 : 1;
  size_t size = sizeof **lines + IBF_MAX_HELD_BYTES + rows * ((size_t)ISOBLOOM_MAX_KEY_BYTES + 1);
  *lines = malloc(size);
  isobloom_status status = *lines ? ibf_list_start(*lines, IBF_TEXT_KEYS, options, error)
                                  : ibf_out_of_memory(size, error);
  if (status != ISOBLOOM_OK) {
    free(*lines);
    *lines = NULL;
  }
  return status;
}

uint64_t isobloom_lines_trimmed(const isobloom_lines *lines) {
  return lines->trimmed;
}

void isobloom_lines_free(isobloom_lines *lines) {
  free(lines);
}
