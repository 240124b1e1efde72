/* Locking a FILE, and saving a filter to it. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/cli.h"

static ibf_replacement locked;
static bool is_locked, ends_by_signal;

static bool wait_for_turn(void *path, bool holder_lives) {
  static bool noted;
  if (holder_lives && !noted && progress_is_on()) {
    note("waiting for another writer to finish with %s", (const char *)path);
    noted = true;
  }
  return !os_caught_signal();
}

static bool wait_if_stale(void *path, bool holder_lives) {
  (void)path;
  return !holder_lives && !os_caught_signal();
}

static bool acquire_lock(const char *path, ibf_waiting *waiting) {
  os_catch_signals(true);
  is_locked = ends_by_signal = true;
  isobloom_error error;
  isobloom_status status = ibf_replacement_begin(&locked, path, waiting, (void *)path, &error);
  bool gave_up = errno == ECANCELED;
  /* A pipe has no lock to clean up, and a write to it may block, so let signals end it. */
  if (!locked.lock) {
    os_catch_signals(false);
  }
  end_if_signalled();
  return status == ISOBLOOM_OK ||
         (gave_up ? fail("%s: another command is using it. Give each run its own --state", path)
                  : fail("%s: %s", path, error.message));
}

bool lock_file(const char *path) {
  return is_dash(path) || acquire_lock(path, wait_for_turn);
}

bool lock_state(const char *path) {
  bool taken = acquire_lock(path, wait_if_stale);
  ends_by_signal = false;
  return taken;
}

isobloom_status dump_to_locked(const isobloom_filter *filter, const char *format, bool hex,
                               isobloom_progress *progress, void *context, isobloom_error *error) {
  return ibf_dump_locked(filter, format, hex, &locked, progress, context, error);
}

void unlock_file(void) {
  if (is_locked) {
    ibf_replacement_end(&locked);
  }
  is_locked = ends_by_signal = false;
}

void end_if_signalled(void) {
  if (ends_by_signal && os_caught_signal()) {
    unlock_file();
    progress_end();
    os_end_by_signal(os_caught_signal());
  }
}

destination output_of(const arguments *args) {
  return (destination){.path = args->given[FLAG_OUTPUT],
                       .format = args->given[FLAG_TO],
                       .hex = args->given[FLAG_HEX],
                       .guards_keys = !args->given[FLAG_MIN_KEYS]};
}

const char *destination_name(destination to) {
  return is_dash(to.path) ? "standard output" : to.path;
}

static bool is_terminal(const char *path) {
  if (is_open_as(path, STDOUT_FILENO)) {
    return os_is_terminal(STDOUT_FILENO);
  }
  struct stat file;
  if (stat(path, &file) != 0 || !S_ISCHR(file.st_mode)) {
    return false;
  }
  int descriptor = open(path, O_WRONLY | O_NOCTTY | O_NONBLOCK);
  bool terminal = os_is_terminal(descriptor);
  close(descriptor);
  return terminal;
}

bool check_destination(destination to) {
  if (!to.hex && is_terminal(to.path)) {
    return fail("a binary filter would garble the terminal: write it to a file or a pipe, or give "
                "--hex");
  }
  if (is_dash(to.path)) {
    return true;
  }
  struct stat file;
  if (isobloom_descriptor_in_path(to.path) < 0 && is_open_as(to.path, STDOUT_FILENO) &&
      stat(to.path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size > 0) {
    return fail("%s: cannot replace it while standard output is redirected to it", to.path);
  }
  if (lstat(to.path, &file) == 0) {
    errno = EISDIR;
    return !S_ISDIR(file.st_mode) || fail_errno(to.path, "write");
  }
  return (errno == ENOENT && os_can_create(to.path)) || fail_errno(to.path, "write");
}

bool check_not_appended(const char *output, const char *input) {
  struct stat from;
  if (!stat_input(input, &from)) {
    return false;
  }
  return !(is_open_output(output) && is_also_output(&from, output)) ||
         fail("%s: cannot replace it through an open descriptor: give the file's own name, and "
              "redirect no output to it",
              input_name(input));
}

bool measure_dump(const isobloom_filter *filter, destination to, uint64_t *bytes) {
  isobloom_error error;
  return isobloom_dump(filter, to.format, to.hex, NULL, 0, bytes, &error) == ISOBLOOM_OK ||
         fail("%s", describe(&error, (option_source){FOR_WRITING}).text);
}

static bool write_to_output(void *context, const void *bytes, size_t size) {
  (void)context;
  progress_advance(size);
  return fwrite(bytes, 1, size, stdout) == size;
}

static bool save_to_output(const isobloom_filter *filter, destination to) {
  isobloom_error error;
  isobloom_status status =
      isobloom_dump_chunks(filter, to.format, to.hex, write_to_output, NULL, &error);
  if (status != ISOBLOOM_OK && status != ISOBLOOM_IO_ERROR) {
    return fail("%s", error.message);
  }
  if (to.hex) {
    putchar('\n');
  }
  return flush_output();
}

static bool on_write_progress(void *context, uint64_t done_bytes, uint64_t total_bytes) {
  (void)total_bytes;
  uint64_t *shown_bytes = context;
  progress_advance(done_bytes - *shown_bytes);
  *shown_bytes = done_bytes;
  return !os_caught_signal();
}

/* A file that does not load may be another system's filter. */
static bool may_have_keys(destination to) {
  struct stat file;
  if (is_open_output(to.path) || stat(to.path, &file) != 0 || !S_ISREG(file.st_mode) ||
      file.st_size == 0) {
    return false;
  }
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.format = to.format;
  options.hex = to.hex;
  isobloom_filter *old;
  bool is_empty = isobloom_load_path(to.path, &options, &old, NULL) == ISOBLOOM_OK &&
                  isobloom_health_of(old) == ISOBLOOM_EMPTY;
  isobloom_free(old);
  return !is_empty;
}

static bool save_to_path(const isobloom_filter *filter, destination to) {
  /* An export that failed must not take the place of a good filter. */
  if (to.guards_keys && !isobloom_shape_of(filter).size_chosen &&
      isobloom_stats_of(filter).added == 0 && may_have_keys(to)) {
    return fail("the new filter has no keys, so %s was left as it is. To write an empty filter, "
                "delete that file first, or give build --min-keys 0",
                to.path);
  }
  isobloom_error error;
  uint64_t shown_bytes = 0;
  isobloom_status status =
      dump_to_locked(filter, to.format, to.hex, on_write_progress, &shown_bytes, &error);
  /* After the rename a signal is ignored: ending by it would claim that the old file was kept. */
  if (status == ISOBLOOM_IO_ERROR && errno == ECANCELED) {
    end_if_signalled();
  }
  return status == ISOBLOOM_OK || fail("%s: %s", to.path, error.message);
}

bool save_filter(const isobloom_filter *filter, destination to) {
  uint64_t bytes;
  if (!measure_dump(filter, to, &bytes)) {
    return false;
  }
  progress_start(is_terminal(to.path) ? NULL : "Writing", bytes);
  bool saved =
      is_open_as(to.path, STDOUT_FILENO) ? save_to_output(filter, to) : save_to_path(filter, to);
  unlock_file();
  progress_end();
  isobloom_error warning;
  if (saved && isobloom_dump_warning(filter, to.format, &warning)) {
    note("warning: %s", describe(&warning, (option_source){FOR_WRITING}).text);
  }
  return saved;
}
