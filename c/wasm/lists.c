/* The exports on lists. */
#include "lists/lists.h"
#include "wasm/export.h"
#include "wasm/scratch.h"

SHARE(LINES_BYTES, sizeof(isobloom_lines));
SHARE_FIELD(LIST_FIELDS, keyType, isobloom_list_options, key_type);
SHARE_FIELD(LIST_FIELDS, column, isobloom_list_options, column);
SHARE_FIELD(LIST_FIELDS, delimiter, isobloom_list_options, delimiter);
SHARE_FIELD(LIST_FIELDS, comment, isobloom_list_options, comment);
SHARE_FIELD(LIST_FIELDS, field, isobloom_list_options, field);
SHARE_FIELD(LIST_FIELDS, onward, isobloom_list_options, onward);
SHARE_FIELD(LIST_FIELDS, skip, isobloom_list_options, skip);
SHARE_FIELD(LIST_FIELDS, quotes, isobloom_list_options, quotes);
SHARE_FIELD(LIST_FIELDS, asWritten, isobloom_list_options, as_written);
SHARE_FIELD(LIST_FIELDS, keepsKeyless, isobloom_list_options, keeps_keyless);
SHARE_FIELD(LIST_FIELDS, raw, isobloom_list_options, raw);
_Static_assert(IBF_MAX_OPTION_BYTES + 4 < IBF_STRING_BYTES, "an option that was cut is refused");

void EXPORT(defaultListOptions)(isobloom_list_options *options) {
  *options = (isobloom_list_options)ISOBLOOM_LIST_OPTIONS_INIT;
}

/* The key type is the filter's, or with no `header` that of the options. */
int EXPORT(startLines)(isobloom_lines *lines, const ibf_header *header,
                       const isobloom_list_options *options) {
  return outcome(
      ibf_list_start(lines, header ? header->key_type : IBF_TEXT_KEYS, options, FAILURE));
}

size_t EXPORT(linesSpace)(const isobloom_lines *lines, size_t chunk_size) {
  return ibf_list_space(lines, chunk_size);
}

void EXPORT(feedLines)(isobloom_lines *lines, const uint8_t *chunk, size_t size, bool is_last) {
  isobloom_lines_feed(lines, chunk, size, is_last);
}

/* Digests the next batch into the scratch space, and returns its size. */
int EXPORT(digestLines)(isobloom_lines *lines, const ibf_header *header, uint8_t *room) {
  size_t count;
  if (outcome(ibf_list_next(lines, FAILURE)) ||
      outcome(ibf_digest_keys(header, lines->keys, lines->count, room, SCRATCH->digests, &count,
                              FAILURE))) {
    return FAILED;
  }
  return (int)count;
}

bool EXPORT(linesAreWaiting)(const isobloom_lines *lines) {
  return isobloom_lines_are_waiting(lines);
}

void EXPORT(flushLines)(isobloom_lines *lines) {
  isobloom_lines_flush(lines);
}

/* After a failure: whether it was a refusal by list rules 1 to 3. If so, reading can go on with the
 * lines as written. */
bool EXPORT(readAsWritten)(isobloom_lines *lines) {
  lines->as_written = FAILURE->reason >= ISOBLOOM_REASON_LIKE_TABLE;
  return lines->as_written;
}

double EXPORT(lineNumber)(const isobloom_lines *lines, size_t index) {
  return (double)ibf_list_number(lines, index);
}

double EXPORT(finishedLines)(const isobloom_lines *lines) {
  return (double)isobloom_lines_finished(lines);
}
