/* isobloom uniq */
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

static const double DEFAULT_ERROR_RATE = 1e-6;

/* With BATCH_ROWS keys, this shape is wrong less than once in 10^14. */
enum { BATCH_FILTER_BITS = 512 * BATCH_ROWS, BATCH_FILTER_HASHES = 8 };

typedef struct dedupe {
  isobloom_filter *seen;
  output_buffer out;

  /* Only with --state: */
  destination to;
  struct stat known;        /* the file as this run last loaded or saved it, or zeros */
  isobloom_filter *pending; /* finds the repeats within a batch that is not printed yet */
  size_t largest_write;
  bool unsaved, pipe_closed;
  uint64_t saved_at, save_every;
} dedupe;

/* Adds the keys of the first `count` rows. A row with no key counts as new. */
static bool add_keys(isobloom_filter *filter, const isobloom_batch *batch, size_t count,
                     uint8_t *is_new) {
  for (size_t start = 0, end = 0; start < count; start = ++end) {
    while (end < count && !row_is_keyless(batch, end)) {
      end++;
    }
    isobloom_error error;
    if (!succeeded(
            isobloom_add_each(filter, batch->keys + start, end - start, is_new + start, &error),
            &error)) {
      return false;
    }
    if (end < count) {
      is_new[end] = 1;
    }
  }
  return true;
}

static next_step print_new_rows(void *context, const isobloom_batch *batch) {
  dedupe *job = context;
  uint8_t is_new[BATCH_ROWS];
  isobloom_set_time(job->seen, os_wall_time());
  bool sifted = add_keys(job->seen, batch, batch->count, is_new) &&
                output_add_rows(&job->out, batch, is_new, 1);
  output_write(&job->out);
  return continue_if(sifted && (!ferror(stdout) || flush_output()));
}

static next_step flush_before_waiting(void *context, int descriptor) {
  (void)context;
  return continue_if(os_wait_for_input(descriptor, 0) == OS_READY || flush_output());
}

static next_step print_header(void *context, const char *list_name, isobloom_line header) {
  dedupe *job = context;
  return output_write_header(&job->out, list_name, header);
}

static list_handler handler_for(dedupe *job) {
  return (list_handler){.key_type = isobloom_shape_of(job->seen).key_type,
                        .label = output_may_reach_terminal() ? NULL : "Reading",
                        .wants_keyless = true,
                        .wants_whole_lines = true,
                        .on_header = print_header,
                        .on_batch = print_new_rows,
                        .before_read = flush_before_waiting,
                        .context = job};
}

/* With --state, a key enters the filter only once its line is written, so that a run which is
 * stopped never hides a line from the next. */

/* Locks the file for the whole run. `*filter` is NULL if the file has none yet. */
static bool state_open(dedupe *job, const arguments *args, isobloom_filter **filter) {
  const char *path = args->given[FLAG_STATE];
  *filter = NULL;
  job->to.path = path;
  if (is_open_output(path)) {
    return fail("--state needs a file of its own, by its name, not %s", quote_word(path).text);
  }
  if (!check_destination((destination){.path = path, .hex = true}) || !lock_state(path)) {
    return false;
  }
  if (stat(path, &job->known) != 0) {
    return true;
  }
  if (!S_ISREG(job->known.st_mode)) {
    return fail("%s: --state needs a regular file", path);
  }
  return job->known.st_size == 0 || (*filter = load_filter(args, path, &job->to));
}

/* A caught signal does not stop it. */
static bool state_save(dedupe *job) {
  const destination *to = &job->to;
  /* Programs such as cp and mv take no lock. A file that was only deleted holds no keys to lose. */
  struct stat now;
  if (stat(to->path, &now) == 0 && ibf_version_of(&now) != ibf_version_of(&job->known)) {
    return fail("%s: another program has changed it, so the keys of this run were not saved",
                to->path);
  }
  isobloom_error error;
  return dump_to_locked(job->seen, to->format, to->hex, NULL, NULL, &error) == ISOBLOOM_OK
             ? stat_input(to->path, &job->known)
             : fail_about(to->path, &error);
}

/* The whole lines at the start of `text` that fit in `most` bytes, or else one line. */
static size_t whole_lines(const char *text, size_t size, size_t most) {
  size_t end = size < most ? size : most;
  while (end > 0 && text[end - 1] != '\n') {
    end--;
  }
  return end > 0 ? end : (size_t)((const char *)memchr(text, '\n', size) - text) + 1;
}

/* Bypasses stdio, to know how much was written. A signal stops it only at a line's end. */
static next_step write_now(dedupe *job, size_t *written) {
  const char *text = job->out.text;
  size_t size = job->out.size;
  job->out.size = 0;
  for (*written = 0; *written < size;) {
    if (os_caught_signal() && (*written == 0 || text[*written - 1] == '\n')) {
      return STEP_STOP;
    }
    const char *rest = text + *written;
    ssize_t count = os_write_output(rest, whole_lines(rest, size - *written, job->largest_write));
    if (count < 0) {
      job->pipe_closed = errno == EPIPE;
      return job->pipe_closed ? STEP_STOP : continue_if(fail_errno("standard output", "write"));
    }
    *written += (size_t)count;
  }
  return STEP_CONTINUE;
}

static next_step print_header_now(void *context, const char *list_name, isobloom_line header) {
  dedupe *job = context;
  size_t written;
  return output_add_header(&job->out, list_name, header) ? write_now(job, &written) : STEP_FAIL;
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

static next_step print_then_add(void *context, const isobloom_batch *batch) {
  dedupe *job = context;
  uint8_t was_seen[BATCH_ROWS];
  uint8_t is_new[BATCH_ROWS];
  isobloom_error error;
  isobloom_set_time(job->seen, os_wall_time());
  isobloom_clear(job->pending);
  if (!succeeded(isobloom_has_each(job->seen, batch->keys, batch->count, was_seen, &error),
                 &error) ||
      !add_keys(job->pending, batch, batch->count, is_new)) {
    return STEP_FAIL;
  }
  for (size_t i = 0; i < batch->count; i++) {
    is_new[i] &= !was_seen[i] || row_is_keyless(batch, i);
  }
  if (!output_add_rows(&job->out, batch, is_new, 1)) {
    return STEP_FAIL;
  }
  size_t written;
  next_step next = write_now(job, &written);
  /* Repeats are added too, since a window counts from a key's last add. The write may have taken
   * long. */
  isobloom_set_time(job->seen, os_wall_time());
  job->unsaved = true;
  if (!add_keys(job->seen, batch, rows_written(batch, is_new, written), is_new)) {
    return STEP_FAIL;
  }
  return next == STEP_CONTINUE && os_caught_signal() ? STEP_STOP : next;
}

static bool save(dedupe *job) {
  isobloom_set_time(job->seen, os_wall_time());
  bool saved = state_save(job);
  job->unsaved = false; /* after a failure too, so that it is reported once */
  job->saved_at = os_steady_time();
  return saved;
}

static next_step save_while_waiting(void *context, int descriptor) {
  dedupe *job = context;
  uint64_t every = job->save_every;
  for (;;) {
    uint64_t age = os_steady_time() - job->saved_at;
    if (job->unsaved && age >= every && !save(job)) {
      return STEP_FAIL;
    }
    os_wait result = os_wait_for_input(descriptor, job->unsaved ? every - age : OS_FOREVER);
    if (result != OS_TIMED_OUT) {
      return result == OS_READY ? STEP_CONTINUE : STEP_STOP;
    }
  }
}

static bool create_pending_filter(dedupe *job) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.key_type = isobloom_shape_of(job->seen).key_type;
  options.ignore_case = isobloom_shape_of(job->seen).ignore_case ? ISOBLOOM_YES : ISOBLOOM_UNSET;
  options.bits = BATCH_FILTER_BITS;
  options.hashes = BATCH_FILTER_HASHES;
  isobloom_error error;
  return succeeded(isobloom_create(&options, &job->pending, &error), &error);
}

/* After a signal or a closed pipe it saves, and then ends the process as those would have. */
static bool dedupe_and_save(dedupe *job, lists *input) {
  /* A pipe takes up to PIPE_BUF bytes either whole or not at all. */
  struct stat output;
  bool is_file = fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode);
  job->largest_write = is_file ? SIZE_MAX : PIPE_BUF;
  job->saved_at = os_steady_time();
  job->save_every = input->args->save_every;
  list_handler handler = handler_for(job);
  handler.on_header = print_header_now;
  handler.on_batch = print_then_add;
  handler.before_read = save_while_waiting;
  os_survive_closed_pipes();
  bool ok = create_pending_filter(job) && lists_read(input, &handler);
  /* What was printed before a bad line is saved too. */
  bool saved = !job->unsaved || save(job);
  unlock_file();
  if (saved && os_caught_signal()) {
    os_end_by_signal(os_caught_signal());
  }
  if (saved && job->pipe_closed) {
    os_end_by_closed_pipe();
  }
  return ok && saved;
}

static bool check_usage(const arguments *args, const lists *input) {
  const char *state = args->given[FLAG_STATE];
  if (args->list_options.onward) {
    return fail("uniq takes one key a row, so --field must be a single number");
  }
  if (args->given[FLAG_SAVE_EVERY] && !state) {
    return fail("--save-every needs --state");
  }
  return lists_differ_from_output(input, "-") && (!state || lists_differ_from_output(input, state));
}

static bool create_seen(const arguments *args, isobloom_filter **seen) {
  isobloom_options options = args->options;
  options.kind = "growing";
  options.error_rate = args->given[FLAG_ERROR_RATE] ? options.error_rate : DEFAULT_ERROR_RATE;
  isobloom_error error;
  return accepted(args, isobloom_create(&options, seen, &error), &error);
}

/* A flag that the state contradicts would otherwise be ignored. */
static bool check_loaded(const arguments *args, const isobloom_filter *filter) {
  const char *path = args->given[FLAG_STATE];
  isobloom_shape shape = isobloom_shape_of(filter);
  uint64_t window = shape.window;
  if (!shape.grows) {
    return fail("%s: --state needs a growing filter, and this one is %s", path, shape.kind);
  }
  if (args->given[FLAG_WINDOW] && args->options.window != window) {
    return fail(
        "%s: --window is %s, but this filter's is %s. Leave the flag out, or start a new --state",
        path, args->given[FLAG_WINDOW], window > 0 ? format_duration(window).text : "endless");
  }
  return !args->given[FLAG_ERROR_RATE] || args->options.error_rate == shape.error_rate ||
         fail("%s: --error-rate is %s, but this filter's is %s. Leave the flag out, or start a new "
              "--state",
              path, args->given[FLAG_ERROR_RATE], format_exactly(shape.error_rate).text);
}

static bool run_with_state(dedupe *job, lists *input) {
  isobloom_filter *loaded;
  bool opened = state_open(job, input->args, &loaded);
  os_catch_signals(true);
  if (loaded) {
    isobloom_free(job->seen);
    job->seen = loaded;
  }
  return opened && (loaded ? check_loaded(input->args, loaded) : state_save(job)) &&
         dedupe_and_save(job, input);
}

static bool run_without_state(dedupe *job, lists *input) {
  list_handler handler = handler_for(job);
  return lists_read(input, &handler);
}

exit_status run_uniq(const arguments *args) {
  lists input;
  dedupe job = {0};
  /* A new filter is made in any case, so that a wrong flag leaves no file behind. */
  bool ok = lists_open(&input, args, false) && check_usage(args, &input) &&
            create_seen(args, &job.seen) &&
            (args->given[FLAG_STATE] ? run_with_state : run_without_state)(&job, &input);
  lists_close(&input);
  output_free(&job.out);
  isobloom_free(job.pending);
  isobloom_free(job.seen);
  return exit_status_of(ok);
}
