/* Finding the key in each row of a table. */
#pragma once

#include "isobloom.h"
#include "lists/cells.h"

/* What may lose keys, but is also what some sound lists look like, and so only brings a warning. */
typedef enum ibf_doubt {
  IBF_NO_DOUBT,
  IBF_DOUBT_UNEVEN_ROW,
  IBF_DOUBT_SEVERAL_HOSTS,
  IBF_DOUBT_ODD_QUOTE,
  IBF_DOUBT_NAME_AGAIN,
  IBF_DOUBT_LATE_HEADER
} ibf_doubt;

/* What one pass over a row's cells finds. */
typedef struct ibf_row {
  int32_t delimiter;
  uint32_t width, filled;   /* its cells; those with text */
  uint32_t reach;           /* its cells up to the last with text */
  uint32_t named, named_at; /* the cells that hold the column's name; where the last one is */
  ibf_quoting fault;        /* IBF_UNQUOTED if there is none */
  ibf_cell key;
} ibf_row;

/* The rows above the header, as one delimiter cuts them. */
typedef struct ibf_skipped {
  uint32_t keys;            /* a bit for each column that seems to have a key */
  uint32_t unlabelled_keys; /* the same without figures that follow a label */
  uint32_t more_keys;       /* the columns with two or more of those */
  uint32_t most_filled;     /* the most cells with text in a row */
  uint32_t last_width;      /* 0 if the last row is empty */
} ibf_skipped;

enum { IBF_NAME_MARKS = 4096 };

typedef struct ibf_table {
  uint32_t field;    /* from 0. With a column's name, the header sets it. */
  int32_t delimiter; /* IBF_ANY_USUAL until it is known */
  bool has_name, delimiter_given, has_header;
  uint32_t width;                                 /* that of the first row of data */
  uint32_t rows;                                  /* of data, up to IBF_WATCHED_ROWS */
  ibf_skipped skipped[IBF_USUAL_DELIMITER_COUNT]; /* by each delimiter that the header may have */
  uint64_t header_line, first_line;
  uint64_t header_print;                    /* the same for any order of its cells */
  uint64_t name_marks[IBF_NAME_MARKS / 64]; /* a bit for each of its cells, by ibf_name_mark */
  ibf_row header; /* until there is one: the row most like one. Its key is of no use. */
} ibf_table;

/* So many rows are watched for a sign that their header was only a title. */
enum { IBF_WATCHED_ROWS = 32 };

static inline uint32_t ibf_table_usual_width(const ibf_table *table) {
  return table->width > table->header.width ? table->width : table->header.width;
}

/* Makes it look for a header, which then tells the delimiter too. */
static inline void ibf_table_seek_name(ibf_table *table) {
  table->has_name = true;
  table->delimiter = table->delimiter_given ? table->delimiter : IBF_ANY_USUAL;
}

/* Whether a row goes on after this line, which starts inside quotes if `in_quotes`. */
bool ibf_table_row_goes_on(const isobloom_lines *lines, ibf_span line, bool in_quotes);

/* Sets `is_data` if the row is no title, header or empty one, and then `key`. */
isobloom_status ibf_table_read(isobloom_lines *lines, ibf_span text, bool *is_data, ibf_cell *key,
                               isobloom_error *error);
