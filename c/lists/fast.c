/* The reader's fast path, which scans with vectors. It takes only lines and rows that no rule
 * could change or refuse, and leaves any other to reader.c. */
#include "lists/lists.h"
#include "lists/scan.h"

/* It stays in the L1 cache from being validated to being hashed. */
enum { VALIDATED_BYTES = 8192 };

/* Validates the text ahead of the cursor, and returns how far that is known to be sound. */
static const uint8_t *validate_ahead(isobloom_lines *lines) {
  const uint8_t *from = lines->checked > lines->cursor ? lines->checked : lines->cursor;
  size_t left = (size_t)(lines->end - from);
  lines->checked = from;
  if (!lines->met_fault && from - lines->cursor < VALIDATED_BYTES / 2 && left > IBF_WINDOW_BYTES) {
    const uint8_t *stop = from + IBF_MIN(left - 1, VALIDATED_BYTES);
    for (int back = 0; back < 3 && (*stop & 0xC0) == 0x80; back++) {
      stop--;
    }
    lines->met_fault = !isobloom_is_text((const char *)from, (size_t)(stop - from));
    lines->checked = lines->met_fault ? from : stop;
  }
  return lines->checked;
}

/* Or 0, which starts no valid line. */
static uint8_t comment_start(const isobloom_lines *lines) {
  return lines->table.comment.bytes[0];
}

/* Whether a character that starts with these two bytes may be white space other than ASCII's. */
static inline bool may_be_space(const uint8_t *bytes) {
  uint16_t two = ibf_read16(bytes);
  return (two & 0xFEFF) == 0x80E2 || two == 0xA0C2 || two == 0x80E3 || two == 0xBBEF;
}

static inline bool may_need_trimming(const uint8_t *start, const uint8_t *end) {
  static const uint8_t leads[256] = {[0xC2] = 1, [0xE2] = 1, [0xE3] = 1, [0xEF] = 1};
  size_t size = (size_t)(end - start);
  return size < 3 || ((leads[*start] | leads[end[-2]] | leads[end[-3]]) &&
                      (may_be_space(start) || may_be_space(end - 2) || may_be_space(end - 3)));
}

/* Takes lines with nothing to trim, ending in LF or CRLF; unless `validated`, only ASCII ones. The
 * windows lie end to end, and each is scanned one iteration ahead, so that no line waits for it. */
__attribute__((always_inline)) static inline void take_lines(isobloom_lines *lines,
                                                             const uint8_t *end, bool validated) {
  const uint8_t *cursor = lines->cursor;
  size_t windows = IBF_MIN((size_t)(end - cursor), ISOBLOOM_MAX_KEY_BYTES) / IBF_WINDOW_BYTES;
  if (windows < 2) {
    return;
  }
  uint8_t comment = comment_start(lines);
  isobloom_key *first = lines->keys + lines->count;
  isobloom_key *key = first;
  const uint8_t *last = cursor + (windows - 1) * IBF_WINDOW_BYTES;
  uint64_t ahead = validated ? ibf_marked_window(cursor, comment, 0) : ibf_special_window(cursor);
  for (const uint8_t *window = cursor; window != last; window += IBF_WINDOW_BYTES) {
    uint64_t special = ahead;
    const uint8_t *next = window + IBF_WINDOW_BYTES;
    ahead = validated ? ibf_marked_window(next, comment, 0) : ibf_special_window(next);
    for (; special != 0; special &= special - 1) {
      const uint8_t *stop = window + __builtin_ctzll(special);
      /* The first test stops at an empty line, a leading blank and a quote. */
      if (*cursor <= '"' || key == lines->keys + IBF_BATCH_KEYS ||
          (validated ? may_need_trimming(cursor, stop) : stop == cursor) || stop[-1] == ' ') {
        goto done;
      }
      *key = isobloom_text((const char *)cursor, (size_t)(stop - cursor));
      if (*stop != '\n') {
        if (ibf_read16(stop++) != ('\r' | '\n' << 8)) {
          goto done;
        }
        /* Passes the LF too, which may be the lowest bit of the next window. */
        special &= special - 1;
        ahead -= special == 0;
      }
      key++;
      cursor = stop + 1;
    }
  }
done:
  lines->cursor = cursor;
  lines->finished += (size_t)(key - first);
  lines->count += (size_t)(key - first);
}

static bool is_visible_ascii(uint8_t byte) {
  return (int8_t)byte > ' ';
}

/* Whether the row could be a comment, a header or a "sep=" line, or has text past the header's. One
 * column shows no delimiter, so there a header with another is no wider than the rest. */
static inline bool needs_a_closer_look(const isobloom_lines *lines, ibf_span row, ibf_span key) {
  const ibf_table *table = &lines->table;
  for (uint32_t i = table->header_width; table->has_name && i < table->width; i++) {
    if (*(row.end - 1 - (i - table->header_width)) != table->delimiter) {
      return true;
    }
  }
  uint32_t bit = ibf_name_bit(key);
  return *row.start == 0xEF || ibf_stated_delimiter(row) != 0 ||
         (table->comment.size > 0 && (*row.start == comment_start(lines) || *row.start <= ' ')) ||
         table->name_bits[bit / 64] >> bit % 64 & 1 ||
         (table->header_width == 1 && ibf_holds_usual_delimiter(row));
}

/* `cell` is the key's, with any quotes around it and none inside. */
static inline bool take_clean_row(isobloom_lines *lines, ibf_span row, ibf_span cell) {
  if (*cell.start == '"' && lines->table.quotes) {
    cell = (ibf_span){cell.start + 1, cell.end - 1};
  }
  if (cell.start < cell.end && !(is_visible_ascii(*cell.start) && is_visible_ascii(cell.end[-1]))) {
    cell = ibf_trim(cell);
  }
  isobloom_key *key = &lines->keys[lines->count];
  if (cell.start == cell.end || needs_a_closer_look(lines, row, cell)) {
    return false;
  }
  *key = isobloom_text((const char *)cell.start, ibf_span_size(cell));
  if (ibf_parses_text(lines->key_type) &&
      ibf_key_read(lines->key_type, key, NULL, NULL) != ISOBLOOM_OK) {
    return false;
  }
  lines->lines[lines->count++] =
      (isobloom_line){++lines->finished, (const char *)row.start, ibf_span_size(row)};
  return true;
}

/* The quotes, delimiters and controls of validated text, one after another. */
typedef struct row_marks {
  const uint8_t *window, *last;
  uint64_t bits;
  uint8_t delimiter, quote; /* the quote is 0 if it is an ordinary character */
} row_marks;

/* NULL at the last window, so that the byte after any mark can be read. */
static inline const uint8_t *next_mark(row_marks *scan) {
  while (scan->bits == 0) {
    scan->window += IBF_WINDOW_BYTES;
    if (scan->window == scan->last) {
      return NULL;
    }
    scan->bits = ibf_marked_window(scan->window, scan->delimiter, scan->quote);
  }
  const uint8_t *mark = scan->window + __builtin_ctzll(scan->bits);
  scan->bits &= scan->bits - 1;
  return mark;
}

/* From an opening quote, finds the mark that ends the cell. NULL unless the cell is a plain one. */
static inline const uint8_t *pass_quoted(row_marks *scan, bool is_key) {
  for (const uint8_t *mark; (mark = next_mark(scan));) {
    if (*mark == '"') {
      const uint8_t *after = next_mark(scan);
      if (after != mark + 1 || *after != '"' || is_key) {
        return after == mark + 1 ? after : NULL;
      }
    } else if (*mark != scan->delimiter) {
      break;
    }
  }
  return NULL;
}

/* Finds the mark that ends a row of `width` cells, and its key's cell. NULL for any other row. */
static inline const uint8_t *pass_row(row_marks *scan, const uint8_t *cell, uint32_t width,
                                      uint32_t field, ibf_span *key) {
  for (uint32_t index = 0;; index++) {
    const uint8_t *mark = next_mark(scan);
    if (mark == cell && *mark == '"') {
      mark = pass_quoted(scan, index == field);
    }
    if (!mark) {
      return NULL;
    }
    if (index == field) {
      *key = (ibf_span){cell, mark};
    }
    if (*mark != scan->delimiter) {
      return index + 1 == width ? mark : NULL;
    }
    cell = mark + 1;
  }
}

/* Takes rows of one line and the usual width, ending in LF or CRLF. */
static void take_clean_rows(isobloom_lines *lines, const uint8_t *end) {
  const ibf_table *table = &lines->table;
  const uint8_t *cursor = lines->cursor;
  size_t windows = (size_t)(end - cursor) / IBF_WINDOW_BYTES;
  if (windows < 2) {
    return;
  }
  uint32_t width = IBF_MAX(table->width, table->header_width);
  uint32_t field = table->field;
  row_marks scan = {cursor, cursor + (windows - 1) * IBF_WINDOW_BYTES, 0, (uint8_t)table->delimiter,
                    table->quotes ? '"' : 0};
  scan.bits = ibf_marked_window(cursor, scan.delimiter, scan.quote);
  while (lines->count < IBF_BATCH_KEYS) {
    ibf_span key = {cursor, cursor};
    const uint8_t *stop = pass_row(&scan, cursor, width, field, &key);
    const uint8_t *feed = stop && ibf_read16(stop) == ('\r' | '\n' << 8) ? next_mark(&scan) : stop;
    if (!feed || *feed != '\n' || !take_clean_row(lines, (ibf_span){cursor, stop}, key)) {
      break;
    }
    cursor = feed + 1;
  }
  lines->cursor = cursor;
  lines->described = lines->count;
}

void ibf_read_fast(isobloom_lines *lines) {
  const ibf_table *table = &lines->table;
  if (lines->is_table) {
    if (table->first_line > 0 && !table->onward && table->delimiter > 0 &&
        table->delimiter < 0x80) {
      take_clean_rows(lines, validate_ahead(lines));
    }
  } else if (lines->raw || ibf_parses_text(lines->key_type) || lines->is_sampling ||
             lines->finished <= table->skip) {
    return;
  } else if (lines->met_non_ascii || table->comment.size > 0) {
    take_lines(lines, validate_ahead(lines), true);
  } else {
    take_lines(lines, lines->end, false);
  }
}
