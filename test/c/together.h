/* For test programs whose threads use one filter at once. */
#pragma once

#include <isobloom.h>
#include <pthread.h>

#include "check.h"

enum { THREADS = 4 };

static inline void run_threads(isobloom_filter *filter, void *(*work)(void *)) {
  pthread_t threads[THREADS];
  for (size_t i = 0; i < THREADS; i++) {
    CHECK(pthread_create(&threads[i], NULL, work, filter) == 0);
  }
  for (size_t i = 0; i < THREADS; i++) {
    CHECK(pthread_join(threads[i], NULL) == 0);
  }
}

/* The filter must hold just these keys. */
static inline void find_every_key(const isobloom_filter *filter, const isobloom_key *keys,
                                  size_t count) {
  uint8_t *answers = malloc(count);
  CHECK(answers);
  CHECK_OK(isobloom_has_each(filter, keys, count, answers, NULL));
  for (size_t i = 0; i < count; i++) {
    bool present;
    CHECK_OK(isobloom_has(filter, keys[i], &present, NULL));
    CHECK(present && answers[i] == 1);
  }
  CHECK(isobloom_stats_of(filter).added == count);
  free(answers);
}
