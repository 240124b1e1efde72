/* The one reader of lists with a key a line, and of tables. A chunk may end anywhere. */
#pragma once

#include "filter/filter.h"
#include "lists/looks.h"
#include "lists/table.h"

enum { IBF_MAX_OPTION_BYTES = 500 };

struct isobloom_lines {
  uint64_t finished; /* how many lines were read, skipped ones included */
  uint64_t trimmed;  /* how many keys of a plain list lost blanks */
  uint64_t doubt_line;
  size_t count;     /* the size of the batch in `keys` */
  size_t described; /* how many are in `lines`; the rest are whole lines, in a run to `finished` */
  const uint8_t *cursor, *end;
  const uint8_t *checked; /* the chunk is valid text up to here, if that is past the cursor */
  bool met_fault;         /* validating the chunk any further failed */
  bool met_non_ascii;
  bool made_copy; /* a key of the batch was unquoted into `space` */
  uint8_t key_type;
  uint8_t doubt; /* the ibf_doubt to tell of */
  bool raw, is_table, is_last;
  bool keeps_keyless; /* a row with an empty cell joins the batch */
  bool after_cr;      /* the last line ended in CR, so an LF that follows belongs to it */
  uint8_t carry_end;  /* the byte that ended the last line of the carry, or 0 if none has */
  /* The sizes of what `space` holds, in order. The carry is the start of an unfinished row. */
  size_t name_size, comment_size, header_size, carried;
  size_t line_start;    /* where the carry's last line starts; if not 0, that is inside quotes */
  uint32_t inner_lines; /* how many lines of the carry come before that one */
  size_t pinned;        /* how much of `space` after the header the batch points into */
  ibf_table table;
  ibf_looks looks;
  uint8_t is_keyless[IBF_BATCH_KEYS]; /* if `keeps_keyless` */
  isobloom_key keys[IBF_BATCH_KEYS];
  isobloom_line lines[IBF_BATCH_KEYS];
  /* Whoever feeds a chunk makes room here, as ibf_lines_space asks. The reader points to none of
   * it from one chunk to the next, so it can be moved. */
  uint8_t space[];
};

static inline bool ibf_asks_for_table(const isobloom_list_options *options) {
  return options->column || options->field > 0;
}

/* Starts a plain list. */
void ibf_lines_init(isobloom_lines *lines, unsigned key_type, bool raw);

/* Starts any list, with IBF_MAX_OPTION_BYTES of `space` for each of the two texts. `key_type`
 * counts if the options name none. */
isobloom_status ibf_lines_start(isobloom_lines *lines, uint8_t key_type,
                                const isobloom_list_options *options, isobloom_error *error);

void ibf_lines_feed(isobloom_lines *lines, const uint8_t *chunk, size_t size, bool is_last);

/* Reads the next batch, which is empty once the chunk is used up. A bad line ends a batch, and
 * fails the next call and all after it. */
isobloom_status ibf_lines_next(isobloom_lines *lines, isobloom_error *error);

/* The same, and fills in `lines` and looks for a warning, neither of which probing needs. */
isobloom_status ibf_lines_next_in_full(isobloom_lines *lines, bool keeps_keyless,
                                       isobloom_error *error);

/* How many lines have ended, even inside a row that has not. */
static inline uint64_t ibf_lines_ended(const isobloom_lines *lines) {
  return lines->finished + lines->inner_lines;
}

/* Its `text` is NULL until a row of data, or the end, has shown that it was not a title. */
isobloom_line ibf_lines_header(const isobloom_lines *lines);

/* The line number of a key of the batch. */
static inline uint64_t ibf_lines_number(const isobloom_lines *lines, size_t index) {
  return index < lines->described ? lines->lines[index].number
                                  : lines->finished - (lines->count - 1 - index);
}

static inline ibf_span ibf_lines_name(const isobloom_lines *lines) {
  return ibf_span_of(lines->space, lines->name_size);
}

static inline ibf_span ibf_lines_comment(const isobloom_lines *lines) {
  return ibf_span_of(ibf_lines_name(lines).end, lines->comment_size);
}

static inline ibf_span ibf_lines_header_text(const isobloom_lines *lines) {
  return ibf_span_of(ibf_lines_comment(lines).end, lines->header_size);
}

/* Where the carry starts in `space`. */
static inline size_t ibf_lines_kept(const isobloom_lines *lines) {
  return lines->name_size + lines->comment_size + lines->header_size;
}

/* The `space` that it takes to read a chunk of this size. A table's key may need a copy. */
static inline size_t ibf_lines_space(const isobloom_lines *lines, size_t chunk_size) {
  size_t row = lines->carried + IBF_MIN(chunk_size, ISOBLOOM_MAX_KEY_BYTES);
  return ibf_lines_kept(lines) + (lines->is_table ? 2 * row : row);
}

/* Enough for any chunk. */
static inline size_t ibf_lines_most_space(bool is_table) {
  return 2 * (size_t)IBF_MAX_OPTION_BYTES + (is_table ? 3 : 1) * (size_t)ISOBLOOM_MAX_KEY_BYTES;
}

static inline void ibf_lines_doubt(isobloom_lines *lines, ibf_doubt doubt) {
  /* Several hosts are only a guess from the look of a row, where an uneven one is a fact. */
  if (lines->doubt == IBF_NO_DOUBT ||
      (lines->doubt == IBF_DOUBT_SEVERAL_HOSTS && doubt == IBF_DOUBT_UNEVEN_ROW)) {
    lines->doubt = (uint8_t)doubt;
    lines->doubt_line = lines->finished + 1;
  }
}
