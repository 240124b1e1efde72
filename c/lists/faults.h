/* The errors of a list. Each is about the line that the reader is at. */
#pragma once

#include "base/error.h"
#include "lists/lines.h"

/* Evaluates to ISOBLOOM_BAD_LINE. The message may be appended to. */
#define ibf_bad_line(lines, error, reason, ...)                                                    \
  (ibf_start_bad_line((lines)->finished + 1, reason, error), ibf_error_append(error, __VA_ARGS__), \
   ISOBLOOM_BAD_LINE)

void ibf_start_bad_line(uint64_t number, isobloom_reason reason, isobloom_error *error);

/* Fails if these are the input's first bytes, and show an archive or another encoding. */
isobloom_status ibf_check_start(const isobloom_lines *lines, ibf_span text, isobloom_error *error);

/* Fails unless the row is UTF-8 with no NUL. */
isobloom_status ibf_check_text(isobloom_lines *lines, ibf_span text, isobloom_error *error);

/* Fails with the key type's complaint about `text`, and with advice if that looks like a row. */
isobloom_status ibf_refuse_key(const isobloom_lines *lines, ibf_span text,
                               const isobloom_error *cause, isobloom_error *error);

/* Appends the option that sets one of the usual delimiters, or a colon, or IBF_BLANKS. */
void ibf_append_delimiter(int32_t delimiter, isobloom_error *error);

#define ibf_bad_row(lines, error, ...)                                                             \
  ibf_bad_line(lines, error, ISOBLOOM_REASON_BAD_ROW, __VA_ARGS__)
