/* Cutting a row into cells. */
#include "lists/lists.h"

static bool is_space(int32_t point) {
  if (point < 0xA0) {
    return point == ' ' || (point >= '\t' && point <= '\r');
  }
  /* With the marks of writing direction, which address books put around a phone number. The joiners
   * U+200C and U+200D are part of a word's spelling. */
  return point == 0xA0 ||
         (point >= 0x2000 && point <= 0x200F && point != 0x200C && point != 0x200D) ||
         (point >= 0x202A && point <= 0x202F) || point == 0x205F || point == 0x3000 ||
         point == 0xFEFF;
}

static bool is_delimiter(int32_t point, int32_t delimiter) {
  if (delimiter == IBF_ANY_USUAL) {
    return ibf_is_usual_delimiter(point);
  }
  return delimiter == IBF_BLANKS ? ibf_is_blank(point) : point == delimiter;
}

static inline int32_t next_point(const uint8_t **cursor, const uint8_t *end) {
  return **cursor < 0x80 ? *(*cursor)++ : ibf_utf8_next(cursor, end);
}

/* Stops at the character `kept`, which may be IBF_ANY_USUAL. With IBF_BLANKS it stops at none. */
static const uint8_t *after_spaces(ibf_span text, int32_t kept) {
  for (const uint8_t *next = text.start; next < text.end; text.start = next) {
    int32_t point = next_point(&next, text.end);
    if (!is_space(point) || (kept != IBF_BLANKS && is_delimiter(point, kept))) {
      break;
    }
  }
  return text.start;
}

ibf_span ibf_trim(ibf_span text) {
  text.start = after_spaces(text, IBF_BLANKS);
  while (text.start < text.end) {
    const uint8_t *last = text.end - 1;
    while (last > text.start && (*last & 0xC0) == 0x80) {
      last--;
    }
    const uint8_t *next = last;
    if (!is_space(next_point(&next, text.end)) || next != text.end) {
      break;
    }
    text.end = last;
  }
  return text;
}

/* Passes the next delimiter, or ends the row, and returns what came before. */
static ibf_span take_to_delimiter(ibf_cells *cells) {
  ibf_span taken = {cells->rest.start, cells->rest.start};
  const uint8_t *next = taken.end;
  while (next < cells->rest.end &&
         !is_delimiter(next_point(&next, cells->rest.end), cells->delimiter)) {
    taken.end = next;
  }
  cells->ended = taken.end == cells->rest.end;
  cells->rest.start = next;
  return taken;
}

static ibf_cell take_unquoted(ibf_cells *cells) {
  ibf_span text = take_to_delimiter(cells);
  for (ibf_span rest = text; cells->comment_needs_no_blank && rest.start < rest.end; rest.start++) {
    if (ibf_span_starts_with(rest, cells->comment)) {
      text.end = rest.start;
      cells->ended = true;
      break;
    }
  }
  return (ibf_cell){text, IBF_UNQUOTED};
}

static ibf_cell take_quoted(ibf_cells *cells) {
  const uint8_t *end = cells->rest.end;
  ibf_cell cell = {{cells->rest.start, cells->rest.start}, IBF_QUOTED};
  for (; cell.text.end < end; cell.text.end++) {
    if (*cell.text.end == '"') {
      if (cell.text.end + 1 == end || cell.text.end[1] != '"') {
        break;
      }
      cell.quoting = IBF_QUOTED_WITH_PAIRS;
      cell.text.end++;
    }
  }
  if (cell.text.end == end) {
    cells->ended = true;
    cell.quoting = IBF_QUOTE_OPEN;
    return cell;
  }
  cells->rest.start = cell.text.end + 1;
  ibf_span after = take_to_delimiter(cells);
  if (after_spaces(after, IBF_BLANKS) < after.end) {
    cell.quoting = IBF_QUOTE_STRAY;
  } else if (cells->delimiter == '\t' && ibf_span_holds(cell.text, '\t') &&
             (ibf_span_holds(cell.text, '\n') || ibf_span_holds(cell.text, '\r'))) {
    cell.quoting = IBF_QUOTE_OVER_ROWS;
  }
  return cell;
}

bool ibf_next_cell(ibf_cells *cells, ibf_cell *cell) {
  if (cells->ended) {
    return false;
  }
  ibf_span *rest = &cells->rest;
  if (!cells->in_quotes) {
    rest->start = after_spaces(*rest, cells->delimiter);
    if (cells->delimiter == IBF_BLANKS &&
        (rest->start == rest->end || ibf_span_starts_with(*rest, cells->comment))) {
      return false;
    }
    cells->in_quotes = !cells->ignores_quotes && rest->start < rest->end && *rest->start == '"';
    rest->start += cells->in_quotes;
  }
  *cell = cells->in_quotes ? take_quoted(cells) : take_unquoted(cells);
  cell->text = ibf_trim(cell->text);
  cells->in_quotes = false;
  return true;
}

bool ibf_ends_in_quotes(ibf_cells cells) {
  if (!ibf_span_holds(cells.rest, '"')) {
    return cells.in_quotes;
  }
  ibf_cell cell = {.quoting = IBF_UNQUOTED};
  while (ibf_next_cell(&cells, &cell) && cell.quoting != IBF_QUOTE_STRAY) {
  }
  return cell.quoting == IBF_QUOTE_OPEN;
}

static bool is_doubled(ibf_cell cell, int32_t point) {
  return point == '"' && cell.quoting == IBF_QUOTED_WITH_PAIRS;
}

ibf_span ibf_unquote(ibf_cell cell, uint8_t *room) {
  size_t size = 0;
  for (const uint8_t *byte = cell.text.start; byte < cell.text.end; byte++) {
    room[size++] = *byte;
    byte += is_doubled(cell, *byte);
  }
  return ibf_span_of(room, size);
}

/* The next character that the cell stands for, with its case folded. */
static int32_t next_folded(ibf_cell *cell) {
  int32_t point = next_point(&cell->text.start, cell->text.end);
  cell->text.start += is_doubled(*cell, point);
  return ibf_fold_point(point);
}

bool ibf_cell_is(ibf_cell cell, ibf_span name) {
  ibf_cell other = {name, IBF_UNQUOTED};
  while (cell.text.start < cell.text.end && other.text.start < name.end) {
    if (next_folded(&cell) != next_folded(&other)) {
      return false;
    }
  }
  return cell.text.start == cell.text.end && other.text.start == name.end;
}

uint64_t ibf_hash_cells(ibf_cells cells) {
  uint64_t sum = 0;
  for (ibf_cell cell; ibf_next_cell(&cells, &cell);) {
    uint64_t hash = 0;
    while (cell.text.start < cell.text.end) {
      hash = (hash ^ (uint32_t)next_folded(&cell)) * UINT64_C(0x9E3779B97F4A7C15);
      hash ^= hash >> 29;
    }
    sum += hash;
  }
  return sum;
}

void ibf_count_delimiters(ibf_span row, bool quotes,
                          unsigned counts[IBF_USUAL_DELIMITER_COUNT + 1]) {
  bool in_quotes = false;
  for (const uint8_t *at = row.start; at < row.end; at++) {
    if (*at > ',' && *at != ';' && *at != '|') {
      continue;
    }
    /* A quote inside a word, as in 5" disk, opens nothing. */
    in_quotes ^= quotes && *at == '"' &&
                 (in_quotes || at == row.start || at[-1] <= '"' || ibf_is_usual_delimiter(at[-1]));
    for (size_t i = 0; i < IBF_USUAL_DELIMITER_COUNT; i++) {
      counts[i] += !in_quotes && *at == (uint8_t)IBF_USUAL_DELIMITERS[i];
    }
    counts[IBF_USUAL_DELIMITER_COUNT] += !in_quotes && ibf_is_blank(*at) && row.end - at > 2 &&
                                         ibf_is_blank(at[1]) && !ibf_is_blank(at[2]);
  }
}

void ibf_append_cells(ibf_cells cells, isobloom_error *error) {
  enum { MOST_BYTES = 240 };
  unsigned number = 0;
  for (ibf_cell cell; error && ibf_next_cell(&cells, &cell);) {
    if (strlen(error->message) > MOST_BYTES) {
      ibf_error_append(error, ", ...");
      break;
    }
    ibf_error_append(error, "%s %u \"%.*s\"", number > 0 ? "," : "", number + 1,
                     IBF_EXCERPT(cell.text));
    number++;
  }
}

void ibf_append_delimiter(int32_t delimiter, isobloom_error *error) {
  const char character[] = {(char)delimiter, '\0'};
  if (delimiter == '\t' || delimiter == IBF_BLANKS) {
    ibf_error_append(error, " `delimiter` %s", delimiter == '\t' ? "tab" : "space");
  } else {
    ibf_error_append(error, " `delimiter` \"%s\"", character); /* quoted, as a shell needs it */
  }
}
