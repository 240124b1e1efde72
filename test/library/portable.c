/* Uses only what a build without POSIX has. It builds a filter of the keys 0 to 19999, checks it,
 * and prints its file as hex: portable KIND [TEMPORARY_FOLDER] */
#include <stdio.h>
#include <stdlib.h>

#include "isobloom.h"

enum { KEYS = 20000 };

static isobloom_key keys[KEYS];
static char names[KEYS][8];
static uint8_t answers[KEYS];
static char hex[1 << 20];

int main(int count, char **words) {
  for (int i = 0; i < KEYS; i++) {
    keys[i] = isobloom_text(names[i], (size_t)snprintf(names[i], sizeof names[i], "%d", i));
  }
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.kind = words[1];
  options.temporary_folder = count > 2 ? words[2] : NULL;
  options.threads = 4;
  isobloom_builder *builder = NULL;
  isobloom_filter *built = NULL;
  isobloom_filter *loaded = NULL;
  isobloom_error error = {.message = "a key is absent"};
  uint64_t size = 0;
  bool ok = !isobloom_builder_create(&options, &builder, &error) &&
            !isobloom_builder_add(builder, keys, KEYS, &error) &&
            !isobloom_builder_finish(builder, &built, &error) &&
            !isobloom_dump(built, NULL, true, hex, sizeof hex, &size, &error) &&
            !isobloom_load(hex, (size_t)size, NULL, &loaded, &error) &&
            !isobloom_has_each(loaded, keys, KEYS, answers, &error);
  for (int i = 0; ok && i < KEYS; i++) {
    bool present;
    ok = !isobloom_has(loaded, keys[i], &present, &error) && present && answers[i];
  }
  (void)(ok ? printf("%.*s", (int)size, hex) : fprintf(stderr, "%s", error.message));
  isobloom_builder_free(builder);
  isobloom_free(built);
  isobloom_free(loaded);
  return !ok;
}
