/* The exports that show a list as it is read. */
#include "keys/key.h"
#include "lists/lists.h"
#include "wasm/export.h"

typedef struct shown_row {
  isobloom_line line;
  isobloom_key key;
  bool is_keyless, is_integer, is_negative;
} shown_row;

SHARE_FIELD(ROW_FIELDS, line, shown_row, line.number);
SHARE_FIELD_AS(ROW_FIELDS, text, shown_row, line.text, 'I');
SHARE_FIELD(ROW_FIELDS, textSize, shown_row, line.size);
SHARE_FIELD(ROW_FIELDS, key, shown_row, key.data);
SHARE_FIELD(ROW_FIELDS, keySize, shown_row, key.size);
SHARE_BIGINT_FIELD(ROW_FIELDS, integer, shown_row, key.integer);
SHARE_FIELD(ROW_FIELDS, isKeyless, shown_row, is_keyless);
SHARE_FIELD(ROW_FIELDS, isInteger, shown_row, is_integer);
SHARE_FIELD(ROW_FIELDS, isNegative, shown_row, is_negative);

SHARE(BLANKS, IBF_BLANKS);

/* Reads the next batch, and returns its size. */
int EXPORT(nextRows)(isobloom_lines *lines) {
  int result = outcome(ibf_lines_next(lines, FAILURE));
  ibf_lines_describe(lines);
  return result == FAILED ? FAILED : (int)lines->count;
}

void EXPORT(showRow)(const isobloom_lines *lines, size_t index, shown_row *row) {
  isobloom_key key = lines->keys[index];
  *row = (shown_row){lines->lines[index], key, lines->marks[index] == ISOBLOOM_NO_KEY,
                     ibf_key_is_integer(key), ibf_key_is_negative(key)};
}

/* Makes a table's reader go on looking for the row most like a header, with no name to find. */
void EXPORT(seekAnyHeader)(isobloom_lines *lines) {
  ibf_table *table = &lines->table;
  table->has_name = true;
  table->delimiter = table->delimiter_given ? table->delimiter : IBF_ANY_USUAL;
}

void EXPORT(showHeader)(const isobloom_lines *lines, shown_row *row) {
  row->line = ibf_lines_header(lines);
}

/* Shows the first or the next of the header's names as a row's text. Returns 0 after the last. */
bool EXPORT(showName)(const isobloom_lines *lines, bool is_first, uint8_t *room, shown_row *row) {
  static ibf_cells names;
  names = is_first ? ibf_table_names(&lines->table, ibf_lines_held(lines)) : names;
  ibf_cell cell;
  if (!ibf_next_cell(&names, &cell)) {
    return false;
  }
  ibf_span name = ibf_unquote(cell, room);
  row->line = (isobloom_line){0, (const char *)name.start, ibf_span_size(name)};
  return true;
}

/* A code point, or IBF_BLANKS; 0 for a plain list. */
int32_t EXPORT(delimiterOf)(const isobloom_lines *lines) {
  const ibf_table *table = &lines->table;
  if (table->delimiter == IBF_ANY_USUAL) {
    return ibf_table_names(table, ibf_lines_held(lines)).delimiter;
  }
  return lines->is_table ? table->delimiter : 0;
}

double EXPORT(trimmedLines)(const isobloom_lines *lines) {
  return (double)lines->trimmed;
}
