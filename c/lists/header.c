#include "lists/header.h"

#include "keys/key.h"
#include "lists/faults.h"
#include "lists/row.h"
#include "lists/signs.h"
#include "lists/skipped.h"

/* Past this, a misspelt name would only keep its user waiting. */
enum { MAX_TITLE_LINES = 10000 };

ibf_cells ibf_table_names(const isobloom_lines *lines) {
  ibf_cells cells =
      ibf_cells_of(lines, ibf_lines_header_text(lines), lines->table.header.delimiter);
  cells.ended = lines->header_size == 0;
  return cells;
}

static isobloom_status refuse_name(const isobloom_lines *lines, uint64_t number, const char *fault,
                                   ibf_cells names, isobloom_error *error) {
  /* What the message has left must hold the longest excerpt. */
  enum { ROOM_FOR_A_NAME = IBF_EXCERPT_BYTES + 16 };
  ibf_start_bad_line(number, ISOBLOOM_REASON_NO_COLUMN, error);
  ibf_error_append(error, "`column` \"%.*s\" %s", IBF_EXCERPT(ibf_lines_name(lines)), fault);
  const char *before = " ";
  for (ibf_cell cell; error && ibf_next_cell(&names, &cell); before = ", ") {
    if (strlen(error->message) + ROOM_FOR_A_NAME > sizeof error->message) {
      ibf_error_append(error, ", ...");
      break;
    }
    ibf_error_append(error, "%s\"%.*s\"", before, IBF_EXCERPT(cell.text));
  }
  return ISOBLOOM_BAD_LINE;
}

isobloom_status ibf_table_end(const isobloom_lines *lines, isobloom_error *error) {
  const ibf_table *table = &lines->table;
  if (!table->has_name || table->has_header) {
    return ISOBLOOM_OK;
  }
  if (lines->header_size == 0) {
    return refuse_name(lines, 1, "is not there: the table is empty", ibf_table_names(lines), error);
  }
  return refuse_name(lines, table->header_line, "is not among the names", ibf_table_names(lines),
                     error);
}

/* No row of data came before, so no batch points into `space`. */
static void keep_as_header(isobloom_lines *lines, ibf_span text, const ibf_row *row) {
  ibf_table *table = &lines->table;
  lines->header_size = 0;
  memmove(lines->space + ibf_lines_kept(lines), text.start, ibf_span_size(text));
  lines->header_size = ibf_span_size(text);
  table->header = *row;
  table->header_line = lines->finished + 1;
  if (row->named > 0) {
    table->has_header = true;
    table->delimiter = row->delimiter;
    table->field = row->named_at;
    table->header_print = ibf_cells_print(ibf_table_names(lines));
    ibf_cells names = ibf_table_names(lines);
    for (ibf_cell cell; ibf_next_cell(&names, &cell);) {
      uint32_t mark = ibf_name_mark(cell.text);
      table->name_marks[mark / 64] |= UINT64_C(1) << mark % 64;
    }
  }
}

/* A delimiter that should have been quoted makes a row of data a little wider than its header. */
static bool is_wide_data(const isobloom_lines *lines, ibf_span text, const ibf_row *row) {
  const ibf_row *header = &lines->table.header;
  bool is_near = row->delimiter == header->delimiter && row->filled < 2 * header->filled;
  ibf_cells cells = ibf_cells_of(lines, text, row->delimiter);
  for (ibf_cell cell; is_near && ibf_next_cell(&cells, &cell);) {
    if (ibf_is_like_data(cell.text)) {
      return true;
    }
  }
  return false;
}

isobloom_status ibf_seek_header(isobloom_lines *lines, ibf_span text, isobloom_error *error) {
  const ibf_table *table = &lines->table;
  ibf_row row = ibf_row_as_header(lines, text);
  if (row.named > 1) {
    return refuse_name(lines, lines->finished + 1, "is more than once among the names",
                       ibf_cells_of(lines, text, row.delimiter), error);
  }
  if (row.named == 1 || row.fault == IBF_QUOTE_OPEN) {
    IBF_TRY(ibf_check_quotes(lines, &row, error));
  }
  if (row.named == 0 && lines->finished >= MAX_TITLE_LINES) {
    return ibf_table_end(lines, error);
  }
  if (row.named == 0) {
    ibf_note_skipped_row(lines, text);
  } else if (ibf_may_have_skipped_data(lines, &row)) {
    ibf_lines_doubt(lines, IBF_DOUBT_LATE_HEADER);
  }
  /* A header may leave one column unnamed, as that of the rows' numbers often is. */
  if (row.named == 1 || (row.filled > IBF_MIN(table->header.filled + 1, table->header.reach) &&
                         !is_wide_data(lines, text, &row))) {
    keep_as_header(lines, text, &row);
  }
  return ISOBLOOM_OK;
}

bool ibf_is_rival_header(const isobloom_lines *lines, ibf_span text, const ibf_row *row) {
  const ibf_row *header = &lines->table.header;
  if (row->named > 0) {
    return row->reach > header->reach;
  }
  bool fits = row->width == header->width && row->fault == IBF_UNQUOTED && header->filled > 1 &&
              !ibf_key_runs_on(row);
  return !fits && ibf_row_as_header(lines, text).named > 0;
}

isobloom_status ibf_take_rival_header(isobloom_lines *lines, ibf_span text, isobloom_error *error) {
  const ibf_table *table = &lines->table;
  if (table->rows == 0 && table->header.filled == 1) {
    return ibf_seek_header(lines, text, error);
  }
  return ibf_bad_line(lines, error, ISOBLOOM_REASON_NO_COLUMN,
                      "both this row and line %llu hold the name \"%.*s\". If this is the header, "
                      "remove the rows above it, or read them apart",
                      (ibf_llu)table->header_line, IBF_EXCERPT(ibf_lines_name(lines)));
}

/* Whether a row that holds the column's name may head other columns than the header does. As data,
 * as in "jo@example.com,email", it has a key that could hardly name a column. */
static bool may_be_other_header(const ibf_table *table, const ibf_row *row) {
  if (row->width != table->header.width && row->width != table->width) {
    return true;
  }
  ibf_span key = row->key.text;
  return table->rows < IBF_WATCHED_ROWS && row->named_at != table->field && key.start < key.end &&
         !ibf_is_like_data(key) && !ibf_span_holds(key, '.');
}

bool ibf_take_repeated_header(isobloom_lines *lines, ibf_span text, const ibf_row *row) {
  ibf_table *table = &lines->table;
  if (row->named == 0) {
    return false;
  }
  /* Doubled quotes change a name's mark, but ibf_take_clean takes no key with a quote. */
  if (!(ibf_may_be_header(table, row->key.text) || ibf_span_holds(row->key.text, '"')) ||
      ibf_cells_print(ibf_cells_of(lines, text, table->delimiter)) != table->header_print) {
    if (may_be_other_header(table, row)) {
      ibf_lines_doubt(lines, IBF_DOUBT_NAME_AGAIN);
    }
    return false;
  }
  /* Alone in its row it may well be a key, as "password" is in a column of that name. */
  if (row->filled == 1 && !ibf_parses_text(lines->key_type)) {
    ibf_lines_doubt(lines, IBF_DOUBT_NAME_AGAIN);
    return false;
  }
  table->field = row->named_at;
  return true;
}
