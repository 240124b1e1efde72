#include "lists/row.h"

#include "lists/faults.h"

ibf_row ibf_row_read(const isobloom_lines *lines, ibf_span text, int32_t delimiter) {
  ibf_row row = {.delimiter = delimiter, .key.text = {text.start, text.start}};
  ibf_cells cells = ibf_cells_of(lines, text, delimiter);
  for (ibf_cell cell; ibf_next_cell(&cells, &cell); row.width++) {
    if (row.width == lines->table.field) {
      row.key = cell;
    }
    if (cell.quoting >= IBF_QUOTE_OPEN) {
      row.fault = row.fault == IBF_UNQUOTED ? cell.quoting : row.fault;
    } else if (cell.text.start == cell.text.end) {
      continue;
    } else if (ibf_cell_is(cell, ibf_lines_name(lines))) {
      row.named++;
      row.named_at = row.width;
    }
    row.filled++;
    row.reach = row.width + 1;
  }
  return row;
}

static uint64_t rank_as_header(const ibf_row *row) {
  return (uint64_t)(row->named > 0) << 33 | (uint64_t)(row->fault == IBF_UNQUOTED) << 32 |
         row->width;
}

ibf_row ibf_row_as_header(const isobloom_lines *lines, ibf_span text) {
  if (lines->table.delimiter_given) {
    return ibf_row_read(lines, text, lines->table.delimiter);
  }
  ibf_row best = {0};
  for (size_t i = 0; i < IBF_USUAL_DELIMITER_COUNT; i++) {
    ibf_row row = ibf_row_read(lines, text, IBF_USUAL_DELIMITERS[i]);
    if (i == 0 || rank_as_header(&row) > rank_as_header(&best)) {
      best = row;
    }
  }
  return best;
}

isobloom_status ibf_check_quotes(const isobloom_lines *lines, const ibf_row *row,
                                 isobloom_error *error) {
  if (row->fault == IBF_QUOTE_OPEN) {
    return ibf_bad_row(lines, error, "a quote never closes");
  }
  if (row->fault == IBF_QUOTE_STRAY) {
    return ibf_bad_row(
        lines, error,
        "text follows a closing quote. Either a quote is missing, or one inside a quoted "
        "cell is not doubled");
  }
  return ISOBLOOM_OK;
}
