/* The exports behind isobloom/tools. */

#include "filter/filter.h"
#include "formats/formats.h"
#include "lists/lists.h"
#include "wasm/export.h"

SHARE(IDENTIFY_BYTES, ISOBLOOM_IDENTIFY_BYTES);
SHARE_FIELD(IDENTITY, content, isobloom_identity, content);
SHARE_FIELD(IDENTITY, format, isobloom_identity, format);
SHARE_FIELD(IDENTITY, encoding, isobloom_identity, encoding);
SHARE_FIELD(IDENTITY, refusal, isobloom_identity, refusal);
SHARE_FIELD(IDENTITY, hex, isobloom_identity, hex);

SHARE(CAN_ADD, ISOBLOOM_CAN_ADD);
SHARE(CAN_REMOVE, ISOBLOOM_CAN_REMOVE);
SHARE(CAN_COMBINE, ISOBLOOM_CAN_COMBINE);
SHARE(CAN_GROW, ISOBLOOM_CAN_GROW);

/* A negative `length` is unknown. */
void EXPORT(identify)(const uint8_t *start, size_t size, double length,
                      isobloom_identity *identity) {
  *identity = isobloom_identify(start, size, length_of(length));
}

double EXPORT(expectedErrorRate)(const ibf_header *header, double keys) {
  isobloom_shape shape = ibf_header_shape(header);
  return isobloom_expected_error_rate(&shape, keys);
}

int EXPORT(kindCan)(const isobloom_options *options, isobloom_ability ability) {
  isobloom_status status = isobloom_kind_can(options->kind, ability, FAILURE);
  return status == ISOBLOOM_OUT_OF_RANGE ? outcome(status) : status == ISOBLOOM_OK;
}

/* Sets each option that takes a name to its name for `id`, or to NULL past its last. */
void EXPORT(nameOptions)(unsigned id, isobloom_options *options) {
  *options = (isobloom_options){.kind = ibf_kind_name(id),
                                .key_type = ibf_key_type_name(id),
                                .scheme = ibf_scheme_name(id),
                                .sizing = ibf_sizing_name(id),
                                .format = ibf_format_name(id)};
}

int EXPORT(suitFormat)(isobloom_options *options) {
  return outcome(isobloom_suit_format(options, options->format, FAILURE));
}

/* Returns whether there is a warning, which JavaScript then reads as it would a failure. */
int EXPORT(dumpWarning)(const ibf_header *header, const isobloom_options *options) {
  uint8_t id;
  if (outcome(ibf_find_format(options->format, &id, FAILURE))) {
    return FAILED;
  }
  return ibf_dump_warning(header, id, FAILURE);
}

/* --- The exports that show a list as it is read. */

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
SHARE_FIELD(READER_FIELDS, trimmed, isobloom_lines, trimmed);

/* Reads the next batch, and returns its size. */
int EXPORT(nextRows)(isobloom_lines *lines) {
  isobloom_batch batch;
  return outcome(isobloom_lines_next(lines, &batch, FAILURE)) ? FAILED : (int)batch.count;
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
  row->line = isobloom_lines_header(lines);
}

/* Shows the first or the next of the header's names as a row's text. Returns 0 after the last. */
bool EXPORT(showName)(const isobloom_lines *lines, bool is_first, uint8_t *room, shown_row *row) {
  static ibf_cells names;
  names = is_first ? ibf_table_names(&lines->table, ibf_list_held(lines)) : names;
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
    return ibf_table_names(table, ibf_list_held(lines)).delimiter;
  }
  return lines->is_table ? table->delimiter : 0;
}

int32_t EXPORT(advisedDelimiter)(const isobloom_lines *lines) {
  return lines->advised;
}
