/* Usage: race KIND SCHEME KEY_TYPE. Standard input has a million keys to add, then a million
 * lookups, a line each, after a 1 if the key is present and a 0 if not. It prints a JSON line for
 * each round, with the ns a key of the peer and of isobloom at each sort of work; then one with
 * their bytes a key. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "peer.h"

enum { COUNT = 1000000, ROUNDS = 15, LINE_BYTES = 64 };

static char text[2 * COUNT * LINE_BYTES];
static isobloom_key added[COUNT], probes[COUNT];
static uint8_t truth[COUNT], answers[COUNT];
static isobloom_filter *filter;

static void require(bool condition, const char *fault) {
  if (!condition) {
    fprintf(stderr, "race: %s\n", fault);
    exit(1);
  }
}

static char *read_keys(char *cursor, isobloom_key *keys, bool are_integers) {
  for (size_t i = 0; i < COUNT; i++) {
    require(fgets(cursor, LINE_BYTES, stdin), "too few lines");
    size_t size = strlen(cursor);
    truth[i] = *cursor == '1';
    keys[i] = are_integers ? isobloom_uint64(strtoull(cursor + 1, NULL, 10))
                           : isobloom_text(cursor + 1, size - 2);
    cursor += size;
  }
  return cursor;
}

static void own_add(const isobloom_key *keys, size_t count) {
  for (size_t i = 0; i < count; i++) {
    require(isobloom_add(filter, keys[i], NULL, NULL) == ISOBLOOM_OK, "add failed");
  }
}

static void own_has(const isobloom_key *keys, size_t count, uint8_t *results) {
  for (size_t i = 0; i < count; i++) {
    bool present = false;
    require(isobloom_has(filter, keys[i], &present, NULL) == ISOBLOOM_OK, "has failed");
    results[i] = present;
  }
}

static void own_add_many(const isobloom_key *keys, size_t count) {
  require(isobloom_add_all(filter, keys, count, NULL, NULL) == ISOBLOOM_OK, "add_all failed");
}

static void own_has_many(const isobloom_key *keys, size_t count, uint8_t *results) {
  require(isobloom_has_each(filter, keys, count, results, NULL) == ISOBLOOM_OK, "has_each failed");
}

static double now_ns(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static double time_adds(void (*add)(const isobloom_key *, size_t)) {
  double start = now_ns();
  add(added, COUNT);
  return (now_ns() - start) / (double)COUNT;
}

static double time_lookups(void (*has)(const isobloom_key *, size_t, uint8_t *)) {
  memset(answers, 0, COUNT);
  double start = now_ns();
  has(probes, COUNT, answers);
  double ns = (now_ns() - start) / (double)COUNT;
  size_t false_positives = 0;
  for (size_t i = 0; i < COUNT; i++) {
    require(answers[i] >= truth[i], "a false negative");
    false_positives += answers[i] > truth[i];
  }
  require(false_positives < COUNT / 2 * 15 / 1000, "too many false positives");
  return ns;
}

/* Empties both filters, and returns the size of the peer's. */
static size_t start_over(const isobloom_options *options) {
  isobloom_free(filter);
  require(isobloom_create(options, &filter, NULL) == ISOBLOOM_OK, "create failed");
  /* The system provides a page when it is first written, which a peer's reset does too. */
  isobloom_clear(filter);
  return peer_reset(COUNT, options->error_rate);
}

int main(int argc, char **argv) {
  require(argc == 4, "usage: race KIND SCHEME KEY_TYPE");
  bool are_integers = strcmp(argv[3], "integer") == 0;
  read_keys(read_keys(text, added, are_integers), probes, are_integers);
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.kind = argv[1];
  options.scheme = argv[2];
  options.key_type = argv[3];
  options.capacity = COUNT;
  size_t peer_bytes = 0;
  for (int round = 0; round < ROUNDS; round++) {
    peer_bytes = start_over(&options);
    printf("[%f", time_adds(peer_add));
    printf(", %f", time_adds(own_add));
    printf(", %f", time_lookups(peer_has));
    printf(", %f", time_lookups(own_has));
    start_over(&options);
    printf(", %f", time_adds(peer_add_many));
    printf(", %f", time_adds(own_add_many));
    printf(", %f", time_lookups(peer_has_many));
    printf(", %f]\n", time_lookups(own_has_many));
  }
  printf("[%f, %f]\n", (double)peer_bytes / (double)COUNT,
         (double)isobloom_shape_of(filter).byte_length / (double)COUNT);
  isobloom_free(filter);
  return 0;
}
