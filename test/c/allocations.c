/* Makes each allocation of each call fail in turn. The call must say ISOBLOOM_OUT_OF_MEMORY, leak
 * nothing and leave its filter as it was. The linker's --wrap sends the library's calls here. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "check.h"
#include "segments.h"

static long allocations_left = -1; /* before one fails */
static long live;

static bool refused(void) {
  if (allocations_left == 0) {
    errno = ENOMEM;
  }
  return allocations_left-- == 0;
}

static void *counted(void *memory) {
  live += memory != NULL;
  return memory;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker picks these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);

void *__wrap_malloc(size_t size) {
  return refused() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
  return refused() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *memory, size_t size) {
  return !memory ? __wrap_malloc(size) : refused() ? NULL : __real_realloc(memory, size);
}

char *__wrap_strdup(const char *text) {
  char *copy = __wrap_malloc(strlen(text) + 1);
  return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

void __wrap_free(void *memory) {
  live -= memory != NULL;
  __real_free(memory);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* A counting filter of bytes keys in several segments, which holds the long key. */
static isobloom_filter *subject;
static isobloom_options options = ISOBLOOM_OPTIONS_INIT;
static uint8_t file[64 + 200 + 8];
/* Hex that is too long to be decoded on the stack. */
static char digits[4096];
static isobloom_key long_key;

static const char PATH[] = "subject.ibf";
static const char STATIC_PATH[] = "static.ibf";

/* A failed call gives no filter. */
static isobloom_status discard(isobloom_status status, isobloom_filter **filter) {
  CHECK((*filter != NULL) == (status == ISOBLOOM_OK));
  isobloom_free(*filter);
  return status;
}

static isobloom_status create(isobloom_error *error) {
  isobloom_filter *filter = subject;
  return discard(isobloom_create(&options, &filter, error), &filter);
}

static isobloom_status clone(isobloom_error *error) {
  isobloom_filter *filter = subject;
  return discard(isobloom_clone(subject, &filter, error), &filter);
}

static isobloom_status load(isobloom_error *error) {
  isobloom_filter *filter = subject;
  return discard(isobloom_load(file, sizeof file, NULL, &filter, error), &filter);
}

static bool read_byte(void *context, void *buffer, size_t capacity, size_t *size) {
  size_t *offset = context;
  *size = capacity > 0 && *offset < sizeof file;
  memcpy(buffer, file + *offset, *size);
  *offset += *size;
  return true;
}

static isobloom_status load_chunks(isobloom_error *error) {
  isobloom_filter *filter = subject;
  size_t offset = 0;
  return discard(isobloom_load_chunks(read_byte, &offset, ISOBLOOM_UNKNOWN, NULL, &filter, error),
                 &filter);
}

static isobloom_status dump(isobloom_error *error) {
  uint8_t bytes[sizeof file];
  uint64_t size;
  return isobloom_dump(subject, NULL, false, bytes, sizeof bytes, &size, error);
}

static bool ignore_bytes(void *context, const void *bytes, size_t size) {
  (void)context, (void)bytes, (void)size;
  return true;
}

static isobloom_status dump_chunks(isobloom_error *error) {
  return isobloom_dump_chunks(subject, NULL, true, ignore_bytes, NULL, error);
}

/* Of a copy, since a filter keeps a note of each path until it is freed. */
static isobloom_status dump_path(isobloom_error *error) {
  isobloom_filter *copy;
  isobloom_status status = isobloom_clone(subject, &copy, error);
  if (status == ISOBLOOM_OK) {
    status = isobloom_dump_path(copy, NULL, false, PATH, NULL, NULL, error);
  }
  isobloom_free(copy);
  CHECK((access(PATH, F_OK) == 0) == (status == ISOBLOOM_OK));
  return status;
}

static isobloom_status load_path(isobloom_error *error) {
  isobloom_filter *filter = subject;
  return discard(isobloom_load_path(PATH, NULL, &filter, error), &filter);
}

/* A DCSO file of 64 bits, with one byte attached. */
static isobloom_status load_attachment(isobloom_error *error) {
  static const uint8_t bytes[48 + 8 + 1] = {[0] = 1, [24] = 1, [32] = 64};
  isobloom_options dcso = ISOBLOOM_OPTIONS_INIT;
  dcso.format = "dcso";
  isobloom_filter *filter = subject;
  return discard(isobloom_load(bytes, sizeof bytes, &dcso, &filter, error), &filter);
}

static isobloom_status build_static(isobloom_filter **filter, isobloom_error *error) {
  isobloom_options solved = ISOBLOOM_OPTIONS_INIT;
  solved.kind = "static";
  isobloom_builder *builder;
  *filter = NULL;
  isobloom_status status = isobloom_builder_create(&solved, &builder, error);
  status = status == ISOBLOOM_OK ? isobloom_builder_add(builder, &long_key, 1, error) : status;
  status = status == ISOBLOOM_OK ? isobloom_builder_finish(builder, filter, error) : status;
  isobloom_builder_free(builder);
  return status;
}

static isobloom_status build(isobloom_error *error) {
  isobloom_filter *filter;
  return discard(build_static(&filter, error), &filter);
}

static isobloom_status open_file(isobloom_error *error) {
  isobloom_file *opened;
  isobloom_status status = isobloom_file_open(STATIC_PATH, NULL, &opened, error);
  isobloom_file_close(opened);
  return status;
}

static isobloom_status create_lines(isobloom_error *error) {
  isobloom_lines *lines;
  isobloom_status status = isobloom_lines_open(NULL, &lines, error);
  isobloom_lines_free(lines);
  return status;
}

static isobloom_status add(isobloom_error *error) {
  return isobloom_add(subject, long_key, NULL, error);
}

static isobloom_status has(isobloom_error *error) {
  bool present;
  return isobloom_has(subject, long_key, &present, error);
}

static isobloom_status remove_key(isobloom_error *error) {
  return isobloom_remove(subject, long_key, NULL, error);
}

static isobloom_status count(isobloom_error *error) {
  unsigned times;
  return isobloom_count(subject, long_key, &times, error);
}

static isobloom_status add_all(isobloom_error *error) {
  return isobloom_add_all(subject, &long_key, 1, NULL, error);
}

static isobloom_status has_each(isobloom_error *error) {
  uint8_t answer;
  return isobloom_has_each(subject, &long_key, 1, &answer, error);
}

static void dump_subject(uint8_t *bytes) {
  uint64_t size;
  CHECK_OK(isobloom_dump(subject, NULL, false, bytes, sizeof file, &size, NULL));
}

static void fail_in_turn(const char *name, isobloom_status (*call)(isobloom_error *error)) {
  dump_subject(file);
  long live_before = live;
  for (long turn = 0;; turn++) {
    isobloom_error error = {0};
    allocations_left = turn;
    isobloom_status status = call(&error);
    bool none_failed = allocations_left >= 0;
    allocations_left = -1;
    CHECK(live == live_before);
    if (none_failed) {
      CHECK(status == ISOBLOOM_OK && turn > 0);
      printf("%s: %ld allocations\n", name, turn);
      return;
    }
    uint8_t after[sizeof file];
    dump_subject(after);
    CHECK(status == ISOBLOOM_OUT_OF_MEMORY && strstr(error.message, "memory"));
    CHECK(memcmp(after, file, sizeof file) == 0);
  }
}

#define FAIL_IN_TURN(call) fail_in_turn(#call, call)

int main(void) {
  options.kind = "counting";
  options.key_type = "bytes";
  options.bits = 200;
  options.hashes = 3;
  subject = create_segmented(&options);
  memset(digits, 'a', sizeof digits);
  long_key = isobloom_text(digits, sizeof digits);
  CHECK_OK(add(NULL));
  /* So that a clone has a path to copy. */
  CHECK_OK(isobloom_dump_path(subject, NULL, false, STATIC_PATH, NULL, NULL, NULL));
  isobloom_filter *solved;
  CHECK_OK(build_static(&solved, NULL));
  CHECK_OK(isobloom_dump_path(solved, NULL, false, STATIC_PATH, NULL, NULL, NULL));
  isobloom_free(solved);

  FAIL_IN_TURN(create);
  FAIL_IN_TURN(clone);
  FAIL_IN_TURN(load);
  FAIL_IN_TURN(load_chunks);
  FAIL_IN_TURN(dump);
  FAIL_IN_TURN(dump_chunks);
  FAIL_IN_TURN(dump_path);
  FAIL_IN_TURN(load_path);
  FAIL_IN_TURN(load_attachment);
  FAIL_IN_TURN(build);
  FAIL_IN_TURN(open_file);
  FAIL_IN_TURN(create_lines);
  FAIL_IN_TURN(add);
  FAIL_IN_TURN(has);
  FAIL_IN_TURN(remove_key);
  FAIL_IN_TURN(count);
  FAIL_IN_TURN(add_all);
  FAIL_IN_TURN(has_each);

  isobloom_free(subject);
  CHECK(live == 0);
  return 0;
}
