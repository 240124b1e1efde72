/* Reading a list's options. */
#include "lists/lists.h"

static ibf_span span_of_string(const char *text) {
  return ibf_span_of(text, strlen(text));
}

static bool is_one_line(ibf_span text) {
  return !ibf_span_holds(text, '\n') && !ibf_span_holds(text, '\r');
}

static bool keep(ibf_span text, ibf_string *kept) {
  kept->size = ibf_span_size(text);
  if (kept->size == 0 || kept->size > IBF_MAX_OPTION_BYTES) {
    return false;
  }
  memcpy(kept->bytes, text.start, kept->size);
  return isobloom_is_text((const char *)text.start, kept->size);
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
  if (options->onward && options->field == 0) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE, "onward needs `field`");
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

isobloom_status ibf_list_start(isobloom_lines *lines, uint8_t key_type,
                               const isobloom_list_options *options, isobloom_error *error) {
  IBF_TRY(ibf_require_key_type(key_type, error));
  IBF_TRY(ibf_find_name(ibf_key_type_name, "keyType", options->key_type, &key_type, error));
  IBF_TRY(check_together(options, error));
  memset(lines, 0, offsetof(isobloom_lines, marks));
  isobloom_lines_feed(lines, NULL, 0, false);
  lines->key_type = key_type;
  lines->raw = options->raw;
  lines->as_written = options->as_written || options->raw;
  lines->keeps_keyless = options->keeps_keyless;
  lines->is_table = ibf_asks_for_table(options);
  lines->is_sampling = !lines->is_table && !lines->as_written;
  ibf_table *table = &lines->table;
  table->skip = options->skip;
  table->quotes = options->quotes;
  table->onward = options->onward;
  table->has_name = options->column;
  table->field = options->field > 0 ? (uint32_t)options->field - 1 : 0;
  table->delimiter = options->column ? IBF_ANY_USUAL : ',';
  table->delimiter_given = options->delimiter;
  if (options->delimiter) {
    IBF_TRY(read_delimiter(options->delimiter, &table->delimiter, error));
  }
  if (options->column && !keep(ibf_trim(span_of_string(options->column)), &table->name)) {
    return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE,
                    "`column` must be a name of 1 to %u bytes of UTF-8", IBF_MAX_OPTION_BYTES);
  }
  if (options->comment) {
    ibf_span comment = span_of_string(options->comment);
    if (!keep(comment, &table->comment) || !is_one_line(comment) || ibf_is_blank(*comment.start)) {
      return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE,
                      "`comment` must be the mark that starts a line, such as \"#\", not \"%.*s\"",
                      IBF_EXCERPT(comment));
    }
  }
  return ISOBLOOM_OK;
}
