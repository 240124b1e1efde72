#include "lists/looks.h"

#include "lists/lines.h"
#include "lists/signs.h"

enum { SAMPLED_KEYS = 1000 };

static bool starts_with(ibf_span key, const char *start) {
  return ibf_span_starts_with(key, ibf_span_of(start, strlen(start)));
}

static bool is_json_object(ibf_span key) {
  return (starts_with(key, "{\"") || starts_with(key, "{ \"") || starts_with(key, "[{")) &&
         ibf_span_holds(key, ':');
}

/* The first line of an indented document, or an array on one line. */
static bool opens_json(ibf_span key) {
  if (ibf_span_size(key) == 1) {
    return *key.start == '[' || *key.start == '{';
  }
  ibf_span items = {key.start + 1, key.end};
  return *key.start == '[' &&
         (*items.start == '"' ||
          (key.end[-1] == ']' && ibf_is_like_data(items) && ibf_span_holds(key, ',')));
}

static bool is_hash_and_count(ibf_span key) {
  const uint8_t *colon = key.start + ibf_count_hex_digits(key.start, ibf_span_size(key));
  uint64_t count;
  return colon - key.start >= IBF_SHORTEST_HASH && colon < key.end && *colon == ':' &&
         ibf_read_decimal(colon + 1, (size_t)(key.end - colon - 1), &count);
}

static bool is_quoted(ibf_span key) {
  return ibf_span_size(key) > 1 && *key.start == '"' && key.end[-1] == '"';
}

/* Whether an ASCII letter is followed by one of U+0300 to U+033F, the combining accents. */
static bool has_loose_accent(ibf_span key) {
  while (++key.start < key.end) {
    if (*key.start == 0xCC && key.start[-1] < 0x80) {
      return true;
    }
  }
  return false;
}

/* "Doe, Jo" is a name, where "17, jo@example.com" is a row. */
static bool is_prose(ibf_span key) {
  for (const uint8_t *byte = key.start; byte < key.end; byte++) {
    if ((*byte == ',' && (byte + 1 == key.end || byte[1] != ' ')) || *byte == '@' ||
        ibf_is_digit(*byte)) {
      return false;
    }
  }
  return true;
}

static unsigned count_delimiters(ibf_span key, int32_t delimiter) {
  ibf_cells cells = {.rest = key, .delimiter = delimiter};
  unsigned width = 0;
  for (ibf_cell cell; ibf_next_cell(&cells, &cell);) {
    width++;
  }
  return delimiter == ',' && width == 2 && is_prose(key) ? 0 : width - 1;
}

static void look_at(ibf_looks *looks, ibf_span key) {
  looks->has_separator_line |= looks->keys == 0 && ibf_stated_delimiter(key) != 0;
  looks->opens_json |= looks->keys == 0 && opens_json(key);
  looks->keys++;
  looks->json += is_json_object(key);
  looks->hosts += ibf_starts_with_address(key);
  looks->hashes += is_hash_and_count(key);
  looks->quoted += is_quoted(key);
  looks->wrapped += *key.start == '\'' || starts_with(key, "=\"");
  for (size_t i = 0; i < IBF_USUAL_DELIMITER_COUNT; i++) {
    unsigned count = count_delimiters(key, IBF_USUAL_DELIMITERS[i]);
    looks->tables[i].keys += count > 0 || looks->tables[i].keys > 0;
    looks->tables[i].by_delimiters[IBF_MIN(count, IBF_MOST_CELLS_TOLD_APART - 1)]++;
  }
}

/* A mark that was given is sought in every key, and one that is assumed only in a list's first. */
static bool seeks_remark(const isobloom_lines *lines) {
  return lines->looks.remark_line == 0 &&
         (lines->comment_size > 0 || (!lines->is_table && lines->looks.keys < SAMPLED_KEYS));
}

void ibf_look_at_batch(isobloom_lines *lines) {
  ibf_looks *looks = &lines->looks;
  for (size_t i = 0; i < lines->count && (looks->keys < SAMPLED_KEYS || seeks_remark(lines)); i++) {
    if (lines->keys[i].form != ISOBLOOM_KEY_TEXT || lines->keys[i].size == 0) {
      continue;
    }
    ibf_span key = ibf_span_of(lines->keys[i].data, lines->keys[i].size);
    if (seeks_remark(lines) && ibf_ends_in_remark(key, ibf_lines_comment(lines))) {
      looks->remark_line = ibf_lines_number(lines, i);
    }
    /* Comments, if that is what they are, say nothing of the other lines. */
    if (looks->keys < SAMPLED_KEYS && *key.start != '#') {
      look_at(looks, key);
      if (looks->accent_line == 0 && has_loose_accent(key)) {
        looks->accent_line = ibf_lines_number(lines, i);
      }
    }
  }
}
