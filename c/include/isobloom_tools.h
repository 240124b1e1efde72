/* Helpers for a command-line tool or a form built on isobloom: wording errors, recognising files
 * and parsing what people type. The isobloom command uses them. */
#ifndef ISOBLOOM_TOOLS_H
#define ISOBLOOM_TOOLS_H

#include "isobloom.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Errors */

/* The option at fault, by its name in JavaScript, or NULL. */
ISOBLOOM_API const char *isobloom_error_option(const isobloom_error *error);

/* Receives one part of a message. `option` is NULL unless the part is that option's name. */
typedef void isobloom_message_part(void *context, const char *text, size_t size,
                                   const char *option);
/* Gives the message in parts, so that a program can call the options by its own names. */
ISOBLOOM_API void isobloom_error_parts(const isobloom_error *error, isobloom_message_part *receive,
                                       void *context);

/* Sizes and formats */

/* The error rate to expect of a planned shape once it holds so many distinct keys. It is NaN for an
 * unknown kind or a negative count. */
ISOBLOOM_API double isobloom_expected_error_rate(const isobloom_shape *shape, double keys);
/* Sets the kind, scheme and sizing that a format's own system uses, where `options` has none. An
 * unknown name is ISOBLOOM_OUT_OF_RANGE. */
ISOBLOOM_CHECKED isobloom_status isobloom_suit_format(isobloom_options *options, const char *format,
                                                      isobloom_error *error);
/* Whether some of the format's own readers would refuse the dump. If so, `warning` says why.
 * It is false where there can be no dump, as for an unknown format: isobloom_dump tells of that. */
ISOBLOOM_API bool isobloom_dump_warning(const isobloom_filter *filter, const char *format,
                                        isobloom_error *warning);

/* Lists */

/* Whether the reader is holding lines back, which isobloom_lines_flush would release. */
ISOBLOOM_API bool isobloom_lines_are_waiting(const isobloom_lines *lines);
/* How many lines were read to their end, skipped ones included. */
ISOBLOOM_API uint64_t isobloom_lines_finished(const isobloom_lines *lines);
/* How many keys of a plain list lost white space at an end. */
ISOBLOOM_API uint64_t isobloom_lines_trimmed(const isobloom_lines *lines);
/* Whether a list could hold this text: it is UTF-8, with no NUL. */
ISOBLOOM_API bool isobloom_is_text(const char *text, size_t size);

/* Files and numbers */

#define ISOBLOOM_IDENTIFY_BYTES 512

/* The strings are static, and NULL where they do not apply. */
typedef struct isobloom_identity {
  /* "filter", "gzip", "zstd", "xz", "bzip2", "zip", "xls", "parquet" (a whole file), "html" or
   * "json" */
  const char *content;
  const char *format;   /* of a filter; with no `content`, only a guess */
  const char *encoding; /* by its byte order mark, such as "UTF-16LE" */
  const char *refusal;  /* why it is no list, and what to do: it completes "this is " */
  bool hex;             /* it starts as hex does */
  bool undecided;       /* it ends inside what may be a mark or an archive's signature */
} isobloom_identity;

/* Tells what an input is from up to ISOBLOOM_IDENTIFY_BYTES of its start. `length` is the whole
 * input's, or ISOBLOOM_UNKNOWN. */
ISOBLOOM_API isobloom_identity isobloom_identify(const void *start, size_t size, uint64_t length);

/* Reads a count as people write it: 50000, 50,000, 5e4, 50k or 50 thousand. It gives false for
 * other text, and for text that could be read in two ways. */
ISOBLOOM_API bool isobloom_parse_count(const char *text, uint64_t *count);
/* Reads a rate, such as 0.001, 1e-3, 0.1% or 0,1%. It gives false for other text. */
ISOBLOOM_API bool isobloom_parse_rate(const char *text, double *rate);
/* Reads a duration, such as 90s, 15m, 24h or 7d, as ms. It gives false for other text. */
ISOBLOOM_API bool isobloom_parse_duration(const char *text, uint64_t *duration);

#ifndef ISOBLOOM_NO_POSIX
/* The number that /dev/stdout, /dev/fd/3 or the like stands for, and -1 for any other path.
 * isobloom_dump_path appends to such a file. */
ISOBLOOM_API int isobloom_descriptor_in_path(const char *path);
#endif

#ifdef __cplusplus
}
#endif

#endif
