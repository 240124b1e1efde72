/* Cutting a row into cells, quoted as in RFC 4180. */
#pragma once

#include "lists/span.h"

/* A delimiter is a code point, or one of these. */
enum { IBF_BLANKS = -2, IBF_ANY_USUAL = -3 };

#define IBF_USUAL_DELIMITERS ",;\t|"
enum { IBF_USUAL_DELIMITER_COUNT = sizeof IBF_USUAL_DELIMITERS - 1 };

static inline bool ibf_is_usual_delimiter(int32_t point) {
  bool is_usual = false;
  for (size_t i = 0; i < IBF_USUAL_DELIMITER_COUNT; i++) {
    is_usual |= point == IBF_USUAL_DELIMITERS[i];
  }
  return is_usual;
}

typedef enum ibf_quoting {
  IBF_UNQUOTED,
  IBF_QUOTED,
  IBF_QUOTED_WITH_PAIRS, /* the text has two quotes for each that is meant */
  IBF_QUOTE_OPEN,
  IBF_QUOTE_STRAY /* text follows the closing quote */
} ibf_quoting;

typedef struct ibf_cell {
  ibf_span text; /* without its padding, and without the quotes around it */
  ibf_quoting quoting;
} ibf_cell;

typedef struct ibf_cells {
  ibf_span rest;
  int32_t delimiter;
  ibf_span remark;            /* between IBF_BLANKS, a cell that starts so ends the row */
  bool remark_needs_no_blank; /* as in a hosts file */
  bool in_quotes;             /* the text starts inside a quoted cell */
  bool ended;
} ibf_cells;

/* False when the row has no more. */
bool ibf_next_cell(ibf_cells *cells, ibf_cell *cell);

/* Without white space of any sort at either end: a spreadsheet shows none of it. */
ibf_span ibf_without_padding(ibf_span text);

/* Writes the text that a cell stands for, which is no longer than its own. */
ibf_span ibf_unquote(ibf_cell cell, uint8_t *room);

/* Whether the cell's text is the name, in any case. */
bool ibf_cell_is(ibf_cell cell, ibf_span name);

/* A hash of the cells with text, whatever their order and case. */
uint64_t ibf_cells_print(ibf_cells cells);
