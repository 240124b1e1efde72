/* The public calls on lists. */
#include "lists/lines.h"

#include <stdlib.h>

#include "base/error.h"
#include "keys/key.h"
#include "keys/raw.h"
#include "lists/advice.h"
#include "lists/validate.h"

isobloom_status isobloom_lines_open(const isobloom_list_options *options, isobloom_lines **lines,
                                    isobloom_error *error) {
  *lines = NULL;
  const isobloom_list_options defaults = ISOBLOOM_LIST_OPTIONS_INIT;
  options = options ? options : &defaults;
  /* The pages of the space cost nothing until a long line touches them. */
  size_t size = sizeof **lines + ibf_lines_most_space(ibf_asks_for_table(options));
  isobloom_lines *reader = malloc(size);
  if (!reader) {
    return ibf_out_of_memory(size, error);
  }
  isobloom_status status = ibf_lines_start(reader, IBF_UNKNOWN_KEYS, options, error);
  if (status != ISOBLOOM_OK) {
    free(reader);
    return status;
  }
  *lines = reader;
  return ISOBLOOM_OK;
}

isobloom_status isobloom_lines_create(const char *key_type, bool raw, isobloom_lines **lines,
                                      isobloom_error *error) {
  isobloom_list_options options = ISOBLOOM_LIST_OPTIONS_INIT;
  options.key_type = key_type;
  options.raw = raw;
  return isobloom_lines_open(&options, lines, error);
}

void isobloom_lines_feed(isobloom_lines *lines, const void *chunk, size_t size, bool is_last) {
  ibf_lines_feed(lines, chunk, size, is_last);
}

static isobloom_status next_batch(isobloom_lines *lines, bool keeps_keyless, isobloom_batch *batch,
                                  isobloom_error *error) {
  isobloom_status status = ibf_lines_next_in_full(lines, keeps_keyless, error);
  *batch = (isobloom_batch){lines->count, lines->keys, lines->lines};
  return status;
}

isobloom_status isobloom_lines_next(isobloom_lines *lines, isobloom_batch *batch,
                                    isobloom_error *error) {
  return next_batch(lines, false, batch, error);
}

isobloom_status isobloom_lines_next_rows(isobloom_lines *lines, isobloom_batch *batch,
                                         const uint8_t **is_keyless, isobloom_error *error) {
  *is_keyless = lines->is_keyless;
  return next_batch(lines, true, batch, error);
}

isobloom_line isobloom_lines_header(const isobloom_lines *lines) {
  return ibf_lines_header(lines);
}

uint64_t isobloom_lines_finished(const isobloom_lines *lines) {
  return ibf_lines_ended(lines);
}

uint64_t isobloom_lines_trimmed(const isobloom_lines *lines) {
  return lines->trimmed;
}

bool isobloom_raw_warning(const isobloom_filter *filter, isobloom_error *warning) {
  return ibf_raw_warning(&filter->header, warning);
}

bool isobloom_lines_warning(const isobloom_lines *lines, isobloom_error *warning) {
  return ibf_lines_warning(lines, warning);
}

void isobloom_lines_free(isobloom_lines *lines) {
  free(lines);
}

bool isobloom_is_text(const char *text, size_t size) {
  return ibf_is_text((const uint8_t *)text, size);
}
