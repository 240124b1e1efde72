/* Rules 4 to 7 of docs/lists.md: finding a table's header, and the keys in each row. */
#include "lists/lists.h"

/* Past this, a misspelt name would only keep its user waiting. */
enum { MAX_TITLE_LINES = 10000 };

size_t ibf_comment_mark(const ibf_table *table, ibf_span line) {
  ibf_span rest = line;
  /* A blank that is the delimiter comes after an empty cell. */
  while (rest.start < rest.end && ibf_is_blank(*rest.start) && *rest.start != table->delimiter) {
    rest.start++;
  }
  bool is_comment = ibf_span_starts_with(rest, ibf_string_span(&table->comment));
  return is_comment ? (size_t)(rest.start - line.start) + table->comment.size : 0;
}

static ibf_cells cells_of(const ibf_table *table, ibf_span text, int32_t delimiter) {
  return (ibf_cells){.rest = text,
                     .delimiter = delimiter,
                     .comment = ibf_string_span(&table->comment),
                     .comment_needs_no_blank = delimiter == IBF_BLANKS && table->comment.size > 0 &&
                                               ibf_address_size(ibf_trim(text)) > 0,
                     .ignores_quotes = !table->quotes};
}

bool ibf_row_goes_on(const ibf_table *table, ibf_span line, bool in_quotes) {
  if (!ibf_span_holds(line, '"') || (!in_quotes && ibf_comment_mark(table, line) > 0)) {
    return in_quotes;
  }
  ibf_cells cells = cells_of(table, line, table->delimiter);
  cells.in_quotes = in_quotes;
  return ibf_ends_in_quotes(cells);
}

static ibf_row read_row(const ibf_table *table, ibf_span text, int32_t delimiter) {
  ibf_row row = {.delimiter = delimiter, .key.text = {text.start, text.start}};
  ibf_cells cells = cells_of(table, text, delimiter);
  for (ibf_cell cell; ibf_next_cell(&cells, &cell); row.width++) {
    if (row.width == table->field) {
      row.key = cell;
      row.after_key = cells;
    }
    if (cell.quoting >= IBF_QUOTE_OPEN) {
      row.fault = row.fault == IBF_UNQUOTED ? cell.quoting : row.fault;
    } else if (cell.text.start == cell.text.end) {
      continue;
    } else if (ibf_cell_is(cell, ibf_string_span(&table->name))) {
      row.named++;
      row.named_at = row.width;
    }
    row.filled++;
    row.reach = row.width + 1;
  }
  return row;
}

static uint64_t rank(const ibf_row *row) {
  return (uint64_t)(row->named > 0) << 33 | (uint64_t)(row->fault == IBF_UNQUOTED) << 32 |
         row->width;
}

/* By whichever delimiter gives the column's name, then sound quotes, then the most cells. */
static ibf_row read_by_any_delimiter(const ibf_table *table, ibf_span text) {
  ibf_row best = read_row(table, text, table->delimiter_given ? table->delimiter : ',');
  for (size_t i = 1; i < IBF_USUAL_DELIMITER_COUNT && !table->delimiter_given; i++) {
    ibf_row row = read_row(table, text, IBF_USUAL_DELIMITERS[i]);
    best = rank(&row) > rank(&best) ? row : best;
  }
  return best;
}

static isobloom_status check_quotes(const ibf_row *row, uint64_t number, isobloom_error *error) {
  static const char *const faults[] = {
      [IBF_QUOTE_OPEN] = "a quote never closes",
      [IBF_QUOTE_STRAY] = "text follows a closing quote: one is missing, or is not doubled",
      [IBF_QUOTE_OVER_ROWS] = "a quoted cell takes in a line end and a tab, so it may hide rows"};
  return row->fault == IBF_UNQUOTED
             ? ISOBLOOM_OK
             : ibf_bad_line(number, error, BAD_ROW, "%s" IBF_OR_NO_QUOTES, faults[row->fault]);
}

/* The header */

ibf_cells ibf_table_names(const ibf_table *table, ibf_span held) {
  if (table->header_line > 0) {
    held.start += table->names_at;
    return cells_of(table, ibf_next_held(&held), table->delimiter);
  }
  /* The first row that is as full as most are wide. A column of row numbers often has no name. */
  uint32_t width = UINT32_MAX;
  int32_t delimiter = table->delimiter_given ? table->delimiter : ibf_commonest_split(held, &width);
  ibf_cells names = {.rest = held, .ended = true};
  for (uint32_t most = 0; held.start < held.end && most < width;) {
    ibf_span text = ibf_next_held(&held);
    ibf_row row = read_row(table, text, delimiter);
    uint32_t filled = row.filled + (row.filled > 0 && row.key.text.start == row.key.text.end);
    if (filled > most) {
      most = filled;
      names = cells_of(table, text, delimiter);
    }
  }
  return names;
}

static isobloom_status refuse_name(const ibf_table *table, uint64_t number, const char *fault,
                                   ibf_cells names, isobloom_error *error) {
  isobloom_status status = ibf_bad_line(number, error, NO_COLUMN, "`column` \"%.*s\" %s",
                                        IBF_EXCERPT(ibf_string_span(&table->name)), fault);
  ibf_append_cells(names, error);
  return status;
}

isobloom_status ibf_check_header(const ibf_table *table, ibf_span held, isobloom_error *error) {
  if (table->header_line == 0) {
    ibf_cells names = ibf_table_names(table, held);
    return refuse_name(table, ibf_held_line(held, table->skip + 1, names.rest.start),
                       names.ended ? "is not there: the table is empty" : "is not among the names",
                       names, error);
  }
  for (ibf_span above = ibf_span_of(held.start, table->header_at); above.start < above.end;) {
    ibf_span text = ibf_next_held(&above);
    ibf_row row = read_row(table, text, table->delimiter);
    if (row.key.text.start == row.key.text.end || (row.reach == 1 && table->names > 1)) {
      continue;
    }
    ibf_start_bad_line(ibf_held_line(held, table->skip + 1, text.start), ISOBLOOM_REASON_BAD_ROW,
                       error);
    ibf_error_append(
        error,
        "\"%.*s\" stands above the header, which is line %llu, and may be a key. If no "
        "row up there holds one, give `skip` %llu. Otherwise leave out `column`",
        IBF_EXCERPT(row.key.text), (ibf_llu)table->header_line, (ibf_llu)table->header_line - 1);
    if (table->header_width > 1) {
      ibf_error_append(error, ", and give `field` %u", table->field + 1);
    }
    if (!table->delimiter_given && table->delimiter != ',') {
      ibf_append_delimiter(table->delimiter, error);
    }
    return ISOBLOOM_BAD_LINE;
  }
  return ISOBLOOM_OK;
}

static isobloom_status refuse_second_header(const ibf_table *table, uint64_t number,
                                            isobloom_error *error) {
  return ibf_bad_line(number, error, NO_COLUMN,
                      "both this row and line %llu hold the name \"%.*s\". If this is the header, "
                      "give `skip` %llu, or read the rows above it apart. If not, use `field`",
                      (ibf_llu)table->header_line, IBF_EXCERPT(ibf_string_span(&table->name)),
                      (ibf_llu)number - 1);
}

static void set_header(ibf_table *table, ibf_span text, uint64_t number, const ibf_row *row) {
  table->header_line = number;
  table->delimiter = row->delimiter;
  table->field = row->named_at;
  table->header_width = row->width;
  table->header_reach = row->reach;
  table->names = row->filled;
  ibf_cells names = cells_of(table, text, row->delimiter);
  table->header_hash = ibf_hash_cells(names);
  for (ibf_cell cell; ibf_next_cell(&names, &cell);) {
    if (cell.text.start < cell.text.end) {
      uint32_t bit = ibf_name_bit(cell.text);
      table->name_bits[bit / 64] |= UINT64_C(1) << bit % 64;
    }
  }
}

/* Takes a row before the first of data. A comment, or a title that is only the column's name, is
 * the header until a row right below it has the name too. */
static isobloom_status seek_header(ibf_table *table, ibf_span held, ibf_span text, uint64_t number,
                                   size_t mark_size, ibf_role *role, isobloom_error *error) {
  bool is_comment = mark_size > 0;
  ibf_row row = read_by_any_delimiter(table, text);
  bool has_header = table->header_line > 0;
  if (is_comment && (row.named != 1 || row.fault != IBF_UNQUOTED)) {
    return ISOBLOOM_OK;
  }
  if (!has_header && row.named == 0) {
    *role = IBF_ROW_ABOVE_HEADER;
    return row.fault == IBF_QUOTE_OPEN ? check_quotes(&row, number, error) : ISOBLOOM_OK;
  }
  bool may_yield = table->header_is_comment || (table->names == 1 && row.filled > 1 &&
                                                row.reach > table->header_reach && !is_comment);
  if (has_header && (row.named == 0 || !may_yield)) {
    return ISOBLOOM_OK;
  }
  if (has_header && !is_comment && table->names > 1 && row.named_at != table->field) {
    return refuse_second_header(table, number, error);
  }
  if (row.named > 1) {
    return refuse_name(table, number, "is more than once among the names",
                       cells_of(table, text, row.delimiter), error);
  }
  IBF_TRY(check_quotes(&row, number, error));
  table->header_at = has_header ? table->header_at : ibf_span_size(held);
  table->names_at = table->header_at + mark_size;
  table->header_is_comment = is_comment;
  set_header(table, text, number, &row);
  *role = IBF_HEADER_ROW;
  return ISOBLOOM_OK;
}

/* Exports that were joined repeat their header, and may differ in the order of their columns. */
static bool follow_header(ibf_table *table, ibf_span text, const ibf_row *row) {
  if (row->named == 0 ||
      ibf_hash_cells(cells_of(table, text, table->delimiter)) != table->header_hash) {
    return false;
  }
  table->field = row->named_at;
  return true;
}

/* A header with more names is too wide, and one with another delimiter is a single cell. */
static bool is_other_header(const ibf_table *table, ibf_span text, const ibf_row *row) {
  bool may_split = row->width == 1 && ibf_holds_usual_delimiter(text);
  ibf_row other = may_split ? read_by_any_delimiter(table, text) : *row;
  uint32_t widest = table->first_line == 0 ? table->header_reach : table->header_width;
  return other.named > 0 && (other.width > row->width || row->reach > widest);
}

/* Rows of data */

static bool take_separator_line(ibf_table *table, ibf_span text) {
  uint8_t stated = ibf_stated_delimiter(text);
  bool is_at_top = table->first_line == 0 && table->header_line == 0;
  /* Among the usual delimiters the header decides, as it does with no such line. */
  if (stated != 0 && is_at_top && !table->delimiter_given &&
      !(table->has_name && ibf_is_usual_delimiter(stated))) {
    table->delimiter = stated;
    table->delimiter_given = true;
  }
  return stated != 0 && (is_at_top || table->width > 1);
}

/* With no header to go by, the comma is only assumed. Another delimiter that is as frequent must
 * not touch the key. */
static isobloom_status check_comma(const ibf_table *table, ibf_span text, const ibf_row *row,
                                   uint64_t number, isobloom_error *error) {
  unsigned counts[IBF_USUAL_DELIMITER_COUNT + 1] = {0};
  ibf_count_delimiters(text, table->quotes, counts);
  for (size_t i = 1; i < IBF_USUAL_DELIMITER_COUNT; i++) {
    uint8_t other = (uint8_t)IBF_USUAL_DELIMITERS[i];
    if (counts[i] >= IBF_MAX(counts[0], 1) &&
        (other == '\t' || row->width <= table->field || row->fault != IBF_UNQUOTED ||
         table->onward || ibf_span_holds(row->key.text, other))) {
      isobloom_status status = ibf_bad_line(number, error, BAD_ROW,
                                            "`field` assumes commas, but this row seems to need");
      ibf_append_delimiter(other, error);
      return status;
    }
  }
  return ISOBLOOM_OK;
}

/* A delimiter that should have been quoted moves the cells after it, so that the wrong one would be
 * the key. Rows that all end in the same empty cells are not taken for that. */
static isobloom_status check_width(const ibf_table *table, ibf_span text, const ibf_row *row,
                                   uint64_t number, isobloom_error *error) {
  if (row->width <= table->field) {
    return ibf_bad_line(number, error, BAD_ROW, "the keys are in cell %u, but this row has only %u",
                        table->field + 1, row->width);
  }
  bool is_like_first = table->first_line == 0 || row->width == table->width;
  if (!table->has_name) {
    if (is_like_first || table->field == 0 || table->onward) {
      return ISOBLOOM_OK;
    }
    isobloom_status status =
        ibf_bad_line(number, error, BAD_ROW, "line %llu has %u cells, but this row has",
                     (ibf_llu)table->first_line, table->width);
    ibf_append_cells(cells_of(table, text, table->delimiter), error);
    ibf_error_append(error,
                     ". If every cell from %u on is a key, give `field` %u-. Otherwise mend the "
                     "row, or drop titles with `skip` and comments with `comment`",
                     table->field + 1, table->field + 1);
    return status;
  }
  uint32_t named = table->header_width;
  bool ends_alike = is_like_first || (row->width <= named && table->width <= named);
  if (row->reach <= named && (ends_alike || row->reach == 1 || named == 1)) {
    return ISOBLOOM_OK;
  }
  bool this_is_wide = row->reach > named || row->width > table->width;
  isobloom_status status = ibf_bad_line(
      this_is_wide ? number : table->first_line, error, BAD_ROW,
      "this row has %u cells and the header %u, so its key may have moved. Quote any cell that "
      "holds the delimiter",
      this_is_wide ? row->width : table->width, named);
  if (named == 1) {
    ibf_error_append(error, ", or give another `delimiter`");
  }
  return status;
}

isobloom_status ibf_table_read(ibf_table *table, ibf_span held, ibf_span text, uint64_t number,
                               ibf_role *role, ibf_row *row, isobloom_error *error) {
  *role = IBF_SKIPPED_ROW;
  size_t mark_size = ibf_comment_mark(table, text);
  bool is_comment = mark_size > 0;
  text.start += mark_size;
  if (table->has_name && table->header_line == 0 &&
      (number - table->skip > MAX_TITLE_LINES || ibf_span_size(held) >= IBF_MAX_HELD_BYTES)) {
    return ibf_check_header(table, held, error);
  }
  if (!is_comment && take_separator_line(table, text)) {
    return ISOBLOOM_OK;
  }
  if (table->has_name && table->first_line == 0) {
    IBF_TRY(seek_header(table, held, text, number, mark_size, role, error));
    if (*role != IBF_SKIPPED_ROW || table->header_line == 0) {
      return ISOBLOOM_OK;
    }
  }
  if (is_comment && !table->header_is_comment) {
    return ISOBLOOM_OK;
  }
  *row = read_row(table, text, table->delimiter);
  if (row->filled == 0 || (table->names > 1 && follow_header(table, text, row)) || is_comment) {
    return ISOBLOOM_OK;
  }
  if (table->has_name && is_other_header(table, text, row)) {
    return refuse_second_header(table, number, error);
  }
  if (table->first_line == 0 && table->has_name) {
    IBF_TRY(ibf_check_header(table, held, error));
  } else if (table->first_line == 0 && !table->delimiter_given) {
    IBF_TRY(check_comma(table, text, row, number, error));
  }
  IBF_TRY(check_quotes(row, number, error));
  IBF_TRY(check_width(table, text, row, number, error));
  if (table->first_line == 0) {
    table->first_line = number;
    table->width = row->width;
  }
  *role = IBF_DATA_ROW;
  return ISOBLOOM_OK;
}
