/* What a table's rules need to know of one row. */
#pragma once

#include "keys/fold.h"
#include "lists/lines.h"
#include "lists/signs.h"

static inline ibf_cells ibf_cells_of(const isobloom_lines *lines, ibf_span text,
                                     int32_t delimiter) {
  bool is_of_hosts =
      delimiter == IBF_BLANKS && lines->comment_size > 0 && ibf_starts_with_address(text);
  return (ibf_cells){.rest = text,
                     .delimiter = delimiter,
                     .remark = ibf_lines_comment(lines),
                     .remark_needs_no_blank = is_of_hosts};
}

/* Whether its key may be several cells of a row with another delimiter. */
static inline bool ibf_key_runs_on(const ibf_row *row) {
  return row->key.quoting == IBF_UNQUOTED && ibf_holds_usual_delimiter(row->key.text);
}

/* One column shows no delimiter, so a row with another is no wider than the rest. */
static inline bool ibf_may_hide_cells(const ibf_table *table, ibf_span row) {
  return table->header.width == 1 && !table->delimiter_given && ibf_holds_usual_delimiter(row);
}

ibf_row ibf_row_read(const isobloom_lines *lines, ibf_span text, int32_t delimiter);

/* The row as a header: by whichever delimiter gives the column's name, then sound quotes, then the
 * most cells. */
ibf_row ibf_row_as_header(const isobloom_lines *lines, ibf_span text);

isobloom_status ibf_check_quotes(const isobloom_lines *lines, const ibf_row *row,
                                 isobloom_error *error);

/* A quick hash of a name, the same in any case. It is below IBF_NAME_MARKS. */
static inline uint32_t ibf_name_mark(ibf_span name) {
  size_t size = ibf_span_size(name);
  if (size == 0) {
    return 0;
  }
  uint32_t last = IBF_MIN(name.end[-1] | 0x20U, 0x80);
  uint32_t first = *name.start < 0x80
                       ? *name.start | 0x20U
                       : (uint32_t)ibf_fold_point(ibf_utf8_next(&name.start, name.end));
  return (first * 961 + last * 31 + (uint32_t)size) % IBF_NAME_MARKS;
}

/* A test quick enough for every row: its key resembles one of the header's names. */
static inline bool ibf_may_be_header(const ibf_table *table, ibf_span key) {
  uint32_t mark = ibf_name_mark(key);
  return table->name_marks[mark / 64] >> mark % 64 & 1;
}
