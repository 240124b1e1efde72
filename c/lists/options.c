/* Reading a list's options. */
#include "base/error.h"
#include "base/names.h"
#include "keys/key.h"
#include "lists/lines.h"
#include "lists/validate.h"

static ibf_span span_of_string(const char *text) {
  return ibf_span_of(text, strlen(text));
}

static bool is_one_line(ibf_span text) {
  return !ibf_span_holds(text, '\n') && !ibf_span_holds(text, '\r');
}

static bool can_keep(ibf_span text) {
  size_t size = ibf_span_size(text);
  return size > 0 && size <= IBF_MAX_OPTION_BYTES && ibf_is_text(text.start, size);
}

static isobloom_status check_together(const isobloom_list_options *options, isobloom_error *error) {
  bool is_table = ibf_asks_for_table(options);
  if (options->column && options->field > 0) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE,
                    "give `column` for a table with a header or `field` for one without, not both");
  }
  if (options->delimiter && !is_table) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE, "`delimiter` needs `column` or `field`");
  }
  if (options->raw && is_table) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE,
                    "`raw` takes whole lines, so it does not go with `column` or `field`");
  }
  if (options->field > ISOBLOOM_MAX_KEY_BYTES) {
    return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE, "`field` must be from 1 to 2^24, not %llu",
                    (ibf_llu)options->field);
  }
  return ISOBLOOM_OK;
}

static isobloom_status read_delimiter(const char *given, int32_t *delimiter,
                                      isobloom_error *error) {
  if (strcmp(given, "tab") == 0 || strcmp(given, "space") == 0) {
    *delimiter = *given == 't' ? '\t' : IBF_BLANKS;
    return ISOBLOOM_OK;
  }
  ibf_span text = span_of_string(given);
  const uint8_t *next = text.start;
  *delimiter = *given ? ibf_utf8_next(&next, text.end) : IBF_NOT_UTF8;
  if (*delimiter == IBF_NOT_UTF8 || next < text.end || *given == '"' || !is_one_line(text)) {
    return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE,
                    "`delimiter` must be \"tab\", \"space\", or one character that is no quote or "
                    "line end, not \"%.*s\"",
                    IBF_EXCERPT(text));
  }
  return ISOBLOOM_OK;
}

isobloom_status ibf_lines_start(isobloom_lines *lines, uint8_t key_type,
                                const isobloom_list_options *options, isobloom_error *error) {
  IBF_TRY(ibf_find_name(ibf_key_type_name, "keyType", options->key_type, &key_type, error));
  IBF_TRY(check_together(options, error));
  ibf_lines_init(lines, key_type, options->raw);
  ibf_table *table = &lines->table;
  lines->is_table = ibf_asks_for_table(options);
  table->field = options->field > 0 ? (uint32_t)options->field - 1 : 0;
  table->delimiter = ',';
  table->delimiter_given = options->delimiter;
  if (options->delimiter) {
    IBF_TRY(read_delimiter(options->delimiter, &table->delimiter, error));
  }
  if (options->column) {
    ibf_table_seek_name(table);
    ibf_span name = ibf_without_padding(span_of_string(options->column));
    if (!can_keep(name)) {
      return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE,
                      "`column` must be a name of 1 to %u bytes of UTF-8", IBF_MAX_OPTION_BYTES);
    }
    lines->name_size = ibf_span_size(name);
    memcpy(lines->space, name.start, lines->name_size);
  }
  if (options->comment) {
    ibf_span comment = span_of_string(options->comment);
    if (!can_keep(comment) || !is_one_line(comment) || ibf_is_blank(*comment.start)) {
      return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE,
                      "`comment` must be the mark that starts a line, such as \"#\", not \"%.*s\"",
                      IBF_EXCERPT(comment));
    }
    lines->comment_size = ibf_span_size(comment);
    memcpy(lines->space + lines->name_size, comment.start, lines->comment_size);
  }
  return ISOBLOOM_OK;
}
