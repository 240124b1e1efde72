/* Checks of the C builder, for test/static/library.test.js.
 *
 *   builder CHECK EMPTY_FOLDER
 */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "api/api.h"
#include "check.h"
#include "isobloom.h"
#include "kinds/static/build.h"

enum { BATCH = 1000, SPOOLED_KEYS = (IBF_RUN_DIGESTS / BATCH + 50) * BATCH };

static const char *folder;

static isobloom_options options_for(const char *kind) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.kind = kind;
  options.key_type = "integer";
  return options;
}

static void make_batch(uint64_t first, isobloom_key *keys) {
  for (size_t i = 0; i < BATCH; i++) {
    keys[i] = isobloom_uint64(first + i);
  }
}

/* Of the integers below `count`, each given `times` times. */
static isobloom_filter *build(const isobloom_options *options, uint64_t count, unsigned times) {
  isobloom_builder *builder;
  isobloom_filter *filter;
  CHECK_OK(isobloom_builder_create(options, &builder, NULL));
  for (uint64_t done = 0; done < count * times; done += BATCH) {
    isobloom_key keys[BATCH];
    make_batch(done % count, keys);
    CHECK_OK(isobloom_builder_add(builder, keys, BATCH, NULL));
  }
  CHECK_OK(isobloom_builder_finish(builder, &filter, NULL));
  isobloom_builder_free(builder);
  return filter;
}

static void check_holds(const isobloom_filter *filter, uint64_t count) {
  for (uint64_t done = 0; done < count; done += BATCH) {
    isobloom_key keys[BATCH];
    uint8_t answers[BATCH];
    make_batch(done, keys);
    CHECK_OK(isobloom_has_each(filter, keys, BATCH, answers, NULL));
    CHECK(!memchr(answers, 0, BATCH));
  }
}

static void check_same_and_free(isobloom_filter *filter, isobloom_filter *other) {
  CHECK(isobloom_equals(filter, other));
  CHECK(isobloom_stats_of(filter).added == isobloom_stats_of(other).added);
  isobloom_free(filter);
  isobloom_free(other);
}

static void threads(void) {
  isobloom_options options = options_for("static");
  options.error_rate = 1e-9; /* for a payload whose shards are not fitted */
  isobloom_filter *alone = build(&options, SPOOLED_KEYS, 1);
  check_holds(alone, SPOOLED_KEYS);
  options.threads = 3;
  options.temporary_folder = folder;
  check_same_and_free(alone, build(&options, SPOOLED_KEYS, 2));
  CHECK(rmdir(folder) == 0);
}

static void fitted(void) {
  const char *const kinds[][2] = {{"counting", NULL}, {"blocked", NULL}, {"classic", "murmur3"}};
  for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
    isobloom_options options = options_for(kinds[i][0]);
    options.scheme = kinds[i][1];
    options.temporary_folder = i > 0 ? folder : NULL;
    isobloom_filter *unsized = build(&options, SPOOLED_KEYS, 1);
    options.capacity = SPOOLED_KEYS;
    isobloom_shape shape = isobloom_shape_of(unsized);
    CHECK(!shape.size_chosen && !shape.grows);
    CHECK(shape.capacity >= SPOOLED_KEYS && shape.capacity < SPOOLED_KEYS + SPOOLED_KEYS / 100);
    check_same_and_free(unsized, build(&options, SPOOLED_KEYS, 1));
  }
}

static void growing(void) {
  enum { KEYS = 50 * BATCH };
  isobloom_options options = options_for("growing");
  isobloom_filter *grown;
  CHECK_OK(isobloom_create(&options, &grown, NULL));
  for (uint64_t key = 0; key < KEYS; key++) {
    CHECK_OK(isobloom_add(grown, isobloom_uint64(key), NULL, NULL));
  }
  check_same_and_free(grown, build(&options, KEYS, 1));

  isobloom_builder *builder;
  isobloom_error error;
  options.window = 1000;
  CHECK(isobloom_builder_create(&options, &builder, &error) == ISOBLOOM_WRONG_TYPE && !builder);
  CHECK(strstr(error.message, "isobloom_create"));
}

static void missing_folder(void) {
  isobloom_options options = options_for("static");
  options.temporary_folder = folder;
  CHECK(rmdir(folder) == 0);
  isobloom_free(build(&options, BATCH, 1));

  isobloom_builder *builder;
  isobloom_error error = {0};
  isobloom_status status = isobloom_builder_create(&options, &builder, NULL);
  uint64_t done = 0;
  for (; status == ISOBLOOM_OK && done < SPOOLED_KEYS; done += BATCH) {
    isobloom_key keys[BATCH];
    make_batch(done, keys);
    status = isobloom_builder_add(builder, keys, BATCH, &error);
  }
  CHECK(status == ISOBLOOM_IO_ERROR && errno == ENOENT && strstr(error.message, folder));

  /* The keys before the failure are all there. */
  isobloom_filter *filter;
  CHECK_OK(isobloom_builder_finish(builder, &filter, NULL));
  CHECK(isobloom_stats_of(filter).added == done - BATCH + error.position);
  check_holds(filter, done - BATCH);
  isobloom_free(filter);
  isobloom_builder_free(builder);
}

static void misuse(void) {
  isobloom_options options = options_for("static");
  isobloom_builder *builder;
  isobloom_filter *filter;
  isobloom_error error;
  CHECK(isobloom_create(&options, &filter, NULL) == ISOBLOOM_UNSUPPORTED);
  CHECK_OK(isobloom_builder_create(&options, &builder, NULL));
  isobloom_key keys[BATCH];
  make_batch(0, keys);
  keys[700] = isobloom_text("seven", 5);
  CHECK(isobloom_builder_add(builder, keys, BATCH, &error) == ISOBLOOM_OUT_OF_RANGE);
  CHECK(error.position == 700);
  CHECK_OK(isobloom_builder_finish(builder, &filter, NULL));
  CHECK(isobloom_stats_of(filter).added == 700);
  CHECK(isobloom_add(filter, keys[0], NULL, NULL) == ISOBLOOM_UNSUPPORTED);
  CHECK(isobloom_merge(filter, filter, NULL) == ISOBLOOM_UNSUPPORTED);
  isobloom_clear(filter);
  bool present;
  CHECK(isobloom_has(filter, keys[0], &present, NULL) == ISOBLOOM_OK && present);
  isobloom_free(filter);
  CHECK(isobloom_builder_add(builder, keys, 1, NULL) == ISOBLOOM_UNSUPPORTED);
  CHECK(isobloom_builder_finish(builder, &filter, NULL) == ISOBLOOM_UNSUPPORTED && !filter);
  isobloom_builder_free(builder);
}

/* Members come first, and an error spends the builder, so that no filter is exact for half a list.
 */
static void exact_misuse(void) {
  isobloom_options options = options_for("classic");
  isobloom_builder *builder;
  isobloom_filter *filter;
  isobloom_error error;
  isobloom_key keys[BATCH];
  make_batch(0, keys);
  CHECK_OK(isobloom_builder_create(&options, &builder, NULL));
  CHECK(isobloom_builder_exact_for(builder, keys, 1, NULL) == ISOBLOOM_WRONG_TYPE);
  isobloom_builder_free(builder);

  options.kind = "static";
  CHECK_OK(isobloom_builder_create(&options, &builder, NULL));
  CHECK_OK(isobloom_builder_add(builder, keys, 10, NULL));
  CHECK_OK(isobloom_builder_exact_for(builder, keys, BATCH, NULL));
  CHECK(isobloom_builder_add(builder, keys + 10, 1, NULL) == ISOBLOOM_UNSUPPORTED);
  keys[700] = isobloom_text("seven", 5);
  CHECK(isobloom_builder_exact_for(builder, keys, BATCH, &error) == ISOBLOOM_OUT_OF_RANGE);
  CHECK(error.position == 700);
  CHECK(isobloom_builder_finish(builder, &filter, NULL) == ISOBLOOM_UNSUPPORTED && !filter);
  isobloom_builder_free(builder);
}

/* The options' strings need not outlive isobloom_builder_create. */
static void borrowed_names(void) {
  char *kind = strdup("classic");
  char *sizing = strdup("textbook");
  isobloom_options options = options_for(kind);
  options.sizing = sizing;
  isobloom_builder *builder;
  CHECK_OK(isobloom_builder_create(&options, &builder, NULL));
  free(kind);
  free(sizing);
  isobloom_key keys[BATCH];
  isobloom_filter *filter;
  make_batch(0, keys);
  CHECK_OK(isobloom_builder_add(builder, keys, BATCH, NULL));
  CHECK_OK(isobloom_builder_finish(builder, &filter, NULL));
  /* -c ln 0.01 / (ln 2)^2, rounded up, where the margin of a fitted filter makes c 1016. */
  CHECK(isobloom_shape_of(filter).bits == 9739);
  isobloom_free(filter);
  isobloom_builder_free(builder);
}

/* No known key has these digests, but one could. */
static void extreme_digests(void) {
  static ibf_short_digest slots[8 + IBF_LONGEST_CLUSTER];
  ibf_digest_set set = {.slots = slots, .all_slots = 8, .slot_count = 8};
  const uint64_t top = UINT64_MAX;
  const ibf_short_digest given[] = {{top, top}, {0, top}, {0, 0}, {top, 0}, {top, top}, {0, 0}};
  const ibf_short_digest sorted[] = {{0, 0}, {top, 0}, {0, top}, {top, top}};
  ibf_digest_set_clear(&set);
  CHECK(ibf_digest_set_add(&set, given, 6));
  CHECK(ibf_digest_set_pack(&set) == 4 && memcmp(slots, sorted, sizeof sorted) == 0);

  ibf_digest_set_clear(&set);
  for (uint64_t low = IBF_LONGEST_CLUSTER + 1; low > 0; low--) {
    CHECK(ibf_digest_set_add(&set, &(ibf_short_digest){low, top}, 1) == (low > 1));
  }
}

int main(int argc, char **argv) {
  const struct {
    const char *name;
    void (*run)(void);
  } checks[] = {{"threads", threads},
                {"fitted", fitted},
                {"growing", growing},
                {"missing-folder", missing_folder},
                {"misuse", misuse},
                {"exact-misuse", exact_misuse},
                {"borrowed-names", borrowed_names},
                {"extreme-digests", extreme_digests}};
  CHECK(argc == 3);
  folder = argv[2];
  for (size_t i = 0; i < sizeof checks / sizeof *checks; i++) {
    if (strcmp(argv[1], checks[i].name) == 0) {
      checks[i].run();
      return 0;
    }
  }
  return 1;
}
