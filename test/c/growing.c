/* What only C shows of a growing filter: a growth whose allocations fail in turn, and being told
 * the time. The linker's --wrap sends the library's calls here. */
#include <math.h>
#include <string.h>

#include "api/api.h"
#include "check.h"
#include "segments.h"

enum { KEYS = 64, WINDOW = 1000, FILE_BYTES = 1 << 13 };

static long callocs_left = -1; /* before one fails */

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker picks these names. */
void *__real_calloc(size_t count, size_t size);

void *__wrap_calloc(size_t count, size_t size) {
  return callocs_left-- == 0 ? NULL : __real_calloc(count, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static isobloom_key keys[KEYS + 1];

/* Two layers that KEYS keys fill exactly, in small segments. It has not been told the time. */
static isobloom_filter *create(uint64_t window) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.kind = "growing";
  options.capacity = KEYS / 8;
  options.error_rate = 1e-9;
  options.window = window;
  return create_segmented(&options);
}

static isobloom_filter *filled(uint64_t window, size_t count) {
  isobloom_filter *filter = create(window);
  isobloom_set_time(filter, 5000);
  CHECK_OK(isobloom_add_all(filter, keys, count, NULL, NULL));
  return filter;
}

static bool have_same_bytes(const isobloom_filter *one, const isobloom_filter *other) {
  uint8_t files[2][FILE_BYTES] = {0};
  uint64_t size;
  CHECK_OK(isobloom_dump(one, NULL, false, files[0], FILE_BYTES, &size, NULL));
  CHECK_OK(isobloom_dump(other, NULL, false, files[1], FILE_BYTES, &size, NULL));
  return memcmp(files[0], files[1], FILE_BYTES) == 0;
}

/* The last key of the list needs a third layer. */
static void fail_growth_in_turn(uint64_t window) {
  isobloom_filter *full = filled(window, KEYS);
  isobloom_filter *grown = filled(window, KEYS + 1);
  isobloom_status status = ISOBLOOM_OUT_OF_MEMORY;
  long turn = 0;
  for (; status != ISOBLOOM_OK; turn++) {
    isobloom_filter *filter = filled(window, KEYS - 2);
    isobloom_error error;
    uint8_t were_absent[3] = {0};
    callocs_left = turn;
    status = isobloom_add_each(filter, keys + KEYS - 2, 3, were_absent, &error);
    CHECK(were_absent[0] && were_absent[1]);
    if (status != ISOBLOOM_OK) {
      CHECK(status == ISOBLOOM_OUT_OF_MEMORY && error.position == 2);
      callocs_left = turn;
      CHECK(isobloom_add(filter, keys[KEYS], NULL, NULL) == ISOBLOOM_OUT_OF_MEMORY);
      CHECK(have_same_bytes(filter, full));
      CHECK_OK(isobloom_add(filter, keys[KEYS], NULL, NULL));
    }
    callocs_left = -1;
    CHECK(have_same_bytes(filter, grown));
    isobloom_free(filter);
  }
  CHECK(turn > 50);
  isobloom_free(full);
  isobloom_free(grown);
}

/* The sanitized build sees a layer that is left behind. */
static void fail_clone_in_turn(void) {
  isobloom_filter *filter = filled(0, KEYS);
  isobloom_filter *copy = NULL;
  long turn = 0;
  for (; !copy; turn++) {
    callocs_left = turn;
    isobloom_status status = isobloom_clone(filter, &copy, NULL);
    CHECK(status == (callocs_left < 0 ? ISOBLOOM_OUT_OF_MEMORY : ISOBLOOM_OK));
  }
  callocs_left = -1;
  /* At over 43 bits a key, the segments alone are more than ten. */
  CHECK(turn > 10 && have_same_bytes(copy, filter));
  isobloom_free(copy);
  isobloom_free(filter);
}

static isobloom_filter *fitted(void) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  isobloom_builder *builder;
  isobloom_filter *filter;
  CHECK_OK(isobloom_builder_create(&options, &builder, NULL));
  CHECK_OK(isobloom_builder_expect(builder, 2, NULL));
  CHECK_OK(isobloom_builder_add(builder, keys, 2, NULL));
  CHECK_OK(isobloom_builder_finish(builder, &filter, NULL));
  isobloom_builder_free(builder);
  isobloom_shape shape = isobloom_shape_of(filter);
  CHECK(shape.capacity == 2 && !shape.size_chosen && shape.grows);
  return filter;
}

/* The new layer takes a table of segments, and a segment. */
static void fail_change_of_kind(long turn) {
  isobloom_filter *filter = fitted();
  isobloom_filter *twin = fitted();
  isobloom_error error;
  CHECK(isobloom_add_shared(filter, keys + 2, 1, &error) == ISOBLOOM_TOO_LARGE);
  CHECK(error.position == 0 && strstr(error.message, "capacity"));
  callocs_left = turn;
  CHECK(isobloom_add_all(filter, keys, KEYS, NULL, &error) == ISOBLOOM_OUT_OF_MEMORY);
  size_t done = (size_t)error.position;
  CHECK_OK(isobloom_add_all(twin, keys, done, NULL, NULL));
  CHECK(have_same_bytes(filter, twin) && strcmp(isobloom_shape_of(filter).kind, "classic") == 0);
  CHECK_OK(isobloom_add(filter, keys[done], NULL, NULL));
  CHECK(strcmp(isobloom_shape_of(filter).kind, "growing") == 0);
  isobloom_free(filter);
  isobloom_free(twin);
}

static bool has(const isobloom_filter *filter, isobloom_key key) {
  bool present;
  CHECK_OK(isobloom_has(filter, key, &present, NULL));
  return present;
}

/* A key stamped with a stale time would be forgotten early. Frees the filter. */
static void check_needs_time(isobloom_filter *filter) {
  isobloom_error error;
  CHECK(isobloom_add(filter, keys[1], NULL, &error) == ISOBLOOM_WRONG_TYPE);
  CHECK(strstr(error.message, "isobloom_set_time"));
  CHECK(isobloom_add_all(filter, keys, 2, NULL, &error) == ISOBLOOM_WRONG_TYPE);
  CHECK(error.position == 0 && !has(filter, keys[1]));
  isobloom_set_time(filter, 9000);
  CHECK_OK(isobloom_add(filter, keys[1], NULL, NULL));
  isobloom_set_time(filter, 9000 + WINDOW);
  CHECK(has(filter, keys[1]));
  isobloom_set_time(filter, UINT64_MAX);
  CHECK(!has(filter, keys[1]));
  isobloom_free(filter);
}

static void check_time(void) {
  check_needs_time(create(WINDOW));
  isobloom_filter *filter = filled(WINDOW, 1);
  uint8_t file[FILE_BYTES];
  uint64_t size;
  CHECK_OK(isobloom_dump(filter, NULL, false, file, sizeof file, &size, NULL));
  isobloom_free(filter);
  CHECK_OK(isobloom_load(file, (size_t)size, NULL, &filter, NULL));
  CHECK(isobloom_shape_of(filter).window == WINDOW && has(filter, keys[0]));
  check_needs_time(filter);
}

static void check_expected_error_rate(void) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.kind = "growing";
  isobloom_shape shape;
  CHECK_OK(isobloom_plan(&options, &shape, NULL));
  CHECK(isobloom_expected_error_rate(&shape, 0) == 0);
  /* At 2^20 keys, three layers have each taken 1/32 of what was left, and one a tenth. */
  double full = 0.01 * (1 - pow(31.0 / 32, 3) * 0.9);
  CHECK(fabs(isobloom_expected_error_rate(&shape, 1 << 20) / full - 1) < 0.01);
  double limit = isobloom_expected_error_rate(&shape, INFINITY);
  CHECK(limit > full && limit < 0.01);
}

int main(void) {
  for (uint64_t i = 0; i <= KEYS; i++) {
    keys[i] = isobloom_uint64(i);
  }
  fail_growth_in_turn(0);
  fail_growth_in_turn(WINDOW);
  fail_clone_in_turn();
  fail_change_of_kind(0);
  fail_change_of_kind(1);
  check_time();
  check_expected_error_rate();
  return 0;
}
