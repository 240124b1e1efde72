#include "lists/table.h"

#include "lists/faults.h"
#include "lists/header.h"
#include "lists/row.h"
#include "lists/signs.h"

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
      ibf_bad_row(lines, error, "`field` assumes commas, but this row seems to need ");
  ibf_append_delimiter(row.delimiter, error);
  return status;
}

/* A delimiter that should have been quoted moves the cells after it, so that the wrong one would be
 * the key. A header shows that for certain, and rows that all end in empty cells are told apart. */
static isobloom_status check_width(isobloom_lines *lines, const ibf_row *row,
                                   isobloom_error *error) {
  const ibf_table *table = &lines->table;
  if (row->width <= table->field) {
    return ibf_bad_row(lines, error, "the keys are in cell %u, but this row has only %u",
                       table->field + 1, row->width);
  }
  if (!table->has_name) {
    /* The first cell cannot move, but it runs on in a row with another delimiter. */
    if (table->rows > 0 && row->width != table->width &&
        (table->field > 0 || ibf_key_runs_on(row))) {
      ibf_lines_doubt(lines, IBF_DOUBT_UNEVEN_ROW);
    }
    return ISOBLOOM_OK;
  }
  uint32_t named = table->header.width;
  if (row->width < named && ibf_key_runs_on(row)) {
    ibf_lines_doubt(lines, IBF_DOUBT_UNEVEN_ROW);
  }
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

/* Whether a cell up to the key's follows a comma and a space, as "Jo" does in an unquoted "Doe,
 * Jo". */
static bool has_spaced_comma(ibf_cells cells, uint32_t field) {
  const uint8_t *start = cells.rest.start;
  uint32_t column = 0;
  for (ibf_cell cell; column <= field && ibf_next_cell(&cells, &cell); column++) {
    if (cell.quoting == IBF_UNQUOTED && cell.text.start - start >= 2 &&
        ibf_read16(cell.text.start - 2) == (',' | ' ' << 8)) {
      return true;
    }
  }
  return false;
}

isobloom_status ibf_table_read(isobloom_lines *lines, ibf_span text, bool *is_data, ibf_cell *key,
                               isobloom_error *error) {
  const ibf_table *table = &lines->table;
  *is_data = false;
  if (take_separator_line(lines, text)) {
    return ISOBLOOM_OK;
  }
  if (table->has_name && !table->has_header) {
    return ibf_seek_header(lines, text, error);
  }
  ibf_row row = ibf_row_read(lines, text, table->delimiter);
  if (row.filled == 0) {
    return ISOBLOOM_OK;
  }
  /* These are the rows that ibf_take_clean never takes, wherever the chunks are cut. */
  bool is_watched = table->rows < IBF_WATCHED_ROWS || row.width != ibf_table_usual_width(table) ||
                    ibf_may_hide_cells(table, text);
  if (table->has_name && is_watched && ibf_is_rival_header(lines, text, &row)) {
    return ibf_take_rival_header(lines, text, error);
  }
  if (ibf_take_repeated_header(lines, text, &row)) {
    return ISOBLOOM_OK;
  }
  if (!table->has_name && !table->delimiter_given && table->rows == 0) {
    IBF_TRY(check_comma(lines, text, error));
  }
  IBF_TRY(ibf_check_quotes(lines, &row, error));
  IBF_TRY(check_width(lines, &row, error));
  if (table->rows == 0) {
    lines->table.width = row.width;
    lines->table.first_line = lines->finished + 1;
  }
  /* Empty or missing cells at the end of a row hide that its key has moved. */
  if (is_watched && table->has_name && row.width != table->header.width &&
      has_spaced_comma(ibf_cells_of(lines, text, table->delimiter), table->field) &&
      !has_spaced_comma(ibf_table_names(lines), table->field)) {
    ibf_lines_doubt(lines, IBF_DOUBT_UNEVEN_ROW);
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
