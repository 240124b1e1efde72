#include "cli/lists/saved_sifting.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "cli/files/lock.h"
#include "cli/lists/passes.h"
#include "cli/lists/printout.h"
#include "cli/lists/sifting.h"

/* With ROWS_AT_ONCE keys, this shape is wrong less than once in 10^14. */
enum { BATCH_FILTER_BITS = 512 * ROWS_AT_ONCE, BATCH_FILTER_HASHES = 8 };

typedef struct sifting {
  isobloom_filter *seen;
  isobloom_filter *batch; /* tells the repeats among rows that are not yet out */
  printout out;
  state_file *state;
  size_t largest_write;
  bool unsaved, pipe_closed;
  uint64_t saved_at, save_every;
} sifting;

/* The whole lines at the start of `text` that fit in `most` bytes, or else one line. */
static size_t whole_lines(const char *text, size_t size, size_t most) {
  size_t end = size < most ? size : most;
  while (end > 0 && text[end - 1] != '\n') {
    end--;
  }
  return end > 0 ? end : (size_t)((const char *)memchr(text, '\n', size) - text) + 1;
}

/* Goes past stdio, to know how much of the text is out. A signal stops it only at a line's end. */
static flow write_now(sifting *job, size_t *written) {
  const char *text = job->out.text;
  size_t size = job->out.size;
  job->out.size = 0;
  for (*written = 0; *written < size;) {
    if (os_caught_signal() && (*written == 0 || text[*written - 1] == '\n')) {
      return FLOW_ENOUGH;
    }
    const char *rest = text + *written;
    ssize_t count = os_write_output(rest, whole_lines(rest, size - *written, job->largest_write));
    if (count < 0) {
      job->pipe_closed = errno == EPIPE;
      return job->pipe_closed ? FLOW_ENOUGH : flow_if(fail_errno("standard output", "write"));
    }
    *written += (size_t)count;
  }
  return FLOW_ON;
}

static flow take_header(void *context, const char *list_name, isobloom_line header) {
  sifting *job = context;
  size_t written;
  return printout_add_header(&job->out, list_name, header) ? write_now(job, &written) : FLOW_FAILED;
}

/* How many rows come before the first whose line is not all in the `written` bytes. */
static size_t rows_out(const rows *some, const uint8_t *is_new, size_t written) {
  size_t count = 0;
  for (; count < some->count; count++) {
    size_t size = is_new[count] ? some->lines[count].size + 1 : 0;
    if (size > written) {
      break;
    }
    written -= size;
  }
  return count;
}

static flow sift(void *context, const rows *some) {
  sifting *job = context;
  uint8_t was_seen[ROWS_AT_ONCE];
  uint8_t is_new[ROWS_AT_ONCE];
  isobloom_error error;
  isobloom_set_time(job->seen, os_wall_time());
  isobloom_clear(job->batch);
  if (!succeeded(isobloom_has_each(job->seen, some->keys, some->count, was_seen, &error), &error) ||
      !add_keys(job->batch, some, some->count, is_new)) {
    return FLOW_FAILED;
  }
  for (size_t i = 0; i < some->count; i++) {
    is_new[i] &= !was_seen[i] || row_is_keyless(some, i);
  }
  if (!printout_add_rows(&job->out, some, is_new, 1)) {
    return FLOW_FAILED;
  }
  size_t written;
  flow next = write_now(job, &written);
  /* Repeats are added too, since a window counts from a key's last add. The write may have taken
   * long. */
  isobloom_set_time(job->seen, os_wall_time());
  job->unsaved = true;
  if (!add_keys(job->seen, some, rows_out(some, is_new, written), is_new)) {
    return FLOW_FAILED;
  }
  return next == FLOW_ON && os_caught_signal() ? FLOW_ENOUGH : next;
}

static bool save(sifting *job) {
  isobloom_set_time(job->seen, os_wall_time());
  bool saved = state_save(job->state, job->seen);
  job->unsaved = false; /* after a failure too, so that it is reported once */
  job->saved_at = os_steady_time();
  return saved;
}

static flow save_while_waiting(void *context, int descriptor) {
  sifting *job = context;
  uint64_t every = job->save_every;
  for (;;) {
    uint64_t age = os_steady_time() - job->saved_at;
    if (job->unsaved && age >= every && !save(job)) {
      return FLOW_FAILED;
    }
    os_wait result = os_wait_for_input(descriptor, job->unsaved ? every - age : OS_FOREVER);
    if (result != OS_TIMED_OUT) {
      return result == OS_READY ? FLOW_ON : FLOW_ENOUGH;
    }
  }
}

static bool create_batch_filter(sifting *job) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.key_type = isobloom_shape_of(job->seen).key_type;
  options.ignore_case = isobloom_shape_of(job->seen).ignore_case ? ISOBLOOM_YES : ISOBLOOM_UNSET;
  options.bits = BATCH_FILTER_BITS;
  options.hashes = BATCH_FILTER_HASHES;
  isobloom_error error;
  return succeeded(isobloom_create(&options, &job->batch, &error), &error);
}

bool sift_and_save(lists *all, isobloom_filter *seen, state_file *state) {
  /* A pipe takes up to PIPE_BUF bytes either whole or not at all. */
  struct stat output;
  bool is_file = fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode);
  sifting job = {.seen = seen,
                 .largest_write = is_file ? SIZE_MAX : PIPE_BUF,
                 .state = state,
                 .saved_at = os_steady_time(),
                 .save_every = all->args->save_every};
  list_handler sifter = sifting_handler(seen);
  sifter.take_header = take_header;
  sifter.take_rows = sift;
  sifter.before_read = save_while_waiting;
  sifter.context = &job;
  os_survive_closed_pipes();
  bool sifted = create_batch_filter(&job) && lists_read(all, &sifter);
  /* What was printed before a bad line is saved too. */
  bool saved = !job.unsaved || save(&job);
  unlock_file();
  printout_free(&job.out);
  isobloom_free(job.batch);
  if (saved && os_caught_signal()) {
    os_end_by_signal(os_caught_signal());
  }
  if (saved && job.pipe_closed) {
    os_end_by_closed_pipe();
  }
  return sifted && saved;
}
