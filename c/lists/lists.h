/* The reader of lists and tables, whose rules are in docs/lists.md. reader.c cuts chunks into rows,
 * cells.c cuts a row into cells, and table.c finds the keys among them. doubts.c refuses text that
 * is probably not the key that was meant. Each section here uses only those before it. */
#pragma once

#include "keys/keys.h"

/* Spans of text */

typedef struct ibf_span {
  const uint8_t *start, *end;
} ibf_span;

/* The arguments of %.*s. */
#define IBF_EXCERPT(span) (int)ibf_span_size(span), (const char *)(span).start

static inline ibf_span ibf_span_of(const void *start, size_t size) {
  return (ibf_span){start, (const uint8_t *)start + size};
}

static inline size_t ibf_span_size(ibf_span span) {
  return (size_t)(span.end - span.start);
}

static inline bool ibf_span_holds(ibf_span span, uint8_t byte) {
  return memchr(span.start, byte, ibf_span_size(span)) != NULL;
}

/* Nothing starts with an empty mark. */
static inline bool ibf_span_starts_with(ibf_span span, ibf_span mark) {
  size_t size = ibf_span_size(mark);
  return size > 0 && size <= ibf_span_size(span) && *span.start == *mark.start &&
         memcmp(span.start, mark.start, size) == 0;
}

/* Rows that the reader holds back each end in a NUL, which no valid text contains. */
static inline ibf_span ibf_next_held(ibf_span *held) {
  ibf_span row = ibf_span_of(held->start, strlen((const char *)held->start));
  held->start = row.end + 1;
  return row;
}

/* The line on which a held row starts, if `held` starts on line `first`. */
static inline uint64_t ibf_held_line(ibf_span held, uint64_t first, const uint8_t *row) {
  for (const uint8_t *at = held.start; at < row; at++) {
    first += *at == '\0' || *at == '\n' || (*at == '\r' && at[1] != '\n');
  }
  return first;
}

static inline bool ibf_is_blank(int32_t point) {
  return point == ' ' || point == '\t';
}

/* Evaluates to ISOBLOOM_BAD_LINE. The message may be appended to. */
#define ibf_bad_line(number, error, reason, ...)                                                   \
  (ibf_start_bad_line(number, ISOBLOOM_REASON_##reason, error),                                    \
   ibf_error_append(error, __VA_ARGS__), (isobloom_status)ISOBLOOM_BAD_LINE)

/* validate.c */

void ibf_start_bad_line(uint64_t number, isobloom_reason reason, isobloom_error *error);

/* Fails if an input that starts so is an archive, or has the BOM of another encoding. */
isobloom_status ibf_check_signature(ibf_span start, isobloom_error *error);

/* Fails unless the row is UTF-8 with no NUL. */
isobloom_status ibf_check_text(ibf_span text, uint64_t number, isobloom_error *error);

/* cells.c: cells are quoted as in RFC 4180 */

/* A delimiter is a code point, or one of these. */
enum { IBF_BLANKS = -2, IBF_ANY_USUAL = -3 };

#define IBF_USUAL_DELIMITERS ",;\t|"
enum { IBF_USUAL_DELIMITER_COUNT = sizeof IBF_USUAL_DELIMITERS - 1 };

static inline bool ibf_is_usual_delimiter(int32_t point) {
  return point == ',' || point == ';' || point == '\t' || point == '|';
}

static inline bool ibf_holds_usual_delimiter(ibf_span text) {
  while (text.start < text.end && !ibf_is_usual_delimiter(*text.start)) {
    text.start++;
  }
  return text.start < text.end;
}

typedef enum ibf_quoting {
  IBF_UNQUOTED,
  IBF_QUOTED,
  IBF_QUOTED_WITH_PAIRS, /* the text has two quotes for each that is meant */
  IBF_QUOTE_OPEN,        /* this one and the rest are faults */
  IBF_QUOTE_STRAY,       /* text follows the closing quote */
  IBF_QUOTE_OVER_ROWS    /* between tabs, the quotes take in a line end and a tab */
} ibf_quoting;

typedef struct ibf_cell {
  ibf_span text; /* trimmed, and without the quotes around it */
  ibf_quoting quoting;
} ibf_cell;

/* An iterator over a row's cells. */
typedef struct ibf_cells {
  ibf_span rest;
  int32_t delimiter;
  ibf_span comment;            /* between IBF_BLANKS, a cell that starts so ends the row */
  bool comment_needs_no_blank; /* as in a hosts file */
  bool ignores_quotes;
  bool in_quotes; /* the text starts inside a quoted cell */
  bool ended;
} ibf_cells;

/* False when the row has no more. */
bool ibf_next_cell(ibf_cells *cells, ibf_cell *cell);

/* Whether the last cell is still inside its quotes at the end of the text. */
bool ibf_ends_in_quotes(ibf_cells cells);

/* Without white space of any sort at either end: a spreadsheet shows none of it. */
ibf_span ibf_trim(ibf_span text);

/* Writes the text that a cell stands for, which is no longer than its own. */
ibf_span ibf_unquote(ibf_cell cell, uint8_t *room);

/* Whether the cell's text is the name, in any case. */
bool ibf_cell_is(ibf_cell cell, ibf_span name);

/* A hash of the cells with text, whatever their order and case. */
uint64_t ibf_hash_cells(ibf_cells cells);

/* Counts each usual delimiter outside quotes, in the order of IBF_USUAL_DELIMITERS, and then the
 * runs of two or more blanks before a word. It adds to `counts`. */
void ibf_count_delimiters(ibf_span row, bool quotes,
                          unsigned counts[IBF_USUAL_DELIMITER_COUNT + 1]);

/* Appends the cells with their numbers, as many as leave room for some advice. */
void ibf_append_cells(ibf_cells cells, isobloom_error *error);

/* Appends the option that sets IBF_BLANKS or an ASCII delimiter. */
void ibf_append_delimiter(int32_t delimiter, isobloom_error *error);

/* doubts.c: rules 1 to 3, which `asWritten` turns off */

enum { IBF_SAMPLE_LINES = 1000 };

static inline bool ibf_is_sampled(ibf_span trimmed) {
  return trimmed.start < trimmed.end && *trimmed.start != '#';
}

/* The size of the IP address that the text starts with, or 0. */
size_t ibf_address_size(ibf_span text);

/* Refuses a plain list that is something else. `held` is its first lines, from line `number`. A
 * message that advises on reading it as a table sets `advised` to that table's delimiter. */
isobloom_status ibf_check_sample(ibf_span held, uint64_t number, bool quotes, int32_t *advised,
                                 isobloom_error *error);

/* The usual delimiter that splits the most held rows into one `width`. */
int32_t ibf_commonest_split(ibf_span held, uint32_t *width);

isobloom_status ibf_check_not_html(ibf_span trimmed, uint64_t number, isobloom_error *error);

/* Refuses a plain line that is in a spreadsheet's quotes, or that ends in a comment. */
isobloom_status ibf_check_bare(ibf_span trimmed, uint64_t number, bool quotes, ibf_span comment,
                               int32_t *advised, isobloom_error *error);

/* In UTF-8, every combining accent that ibf_check_accents refuses starts with this byte. */
enum { IBF_ACCENT_LEAD = 0xCC };

isobloom_status ibf_check_accents(ibf_span key, uint64_t number, isobloom_error *error);

/* table.c: rules 4 to 7 */

enum { IBF_MAX_OPTION_BYTES = 500, IBF_NAME_BITS = 4096 };

/* An option's text. */
typedef struct ibf_string {
  size_t size;
  uint8_t bytes[IBF_MAX_OPTION_BYTES];
} ibf_string;

static inline ibf_span ibf_string_span(const ibf_string *string) {
  return ibf_span_of(string->bytes, string->size);
}

/* What one pass over a row's cells finds. */
typedef struct ibf_row {
  int32_t delimiter;
  uint32_t width, filled;   /* its cells; those with text */
  uint32_t reach;           /* its cells up to the last with text */
  uint32_t named, named_at; /* the cells that hold the column's name; where the last one is */
  ibf_quoting fault;        /* IBF_UNQUOTED if there is none */
  ibf_cell key;
  ibf_cells after_key;
} ibf_row;

/* A plain list uses only `comment` and `quotes`. */
typedef struct ibf_table {
  ibf_string name, comment;
  uint32_t field;    /* from 0. With a column's name, the header sets it. */
  int32_t delimiter; /* IBF_ANY_USUAL until the header shows it */
  bool has_name, delimiter_given, quotes;
  bool onward;                      /* the cells after `field` are keys too */
  uint64_t header_line, first_line; /* of the header and the first row of data, or 0 */
  uint32_t width;                   /* of the first row of data */
  uint32_t header_width, names;     /* the header's cells; those with text */
  uint32_t header_reach;            /* its cells up to the last with text */
  bool header_is_comment;
  uint64_t header_hash;
  uint64_t name_bits[IBF_NAME_BITS / 64]; /* a bit for each name, by ibf_name_bit */
  size_t header_at, names_at; /* where among the held rows it is; the same, past any comment mark */
  uint64_t skip;              /* the held rows start after so many lines */
} ibf_table;

typedef enum ibf_role {
  IBF_SKIPPED_ROW,
  IBF_ROW_ABOVE_HEADER, /* the caller appends it to the held rows */
  IBF_HEADER_ROW,       /* the caller holds it at `header_at` */
  IBF_DATA_ROW
} ibf_role;

/* Beyond so many bytes of held rows, the reader decides by what it has. */
enum { IBF_MAX_HELD_BYTES = 4 << 20 };

#define IBF_OR_NO_QUOTES ". If quotes are ordinary characters here, turn them off with `quotes`"

/* The size of a comment line's mark with the blanks before it, or 0 for any other line. */
size_t ibf_comment_mark(const ibf_table *table, ibf_span line);

/* Whether a row goes on after this line, which starts inside quotes if `in_quotes`. */
bool ibf_row_goes_on(const ibf_table *table, ibf_span line, bool in_quotes);

/* Tells what the row at line `number` is, and fills in `row` for data. `held` is the rows up to the
 * header. A failure changes nothing, so it comes again. */
isobloom_status ibf_table_read(ibf_table *table, ibf_span held, ibf_span text, uint64_t number,
                               ibf_role *role, ibf_row *row, isobloom_error *error);

/* Fails if there is no header, or if a row above it may hold a key. */
isobloom_status ibf_check_header(const ibf_table *table, ibf_span held, isobloom_error *error);

/* The cells of the header, or else of the held row that is most like one. */
ibf_cells ibf_table_names(const ibf_table *table, ibf_span held);

/* A quick hash of a name that is not empty, the same in any case. It is below IBF_NAME_BITS. */
static inline uint32_t ibf_name_bit(ibf_span name) {
  uint32_t size = (uint32_t)ibf_span_size(name);
  uint32_t last = IBF_MIN(name.end[-1] | 0x20U, 0x80);
  uint32_t first = *name.start < 0x80
                       ? *name.start | 0x20U
                       : (uint32_t)ibf_fold_point(ibf_utf8_next(&name.start, name.end));
  return (first * 961 + last * 31 + size) % IBF_NAME_BITS;
}

/* The delimiter that Excel's "sep=;" line states, or 0 for any other line. */
static inline uint8_t ibf_stated_delimiter(ibf_span line) {
  bool quoted = ibf_span_size(line) == 7 && *line.start == '"' && line.end[-1] == '"';
  const uint8_t *start = line.start + quoted;
  bool is_stated = (quoted || ibf_span_size(line) == 5) && memcmp(start, "sep=", 4) == 0;
  return is_stated && start[4] != '"' ? start[4] : 0;
}

/* The reader's state */

struct isobloom_lines {
  uint64_t finished; /* how many lines were read, skipped and held ones included */
  uint64_t trimmed;  /* how many keys of a plain list lost white space */
  size_t count;      /* the size of the batch in `keys` */
  size_t described;  /* how many are in `lines`; the rest are whole lines, in a run to `finished` */
  uint8_t key_type;
  bool raw, as_written, is_table, keeps_keyless;

  /* The chunk */
  const uint8_t *cursor, *end;
  const uint8_t *checked; /* it is valid text up to here, if that is past the cursor */
  bool met_fault;         /* validating it any further failed */
  bool is_last, is_flushed;
  bool met_non_ascii;
  bool after_cr; /* the last line ended in CR, so an LF that follows belongs to it */

  /* `space` starts with `held` bytes of rows: a table's up to its header, or the first lines of a
   * plain list, which wait there until rule 1 has judged them. */
  size_t held;
  bool is_sampling;
  uint32_t sampled, judged; /* how many lines rule 1 can go by; how many it last went by */
  size_t cleared, released; /* the held bytes that passed it; those that have given their keys */
  uint64_t released_lines;
  int32_t advised; /* the delimiter that a refusal of a plain list advises, or 0 */

  /* The carry follows: the start of a row that the last chunk cut, or whose quotes span lines. */
  size_t carried;
  size_t line_start;    /* where its last line starts; if not 0, that is inside quotes */
  uint32_t inner_lines; /* how many of its lines come before that one */
  uint8_t carry_end;    /* the byte that ended its last line, or 0 if none has */
  size_t pinned;        /* how much of the carry's place the batch may still point into */
  bool made_copy;       /* a key of the batch was unquoted, to the place after that */

  /* A table's row whose keys are not yet all in a batch */
  isobloom_line line;
  ibf_row row;
  uint32_t cells_left;

  ibf_table table;
  uint8_t marks[IBF_BATCH_KEYS];
  isobloom_key keys[IBF_BATCH_KEYS];
  isobloom_line lines[IBF_BATCH_KEYS];
  /* Whoever feeds a chunk makes room here, as ibf_list_space asks. The reader points to none of
   * it from one chunk to the next, so it can be moved. */
  uint8_t space[];
};

static inline ibf_span ibf_list_held(const isobloom_lines *lines) {
  return ibf_span_of(lines->space, lines->held);
}

/* fast.c */

/* Adds as many ordinary lines or rows to the batch as come next, which may be none. */
void ibf_read_fast(isobloom_lines *lines);

/* reader.c */

/* Reads the next batch, which is empty once the chunk is used up. A bad line ends a batch, and
 * fails the next call and all after it. After a failure of rules 1 to 3, setting `as_written` lets
 * the reading go on. It leaves out the `lines` that probing does not need. */
isobloom_status ibf_list_next(isobloom_lines *lines, isobloom_error *error);

/* The line number of a key of the batch. */
static inline uint64_t ibf_list_number(const isobloom_lines *lines, size_t index) {
  return index < lines->described ? lines->lines[index].number
                                  : lines->finished - (lines->count - 1 - index);
}

/* The `space` that it takes to read a chunk of this size. A table's key may need a copy. */
static inline size_t ibf_list_space(const isobloom_lines *lines, size_t chunk_size) {
  size_t text = lines->carried + chunk_size + 1;
  return lines->held + (lines->is_table ? 2 * text : text);
}

/* options.c */

static inline bool ibf_asks_for_table(const isobloom_list_options *options) {
  return options->column || options->field > 0;
}

/* `key_type` must be known, and counts if the options name none. */
isobloom_status ibf_list_start(isobloom_lines *lines, uint8_t key_type,
                               const isobloom_list_options *options, isobloom_error *error);
