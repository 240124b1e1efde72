#include "lists/faults.h"

#include "base/signatures.h"
#include "keys/key.h"
#include "lists/scan.h"
#include "lists/signs.h"

void ibf_start_bad_line(uint64_t number, isobloom_reason reason, isobloom_error *error) {
  ibf_error_set(error, "line %llu: ", (ibf_llu)number);
  ibf_error_locate(error, number);
  ibf_error_explain(error, reason);
}

isobloom_status ibf_check_start(const isobloom_lines *lines, ibf_span text, isobloom_error *error) {
  size_t size = ibf_span_size(text);
  if (lines->finished > 0 || lines->raw || ibf_starts_with_bom(text.start, size)) {
    return ISOBLOOM_OK;
  }
  const ibf_signature *found = ibf_find_signature(text.start, size);
  if (found && found->refusal) {
    return ibf_bad_line(lines, error, ISOBLOOM_REASON_OTHER_CONTENT, "this is %s", found->refusal);
  }
  return found ? ibf_bad_line(lines, error, ISOBLOOM_REASON_NOT_UTF8,
                              "this is %s text, not UTF-8: decode it first, or save it as UTF-8",
                              found->encoding)
               : ISOBLOOM_OK;
}

isobloom_status ibf_check_text(isobloom_lines *lines, ibf_span text, isobloom_error *error) {
  while ((text.start = ibf_find_special(text.start, text.end)) < text.end) {
    int32_t point = ibf_utf8_next(&text.start, text.end);
    lines->met_non_ascii |= point >= 0x80;
    if (point == IBF_NOT_UTF8) {
      return ibf_bad_line(lines, error, ISOBLOOM_REASON_NOT_UTF8,
                          "invalid UTF-8: the list is in another encoding, or binary");
    }
    if (point == 0) {
      return ibf_bad_line(lines, error, ISOBLOOM_REASON_NUL_BYTE,
                          "a NUL byte: the list is binary, or in another encoding than UTF-8");
    }
  }
  return ISOBLOOM_OK;
}

void ibf_append_delimiter(int32_t delimiter, isobloom_error *error) {
  const char character[] = {(char)delimiter, '\0'};
  if (delimiter == '\t' || delimiter == IBF_BLANKS) {
    ibf_error_append(error, "`delimiter` %s", delimiter == '\t' ? "tab" : "space");
  } else if (delimiter == ';' || delimiter == '|') {
    ibf_error_append(error, "`delimiter` \"%s\"", character); /* as a shell needs it */
  } else {
    ibf_error_append(error, "`delimiter` %s", character);
  }
}

/* Names the first cell that the key type takes, if any of these delimiters gives one. */
static void advise_on_cells(unsigned key_type, ibf_span line, isobloom_error *error) {
  for (const char *next = IBF_USUAL_DELIMITERS ": "; *next; next++) {
    ibf_cells cells = {.rest = line, .delimiter = *next == ' ' ? IBF_BLANKS : *next};
    ibf_cell cell;
    for (unsigned field = 1; ibf_next_cell(&cells, &cell); field++) {
      isobloom_key key = isobloom_text((const char *)cell.text.start, ibf_span_size(cell.text));
      if (key.size > 0 && ibf_key_read(key_type, &key, NULL) == ISOBLOOM_OK) {
        ibf_error_append(error, ". If this is a table, give `field` %u ", field);
        ibf_append_delimiter(cells.delimiter, error);
        return;
      }
    }
  }
  if (ibf_holds_usual_delimiter(line)) {
    ibf_error_append(error, ". If this is a table's header, give `column`");
  }
}

isobloom_status ibf_refuse_key(const isobloom_lines *lines, ibf_span text,
                               const isobloom_error *cause, isobloom_error *error) {
  ibf_start_bad_line(lines->finished + 1, ISOBLOOM_REASON_BAD_KEY, error);
  ibf_error_append_cause(error, cause);
  ibf_error_explain(error, ISOBLOOM_REASON_BAD_KEY);
  if (!lines->is_table && !lines->raw) {
    advise_on_cells(lines->key_type, text, error);
  }
  return ISOBLOOM_BAD_LINE;
}
