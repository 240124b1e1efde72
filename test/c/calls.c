/* What isobloom.h promises beyond what JavaScript has too: NULL arguments, buffers, callbacks,
 * the batches of a list, and threads. */
#include <errno.h>
#include <string.h>

#include "check.h"
#include "isobloom.h"
#include "together.h"

enum { KEYS = 5000 };

static isobloom_key keys[KEYS];

static isobloom_filter *make(const char *kind, const char *key_type) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.kind = kind;
  options.key_type = key_type;
  options.capacity = 20 * KEYS;
  isobloom_filter *filter;
  CHECK_OK(isobloom_create(&options, &filter, NULL));
  return filter;
}

static void every_status_has_its_own_message(void) {
  for (int status = ISOBLOOM_OK; status <= ISOBLOOM_IO_ERROR + 1; status++) {
    const char *message = isobloom_status_message((isobloom_status)status);
    CHECK(strlen(message) > 0);
    for (int earlier = ISOBLOOM_OK; earlier < status; earlier++) {
      CHECK(strcmp(message, isobloom_status_message((isobloom_status)earlier)) != 0);
    }
  }
}

static void what_may_be_null_may_be_null(void) {
  isobloom_filter *filter = make("counting", NULL);
  CHECK_OK(isobloom_add(filter, isobloom_bytes(NULL, 0), NULL, NULL));
  CHECK_OK(isobloom_remove(filter, isobloom_text(NULL, 0), NULL, NULL));
  CHECK_OK(isobloom_add_all(filter, NULL, 0, NULL, NULL));
  CHECK_OK(isobloom_has_each(filter, NULL, 0, NULL, NULL));
  CHECK(isobloom_stats_of(filter).set_bits == 0 && !isobloom_format_of(filter));
  isobloom_free(filter);
  CHECK(isobloom_load(NULL, 0, NULL, &filter, NULL) == ISOBLOOM_TRUNCATED);
  isobloom_free(NULL);
  isobloom_lines_free(NULL);

  CHECK_OK(isobloom_create(NULL, &filter, NULL));
  CHECK(strcmp(isobloom_shape_of(filter).kind, "growing") == 0);
  /* On 32-bit x86, a bare constant has more digits than a double. */
  CHECK(isobloom_shape_of(filter).error_rate == (double)0.01);
  isobloom_free(filter);
  isobloom_builder *builder;
  CHECK_OK(isobloom_builder_create(NULL, &builder, NULL));
  CHECK_OK(isobloom_builder_finish(builder, &filter, NULL));
  isobloom_builder_free(builder);
  isobloom_free(filter);
  CHECK(isobloom_plan(NULL, &(isobloom_shape){0}, NULL) == ISOBLOOM_WRONG_TYPE);
}

static void a_huge_size_is_refused_and_not_cut(void) {
  isobloom_filter *filter = make(NULL, NULL);
  isobloom_key key = isobloom_text("a", SIZE_MAX > UINT32_MAX ? (size_t)UINT32_MAX + 2 : SIZE_MAX);
  CHECK(isobloom_add(filter, key, NULL, NULL) == ISOBLOOM_OUT_OF_RANGE);
  isobloom_free(filter);
}

static void a_bad_key_leaves_the_results_before_it(void) {
  isobloom_filter *filter = make(NULL, "integer");
  isobloom_key good = keys[700];
  keys[700] = isobloom_text("seven hundred", 13);
  size_t were_absent;
  uint8_t answers[KEYS] = {0};
  isobloom_error error;
  CHECK(isobloom_add_all(filter, keys, KEYS, &were_absent, &error) == ISOBLOOM_OUT_OF_RANGE);
  CHECK(were_absent == 700 && error.position == 700 && strstr(error.message, "seven hundred"));
  CHECK(isobloom_has_each(filter, keys, KEYS, answers, NULL) == ISOBLOOM_OUT_OF_RANGE);
  CHECK(memchr(answers, 0, KEYS) == answers + 700);
  keys[700] = good;
  isobloom_free(filter);
}

static void a_dump_needs_room_and_stays_inside_it(void) {
  isobloom_filter *filter = make(NULL, NULL);
  uint64_t size;
  CHECK_OK(isobloom_dump(filter, NULL, false, NULL, 0, &size, NULL));
  CHECK(size == isobloom_shape_of(filter).byte_length + 72);
  size_t room = (size_t)size;
  uint8_t *bytes = calloc(room + 1, 1);
  CHECK(bytes);
  bytes[room] = 42;
  CHECK(isobloom_dump(filter, NULL, false, bytes, room - 1, &size, NULL) == ISOBLOOM_TOO_LARGE);
  CHECK(size == room && bytes[0] == 0);
  CHECK_OK(isobloom_dump(filter, NULL, false, bytes, room + 1, &size, NULL));
  CHECK(size == room && bytes[room] == 42);
  isobloom_free(filter);
  CHECK_OK(isobloom_load(bytes, room, NULL, &filter, NULL));
  CHECK(strcmp(isobloom_format_of(filter), "isobloom") == 0);
  isobloom_free(filter);
  free(bytes);
}

/* Takes one chunk of a dump, and then fails. */
typedef struct tape {
  uint8_t head[64];
  int calls;
} tape;

static bool record(void *context, const void *bytes, size_t size) {
  tape *state = context;
  if (state->calls++ == 0 && size >= sizeof state->head) {
    memcpy(state->head, bytes, sizeof state->head);
    return true;
  }
  errno = ENOSPC;
  return false;
}

static bool replay(void *context, void *buffer, size_t capacity, size_t *size) {
  tape *state = context;
  CHECK(capacity >= sizeof state->head);
  *size = sizeof state->head;
  memcpy(buffer, state->head, *size);
  errno = EIO;
  return state->calls++ == 0;
}

static void a_failing_callback_stops_the_call_and_keeps_errno(void) {
  isobloom_filter *filter = make(NULL, NULL);
  tape state = {0};
  CHECK(isobloom_dump_chunks(filter, NULL, false, record, &state, NULL) == ISOBLOOM_IO_ERROR);
  CHECK(errno == ENOSPC && state.calls == 2);
  isobloom_free(filter);
  state.calls = 0;
  CHECK(isobloom_load_chunks(replay, &state, ISOBLOOM_UNKNOWN, NULL, &filter, NULL) ==
        ISOBLOOM_IO_ERROR);
  CHECK(errno == EIO && state.calls == 2 && !filter);
}

static bool is_line(isobloom_line line, uint64_t number, const char *text) {
  return line.number == number && line.size == strlen(text) &&
         memcmp(line.text, text, line.size) == 0;
}

static void a_batch_has_its_lines_and_a_bad_line_keeps_failing(void) {
  static const char list[] = "\xEF\xBB\xBF 1 \r\n\n2\nx\n3\n";
  isobloom_lines *lines;
  isobloom_batch batch;
  isobloom_error error;
  isobloom_list_options options = ISOBLOOM_LIST_OPTIONS_INIT;
  options.key_type = "words";
  CHECK(isobloom_lines_open(&options, &lines, NULL) == ISOBLOOM_OUT_OF_RANGE && !lines);
  options.key_type = "integer";
  CHECK_OK(isobloom_lines_open(&options, &lines, NULL));
  isobloom_lines_feed(lines, list, strlen(list), true);
  CHECK_OK(isobloom_lines_next(lines, &batch, NULL));
  CHECK(batch.count == 2 && is_line(batch.lines[0], 1, " 1 ") && is_line(batch.lines[1], 3, "2"));
  for (int again = 0; again < 2; again++) {
    CHECK(isobloom_lines_next(lines, &batch, &error) == ISOBLOOM_BAD_LINE);
    CHECK(batch.count == 0 && error.position == 4);
  }
  isobloom_lines_free(lines);
}

static void *read_filter(void *filter) {
  find_every_key(filter, keys, KEYS);
  return NULL;
}

static void threads_can_share_a_filter(const char *kind) {
  isobloom_filter *filter = make(kind, NULL);
  CHECK_OK(isobloom_add_all(filter, keys, KEYS, NULL, NULL));
  run_threads(filter, read_filter);
  isobloom_free(filter);
}

int main(void) {
  for (int i = 0; i < KEYS; i++) {
    keys[i] = isobloom_int64(i - KEYS / 2);
  }
  every_status_has_its_own_message();
  what_may_be_null_may_be_null();
  a_huge_size_is_refused_and_not_cut();
  a_bad_key_leaves_the_results_before_it();
  a_dump_needs_room_and_stays_inside_it();
  a_failing_callback_stops_the_call_and_keeps_errno();
  a_batch_has_its_lines_and_a_bad_line_keeps_failing();
  threads_can_share_a_filter("classic");
  threads_can_share_a_filter("counting");
  threads_can_share_a_filter("blocked");
  return 0;
}
