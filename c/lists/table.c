#include "lists/table.h"

#include "lists/faults.h"
#include "lists/row.h"
#include "lists/signs.h"

/* Past this, a misspelt name would only keep its user waiting. */
enum { MAX_TITLE_LINES = 10000 };

#define bad_row(lines, error, ...) ibf_bad_line(lines, error, ISOBLOOM_REASON_BAD_ROW, __VA_ARGS__)

bool ibf_table_row_goes_on(const isobloom_lines *lines, ibf_span line, bool in_quotes) {
  if (!ibf_span_holds(line, '"')) {
    return in_quotes;
  }
  ibf_cells cells = ibf_cells_of(lines, line, lines->table.delimiter);
  cells.in_quotes = in_quotes;
  ibf_cell cell = {.quoting = IBF_UNQUOTED};
  while (ibf_next_cell(&cells, &cell) && cell.quoting != IBF_QUOTE_STRAY) {
  }
  return cell.quoting == IBF_QUOTE_OPEN;
}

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

static isobloom_status check_quotes(const isobloom_lines *lines, const ibf_row *row,
                                    isobloom_error *error) {
  if (row->fault == IBF_QUOTE_OPEN) {
    return bad_row(lines, error, "a quote never closes");
  }
  if (row->fault == IBF_QUOTE_STRAY) {
    return bad_row(
        lines, error,
        "text follows a closing quote. Either a quote is missing, or one inside a quoted "
        "cell is not doubled");
  }
  return ISOBLOOM_OK;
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
    table->header_print = ibf_row_print(ibf_table_names(lines));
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
    if (ibf_span_holds(cell.text, '@') ||
        (cell.text.start < cell.text.end && *cell.text.start >= '0' && *cell.text.start <= '9')) {
      return true;
    }
  }
  return false;
}

static isobloom_status seek_header(isobloom_lines *lines, ibf_span text, isobloom_error *error) {
  const ibf_table *table = &lines->table;
  ibf_row row = ibf_row_as_header(lines, text);
  if (row.named > 1) {
    return refuse_name(lines, lines->finished + 1, "is more than once among the names",
                       ibf_cells_of(lines, text, row.delimiter), error);
  }
  if (row.named == 1 || row.fault == IBF_QUOTE_OPEN) {
    IBF_TRY(check_quotes(lines, &row, error));
  }
  if (row.named == 0 && lines->finished >= MAX_TITLE_LINES) {
    return ibf_table_end(lines, error);
  }
  /* A few narrow rows may be titles. */
  if (row.named == 1 && table->header.filled >= row.filled &&
      (row.filled > 2 || lines->finished >= IBF_WATCHED_ROWS)) {
    ibf_lines_doubt(lines, IBF_DOUBT_LATE_HEADER);
  }
  /* A header may leave one column unnamed, as that of the rows' numbers often is. */
  if (row.named == 1 || (row.filled > IBF_MIN(table->header.filled + 1, table->header.reach) &&
                         !is_wide_data(lines, text, &row))) {
    keep_as_header(lines, text, &row);
  }
  return ISOBLOOM_OK;
}

/* Whether a row holds the column's name and is no row of the table so far. That tells it from one
 * whose data happens to be the name. */
static bool is_rival_header(const isobloom_lines *lines, ibf_span text, const ibf_row *row) {
  const ibf_row *header = &lines->table.header;
  if (row->named > 0) {
    return row->reach > header->reach;
  }
  bool fits = row->width == header->width && row->fault == IBF_UNQUOTED && header->filled > 1;
  return !fits && ibf_row_as_header(lines, text).named > 0;
}

static isobloom_status take_rival_header(isobloom_lines *lines, ibf_span text,
                                         isobloom_error *error) {
  const ibf_table *table = &lines->table;
  if (table->rows == 0 && table->header.filled == 1) {
    return seek_header(lines, text, error);
  }
  return ibf_bad_line(lines, error, ISOBLOOM_REASON_NO_COLUMN,
                      "both this row and line %llu hold the name \"%.*s\". If this is the header, "
                      "remove the rows above it, or read them apart",
                      (ibf_llu)table->header_line, IBF_EXCERPT(ibf_lines_name(lines)));
}

static bool take_separator_line(isobloom_lines *lines, ibf_span text) {
  ibf_table *table = &lines->table;
  uint8_t stated = ibf_stated_delimiter(text);
  if (stated == 0) {
    return false;
  }
  /* Among the usual delimiters the header decides, as it does with no such line. */
  if (!table->delimiter_given && table->rows == 0 && !table->has_header &&
      !(table->has_name && ibf_is_usual_delimiter(stated))) {
    table->delimiter = stated;
    table->delimiter_given = true;
  }
  return table->rows == 0 ? !table->has_header : table->width > 1;
}

/* With no header to go by, the comma is only assumed. */
static isobloom_status check_comma(const isobloom_lines *lines, ibf_span text,
                                   isobloom_error *error) {
  ibf_row row = ibf_row_as_header(lines, text);
  ibf_row by_comma = ibf_row_read(lines, text, ',');
  bool commas_do = by_comma.width > IBF_MAX(lines->table.field, 1) &&
                   by_comma.fault == IBF_UNQUOTED && row.delimiter != '\t';
  if (row.fault != IBF_UNQUOTED || row.delimiter == ',' || commas_do) {
    return ISOBLOOM_OK;
  }
  isobloom_status status =
      bad_row(lines, error, "`field` assumes commas, but this row seems to need ");
  ibf_append_delimiter(row.delimiter, error);
  return status;
}

/* A delimiter that should have been quoted moves the cells after it, so that the wrong one would be
 * the key. A header shows that for certain, and rows that all end in empty cells are told apart. */
static isobloom_status check_width(isobloom_lines *lines, const ibf_row *row,
                                   isobloom_error *error) {
  const ibf_table *table = &lines->table;
  if (row->width <= table->field) {
    return bad_row(lines, error, "the keys are in cell %u, but this row has only %u",
                   table->field + 1, row->width);
  }
  if (!table->has_name) {
    /* The first cell cannot move, but it runs on in a row with another delimiter. */
    if (table->rows > 0 && row->width != table->width &&
        (table->field > 0 ||
         (row->key.quoting == IBF_UNQUOTED && ibf_holds_usual_delimiter(row->key.text)))) {
      ibf_lines_doubt(lines, IBF_DOUBT_UNEVEN_ROW);
    }
    return ISOBLOOM_OK;
  }
  uint32_t named = table->header.width;
  bool ends_alike = table->rows == 0 || row->width == table->width ||
                    (row->width <= named && table->width <= named);
  if (row->reach <= named && (ends_alike || row->reach == 1 || named == 1)) {
    return ISOBLOOM_OK;
  }
  bool this_is_wide = row->reach > named || row->width > table->width;
  ibf_start_bad_line(this_is_wide ? lines->finished + 1 : table->first_line,
                     ISOBLOOM_REASON_BAD_ROW, error);
  ibf_error_append(error,
                   "this row has %u cells and the header %u, so its key may have moved. Quote any "
                   "cell that holds the delimiter, or give ",
                   this_is_wide ? row->width : table->width, named);
  if (named == 1) {
    ibf_error_append(error, "another `delimiter`");
  } else {
    ibf_error_append(error, "`field` to take that cell as it is");
  }
  return ISOBLOOM_BAD_LINE;
}

/* Whether a row that holds the column's name may head other columns than the header does. As data,
 * as in "jo@example.com,email", it has a key that could hardly name a column. */
static bool may_be_other_header(const ibf_table *table, const ibf_row *row) {
  if (row->width != table->header.width && row->width != table->width) {
    return true;
  }
  return table->rows < IBF_WATCHED_ROWS && row->named_at != table->field &&
         ibf_is_like_a_name(row->key.text);
}

/* Exports that were joined repeat their header, and may differ in the order of their columns. */
static bool take_repeated_header(isobloom_lines *lines, ibf_span text, const ibf_row *row) {
  ibf_table *table = &lines->table;
  if (row->named == 0) {
    return false;
  }
  if (!ibf_may_be_header(table, row->key.text) ||
      ibf_row_print(ibf_cells_of(lines, text, table->delimiter)) != table->header_print) {
    if (may_be_other_header(table, row)) {
      ibf_lines_doubt(lines, IBF_DOUBT_NAME_AGAIN);
    }
    return false;
  }
  /* Alone in its row it may well be a key, as "password" is in a column of that name. */
  if (row->filled == 1 && lines->key_type <= IBF_TEXT_KEYS) {
    ibf_lines_doubt(lines, IBF_DOUBT_NAME_AGAIN);
    return false;
  }
  table->field = row->named_at;
  return true;
}

isobloom_status ibf_table_read(isobloom_lines *lines, ibf_span text, bool *is_data, ibf_cell *key,
                               isobloom_error *error) {
  const ibf_table *table = &lines->table;
  *is_data = false;
  if (take_separator_line(lines, text)) {
    return ISOBLOOM_OK;
  }
  if (table->has_name && !table->has_header) {
    return seek_header(lines, text, error);
  }
  ibf_row row = ibf_row_read(lines, text, table->delimiter);
  if (row.filled == 0) {
    return ISOBLOOM_OK;
  }
  /* These are the rows that ibf_take_clean never takes, wherever the chunks are cut. */
  bool is_watched = table->rows < IBF_WATCHED_ROWS || row.width != ibf_table_usual_width(table) ||
                    ibf_may_hide_cells(table, text);
  if (table->has_name && is_watched && is_rival_header(lines, text, &row)) {
    return take_rival_header(lines, text, error);
  }
  if (take_repeated_header(lines, text, &row)) {
    return ISOBLOOM_OK;
  }
  if (!table->has_name && !table->delimiter_given && table->rows == 0) {
    IBF_TRY(check_comma(lines, text, error));
  }
  IBF_TRY(check_quotes(lines, &row, error));
  IBF_TRY(check_width(lines, &row, error));
  if (table->rows == 0) {
    lines->table.width = row.width;
    lines->table.first_line = lines->finished + 1;
  }
  /* If all rows have as many names, none will show as uneven. */
  if (is_watched && !table->has_name && table->field == 1 &&
      ibf_names_several_hosts(ibf_cells_of(lines, text, table->delimiter))) {
    ibf_lines_doubt(lines, IBF_DOUBT_SEVERAL_HOSTS);
  }
  if (row.key.quoting == IBF_UNQUOTED && row.key.text.start < row.key.text.end &&
      row.key.text.end[-1] == '"') {
    ibf_lines_doubt(lines, IBF_DOUBT_ODD_QUOTE);
  }
  *is_data = true;
  *key = row.key;
  return ISOBLOOM_OK;
}
