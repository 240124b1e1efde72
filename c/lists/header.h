/* Finding a table's header by the name of a column, and following one that comes again. */
#pragma once

#include "lists/table.h"

/* Takes a row that comes before the header is known. */
isobloom_status ibf_seek_header(isobloom_lines *lines, ibf_span text, isobloom_error *error);

/* Whether a row holds the column's name and is no row of the table so far. That tells it from one
 * whose data happens to be the name. */
bool ibf_is_rival_header(const isobloom_lines *lines, ibf_span text, const ibf_row *row);

isobloom_status ibf_take_rival_header(isobloom_lines *lines, ibf_span text, isobloom_error *error);

/* Exports that were joined repeat their header, and may differ in the order of their columns. */
bool ibf_take_repeated_header(isobloom_lines *lines, ibf_span text, const ibf_row *row);

/* At the end of the input, fails if no row had the column's name. */
isobloom_status ibf_table_end(const isobloom_lines *lines, isobloom_error *error);

/* The cells of the header, or else of the row most like one. */
ibf_cells ibf_table_names(const isobloom_lines *lines);
