/* Cutting chunks into lines and rows, and putting their keys in batches. */
#include "lists/lists.h"
#include "lists/scan.h"

void isobloom_lines_feed(isobloom_lines *lines, const void *chunk, size_t size, bool is_last) {
  lines->cursor = lines->checked = size > 0 ? chunk : lines->space; /* an empty chunk may be NULL */
  lines->end = lines->cursor + size;
  lines->is_last = is_last;
  lines->is_flushed = lines->met_fault = false;
  lines->pinned = 0;
}

void isobloom_lines_flush(isobloom_lines *lines) {
  isobloom_lines_feed(lines, NULL, 0, lines->is_last);
  lines->is_flushed = true;
}

bool isobloom_lines_are_waiting(const isobloom_lines *lines) {
  return !lines->is_table && lines->cleared < lines->held;
}

/* It counts the lines inside a row that has not ended, too. */
uint64_t isobloom_lines_finished(const isobloom_lines *lines) {
  return lines->finished + lines->inner_lines;
}

static isobloom_line line_of(uint64_t number, ibf_span text) {
  return (isobloom_line){number, (const char *)text.start, ibf_span_size(text)};
}

static void describe_keys(isobloom_lines *lines) {
  for (size_t i = lines->described; i < lines->count; i++) {
    isobloom_key key = lines->keys[i];
    lines->lines[i] = (isobloom_line){ibf_list_number(lines, i), key.data, key.size};
  }
  lines->described = lines->count;
}

/* There is none until a row of data, or the end, has shown that it was not a title. */
isobloom_line isobloom_lines_header(const isobloom_lines *lines) {
  const ibf_table *table = &lines->table;
  bool ended = lines->is_last && lines->cursor == lines->end && lines->carried == 0;
  if (table->header_line == 0 || (table->first_line == 0 && !ended)) {
    return (isobloom_line){0, NULL, 0};
  }
  ibf_span held = {lines->space + table->header_at, lines->space + lines->held};
  return line_of(table->header_line, ibf_next_held(&held));
}

/* From a row to its keys */

static void append(isobloom_lines *lines, isobloom_key key, isobloom_line line, uint8_t marks) {
  lines->marks[lines->count] = marks;
  lines->keys[lines->count++] = key;
  lines->lines[lines->described++] = line;
}

static isobloom_status append_key(isobloom_lines *lines, ibf_span text, isobloom_line line,
                                  uint8_t marks, isobloom_error *error) {
  if (!lines->as_written && lines->met_non_ascii) {
    IBF_TRY(ibf_check_accents(text, line.number, error));
  }
  isobloom_key key = isobloom_bytes(text.start, ibf_span_size(text));
  key.form = lines->raw ? ISOBLOOM_KEY_BYTES : ISOBLOOM_KEY_TEXT;
  isobloom_error cause;
  if (ibf_key_read(lines->key_type, &key, NULL, &cause) != ISOBLOOM_OK) {
    return ibf_bad_line(line.number, error, BAD_KEY, "%s", cause.message);
  }
  append(lines, key, line, marks);
  return ISOBLOOM_OK;
}

static isobloom_status take_plain(isobloom_lines *lines, ibf_span text, uint64_t number,
                                  isobloom_error *error) {
  const ibf_table *table = &lines->table;
  ibf_span key = ibf_trim(text);
  if (key.start == key.end) {
    return ISOBLOOM_OK;
  }
  if (!lines->as_written) {
    ibf_span comment = ibf_string_span(&table->comment);
    IBF_TRY(ibf_check_bare(key, number, table->quotes, comment, &lines->advised, error));
  }
  IBF_TRY(append_key(lines, key, line_of(number, text), 0, error));
  lines->trimmed += ibf_span_size(key) < ibf_span_size(text);
  return ISOBLOOM_OK;
}

/* Takes the next of the current row's keys. */
static isobloom_status take_cell(isobloom_lines *lines, isobloom_error *error) {
  ibf_span key = lines->row.key.text;
  if (lines->row.key.quoting == IBF_QUOTED_WITH_PAIRS) {
    key = ibf_unquote(lines->row.key, lines->space + lines->held + lines->pinned);
    lines->made_copy = true;
  }
  bool is_last = lines->cells_left == 1;
  if (key.start < key.end) {
    IBF_TRY(append_key(lines, key, lines->line, is_last ? 0 : ISOBLOOM_MORE_KEYS, error));
  } else if (is_last && lines->keeps_keyless) {
    append(lines, ibf_any_key(lines->key_type), lines->line, ISOBLOOM_NO_KEY);
  }
  if (--lines->cells_left > 0) {
    (void)ibf_next_cell(&lines->row.after_key, &lines->row.key);
  }
  return ISOBLOOM_OK;
}

/* `text` may be the carry, which lies right after the held rows. */
static void hold(isobloom_lines *lines, ibf_span text) {
  memmove(lines->space + lines->held, text.start, ibf_span_size(text));
  lines->held += ibf_span_size(text);
  lines->space[lines->held++] = '\0';
}

static isobloom_status take_row(isobloom_lines *lines, ibf_span text, uint64_t number,
                                isobloom_error *error) {
  ibf_table *table = &lines->table;
  if (!lines->as_written && table->first_line == 0 && table->header_line == 0) {
    IBF_TRY(ibf_check_not_html(ibf_trim(text), number, error));
  }
  ibf_role role;
  IBF_TRY(ibf_table_read(table, ibf_list_held(lines), text, number, &role, &lines->row, error));
  const ibf_row *row = &lines->row;
  if (role == IBF_HEADER_ROW) {
    lines->held = table->header_at;
    hold(lines, text);
  } else if (table->has_name && table->header_line == 0) {
    hold(lines, role == IBF_ROW_ABOVE_HEADER ? text : ibf_span_of(text.start, 0));
  } else if (role == IBF_DATA_ROW &&
             /* A lone name that comes again is a key, unless the key type rules that out. */
             !(row->named > 0 && row->filled == 1 && row->named_at == table->field &&
               table->names == 1 && ibf_parses_text(lines->key_type))) {
    lines->line = line_of(number, text);
    lines->cells_left = table->onward && row->reach > table->field ? row->reach - table->field : 1;
  }
  return ISOBLOOM_OK;
}

static ibf_span without_boms(ibf_span line) {
  while (ibf_starts_with_bom(line.start, ibf_span_size(line))) {
    line.start += 3;
  }
  return line;
}

static isobloom_status take_raw(isobloom_lines *lines, ibf_span text, bool ends, uint64_t number,
                                isobloom_error *error) {
  text.end -= ends && text.start < text.end && text.end[-1] == '\r';
  return ibf_span_starts_with(text, ibf_string_span(&lines->table.comment))
             ? ISOBLOOM_OK
             : append_key(lines, text, line_of(number, text), 0, error);
}

/* Takes a whole line, or a whole row of a table. A bad one stays the next to be read. */
static isobloom_status take_text(isobloom_lines *lines, ibf_span text, bool ends,
                                 isobloom_error *error) {
  uint64_t number = lines->finished + 1;
  if (number == 1 && !lines->raw) {
    IBF_TRY(ibf_check_signature(text, error));
  }
  if (number <= lines->table.skip) {
    return ISOBLOOM_OK;
  }
  if (lines->raw) {
    return take_raw(lines, text, ends, number, error);
  }
  text = without_boms(text);
  bool is_comment = ibf_comment_mark(&lines->table, text) > 0;
  if (ibf_find_special(text.start, text.end) < text.end) {
    lines->met_non_ascii = true;
    if (is_comment && ibf_check_text(text, number, NULL) != ISOBLOOM_OK) {
      text.end = text.start; /* a comment may be in any encoding */
    }
    IBF_TRY(ibf_check_text(text, number, error));
  }
  if (lines->is_table) {
    return take_row(lines, text, number, error);
  }
  text.end = is_comment ? text.start : text.end;
  if (!lines->is_sampling) {
    return take_plain(lines, text, number, error);
  }
  lines->sampled += ibf_is_sampled(ibf_trim(text));
  hold(lines, text);
  lines->is_sampling = lines->sampled < IBF_SAMPLE_LINES && lines->held < IBF_MAX_HELD_BYTES;
  return ISOBLOOM_OK;
}

/* The first lines of a plain list */

static isobloom_status judge_held(isobloom_lines *lines, isobloom_error *error) {
  if (!lines->as_written && lines->judged < lines->sampled) {
    IBF_TRY(ibf_check_sample(ibf_list_held(lines), lines->table.skip + 1, lines->table.quotes,
                             &lines->advised, error));
  }
  lines->judged = lines->sampled;
  lines->cleared = lines->held;
  return ISOBLOOM_OK;
}

static isobloom_status release_line(isobloom_lines *lines, isobloom_error *error) {
  ibf_span rest = {lines->space + lines->released, lines->space + lines->cleared};
  IBF_TRY(take_plain(lines, ibf_next_held(&rest), lines->table.skip + lines->released_lines + 1,
                     error));
  lines->released = (size_t)(rest.start - lines->space);
  lines->released_lines++;
  return ISOBLOOM_OK;
}

/* From chunks to rows */

/* No key of the batch may point into the carry. */
static isobloom_status extend_carry(isobloom_lines *lines, const uint8_t *text, size_t size,
                                    isobloom_error *error) {
  if (size > ISOBLOOM_MAX_KEY_BYTES - lines->carried) {
    return lines->line_start > 0
               ? ibf_bad_line(lines->finished + 1, error, BAD_ROW,
                              "a quote does not close within 16 MiB" IBF_OR_NO_QUOTES)
               : ibf_bad_line(lines->finished + 1, error, LONG_LINE, "longer than 16 MiB");
  }
  memmove(lines->space + lines->held + lines->carried, text, size);
  lines->carried += size;
  return ISOBLOOM_OK;
}

static bool row_goes_on(const isobloom_lines *lines, ibf_span line, bool in_quotes) {
  return lines->is_table && lines->finished >= lines->table.skip &&
         ibf_row_goes_on(&lines->table, in_quotes ? line : without_boms(line), in_quotes);
}

/* Takes the row in the carry, unless the line that has just ended leaves a quote open. */
static isobloom_status end_carried_line(isobloom_lines *lines, isobloom_error *error) {
  ibf_span row = ibf_span_of(lines->space + lines->held, lines->carried);
  ibf_span line = {row.start + lines->line_start, row.end};
  if (lines->carry_end != 0 && row_goes_on(lines, line, lines->line_start > 0)) {
    IBF_TRY(extend_carry(lines, &lines->carry_end, 1, error));
    lines->line_start = lines->carried;
    lines->inner_lines++;
  } else {
    IBF_TRY(take_text(lines, row, lines->carry_end != 0, error));
    lines->finished += lines->inner_lines + 1;
    lines->pinned = lines->cells_left > 0 ? lines->carried : 0;
    lines->carried = lines->line_start = lines->inner_lines = 0;
  }
  lines->carry_end = 0;
  return ISOBLOOM_OK;
}

/* The LF of a CRLF ends no line of its own, but inside quotes it is part of the row. */
static isobloom_status pass_lf(isobloom_lines *lines, isobloom_error *error) {
  if (*lines->cursor == '\n') {
    if (lines->line_start > 0) {
      IBF_TRY(extend_carry(lines, lines->cursor, 1, error));
      lines->line_start++;
    }
    lines->cursor++;
  }
  lines->after_cr = false;
  return ISOBLOOM_OK;
}

static const uint8_t *find_line_end(const isobloom_lines *lines) {
  const uint8_t *cursor = lines->cursor;
  while ((cursor = ibf_find_special(cursor, lines->end)) < lines->end) {
    if (*cursor == '\n' || (*cursor == '\r' && !lines->raw)) {
      break;
    }
    cursor++;
  }
  return cursor;
}

/* Takes the next line where it lies, or else moves what there is of it to the carry. */
static isobloom_status read_line(isobloom_lines *lines, bool *batch_ends, isobloom_error *error) {
  ibf_span line = {lines->cursor, find_line_end(lines)};
  bool ends = line.end < lines->end;
  bool whole = lines->carried == 0 && ends && ibf_span_size(line) <= ISOBLOOM_MAX_KEY_BYTES &&
               !row_goes_on(lines, line, false);
  *batch_ends = lines->count == IBF_BATCH_KEYS || (!whole && lines->count > 0);
  if (*batch_ends) {
    return ISOBLOOM_OK;
  }
  if (whole) {
    describe_keys(lines);
    IBF_TRY(take_text(lines, line, true, error));
    lines->finished++;
  } else {
    IBF_TRY(extend_carry(lines, line.start, ibf_span_size(line), error));
    lines->carry_end = ends ? *line.end : 0;
  }
  lines->after_cr = ends && *line.end == '\r';
  lines->cursor = line.end + ends;
  return ISOBLOOM_OK;
}

/* Does the next thing that there is to do, or sets `batch_ends`. */
static isobloom_status step(isobloom_lines *lines, bool *batch_ends, isobloom_error *error) {
  const ibf_table *table = &lines->table;
  if (lines->count == IBF_BATCH_KEYS || lines->made_copy) {
    *batch_ends = true;
    return ISOBLOOM_OK;
  }
  if (lines->cells_left > 0) {
    return take_cell(lines, error);
  }
  if (lines->released < lines->cleared) {
    return release_line(lines, error);
  }
  if (!lines->is_table && !lines->is_sampling && lines->held > 0) {
    if (isobloom_lines_are_waiting(lines)) {
      return judge_held(lines, error);
    }
    /* The held lines give up their space, once no batch points into it. */
    *batch_ends = lines->count > 0;
    lines->held = lines->cleared = lines->released = *batch_ends ? lines->held : 0;
    return ISOBLOOM_OK;
  }
  bool used_up = lines->cursor == lines->end;
  if (lines->carried > 0 && (lines->carry_end != 0 || (used_up && lines->is_last))) {
    return end_carried_line(lines, error);
  }
  if (used_up) {
    if (isobloom_lines_are_waiting(lines) && (lines->is_last || lines->is_flushed)) {
      return judge_held(lines, error);
    }
    *batch_ends = true;
    return lines->is_last && table->has_name && table->first_line == 0
               ? ibf_check_header(table, ibf_list_held(lines), error)
               : ISOBLOOM_OK;
  }
  if (lines->after_cr) {
    return pass_lf(lines, error);
  }
  if (lines->carried == 0) {
    ibf_read_fast(lines);
  }
  return read_line(lines, batch_ends, error);
}

isobloom_status ibf_list_next(isobloom_lines *lines, isobloom_error *error) {
  lines->count = lines->described = 0;
  lines->made_copy = false;
  memset(lines->marks, 0, sizeof lines->marks);
  isobloom_status status = ISOBLOOM_OK;
  for (bool batch_ends = false; !batch_ends && status == ISOBLOOM_OK;) {
    status = step(lines, &batch_ends, error);
    /* The lines before a bad one are judged and give their keys first. */
    if (status != ISOBLOOM_OK && isobloom_lines_are_waiting(lines)) {
      status = judge_held(lines, error);
    }
  }
  return lines->count > 0 ? ISOBLOOM_OK : status;
}

isobloom_status isobloom_lines_next(isobloom_lines *lines, isobloom_batch *batch,
                                    isobloom_error *error) {
  isobloom_status status = ibf_list_next(lines, error);
  describe_keys(lines);
  *batch = (isobloom_batch){lines->count, lines->keys, lines->lines, lines->marks};
  return status;
}
