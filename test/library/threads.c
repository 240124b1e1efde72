/* Threads that use one filter at once. Built with ThreadSanitizer. */
#include <isobloom.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../c/together.h"

enum { KEYS = 2000 };

static char names[KEYS][8];
static isobloom_key keys[KEYS];

static void *read_filter(void *filter) {
  find_every_key(filter, keys, KEYS);
  isobloom_filter *copy;
  isobloom_filter *loaded;
  CHECK_OK(isobloom_clone(filter, &copy, NULL));
  CHECK_OK(isobloom_dump_path(filter, NULL, false, "shared.ibf", NULL, NULL, NULL));
  CHECK_OK(isobloom_load_path("shared.ibf", NULL, &loaded, NULL));
  CHECK(isobloom_equals(filter, copy) && isobloom_equals(filter, loaded));
  isobloom_free(copy);
  isobloom_free(loaded);
  return NULL;
}

/* A real race, to show that the sanitizer would see one inside the library. */
static void *change_filter(void *filter) {
  CHECK_OK(isobloom_add_all(filter, keys, KEYS, NULL, NULL));
  return NULL;
}

static void *add_shared(void *filter) {
  CHECK_OK(isobloom_add_shared(filter, keys, KEYS, NULL));
  return NULL;
}

static isobloom_filter *make(const char *kind, const char *scheme) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.capacity = KEYS;
  options.kind = kind;
  options.scheme = scheme;
  isobloom_filter *filter;
  CHECK_OK(isobloom_create(&options, &filter, NULL));
  return filter;
}

static void add_together(const char *kind, const char *scheme) {
  isobloom_filter *together = make(kind, scheme);
  isobloom_filter *alone = make(kind, scheme);
  run_threads(together, add_shared);
  change_filter(alone);
  CHECK(isobloom_equals(together, alone));
  CHECK(isobloom_stats_of(together).added == (uint64_t)THREADS * KEYS);
  isobloom_free(together);
  isobloom_free(alone);
}

static void share(const char *kind, const char *scheme, void *(*work)(void *)) {
  isobloom_filter *filter = make(kind, scheme);
  change_filter(filter);
  run_threads(filter, work);
  isobloom_free(filter);
}

int main(int count, char **words) {
  for (int i = 0; i < KEYS; i++) {
    keys[i] = isobloom_text(names[i], (size_t)snprintf(names[i], sizeof names[i], "k%d", i));
  }
  if (count > 1 && strcmp(words[1], "race") == 0) {
    share("classic", NULL, change_filter);
    return 0;
  }
  share("classic", NULL, read_filter);
  share("counting", NULL, read_filter);
  share("blocked", NULL, read_filter);
  share("classic", "jennifer", read_filter);
  share("classic", "meziantou-xxh3", read_filter);
  share("growing", NULL, read_filter);
  add_together("classic", NULL);
  add_together("classic", "guava");
  add_together("blocked", NULL);
  isobloom_filter *growing = make("growing", NULL);
  CHECK(isobloom_add_shared(growing, keys, KEYS, NULL) == ISOBLOOM_UNSUPPORTED);
  isobloom_free(growing);
  return 0;
}
