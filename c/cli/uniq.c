/* isobloom uniq */
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

static const double DEFAULT_ERROR_RATE = 1e-6;

/* With BATCH_ROWS keys, this shape is wrong less than once in 10^14. */
enum { BATCH_FILTER_BITS = 512 * BATCH_ROWS, BATCH_FILTER_HASHES = 8 };

typedef struct dedupe {
  isobloom_filter *seen;

  /* Only with --state: */
  destination to;
  struct stat known;        /* the file as this run last loaded or saved it, or zeros */
  isobloom_filter *pending; /* finds the repeats within a batch that is not printed yet */
  size_t largest_write;
  int write_error; /* an errno, or 0 */
  bool unsaved;
  uint64_t saved_at, save_every;
} dedupe;

/* Adds the keys of the first `count` rows. A row with no key counts as new. */
static void add_keys(isobloom_filter *filter, const isobloom_batch *batch, size_t count,
                     uint8_t *is_new) {
  for (size_t start = 0, end = 0; start < count; start = ++end) {
    while (end < count && batch->marks[end] != ISOBLOOM_NO_KEY) {
      end++;
    }
    isobloom_error error;
    require(isobloom_add_each(filter, batch->keys + start, end - start, is_new + start, &error),
            &error);
    if (end < count) {
      is_new[end] = 1;
    }
  }
}

static void print_new_rows(void *context, const isobloom_batch *batch) {
  dedupe *job = context;
  uint8_t is_new[BATCH_ROWS];
  isobloom_set_time(job->seen, os_wall_time());
  add_keys(job->seen, batch, batch->count, is_new);
  output_add_rows(batch, is_new, 1);
  output_write();
}

static void flush_before_waiting(void *context, int descriptor) {
  (void)context;
  if (!os_poll_input(descriptor, 0)) {
    flush_output();
  }
}

/* With --state, a key enters the filter only once its line is written, so that a run which is
 * stopped never hides a line from the next. */

static void save(dedupe *job) {
  job->unsaved = false; /* first, so that a save which fails is not tried again */
  /* Programs such as cp and mv take no lock. A file that was only deleted holds no keys to lose. */
  struct stat now;
  if (stat(job->to.path, &now) == 0 && ibf_version_of(&now) != ibf_version_of(&job->known)) {
    fail("%s: another program has changed it, so the keys of this run were not saved",
         job->to.path);
  }
  isobloom_set_time(job->seen, os_wall_time());
  save_state(job->seen, job->to);
  job->known = stat_input(job->to.path);
  job->saved_at = os_steady_time();
}

static void save_if_unsaved(void *context) {
  dedupe *job = context;
  if (job->unsaved) {
    save(job);
  }
}

static void end_if_stopped(const dedupe *job) {
  end_if_signalled();
  if (job->write_error == EPIPE) {
    wind_up();
    os_end_by_signal(SIGPIPE);
  }
  if (job->write_error) {
    fail("standard output: cannot write: %s", strerror(job->write_error));
  }
}

/* The whole lines at the start of `text` that fit in `most` bytes, or else one line. */
static size_t whole_lines(const char *text, size_t size, size_t most) {
  size_t end = size < most ? size : most;
  while (end > 0 && text[end - 1] != '\n') {
    end--;
  }
  return end > 0 ? end : (size_t)((const char *)memchr(text, '\n', size) - text) + 1;
}

/* Bypasses stdio, to give how many bytes were written. A signal stops it only at a line's end. */
static size_t write_now(dedupe *job) {
  size_t size;
  const char *text = output_take(&size);
  size_t written = 0;
  while (written < size && !(os_caught_signal() && (written == 0 || text[written - 1] == '\n'))) {
    const char *rest = text + written;
    ssize_t count = os_write_output(rest, whole_lines(rest, size - written, job->largest_write));
    if (count < 0) {
      job->write_error = errno;
      break;
    }
    written += (size_t)count;
  }
  return written;
}

static void print_header_now(void *job, const char *list_name, isobloom_line header) {
  output_add_header(list_name, header);
  write_now(job);
  end_if_stopped(job);
}

/* How many rows come before the first whose line is not all in the `written` bytes. */
static size_t rows_written(const isobloom_batch *batch, const uint8_t *is_new, size_t written) {
  size_t count = 0;
  for (; count < batch->count; count++) {
    size_t size = is_new[count] ? batch->lines[count].size + 1 : 0;
    if (size > written) {
      break;
    }
    written -= size;
  }
  return count;
}

static void print_then_add(void *context, const isobloom_batch *batch) {
  dedupe *job = context;
  uint8_t was_seen[BATCH_ROWS];
  uint8_t is_new[BATCH_ROWS];
  isobloom_error error;
  isobloom_set_time(job->seen, os_wall_time());
  isobloom_clear(job->pending);
  require(isobloom_has_each(job->seen, batch->keys, batch->count, was_seen, &error), &error);
  add_keys(job->pending, batch, batch->count, is_new);
  for (size_t i = 0; i < batch->count; i++) {
    is_new[i] &= !was_seen[i] || batch->marks[i] == ISOBLOOM_NO_KEY;
  }
  output_add_rows(batch, is_new, 1);
  size_t written = write_now(job);
  /* Repeats are added too, since a window counts from a key's last add. The write may have taken
   * long. */
  isobloom_set_time(job->seen, os_wall_time());
  job->unsaved = true;
  add_keys(job->seen, batch, rows_written(batch, is_new, written), is_new);
  end_if_stopped(job);
}

static void save_while_waiting(void *context, int descriptor) {
  dedupe *job = context;
  do {
    if (job->unsaved && os_steady_time() - job->saved_at >= job->save_every) {
      save(job);
    }
    end_if_signalled();
  } while (!os_poll_input(descriptor, LONGEST_WAIT_MS));
}

/* A flag that the state contradicts would otherwise be ignored. */
static void check_loaded(const arguments *args, const char *path, isobloom_shape shape) {
  if (!shape.grows) {
    fail("%s: --state needs a growing filter, and this one is %s", path, shape.kind);
  }
  if (args->given[FLAG_WINDOW] && args->options.window != shape.window) {
    fail("%s: --window is %s, but this filter's is %s. Leave the flag out, or start a new --state",
         path, args->given[FLAG_WINDOW],
         shape.window > 0 ? format_duration(shape.window).text : "endless");
  }
  if (args->given[FLAG_ERROR_RATE] && args->options.error_rate != shape.error_rate) {
    fail("%s: --error-rate is %s, but this filter's is %s. Leave the flag out, or start a new "
         "--state",
         path, args->given[FLAG_ERROR_RATE], format_exactly(shape.error_rate).text);
  }
}

/* Locks the file for the whole run. Its filter, if it has one yet, takes the place of `seen`. */
static void open_state(dedupe *job, const arguments *args) {
  const char *path = job->to.path;
  if (is_open_output(path)) {
    fail("--state needs a file of its own, by its name, not %s", quote_word(path).text);
  }
  check_destination((destination){.path = path, .hex = true});
  lock_file(path, true);
  if (stat(path, &job->known) == 0 && !S_ISREG(job->known.st_mode)) {
    fail("%s: --state needs a regular file", path);
  }
  if (job->known.st_size == 0) {
    save(job);
  } else {
    isobloom_free(job->seen);
    job->seen = load_filter(args, path, &job->to);
    check_loaded(args, path, isobloom_shape_of(job->seen));
  }
}

static void create_pending_filter(dedupe *job) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.key_type = isobloom_shape_of(job->seen).key_type;
  options.ignore_case = isobloom_shape_of(job->seen).ignore_case ? ISOBLOOM_YES : ISOBLOOM_UNSET;
  options.bits = BATCH_FILTER_BITS;
  options.hashes = BATCH_FILTER_HASHES;
  isobloom_error error;
  require(isobloom_create(&options, &job->pending, &error), &error);
}

static void read_lists(dedupe *job, lists *input) {
  bool has_state = job->to.path;
  list_handler handler = {.key_type = isobloom_shape_of(job->seen).key_type,
                          .label = output_may_reach_terminal() ? NULL : "Reading",
                          .wants_keyless = true,
                          .wants_whole_lines = true,
                          .on_header = has_state ? print_header_now : output_write_header,
                          .on_batch = has_state ? print_then_add : print_new_rows,
                          .before_read = has_state ? save_while_waiting : flush_before_waiting,
                          .context = job};
  lists_read(input, &handler);
}

static void run_with_state(dedupe *job, lists *input) {
  open_state(job, input->args);
  create_pending_filter(job);
  /* A pipe takes up to PIPE_BUF bytes either whole or not at all. */
  struct stat output;
  bool is_file = fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode);
  job->largest_write = is_file ? SIZE_MAX : PIPE_BUF;
  job->saved_at = os_steady_time();
  /* What was printed before a bad line, a signal or a closed pipe is saved too. */
  on_wind_up(save_if_unsaved, job);
  read_lists(job, input);
  wind_up();
  end_if_signalled();
}

exit_status run_uniq(const arguments *args) {
  const char *state = args->given[FLAG_STATE];
  lists input = lists_open(args, false);
  if (args->list_options.onward) {
    fail("uniq takes one key a row, so --field must be a single number");
  }
  if (args->given[FLAG_SAVE_EVERY] && !state) {
    fail("--save-every needs --state");
  }
  lists_differ_from_output(&input, "-");
  if (state) {
    lists_differ_from_output(&input, state);
  }
  /* A new filter is made in any case, so that a wrong flag leaves no file behind. */
  dedupe job = {.to.path = state, .save_every = args->save_every};
  isobloom_options options = args->options;
  options.kind = "growing";
  options.error_rate = args->given[FLAG_ERROR_RATE] ? options.error_rate : DEFAULT_ERROR_RATE;
  isobloom_error error;
  require_made(args, isobloom_create(&options, &job.seen, &error), &error);
  (state ? run_with_state : read_lists)(&job, &input);
  lists_close(&input);
  isobloom_free(job.pending);
  isobloom_free(job.seen);
  return EXIT_DONE;
}
