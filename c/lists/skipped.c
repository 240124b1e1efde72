#include "lists/skipped.h"

#include "lists/signs.h"

/* Distant columns share a bit, which can only bring a needless warning. */
static uint32_t column_bit(uint32_t column) {
  return UINT32_C(1) << column % 32;
}

static int32_t possible_delimiter(const ibf_table *table, size_t index) {
  return table->delimiter_given ? table->delimiter : IBF_USUAL_DELIMITERS[index];
}

void ibf_note_skipped_row(isobloom_lines *lines, ibf_span text) {
  for (size_t i = 0; i < IBF_USUAL_DELIMITER_COUNT; i++) {
    ibf_cells cells = ibf_cells_of(lines, text, possible_delimiter(&lines->table, i));
    uint32_t width = 0;
    uint32_t filled = 0;
    uint32_t keys = 0;
    bool has_figure = false;
    for (ibf_cell cell; ibf_next_cell(&cells, &cell); width++) {
      filled += cell.text.start < cell.text.end;
      keys |= ibf_is_like_key(cell.text) ? column_bit(width) : 0;
      has_figure = has_figure || (width == 1 && filled == 2 && ibf_is_bare_number(cell.text));
    }
    ibf_skipped *skipped = &lines->table.skipped[i];
    skipped->keys |= keys;
    /* Titles often come as a label and a figure, as in "Total,1500". */
    if (!(filled == 2 && has_figure && keys == column_bit(1))) {
      skipped->more_keys |= skipped->unlabelled_keys & keys;
      skipped->unlabelled_keys |= keys;
    }
    skipped->most_filled = IBF_MAX(skipped->most_filled, filled);
    skipped->last_width = filled > 0 ? width : 0;
  }
}

/* One key may be part of a title, as in "Exported by,jo@example.com", unless it fits the table. */
static bool holds_keys(const ibf_skipped *skipped, const ibf_row *header) {
  bool fits = 3 * skipped->most_filled > 2 * header->filled || skipped->last_width >= header->reach;
  return (fits ? skipped->keys : skipped->more_keys) & column_bit(header->named_at);
}

bool ibf_may_have_skipped_data(const isobloom_lines *lines, const ibf_row *header) {
  const ibf_table *table = &lines->table;
  bool may = (table->header.filled > 0 && lines->finished >= IBF_WATCHED_ROWS) ||
             (header->filled > 2 && table->header.filled >= header->filled);
  for (size_t i = 0; i < IBF_USUAL_DELIMITER_COUNT; i++) {
    const ibf_skipped *skipped = &table->skipped[i];
    bool is_in_use = possible_delimiter(table, i) == header->delimiter || skipped->most_filled > 1;
    may = may || (is_in_use && holds_keys(skipped, header));
  }
  return may;
}
