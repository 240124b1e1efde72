/* Fuzzes the table reader. An input's first two bytes choose the options. Byte by byte, the reader
 * takes none of its short cuts, so that reading is the reference for one in larger chunks. A row in
 * plain RFC 4180 is also read naively. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "keys/keys.h"
#include "lists/lists.h"

typedef enum cutting { BYTES, RANDOM, WHOLE } cutting;

static isobloom_list_options options_of(uint8_t choice, uint8_t more) {
  static const char *const delimiters[] = {NULL, ",", "tab", "space", NULL, ";", "\xC2\xA6", ":"};
  isobloom_list_options options = ISOBLOOM_LIST_OPTIONS_INIT;
  options.column = choice % 4 == 0 ? "K" : NULL;
  options.field = choice % 4;
  options.delimiter = delimiters[choice / 4 % 8];
  options.comment = choice & 32 ? "#" : NULL;
  options.key_type = choice & 64 ? "integer" : "text";
  options.onward = options.field > 0 && more & 1;
  options.quotes = !(more & 2);
  options.as_written = more & 4;
  options.skip = more / 8 % 4;
  options.keeps_keyless = true;
  return options;
}

/* For a row of commas and visible ASCII. The reader has vouched for its quotes. */
static void require_cell(isobloom_line row, uint64_t field, isobloom_key key) {
  char *cell = malloc(row.size + 1);
  REQUIRE(cell);
  size_t size = 0;
  bool is_plain = true;
  bool quoted = false;
  bool inside = false;
  for (size_t i = 0, start = 0, index = 1; i < row.size; i++) {
    char byte = row.text[i];
    is_plain = is_plain && (signed char)byte > ' ';
    quoted = i == start ? byte == '"' : quoted;
    bool is_quote = quoted && byte == '"';
    inside ^= is_quote;
    if (byte == ',' && !inside) {
      index++;
      start = i + 1;
    } else if (index == field && (!is_quote || (inside && i > start))) {
      cell[size++] = byte;
    }
  }
  REQUIRE(!is_plain || (key.size == size && memcmp(key.data, cell, size) == 0));
  free(cell);
}

static void record_batch(const isobloom_list_options *options, isobloom_batch batch, FILE *record) {
  for (size_t i = 0; i < batch.count; i++) {
    isobloom_key key = batch.keys[i];
    fprintf(record, "%llu %zu %d", (unsigned long long)batch.lines[i].number, batch.lines[i].size,
            batch.marks[i]);
    fwrite(batch.lines[i].text, 1, batch.lines[i].size, record);
    fwrite(ibf_key_is_integer(key) ? &key.integer : key.data, 1,
           ibf_key_is_integer(key) ? sizeof key.integer : key.size, record);
    if (key.form == ISOBLOOM_KEY_TEXT && options->field > 0 && !options->onward &&
        options->quotes && options->delimiter && *options->delimiter == ',') {
      require_cell(batch.lines[i], options->field, key);
    }
  }
}

/* Gives the reader no more space than it asks for, so that ASan sees an overrun. */
static isobloom_lines *with_space(isobloom_lines *lines, size_t space) {
  lines = realloc(lines, offsetof(isobloom_lines, space) + space);
  REQUIRE(lines);
  return lines;
}

/* Returns a record of all that the reader said. */
static char *read_table(const uint8_t *bytes, size_t size, cutting cut, size_t *record_size) {
  isobloom_list_options options = options_of(bytes[0], bytes[1]);
  char *recorded;
  FILE *record = open_memstream(&recorded, record_size);
  isobloom_lines *lines = with_space(NULL, 0);
  isobloom_status status = ibf_list_start(lines, IBF_TEXT_KEYS, &options, NULL);
  REQUIRE(record && status == ISOBLOOM_OK);
  bytes += 2;
  size -= 2;
  fuzz_cutter cutter = fuzz_cutter_start(bytes, size);
  isobloom_error error = {0};
  lines = with_space(lines, ibf_list_space(lines, size));
  for (bool is_last = false; !is_last && status == ISOBLOOM_OK;) {
    size_t taken = size;
    const uint8_t *source =
        cut == WHOLE ? bytes : fuzz_cut(&cutter, cut == BYTES ? 1 : SIZE_MAX, &taken);
    uint8_t *chunk = fuzz_copy(source, taken);
    is_last = cut == WHOLE || taken == 0;
    lines = cut == RANDOM ? with_space(lines, ibf_list_space(lines, taken)) : lines;
    isobloom_lines_feed(lines, chunk, taken, is_last);
    isobloom_batch batch;
    do {
      status = isobloom_lines_next(lines, &batch, &error);
      record_batch(&options, batch, record);
    } while (batch.count > 0);
    free(chunk);
  }
  REQUIRE(status == ISOBLOOM_OK || (status == ISOBLOOM_BAD_LINE && error.position > 0));
  if (status == ISOBLOOM_OK) {
    fprintf(record, "%llu %zu", (unsigned long long)isobloom_lines_finished(lines),
            isobloom_lines_header(lines).size);
  }
  fputs(status != ISOBLOOM_OK ? error.message : "", record);
  free(lines);
  fclose(record);
  return recorded;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  if (size < 2) {
    return 0;
  }
  size_t expected_size;
  char *expected = read_table(bytes, size, BYTES, &expected_size);
  for (cutting cut = RANDOM; cut <= WHOLE; cut++) {
    size_t actual_size;
    char *actual = read_table(bytes, size, cut, &actual_size);
    REQUIRE(actual_size == expected_size && memcmp(actual, expected, actual_size) == 0);
    free(actual);
  }
  free(expected);
  return 0;
}

void fuzz_set_up(const char *target) {
  (void)target;
  static const struct {
    uint8_t choice;
    const char *start, *row, *end;
  } seeds[] = {
      {0, "\xEF\xBB\xBFsep=;\r\nk\r\n\"n\";\" k \"\r\n", "1;a\r\n",
       "k;n\r\n\"b\"\"\";\"\r\n\"\r\n"},
      {0, "n,k\n", "1,a,\n", "n,k\n2,\xC2\xA0\xC3\xA9,\n,,\nsep=,\n"},
      {32, "a title\n# n,k\n", "1,a\n", "# k,n\n"},
      {32, "k\n", "a\n", "#b\nk\n\"c,d\"\n"},
      {64, "k\tn\n", "1\ta\n", "k\tn\n\t\n-2\t\"b\"\n"},
      {6, "", "1,a,x\n", "\"1\",\"a,b\",\"x\"\"y\"\n2,,\n3,\"c\"\"\",\n"},
      {46, "# hosts\n", "::1 a\n", "0.0.0.0 b#c # \"d\n"},
  };
  for (size_t i = 0; i < sizeof seeds / sizeof seeds[0]; i++) {
    char *seed;
    size_t size;
    FILE *out = open_memstream(&seed, &size);
    REQUIRE(out);
    fprintf(out, "%c%c%s", seeds[i].choice, seeds[i].choice == 46 ? 1 : 0, seeds[i].start);
    /* The rows at the end lie where the short cuts are taken. */
    for (int row = 0; row < 96; row++) {
      fputs(row == 34 ? seeds[i].end : seeds[i].row, out);
    }
    fclose(out);
    fuzz_save_seed(seed, size);
    free(seed);
  }
}
