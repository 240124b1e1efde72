/* Counts false positives for test/accuracy/survey.js.
 *
 *   accuracy KIND KEYS CAPACITY ERROR_RATE FILTERS PROBES < WORDS
 *
 * KEYS names an endless series of distinct keys: random, sequential or words. Each filter is filled
 * with the next CAPACITY of them, and asked for the next PROBES. It prints the hits of all. */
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

/* Adds some keys of a series or, if not `adding`, counts those that seem to be present. */
static uint64_t visit(isobloom_filter *filter, series *key_of, uint64_t start, uint64_t count,
                      bool adding) {
  static char rooms[BATCH][2 * WORD_BYTES];
  uint64_t hits = 0;
  for (uint64_t done = 0; done < count; done += BATCH) {
    size_t size = count - done < BATCH ? (size_t)(count - done) : BATCH;
    isobloom_key keys[BATCH];
    uint8_t answers[BATCH] = {0};
    for (size_t i = 0; i < size; i++) {
      keys[i] = key_of(start + done + i, rooms[i]);
    }
    CHECK_OK(adding ? isobloom_add_all(filter, keys, size, NULL, NULL)
                    : isobloom_has_each(filter, keys, size, answers, NULL));
    for (size_t i = 0; i < size; i++) {
      hits += answers[i];
    }
  }
  return hits;
}

int main(int argc, char **argv) {
  CHECK(argc == 7);
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.kind = argv[1];
  options.capacity = strtoull(argv[3], NULL, 10);
  options.error_rate = strtod(argv[4], NULL);
  uint64_t filters = strtoull(argv[5], NULL, 10);
  uint64_t probes = strtoull(argv[6], NULL, 10);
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
    uint64_t start = made * (options.capacity + probes);
    isobloom_filter *filter;
    CHECK_OK(isobloom_create(&options, &filter, NULL));
    visit(filter, key_of, start, options.capacity, true);
    /* A filter that said no to everything would otherwise look perfect. */
    uint64_t sample = options.capacity < 100000 ? options.capacity : 100000;
    CHECK(visit(filter, key_of, start, sample, false) == sample);
    hits += visit(filter, key_of, start + options.capacity, probes, false);
    isobloom_free(filter);
  }
  printf("%" PRIu64 "\n", hits);
  return 0;
}
