/* Counts false positives for test/accuracy/survey.js.
 *
 *   accuracy KIND KEYS COUNT ERROR_RATE FILTERS PROBES FIRST < WORDS
 *
 * KEYS names an endless series of distinct keys: random, sequential or words. Each filter is built,
 * with no capacity given, from the next FIRST of them, is given more until it has COUNT, and is
 * asked for the next PROBES. It prints the hits of all. */
#include <inttypes.h>
#include <string.h>

#include "check.h"
#include "isobloom.h"

enum { BATCH = 512, MAX_WORDS = 1 << 19, WORD_BYTES = 32 };

static char words[MAX_WORDS][WORD_BYTES];
static uint8_t word_sizes[MAX_WORDS];
static size_t word_count;

/* Makes a key from its number. It may keep its bytes in `room`. */
typedef isobloom_key series(uint64_t number, char *room);

/* 16 bytes from SplitMix64, which never repeats. */
static isobloom_key random_key(uint64_t number, char *room) {
  for (size_t half = 0; half < 2; half++) {
    uint64_t mixed = (2 * number + half + 1) * UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    mixed ^= mixed >> 31;
    memcpy(room + 8 * half, &mixed, 8);
  }
  return isobloom_bytes(room, 16);
}

static isobloom_key sequential_key(uint64_t number, char *room) {
  (void)room;
  return isobloom_uint64(number);
}

/* Every word, then every pair of words. */
static isobloom_key word_key(uint64_t number, char *room) {
  size_t first = (size_t)(number % word_count);
  size_t size = word_sizes[first];
  memcpy(room, words[first], WORD_BYTES);
  if (number >= word_count) {
    size_t second = (size_t)(number / word_count);
    room[size++] = ' ';
    memcpy(room + size, words[second], WORD_BYTES);
    size += word_sizes[second];
  }
  return isobloom_text(room, size);
}

static void read_words(void) {
  while (word_count < MAX_WORDS && scanf("%31s", words[word_count]) == 1) {
    word_sizes[word_count] = (uint8_t)strlen(words[word_count]);
    word_count++;
  }
  CHECK(word_count > 0);
}

/* Makes the keys of a series from `start` on, up to `end` or a full batch. Returns their number. */
static size_t make_batch(series *key_of, uint64_t start, uint64_t end, isobloom_key *keys) {
  static char rooms[BATCH][2 * WORD_BYTES];
  size_t size = end - start < BATCH ? (size_t)(end - start) : BATCH;
  for (size_t i = 0; i < size; i++) {
    keys[i] = key_of(start + i, rooms[i]);
  }
  return size;
}

static isobloom_filter *build(const isobloom_options *options, series *key_of, uint64_t start,
                              uint64_t end) {
  isobloom_builder *builder;
  CHECK_OK(isobloom_builder_create(options, &builder, NULL));
  for (; start < end; start += BATCH) {
    isobloom_key keys[BATCH];
    CHECK_OK(isobloom_builder_add(builder, keys, make_batch(key_of, start, end, keys), NULL));
  }
  isobloom_filter *filter;
  CHECK_OK(isobloom_builder_finish(builder, &filter, NULL));
  isobloom_builder_free(builder);
  return filter;
}

static uint64_t count_hits(const isobloom_filter *filter, series *key_of, uint64_t start,
                           uint64_t end) {
  uint64_t hits = 0;
  for (; start < end; start += BATCH) {
    isobloom_key keys[BATCH];
    uint8_t answers[BATCH];
    size_t size = make_batch(key_of, start, end, keys);
    CHECK_OK(isobloom_has_each(filter, keys, size, answers, NULL));
    for (size_t i = 0; i < size; i++) {
      hits += answers[i];
    }
  }
  return hits;
}

int main(int argc, char **argv) {
  CHECK(argc == 8);
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.kind = argv[1];
  uint64_t count = strtoull(argv[3], NULL, 10);
  options.error_rate = strtod(argv[4], NULL);
  uint64_t filters = strtoull(argv[5], NULL, 10);
  uint64_t probes = strtoull(argv[6], NULL, 10);
  uint64_t first = strtoull(argv[7], NULL, 10);
  series *key_of = random_key;
  if (strcmp(argv[2], "sequential") == 0) {
    key_of = sequential_key;
    options.key_type = "integer";
  } else if (strcmp(argv[2], "words") == 0) {
    key_of = word_key;
    read_words();
  }

  uint64_t hits = 0;
  for (uint64_t made = 0; made < filters; made++) {
    uint64_t start = made * (count + probes);
    isobloom_filter *filter = build(&options, key_of, start, start + first);
    for (uint64_t next = start + first; next < start + count; next += BATCH) {
      isobloom_key keys[BATCH];
      size_t size = make_batch(key_of, next, start + count, keys);
      CHECK_OK(isobloom_add_all(filter, keys, size, NULL, NULL));
    }
    /* A filter that said no to everything would otherwise look perfect. */
    uint64_t sample = count < 100000 ? count : 100000;
    CHECK(count_hits(filter, key_of, start, start + sample) == sample);
    hits += count_hits(filter, key_of, start + count, start + count + probes);
    isobloom_free(filter);
  }
  printf("%" PRIu64 "\n", hits);
  return 0;
}
