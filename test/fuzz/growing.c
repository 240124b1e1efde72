/* Reads an input as calls on a growing filter, or on one that will become so. No key may be lost
 * within its window, a twin that takes its keys one by one must have the same bytes, and a file
 * with any head must be refused or work. */
#include "base/base.h"
#include "fuzz.h"
#include "schemes/schemes.h"
#include "types/types.h"

enum { KEYS = 1 << 10, MAX_PAYLOAD_BYTES = 1 << 12, MAX_FILE_BYTES = 1 << 14 };
enum { ADD, WAIT, GO_BACK, RELOAD, CLEAR, FORGE, CALLS };
enum { FITTED = 255 }; /* in place of a window */

typedef struct run {
  isobloom_filter *filter, *twin;
  uint64_t now, latest;
  uint64_t last_adds[KEYS]; /* 0: never */
  uint8_t file[MAX_FILE_BYTES];
  uint64_t size;
} run;

static void set_time(run *job) {
  job->latest = IBF_MAX(job->latest, job->now);
  isobloom_set_time(job->filter, job->now);
  isobloom_set_time(job->twin, job->now);
}

static void add(run *job, size_t first, size_t count) {
  isobloom_key keys[UINT8_MAX];
  uint8_t were_absent[UINT8_MAX];
  for (size_t i = 0; i < count; i++) {
    keys[i] = isobloom_uint64((first + i) % KEYS);
  }
  isobloom_error error;
  isobloom_status status = isobloom_add_each(job->filter, keys, count, were_absent, &error);
  size_t done = status == ISOBLOOM_OK ? count : (size_t)error.position;
  REQUIRE(done <= count);
  for (size_t i = 0; i < done; i++) {
    bool was_absent;
    REQUIRE(isobloom_add(job->twin, keys[i], &was_absent, NULL) == ISOBLOOM_OK);
    REQUIRE(was_absent == were_absent[i]);
    job->last_adds[keys[i].integer] = job->latest;
  }
  REQUIRE(done == count || isobloom_add(job->twin, keys[done], NULL, NULL) == status);
}

static void require_keys(const run *job) {
  uint64_t window = isobloom_shape_of(job->filter).window;
  for (uint64_t key = 0; key < KEYS; key++) {
    uint64_t last_add = job->last_adds[key];
    if (last_add != 0 && (window == 0 || job->latest - last_add <= window)) {
      bool present;
      REQUIRE(isobloom_has(job->filter, isobloom_uint64(key), &present, NULL) == ISOBLOOM_OK);
      REQUIRE(present);
    }
  }
}

static void dump_both(run *job) {
  static uint8_t twin_file[MAX_FILE_BYTES];
  uint64_t size;
  REQUIRE(!isobloom_dump(job->filter, NULL, false, job->file, MAX_FILE_BYTES, &job->size, NULL));
  REQUIRE(!isobloom_dump(job->twin, NULL, false, twin_file, MAX_FILE_BYTES, &size, NULL));
  REQUIRE(size == job->size && memcmp(twin_file, job->file, (size_t)size) == 0);
}

static bool load(run *job) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.max_bytes = MAX_PAYLOAD_BYTES;
  isobloom_filter *loaded;
  if (isobloom_load(job->file, (size_t)job->size, &options, &loaded, NULL) != ISOBLOOM_OK) {
    return false;
  }
  isobloom_free(job->filter);
  job->filter = loaded;
  return true;
}

/* Changes a byte of the head after the kind, and mends the checksums. */
static void forge(run *job, size_t offset, uint8_t value) {
  enum { FIRST_AT = 11 };
  size_t head_bytes = job->filter->layers ? fuzz_extension_end(job->file) : 64;
  job->file[FIRST_AT + offset % (head_bytes - FIRST_AT)] = value;
  fuzz_reseal(job->file, (size_t)job->size, true);
  if (load(job)) {
    isobloom_free(job->twin);
    REQUIRE(isobloom_clone(job->filter, &job->twin, NULL) == ISOBLOOM_OK);
    memset(job->last_adds, 0, sizeof job->last_adds);
    job->latest = 0; /* The file's time may be an earlier one now. */
  }
}

static void call(run *job, const uint8_t *bytes) {
  size_t number = (size_t)bytes[0] / CALLS << 8 | bytes[1];
  switch (bytes[0] % CALLS) {
  case ADD:
    add(job, number, bytes[2]);
    break;
  case WAIT:
    job->now += bytes[2];
    break;
  case GO_BACK:
    job->now -= bytes[2];
    break;
  case RELOAD:
    dump_both(job);
    REQUIRE(load(job));
    break;
  case CLEAR:
    isobloom_clear(job->filter);
    isobloom_clear(job->twin);
    memset(job->last_adds, 0, sizeof job->last_adds);
    break;
  default:
    dump_both(job);
    forge(job, number, bytes[2]);
  }
  set_time(job);
  require_keys(job);
}

static isobloom_filter *create_fitted(isobloom_options options) {
  uint64_t keys = options.capacity;
  options.kind = NULL;
  options.capacity = options.window = 0;
  isobloom_builder *builder;
  isobloom_filter *filter;
  REQUIRE(isobloom_builder_create(&options, &builder, NULL) == ISOBLOOM_OK);
  REQUIRE(isobloom_builder_expect(builder, keys, NULL) == ISOBLOOM_OK);
  REQUIRE(isobloom_builder_finish(builder, &filter, NULL) == ISOBLOOM_OK);
  isobloom_builder_free(builder);
  return filter;
}

/* Three bytes choose the filter, and each further three are a call. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  static run job;
  if (size < 3) {
    return 0;
  }
  job = (run){.now = 1 << 20};
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.kind = "growing";
  options.capacity = 1U + bytes[0];
  options.error_rate = (1 + bytes[1]) / 257.0;
  options.window = bytes[2];
  options.max_bytes = MAX_PAYLOAD_BYTES;
  if (bytes[2] == FITTED) {
    job.filter = create_fitted(options);
  } else {
    REQUIRE(isobloom_create(&options, &job.filter, NULL) == ISOBLOOM_OK);
  }
  REQUIRE(isobloom_clone(job.filter, &job.twin, NULL) == ISOBLOOM_OK);
  set_time(&job);
  for (size_t at = 3; at + 3 <= size; at += 3) {
    call(&job, bytes + at);
  }
  dump_both(&job);
  isobloom_free(job.filter);
  isobloom_free(job.twin);
  return 0;
}

void fuzz_set_up(const char *target) {
  (void)target;
  /* clang-format off */
  uint8_t seed[] = {0, 2, 0, ADD, 0, 20, WAIT, 0, 30, ADD, 10, 99, RELOAD, 0, 0, GO_BACK, 0, 9,
                    ADD, 200, 5, WAIT, 0, 90, FORGE, 85, 200, ADD, 0, 255, CLEAR, 0, 0};
  /* clang-format on */
  fuzz_save_seed(seed, sizeof seed);
  seed[2] = 100;
  fuzz_save_seed(seed, sizeof seed);
  seed[1] = 20;
  seed[2] = FITTED;
  fuzz_save_seed(seed, sizeof seed);
  /* A file with a time but no window, and then keys that its older layers have. */
  const uint8_t stray_time[] = {0, 2, 0, ADD, 0, 97, FORGE, 61, 10, ADD, 0, 9};
  fuzz_save_seed(stray_time, sizeof stray_time);
  /* A file whose time was set back, and then a key that expires by it. */
  const uint8_t earlier_time[] = {9,     9,  65, WAIT, 0, 173, GO_BACK, 0, 173,
                                  FORGE, 61, 6,  ADD,  0, 2,   WAIT,    0, 173};
  fuzz_save_seed(earlier_time, sizeof earlier_time);
}
