#include "cli/lists/sifting.h"

#include "cli/files/streams.h"
#include "cli/lists/passes.h"
#include "cli/lists/printout.h"

typedef struct sifting {
  isobloom_filter *seen;
  printout out;
} sifting;

bool add_keys(isobloom_filter *filter, const rows *some, size_t count, uint8_t *is_new) {
  for (size_t start = 0, end = 0; start < count; start = ++end) {
    while (end < count && !row_is_keyless(some, end)) {
      end++;
    }
    isobloom_error error;
    if (!succeeded(
            isobloom_add_each(filter, some->keys + start, end - start, is_new + start, &error),
            &error)) {
      return false;
    }
    if (end < count) {
      is_new[end] = 1;
    }
  }
  return true;
}

static flow sift(void *context, const rows *some) {
  sifting *job = context;
  uint8_t is_new[ROWS_AT_ONCE];
  isobloom_set_time(job->seen, os_wall_time());
  bool sifted = add_keys(job->seen, some, some->count, is_new) &&
                printout_add_rows(&job->out, some, is_new, 1);
  printout_write(&job->out);
  return flow_if(sifted && (!ferror(stdout) || flush_output()));
}

static flow flush_before_waiting(void *context, int descriptor) {
  (void)context;
  return flow_if(os_wait_for_input(descriptor, 0) == OS_READY || flush_output());
}

static flow take_header(void *context, const char *list_name, isobloom_line header) {
  sifting *job = context;
  return printout_write_header(&job->out, list_name, header);
}

list_handler sifting_handler(const isobloom_filter *seen) {
  return (list_handler){.key_type = isobloom_shape_of(seen).key_type,
                        .label = printout_may_reach_terminal() ? NULL : "Reading",
                        .wants_keyless = true,
                        .wants_whole_lines = true};
}

bool sift_lists(lists *all, isobloom_filter *seen) {
  sifting job = {.seen = seen};
  list_handler sifter = sifting_handler(seen);
  sifter.take_header = take_header;
  sifter.take_rows = sift;
  sifter.before_read = flush_before_waiting;
  sifter.context = &job;
  bool sifted = lists_read(all, &sifter);
  printout_free(&job.out);
  return sifted;
}
