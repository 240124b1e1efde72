/* Cutting chunks into lines, and joining the lines of a row whose quoted cell holds a line end. */
#include "lists/lines.h"

#include "lists/clean.h"
#include "lists/faults.h"
#include "lists/header.h"
#include "lists/scan.h"
#include "lists/take.h"

void ibf_lines_init(isobloom_lines *lines, unsigned key_type, bool raw) {
  memset(lines, 0, offsetof(isobloom_lines, is_keyless));
  lines->key_type = (uint8_t)key_type;
  lines->raw = raw;
  ibf_lines_feed(lines, NULL, 0, false);
}

void ibf_lines_feed(isobloom_lines *lines, const uint8_t *chunk, size_t size, bool is_last) {
  lines->cursor = lines->checked = size > 0 ? chunk : lines->space; /* an empty chunk may be NULL */
  lines->end = lines->cursor + size;
  lines->is_last = is_last;
  lines->met_fault = false;
}

static void describe_batch(isobloom_lines *lines) {
  for (size_t i = lines->described; i < lines->count; i++) {
    isobloom_key key = lines->keys[i];
    lines->lines[i] = (isobloom_line){ibf_lines_number(lines, i), key.data, key.size};
  }
  lines->described = lines->count;
}

isobloom_line ibf_lines_header(const isobloom_lines *lines) {
  const ibf_table *table = &lines->table;
  bool ended = lines->is_last && lines->cursor == lines->end && lines->carried == 0;
  if (!table->has_header || !(table->rows > 0 || ended)) {
    return (isobloom_line){0, NULL, 0};
  }
  return (isobloom_line){table->header_line, (const char *)ibf_lines_header_text(lines).start,
                         lines->header_size};
}

static ibf_span carry_of(const isobloom_lines *lines) {
  return ibf_span_of(lines->space + ibf_lines_kept(lines), lines->carried);
}

static isobloom_status refuse_length(const isobloom_lines *lines, isobloom_error *error) {
  if (lines->line_start > 0) {
    return ibf_bad_line(lines, error, ISOBLOOM_REASON_BAD_ROW,
                        "a quote does not close within 16 MiB");
  }
  return ibf_bad_line(lines, error, ISOBLOOM_REASON_LONG_LINE, "longer than 16 MiB");
}

/* No key of the batch may point into the carry. */
static isobloom_status extend_carry(isobloom_lines *lines, const uint8_t *text, size_t size,
                                    isobloom_error *error) {
  if (size > ISOBLOOM_MAX_KEY_BYTES - lines->carried) {
    return refuse_length(lines, error);
  }
  memmove(lines->space + ibf_lines_kept(lines) + lines->carried, text, size);
  lines->carried += size;
  return ISOBLOOM_OK;
}

static bool row_goes_on(const isobloom_lines *lines, ibf_span line, bool in_quotes) {
  return lines->is_table && (in_quotes || !ibf_is_comment(lines, line)) &&
         ibf_table_row_goes_on(lines, in_quotes ? line : ibf_without_marks(line), in_quotes);
}

/* Takes the row in the carry, unless the line that has just ended leaves a quote open. */
static isobloom_status end_carried_line(isobloom_lines *lines, isobloom_error *error) {
  ibf_span row = carry_of(lines);
  ibf_span line = {row.start + lines->line_start, row.end};
  if (lines->carry_end != 0 && row_goes_on(lines, line, lines->line_start > 0)) {
    IBF_TRY(extend_carry(lines, &lines->carry_end, 1, error));
    lines->line_start = lines->carried;
    lines->inner_lines++;
  } else {
    lines->pinned = lines->carried;
    IBF_TRY(ibf_take(lines, row, error));
    lines->pinned *= lines->count > 0;
    lines->finished += lines->inner_lines + 1;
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
static isobloom_status read_line(isobloom_lines *lines, bool *stuck, isobloom_error *error) {
  ibf_span line = {lines->cursor, find_line_end(lines)};
  bool ends = line.end < lines->end;
  bool whole = lines->carried == 0 && ends && ibf_span_size(line) <= ISOBLOOM_MAX_KEY_BYTES &&
               !row_goes_on(lines, line, false);
  *stuck = lines->count == IBF_BATCH_KEYS || (!whole && lines->count > 0);
  if (*stuck) {
    return ISOBLOOM_OK;
  }
  if (whole) {
    describe_batch(lines);
    IBF_TRY(ibf_take(lines, line, error));
    lines->finished++;
  } else {
    IBF_TRY(extend_carry(lines, line.start, ibf_span_size(line), error));
    lines->carry_end = ends ? *line.end : 0;
  }
  lines->after_cr = ends && *line.end == '\r';
  lines->cursor = line.end + ends;
  return ISOBLOOM_OK;
}

/* Takes one step through the chunk, and sets `stuck` when the batch must end here. */
static isobloom_status step(isobloom_lines *lines, bool *stuck, isobloom_error *error) {
  bool used_up = lines->cursor == lines->end;
  if (lines->carried > 0 && (lines->carry_end != 0 || (used_up && lines->is_last))) {
    return end_carried_line(lines, error);
  }
  if (used_up || lines->made_copy) {
    *stuck = true;
    return used_up && lines->is_last ? ibf_table_end(lines, error) : ISOBLOOM_OK;
  }
  if (lines->after_cr) {
    return pass_lf(lines, error);
  }
  if (lines->carried == 0) {
    ibf_take_clean(lines);
  }
  return read_line(lines, stuck, error);
}

isobloom_status ibf_lines_next(isobloom_lines *lines, isobloom_error *error) {
  lines->count = lines->described = lines->pinned = 0;
  lines->made_copy = false;
  if (lines->keeps_keyless) {
    memset(lines->is_keyless, 0, sizeof lines->is_keyless);
  }
  isobloom_status status = ISOBLOOM_OK;
  for (bool stuck = false; !stuck && status == ISOBLOOM_OK;) {
    status = step(lines, &stuck, error);
  }
  return lines->count > 0 ? ISOBLOOM_OK : status;
}

isobloom_status ibf_lines_next_in_full(isobloom_lines *lines, bool keeps_keyless,
                                       isobloom_error *error) {
  lines->keeps_keyless = keeps_keyless;
  isobloom_status status = ibf_lines_next(lines, error);
  describe_batch(lines);
  ibf_look_at_batch(lines);
  return status;
}
