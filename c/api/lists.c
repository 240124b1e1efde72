/* The public calls on lists. */
#include <stdlib.h>

#include "lists/lists.h"

isobloom_status isobloom_lines_open(const isobloom_list_options *options, isobloom_lines **lines,
                                    isobloom_error *error) {
  *lines = NULL;
  const isobloom_list_options defaults = ISOBLOOM_LIST_OPTIONS_INIT;
  options = options ? options : &defaults;
  /* The pages of the space cost nothing until a long line touches them. */
  size_t size = sizeof **lines + ibf_list_max_space(ibf_asks_for_table(options));
  isobloom_lines *reader = malloc(size);
  if (!reader) {
    return ibf_out_of_memory(size, error);
  }
  isobloom_status status = ibf_list_start(reader, IBF_TEXT_KEYS, options, error);
  if (status != ISOBLOOM_OK) {
    free(reader);
    return status;
  }
  *lines = reader;
  return ISOBLOOM_OK;
}

void isobloom_lines_feed(isobloom_lines *lines, const void *chunk, size_t size, bool is_last) {
  ibf_list_feed(lines, chunk, size, is_last);
}

isobloom_status isobloom_lines_next(isobloom_lines *lines, isobloom_batch *batch,
                                    isobloom_error *error) {
  isobloom_status status = ibf_list_next(lines, error);
  ibf_list_describe(lines);
  *batch = (isobloom_batch){lines->count, lines->keys, lines->lines, lines->marks};
  return status;
}

bool isobloom_lines_are_waiting(const isobloom_lines *lines) {
  return ibf_list_are_waiting(lines);
}

void isobloom_lines_flush(isobloom_lines *lines) {
  ibf_list_flush(lines);
}

isobloom_line isobloom_lines_header(const isobloom_lines *lines) {
  return ibf_list_header(lines);
}

uint64_t isobloom_lines_finished(const isobloom_lines *lines) {
  return ibf_list_ended(lines);
}

uint64_t isobloom_lines_trimmed(const isobloom_lines *lines) {
  return lines->trimmed;
}

void isobloom_lines_free(isobloom_lines *lines) {
  free(lines);
}

bool isobloom_is_text(const char *text, size_t size) {
  return ibf_is_text((const uint8_t *)text, size);
}
