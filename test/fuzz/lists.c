/* Fuzzes the list reader, in random chunks, against a naive reading of the whole list. An input's
 * first byte chooses the key type, and whether lines are raw or as written. Rules 1 to 3 may end
 * the reading early, but change no key, and give the same outcome in any chunks. */
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "fuzz.h"
#include "lists/lists.h"

typedef struct list {
  const uint8_t *bytes;
  size_t size, at;
  uint64_t number;
  unsigned key_type;
  bool raw, as_written;
} list;

typedef enum outcome { KEY, BAD, END } outcome;

/* The well-formed byte sequences, as the Unicode Standard tabulates them, less NUL. */
static size_t character_size(const uint8_t *text, size_t size) {
  static const struct {
    uint8_t first, last, second_low, second_high, size;
  } forms[] = {
      {0x01, 0x7F, 0, 0, 1},       {0xC2, 0xDF, 0x80, 0xBF, 2}, {0xE0, 0xE0, 0xA0, 0xBF, 3},
      {0xE1, 0xEC, 0x80, 0xBF, 3}, {0xED, 0xED, 0x80, 0x9F, 3}, {0xEE, 0xEF, 0x80, 0xBF, 3},
      {0xF0, 0xF0, 0x90, 0xBF, 4}, {0xF1, 0xF3, 0x80, 0xBF, 4}, {0xF4, 0xF4, 0x80, 0x8F, 4},
  };
  for (size_t row = 0; row < sizeof forms / sizeof forms[0]; row++) {
    bool fits =
        text[0] >= forms[row].first && text[0] <= forms[row].last && forms[row].size <= size;
    for (size_t i = 1; fits && i < forms[row].size; i++) {
      fits = i == 1 ? text[i] >= forms[row].second_low && text[i] <= forms[row].second_high
                    : text[i] >> 6 == 2;
    }
    if (fits) {
      return forms[row].size;
    }
  }
  return 0;
}

static bool is_text(const uint8_t *text, size_t size) {
  for (size_t at = 0, step; at < size; at += step) {
    step = character_size(text + at, size - at);
    if (step == 0) {
      return false;
    }
  }
  return true;
}

static bool is_integer_type(unsigned key_type) {
  return key_type == IBF_INTEGER_KEYS || key_type == IBF_INT32_KEYS;
}

/* In the pattern, x is a hex digit. */
static bool matches(const char *text, const char *pattern) {
  while (*text && (*pattern == 'x' ? isxdigit((uint8_t)*text) != 0 : *text == *pattern)) {
    text++;
    pattern++;
  }
  return !*text && !*pattern;
}

#define BARE "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
#define DASHED "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx"

static bool read_string(unsigned key_type, isobloom_key *key) {
  char *text = strndup(key->data, key->size);
  REQUIRE(text);
  bool valid = true;
  if (key_type == IBF_BYTES_KEYS) {
    valid = key->size % 2 == 0 && strspn(text, "0123456789abcdefABCDEF") == key->size;
  } else if (key_type == IBF_UUID_KEYS) {
    valid = matches(text, BARE) || matches(text, DASHED) || matches(text, "{" BARE "}") ||
            matches(text, "{" DASHED "}");
  } else if (is_integer_type(key_type)) {
    char *end;
    errno = 0;
    *key = isobloom_uint64(*text == '-' ? (uint64_t)strtoll(text, &end, 10)
                                        : strtoull(text, &end, 10));
    valid = errno == 0 && *end == '\0' && !isspace((uint8_t)*text);
    bool is_narrow = *text == '-' ? (int64_t)key->integer >= INT32_MIN : key->integer <= UINT32_MAX;
    valid = valid && (key_type == IBF_INTEGER_KEYS || is_narrow);
  }
  free(text);
  return valid;
}

static isobloom_line split_line(list *naive) {
  const uint8_t *bytes = naive->bytes;
  size_t start = naive->at;
  size_t end = start;
  while (end < naive->size && bytes[end] != '\n' && (naive->raw || bytes[end] != '\r')) {
    end++;
  }
  naive->at = end + (end + 1 < naive->size && memcmp(bytes + end, "\r\n", 2) == 0 ? 2 : 1);
  end -= naive->raw && end < naive->size && end > start && bytes[end - 1] == '\r';
  while (!naive->raw && end - start >= 3 && memcmp(bytes + start, "\xEF\xBB\xBF", 3) == 0) {
    start += 3;
  }
  return (isobloom_line){++naive->number, (const char *)bytes + start, end - start};
}

/* The size of the white space that valid text starts with, or 0. */
static size_t space_size(const char *text, size_t size) {
  static const char *const spaces[] = {" ",      "\t",     "\v",     "\f",     "\u00A0", "\u2000",
                                       "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006",
                                       "\u2007", "\u2008", "\u2009", "\u200A", "\u200B", "\u200E",
                                       "\u200F", "\u202F", "\u205F", "\u3000", "\uFEFF"};
  /* U+202A to U+202E, which set the direction of writing. */
  if (size >= 3 && memcmp(text, "\xE2\x80", 2) == 0 && (uint8_t)text[2] >= 0xAA &&
      (uint8_t)text[2] <= 0xAE) {
    return 3;
  }
  for (size_t i = 0; i < sizeof spaces / sizeof spaces[0]; i++) {
    if (strlen(spaces[i]) <= size && memcmp(text, spaces[i], strlen(spaces[i])) == 0) {
      return strlen(spaces[i]);
    }
  }
  return 0;
}

static outcome next_key(list *naive, isobloom_line *line, isobloom_key *key) {
  while (naive->at < naive->size) {
    *line = split_line(naive);
    const char *text = line->text;
    size_t size = line->size;
    if (naive->raw) {
      *key = isobloom_bytes(text, size);
      bool is_no_uuid = naive->key_type == IBF_UUID_KEYS && size != 16;
      return is_integer_type(naive->key_type) || is_no_uuid ? BAD : KEY;
    }
    REQUIRE(isobloom_is_text(text, size) == is_text((const uint8_t *)text, size));
    bool is_archive = line->number == 1 && text == (const char *)naive->bytes &&
                      ibf_find_signature(naive->bytes, size);
    if (is_archive || !is_text((const uint8_t *)text, size)) {
      return BAD;
    }
    for (size_t step; (step = space_size(text, size)) > 0; size -= step) {
      text += step;
    }
    size_t kept = 0;
    for (size_t at = 0, step; at < size; at += step) {
      step = character_size((const uint8_t *)text + at, size - at);
      kept = space_size(text + at, size - at) > 0 ? kept : at + step;
    }
    size = kept;
    if (size > 0) {
      *key = isobloom_text(text, size);
      return read_string(naive->key_type, key) ? KEY : BAD;
    }
  }
  return END;
}

static void require_next(list *naive, isobloom_line actual_line, isobloom_key actual) {
  isobloom_line line;
  isobloom_key key;
  REQUIRE(next_key(naive, &line, &key) == KEY);
  REQUIRE(actual_line.number == line.number && actual_line.size == line.size);
  REQUIRE(memcmp(actual_line.text, line.text, line.size) == 0);
  if (key.form == ISOBLOOM_KEY_UINT64) {
    REQUIRE(actual.form >= ISOBLOOM_KEY_INT64 && actual.integer == key.integer);
  } else {
    REQUIRE(actual.form == key.form && actual.size == key.size);
    REQUIRE(memcmp(actual.data, key.data, key.size) == 0);
  }
}

static isobloom_status read_chunk(isobloom_lines *lines, list *naive, isobloom_error *error) {
  for (;;) {
    isobloom_batch batch;
    isobloom_status status = isobloom_lines_next(lines, &batch, error);
    if (status != ISOBLOOM_OK || batch.count == 0) {
      return status;
    }
    for (size_t i = 0; i < batch.count; i++) {
      require_next(naive, batch.lines[i], batch.keys[i]);
    }
  }
}

/* Returns the line at which it failed, or 0. */
static uint64_t read_list(list naive, bool whole) {
  /* The smallest carry that this list may need, so that ASan sees an overrun. */
  isobloom_lines *lines = malloc(sizeof *lines + naive.size + 1);
  REQUIRE(lines);
  isobloom_list_options options = ISOBLOOM_LIST_OPTIONS_INIT;
  options.raw = naive.raw;
  options.as_written = naive.as_written;
  REQUIRE(ibf_list_start(lines, (uint8_t)naive.key_type, &options, NULL) == ISOBLOOM_OK);
  fuzz_cutter cutter = fuzz_cutter_start(naive.bytes, naive.size);
  isobloom_status status = ISOBLOOM_OK;
  isobloom_error error;
  for (bool is_last = false; !is_last && status == ISOBLOOM_OK;) {
    size_t size = naive.size;
    const uint8_t *source = whole ? naive.bytes : fuzz_cut(&cutter, SIZE_MAX, &size);
    uint8_t *chunk = fuzz_copy(source, size);
    is_last = whole || size == 0;
    isobloom_lines_feed(lines, chunk, size, is_last);
    status = read_chunk(lines, &naive, &error);
    free(chunk);
  }
  free(lines);
  if (status != ISOBLOOM_OK && error.reason >= ISOBLOOM_REASON_LIKE_TABLE) {
    REQUIRE(!naive.raw && !naive.as_written && error.position > naive.number);
    return error.position;
  }
  isobloom_line line;
  isobloom_key key;
  REQUIRE(next_key(&naive, &line, &key) == (status == ISOBLOOM_OK ? END : BAD));
  REQUIRE(status == ISOBLOOM_OK || (status == ISOBLOOM_BAD_LINE && error.position == naive.number));
  return status == ISOBLOOM_OK ? 0 : error.position;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  if (size > 0) {
    list naive = {bytes + 1, size - 1, .key_type = 1 + (bytes[0] % 8 + 4) % 5, .raw = bytes[0] & 8,
                  .as_written = bytes[0] & 16};
    REQUIRE(read_list(naive, true) == read_list(naive, false));
  }
  return 0;
}

void fuzz_set_up(const char *target) {
  (void)target;
  static const char *const seeds[] = {
      "\1ant\nbee\r\n\tcaf\xC3\xA9 \r\xEF\xBB\xBF\xF0\x9F\x90\x9D\n\nthe last line has no end",
      "\2"
      "18446744073709551615\n-9223372036854775808\r\n +007\n",
      "\3"
      "00ff\r\nABcd12\n",
      "\4"
      "4294967295\n-2147483648\n",
      "\5"
      "{123e4567-e89b-12d3-a456-426614174000}\n123E4567E89B12D3A456426614174000\n",
      "\1# hosts\n0.0.0.0 a\n::1 b\n*.c\n192.0.2.0/24\n||d^\ne=/f/\n\"g,h\"\ni\xCC\x81\n",
      "\11 raw\r\n\n\xFF\n",
  };
  for (size_t i = 0; i < sizeof seeds / sizeof seeds[0]; i++) {
    fuzz_save_seed(seeds[i], strlen(seeds[i]));
  }
  char batches[4 * IBF_BATCH_KEYS];
  for (size_t i = 0; i < sizeof batches; i++) {
    batches[i] = "1a\n"[i % 3];
  }
  fuzz_save_seed(batches, sizeof batches);
  /* Past the lines that rule 1 goes by. */
  for (size_t i = 0; i < sizeof batches; i++) {
    batches[i] = "\n!"[i % 2 == 0];
  }
  fuzz_save_seed(batches, sizeof batches);
}
