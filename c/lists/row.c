#include "lists/row.h"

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

uint64_t ibf_row_print(ibf_cells cells) {
  uint64_t sum = 0;
  for (ibf_cell cell; ibf_next_cell(&cells, &cell);) {
    uint64_t hash = 0;
    while (cell.text.start < cell.text.end) {
      hash ^= (uint32_t)ibf_fold_point(ibf_utf8_next(&cell.text.start, cell.text.end));
      hash *= UINT64_C(0x9E3779B97F4A7C15);
      hash ^= hash >> 29;
    }
    sum += hash;
  }
  return sum;
}
