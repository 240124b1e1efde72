/* Rules 1 to 3 of docs/lists.md: text that is probably not the key that was meant. */
#include "lists/lists.h"

#define OR_AS_WRITTEN ". To take it as it is, give `asWritten`"

/* What a line can look like. The earlier wins where most lines have two looks. */
enum {
  PATTERN,
  AFTER_ADDRESS,
  AFTER_HASH,
  AFTER_HASH_AND_COLON,
  SPLIT, /* one for each usual delimiter */
  SPLIT_BY_BLANKS = SPLIT + IBF_USUAL_DELIMITER_COUNT,
  QUOTED,
  LOOKS
};

enum { SHORTEST_HASH = 16, MOST_SPLITS = 63 };

static int byte_at(ibf_span text, size_t at) {
  return at < ibf_span_size(text) ? text.start[at] : 0;
}

/* `start` is in small letters. */
static bool starts_with(ibf_span text, const char *start) {
  for (size_t i = 0; start[i]; i++) {
    int byte = byte_at(text, i);
    if ((byte >= 'A' && byte <= 'Z' ? byte | 0x20 : byte) != start[i]) {
      return false;
    }
  }
  return true;
}

/* The index of the first byte from `at` on that is not in the set. */
static size_t skip(ibf_span text, size_t at, const char *set) {
  while (byte_at(text, at) && strchr(set, byte_at(text, at))) {
    at++;
  }
  return at;
}

static size_t skip_digits(ibf_span text, size_t at) {
  while (ibf_is_digit(byte_at(text, at))) {
    at++;
  }
  return at;
}

size_t ibf_address_size(ibf_span text) {
  size_t size = 0;
  for (unsigned part = 1, at = 0; (size = skip_digits(text, at)) > at && size <= at + 3; part++) {
    if (part == 4) {
      return size;
    }
    at = (unsigned)size + 1;
    if (byte_at(text, size) != '.') {
      break;
    }
  }
  /* IPv6 has eight groups, or :: in the place of some. */
  unsigned colons = 0;
  bool has_gap = false;
  for (size = 0;; size++) {
    int byte = byte_at(text, size);
    if (byte == ':') {
      colons++;
      has_gap |= byte_at(text, size + 1) == ':';
    } else if (ibf_hex_value((uint8_t)byte) == IBF_NOT_HEX && (byte != '.' || colons == 0)) {
      return has_gap || colons == 7 ? size : 0;
    }
  }
}

static bool is_range(ibf_span line, size_t address) {
  if (byte_at(line, address) == '-') {
    return ibf_address_size((ibf_span){line.start + address + 1, line.end}) > 0;
  }
  size_t end = skip_digits(line, address + 1);
  int next = byte_at(line, end);
  return byte_at(line, address) == '/' && end > address + 1 &&
         (next == 0 || next == ' ' || ibf_is_usual_delimiter(next));
}

static bool is_pattern(ibf_span line) {
  size_t word = 0;
  while ((byte_at(line, word) | 0x20) >= 'a' && (byte_at(line, word) | 0x20) <= 'z') {
    word++;
  }
  ibf_span value = {line.start + word, line.end};
  return starts_with(line, "*.") || (starts_with(line, "||") && ibf_span_holds(line, '^')) ||
         (word > 0 && starts_with(value, "=/") &&
          ibf_span_holds((ibf_span){value.start + 2, line.end}, '/'));
}

static bool is_quoted(ibf_span line) {
  return ibf_span_size(line) > 1 && *line.start == '"' && line.end[-1] == '"';
}

/* For each look, 0 if the line lacks it. A split's value is its number of delimiters. */
static void look_at(ibf_span line, bool quotes, unsigned looks[LOOKS]) {
  memset(looks, 0, LOOKS * sizeof *looks);
  ibf_span key = ibf_trim(line);
  /* Tabs at the ends are padding, unless the line has more: then they part empty cells. */
  ibf_count_delimiters(ibf_span_holds(key, '\t') ? line : key, quotes, looks + SPLIT);
  size_t address = ibf_address_size(key);
  size_t hash = ibf_count_hex_digits(key.start, ibf_span_size(key));
  looks[PATTERN] = is_pattern(key) || (address > 0 && is_range(key, address));
  looks[AFTER_ADDRESS] =
      address == 0 ? 0 : ibf_is_blank(byte_at(key, address)) + 2U * (byte_at(key, address) == ':');
  looks[AFTER_HASH] = hash >= SHORTEST_HASH && ibf_is_blank(byte_at(key, hash));
  looks[AFTER_HASH_AND_COLON] = hash >= SHORTEST_HASH && byte_at(key, hash) == ':';
  looks[QUOTED] = quotes && is_quoted(key);
}

/* The next held line, and with it those that a quoted cell of it runs into. */
static ibf_span next_row(ibf_span *held, bool quotes) {
  ibf_span row = ibf_next_held(held);
  ibf_cells cells = {.rest = row, .delimiter = IBF_ANY_USUAL, .ignores_quotes = !quotes};
  ibf_span rest = *held;
  while ((cells.in_quotes = ibf_ends_in_quotes(cells))) {
    if (rest.start == rest.end) {
      return row;
    }
    cells.rest = ibf_next_held(&rest);
  }
  *held = rest;
  return (ibf_span){row.start, cells.rest.end};
}

/* How many sampled lines have each value of each look. */
typedef struct look_counts {
  unsigned lines, of[LOOKS][MOST_SPLITS + 1];
} look_counts;

static void count_looks(ibf_span held, bool quotes, look_counts *seen) {
  memset(seen, 0, sizeof *seen);
  while (held.start < held.end) {
    ibf_span line = next_row(&held, quotes);
    if (!ibf_is_sampled(ibf_trim(line))) {
      continue;
    }
    seen->lines++;
    unsigned looks[LOOKS];
    look_at(line, quotes, looks);
    for (size_t look = 0; look < LOOKS; look++) {
      seen->of[look][IBF_MIN(looks[look], MOST_SPLITS)]++;
    }
  }
}

int32_t ibf_commonest_split(ibf_span held, uint32_t *width) {
  look_counts seen;
  count_looks(held, true, &seen);
  size_t best = 0;
  unsigned most = 0;
  *width = 1;
  for (size_t i = 0; i < IBF_USUAL_DELIMITER_COUNT; i++) {
    for (unsigned value = 1; value <= MOST_SPLITS; value++) {
      if (seen.of[SPLIT + i][value] > most) {
        most = seen.of[SPLIT + i][value];
        best = i;
        *width = value + 1;
      }
    }
  }
  return (uint8_t)IBF_USUAL_DELIMITERS[best];
}

static isobloom_status refuse_quotes(ibf_span line, uint64_t number, isobloom_error *error) {
  return ibf_bad_line(number, error, LIKE_TABLE,
                      "%.*s is quoted, as a spreadsheet writes a cell. Give `column` NAME, or "
                      "`field` 1 if there is no header" OR_AS_WRITTEN,
                      IBF_EXCERPT(line));
}

/* What the lines with one look have to show. */
typedef struct example {
  ibf_cells cells; /* the first of the fullest lines: a header, and not the title above it */
  bool has_comments;
  bool has_spaced_cells; /* between runs of blanks, which no delimiter can tell from one blank */
} example;

static int32_t delimiter_of(size_t look, unsigned value) {
  if (look >= SPLIT && look < SPLIT_BY_BLANKS) {
    return (uint8_t)IBF_USUAL_DELIMITERS[look - SPLIT];
  }
  return look == AFTER_HASH_AND_COLON || (look == AFTER_ADDRESS && value == 2) ? ':' : IBF_BLANKS;
}

static example find_example(ibf_span held, size_t look, unsigned value, bool quotes) {
  example found = {0};
  for (unsigned most = 0; held.start < held.end;) {
    ibf_span line = next_row(&held, quotes);
    unsigned looks[LOOKS];
    look_at(line, quotes, looks);
    bool has_look = IBF_MIN(looks[look], MOST_SPLITS) == value;
    bool is_marked = byte_at(ibf_trim(line), 0) == '#';
    /* A line that starts with # and looks like the rest may be data. */
    found.has_comments |=
        look == AFTER_ADDRESS ? ibf_span_holds(line, '#') : is_marked && !has_look;
    if (!has_look || is_marked) {
      continue;
    }
    const ibf_cells cells = {
        .rest = line, .delimiter = delimiter_of(look, value), .ignores_quotes = !quotes};
    ibf_cells rest = cells;
    unsigned filled = 0;
    for (ibf_cell cell; ibf_next_cell(&rest, &cell);) {
      filled += cell.text.start < cell.text.end;
    }
    found.has_spaced_cells |= look == SPLIT_BY_BLANKS && filled > value + 1;
    if (!found.cells.rest.start || (look >= SPLIT && filled > most)) {
      found.cells = cells;
      most = filled;
    }
  }
  return found;
}

static void advise_on_cells(const example *shown, size_t look, isobloom_error *error) {
  if (shown->has_spaced_cells) {
    ibf_error_append(error, ". Some cells hold a space, so extract the keys first");
    return;
  }
  ibf_error_append(error, ". To pick the keys, give ");
  if (look >= SPLIT && look < SPLIT_BY_BLANKS) {
    ibf_error_append(error, "`column` NAME, or if there is no header ");
  }
  ibf_error_append(error, "`field` NUMBER");
  if (shown->cells.delimiter != ',') {
    ibf_append_delimiter(shown->cells.delimiter, error);
  }
  if (shown->has_comments) {
    ibf_error_append(error, " `comment` \"#\"");
  }
  if (shown->cells.delimiter == IBF_BLANKS) {
    ibf_error_append(error, ". NUMBER- takes every cell from that one on");
  }
}

static isobloom_status refuse_look(ibf_span held, uint64_t first, size_t look, unsigned value,
                                   bool quotes, int32_t *advised, isobloom_error *error) {
  example shown = find_example(held, look, value, quotes);
  ibf_span line = ibf_trim(shown.cells.rest);
  uint64_t number = ibf_held_line(held, first, shown.cells.rest.start);
  if (look == QUOTED) {
    return refuse_quotes(line, number, error);
  }
  if (look == PATTERN) {
    return ibf_bad_line(
        number, error, IN_DOUBT,
        "most lines are patterns or ranges, such as \"%.*s\", but a filter matches "
        "only whole keys. Extract the names, or list each address, first" OR_AS_WRITTEN,
        IBF_EXCERPT(line));
  }
  ibf_start_bad_line(number,
                     look >= SPLIT           ? ISOBLOOM_REASON_LIKE_TABLE
                     : look == AFTER_ADDRESS ? ISOBLOOM_REASON_LIKE_HOSTS
                                             : ISOBLOOM_REASON_LIKE_HASHES,
                     error);
  ibf_error_append(error, "this looks like a table, with the cells");
  ibf_append_cells(shown.cells, error);
  advise_on_cells(&shown, look, error);
  *advised = shown.has_spaced_cells ? 0 : shown.cells.delimiter;
  ibf_error_append(error, ". If each whole line is a key, give `asWritten`");
  return ISOBLOOM_BAD_LINE;
}

isobloom_status ibf_check_not_html(ibf_span trimmed, uint64_t number, isobloom_error *error) {
  static const char *const openings[] = {"<!doctype ", "<!--",   "<?xml ",
                                         "<html>",     "<html ", "<head>"};
  for (size_t i = 0; i < IBF_COUNT(openings); i++) {
    if (starts_with(trimmed, openings[i])) {
      return ibf_bad_line(number, error, IN_DOUBT,
                          "this is HTML or XML, not a list. Download the raw file in place of its "
                          "page, or extract the keys first" OR_AS_WRITTEN);
    }
  }
  return ISOBLOOM_OK;
}

/* Brackets, and then a string, the line's end, or only numbers. */
static bool opens_json(ibf_span line) {
  size_t size = ibf_span_size(line);
  size_t brackets = skip(line, 0, "[]{} \t");
  return (*line.start == '[' || *line.start == '{') &&
         (brackets == size || line.start[brackets] == '"' ||
          (ibf_span_holds(line, ',') && skip(line, brackets, "0123456789.-,[] \t") == size));
}

static isobloom_status check_first_line(ibf_span held, uint64_t number, isobloom_error *error) {
  for (; held.start < held.end; number++) {
    ibf_span line = ibf_trim(ibf_next_held(&held));
    if (ibf_is_sampled(line)) {
      return opens_json(line)
                 ? ibf_bad_line(number, error, IN_DOUBT,
                                "this is JSON, not a list. Extract the keys first, one "
                                "a line, as jq -r can" OR_AS_WRITTEN)
                 : ibf_check_not_html(line, number, error);
    }
  }
  return ISOBLOOM_OK;
}

isobloom_status ibf_check_sample(ibf_span held, uint64_t number, bool quotes, int32_t *advised,
                                 isobloom_error *error) {
  IBF_TRY(check_first_line(held, number, error));
  look_counts seen;
  count_looks(held, quotes, &seen);
  for (size_t look = 0; look < LOOKS; look++) {
    for (unsigned value = 1; value <= MOST_SPLITS; value++) {
      unsigned lines = seen.of[look][value];
      if (lines >= 2 && 2 * lines > seen.lines) {
        return refuse_look(held, number, look, value, quotes, advised, error);
      }
    }
  }
  return ISOBLOOM_OK;
}

isobloom_status ibf_check_bare(ibf_span trimmed, uint64_t number, bool quotes, ibf_span comment,
                               int32_t *advised, isobloom_error *error) {
  bool quoted = quotes && is_quoted(trimmed);
  if (!quoted && comment.start == comment.end) {
    return ISOBLOOM_OK;
  }
  for (const uint8_t *at = trimmed.start + 1; at < trimmed.end; at++) {
    if (quoted &&
        (ibf_is_usual_delimiter(*at) || (*at == '"' && trimmed.end - at > 2 && at[1] == '"'))) {
      return refuse_quotes(trimmed, number, error);
    }
    if (ibf_is_blank(at[-1]) && ibf_span_starts_with((ibf_span){at, trimmed.end}, comment)) {
      *advised = IBF_BLANKS;
      return ibf_bad_line(
          number, error, IN_DOUBT,
          "\"%.*s\" ends in a comment. To keep each line's first word, give `field` "
          "1 `delimiter` space" OR_AS_WRITTEN,
          IBF_EXCERPT(trimmed));
    }
  }
  return ISOBLOOM_OK;
}

/* For each combining accent from U+0300 on, the Latin letters that NFC joins it with. Any other
 * pair has no second spelling. */
static const char *const ACCENTED[] = {
    [0x00] = "AEINOUWYaeinouwyÂÊÔÜâêôüĂăĒēŌōƠơƯư",
    [0x01] = "ACEGIKLMNOPRSUWYZacegiklmnoprsuwyzÂÅÆÇÊÏÔÕØÜâåæçêïôõøüĂăĒēŌōŨũƠơƯư",
    [0x02] = "ACEGHIJOSUWYZaceghijosuwyzẠạẸẹỌọ",
    [0x03] = "AEINOUVYaeinouvyÂÊÔâêôĂăƠơƯư",
    [0x04] = "AEGIOUYaegiouyÄÆÕÖÜäæõöüǪǫȦȧȮȯḶḷṚṛ",
    [0x06] = "AEGIOUaegiouȨȩẠạ",
    [0x07] = "ABCDEFGHIMNOPRSTWXYZabcdefghmnoprstwxyzŚśŠšſṢṣ",
    [0x08] = "AEHIOUWXYaehiotuwxyÕõŪū",
    [0x09] = "AEIOUYaeiouyÂÊÔâêôĂăƠơƯư",
    [0x0A] = "AUauwy",
    [0x0B] = "OUou",
    [0x0C] = "ACDEGHIKLNORSTUZacdeghijklnorstuzÜüƷʒ",
    [0x0F] = "AEIORUaeioru",
    [0x11] = "AEIORUaeioru",
    [0x1B] = "OUouÒÓÕÙÚòóõùúŨũỌọỎỏỤụỦủ",
    [0x23] = "ABDEHIKLMNORSTUVWYZabdehiklmnorstuvwyzÂÊÔâêôĂăƠơƯưṠṡ",
    [0x24] = "Uu",
    [0x25] = "Aa",
    [0x26] = "STst",
    [0x27] = "CDEGHKLNRSTcdeghklnrstĆćĔĕ",
    [0x28] = "AEIOUaeiouŌō",
    [0x2D] = "DELNTUdelntu",
    [0x2E] = "Hh",
    [0x30] = "EIUeiu",
    [0x31] = "BDKLNRTZbdhklnrtz",
};

static bool joins(int32_t letter, int32_t accent) {
  size_t index = (size_t)accent - 0x300;
  const char *letters = index < IBF_COUNT(ACCENTED) && ACCENTED[index] ? ACCENTED[index] : "";
  for (ibf_span rest = ibf_span_of(letters, strlen(letters)); rest.start < rest.end;) {
    if (ibf_utf8_next(&rest.start, rest.end) == letter) {
      return true;
    }
  }
  return false;
}

isobloom_status ibf_check_accents(ibf_span key, uint64_t number, isobloom_error *error) {
  const uint8_t *at = ibf_span_holds(key, IBF_ACCENT_LEAD) ? key.start : key.end;
  for (int32_t last = 0, point; at < key.end; last = point) {
    point = ibf_utf8_next(&at, key.end);
    if (joins(last, point)) {
      return ibf_bad_line(number, error, IN_DOUBT,
                          "\"%.*s\" has a letter and its accent as two characters, so it differs "
                          "from what people type. Normalise the list to NFC" OR_AS_WRITTEN,
                          IBF_EXCERPT(key));
    }
  }
  return ISOBLOOM_OK;
}
