/* Dumping and loading by path. It leaves one filter in the current folder, as `f` and `f.hex`. */
#include <errno.h>
#include <isobloom.h>
#include <stdio.h>
#include <string.h>

#include "../c/check.h"

static bool follow(void *context, uint64_t done_bytes, uint64_t total_bytes) {
  uint64_t *last = context;
  CHECK(done_bytes > *last && done_bytes <= total_bytes && total_bytes == 64 + 1199120 + 8);
  *last = done_bytes;
  return true;
}

static bool cancel_halfway(void *context, uint64_t done_bytes, uint64_t total_bytes) {
  (void)context;
  return done_bytes < total_bytes / 2;
}

static bool cancel_at_the_end(void *context, uint64_t done_bytes, uint64_t total_bytes) {
  (void)context;
  return done_bytes < total_bytes;
}

static void require_saved(const isobloom_filter *filter, const char *path, bool hex) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.hex = hex;
  isobloom_filter *loaded;
  CHECK_OK(isobloom_load_path(path, &options, &loaded, NULL));
  CHECK(isobloom_equals(filter, loaded));
  isobloom_free(loaded);
}

static void fail_to_load(const char *path, int cause) {
  isobloom_filter *loaded;
  isobloom_error error;
  CHECK(isobloom_load_path(path, NULL, &loaded, &error) == ISOBLOOM_IO_ERROR);
  CHECK(errno == cause && !loaded && strstr(error.message, strerror(cause)));
}

static void fail_to_dump(const isobloom_filter *filter, const char *path, int cause) {
  CHECK(isobloom_dump_path(filter, NULL, false, path, cancel_halfway, NULL, NULL) ==
        ISOBLOOM_IO_ERROR);
  CHECK(errno == cause);
}

/* Of two filters loaded from one file, only the first to be saved may replace it. */
static void refuse_lost_update(void) {
  isobloom_filter *first;
  isobloom_filter *second;
  isobloom_filter *copy;
  CHECK_OK(isobloom_load_path("f", NULL, &first, NULL));
  CHECK_OK(isobloom_load_path("./f", NULL, &second, NULL));
  CHECK_OK(isobloom_clone(second, &copy, NULL));
  CHECK_OK(isobloom_add(second, isobloom_int64(7), NULL, NULL));
  for (int round = 0; round < 2; round++) {
    CHECK_OK(isobloom_dump_path(first, NULL, false, "f", NULL, NULL, NULL));
  }
  fail_to_dump(second, "f", ESTALE);
  fail_to_dump(copy, "f", ESTALE);
  isobloom_free(first);
  isobloom_free(second);
  isobloom_free(copy);
}

/* A filter knows each file that it was dumped to, and still knows the one that it came from. */
static void refuse_lost_update_after_dump(void) {
  isobloom_filter *writer;
  isobloom_filter *other;
  CHECK_OK(isobloom_create(NULL, &writer, NULL));
  CHECK_OK(isobloom_dump_path(writer, NULL, false, "live", NULL, NULL, NULL));
  CHECK_OK(isobloom_load_path("live", NULL, &other, NULL));
  CHECK_OK(isobloom_add(other, isobloom_int64(7), NULL, NULL));
  CHECK_OK(isobloom_dump_path(other, NULL, false, "live", NULL, NULL, NULL));
  for (int round = 0; round < 2; round++) {
    CHECK_OK(isobloom_dump_path(writer, NULL, false, "backup", NULL, NULL, NULL));
  }
  CHECK(isobloom_dump_path(writer, NULL, false, "live", NULL, NULL, NULL) == ISOBLOOM_IO_ERROR);
  CHECK(errno == ESTALE);
  require_saved(other, "live", false);
  /* A deleted file has no keys to lose. */
  CHECK(remove("live") == 0);
  CHECK_OK(isobloom_dump_path(writer, NULL, false, "live", NULL, NULL, NULL));
  CHECK(remove("live") == 0 && remove("backup") == 0);
  isobloom_free(writer);
  isobloom_free(other);
}

int main(void) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.capacity = 1000000;
  isobloom_filter *filter;
  isobloom_filter *empty;
  CHECK_OK(isobloom_create(&options, &filter, NULL));
  CHECK_OK(isobloom_create(&options, &empty, NULL));
  CHECK_OK(isobloom_add(filter, isobloom_int64(42), NULL, NULL));

  uint64_t done = 0;
  CHECK_OK(isobloom_dump_path(filter, NULL, false, "f", follow, &done, NULL));
  CHECK(done == 64 + 1199120 + 8);
  CHECK_OK(isobloom_dump_path(filter, NULL, true, "f.hex", NULL, NULL, NULL));

  CHECK(isobloom_dump_path(empty, "guava", false, "f", NULL, NULL, NULL) == ISOBLOOM_INCOMPATIBLE);
  fail_to_dump(empty, "f", ECANCELED);
  CHECK(isobloom_dump_path(empty, NULL, true, "f.hex", cancel_at_the_end, NULL, NULL) ==
        ISOBLOOM_IO_ERROR);
  fail_to_dump(empty, "missing/f", ENOENT);
  fail_to_dump(empty, "", ENOENT);
  fail_to_dump(empty, ".", EISDIR);
  fail_to_load("missing", ENOENT);
  fail_to_load(".", EISDIR);

  refuse_lost_update();
  refuse_lost_update_after_dump();
  require_saved(filter, "f", false);
  require_saved(filter, "f.hex", true);
  isobloom_free(filter);
  isobloom_free(empty);
  return 0;
}
