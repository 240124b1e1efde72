/* Locking a FILE, saving a filter to it, and winding up so that no lock is left. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

static ibf_replacement locked = {.descriptor = -1};

typedef struct waiter {
  const char *path;
  bool is_state, noted;
} waiter;

static bool wait_for_turn(void *context, bool holder_lives) {
  waiter *self = context;
  end_if_signalled();
  if (holder_lives && self->is_state) {
    fail("%s: another command is using it. Give each run its own --state", self->path);
  }
  if (holder_lives && !self->noted && progress_is_on()) {
    note("waiting for another writer to finish with %s", self->path);
    self->noted = true;
  }
  return true;
}

void lock_file(const char *path, bool is_state) {
  if (is_dash(path)) {
    return;
  }
  os_catch_signals(true);
  waiter self = {.path = path, .is_state = is_state};
  isobloom_error error;
  require_of(path, ibf_replacement_begin(&locked, path, wait_for_turn, &self, &error), &error);
  /* A pipe has no lock to clean up, and a write to it may block, so let signals end it. */
  if (!locked.lock) {
    os_catch_signals(false);
  }
  end_if_signalled();
}

void save_state(const isobloom_filter *filter, destination to) {
  isobloom_error error;
  require_of(to.path, ibf_dump_locked(filter, to.format, to.hex, &locked, NULL, NULL, &error),
             &error);
}

static void (*owed)(void *context);
static void *owed_context;

void on_wind_up(void (*hook)(void *context), void *context) {
  owed = hook;
  owed_context = context;
}

void wind_up(void) {
  void (*hook)(void *context) = owed;
  owed = NULL;
  progress_end();
  if (hook) {
    hook(owed_context);
  }
  ibf_replacement_end(&locked);
}

void end_if_signalled(void) {
  if (os_caught_signal()) {
    wind_up();
    os_end_by_signal(os_caught_signal());
  }
}

destination output_of(const arguments *args) {
  return (destination){.path = args->given[FLAG_OUTPUT],
                       .format = args->given[FLAG_TO],
                       .hex = args->given[FLAG_HEX],
                       .guards_keys = !args->given[FLAG_MIN_KEYS]};
}

static bool is_terminal(const char *path) {
  if (is_open_as(path, STDOUT_FILENO)) {
    return isatty(STDOUT_FILENO);
  }
  struct stat file;
  if (stat(path, &file) != 0 || !S_ISCHR(file.st_mode)) {
    return false;
  }
  int descriptor = open(path, O_WRONLY | O_NOCTTY | O_NONBLOCK);
  bool terminal = isatty(descriptor);
  close(descriptor);
  return terminal;
}

void check_destination(destination to) {
  if (!to.hex && is_terminal(to.path)) {
    fail("a binary filter would garble the terminal: write it to a file or a pipe, or give --hex");
  }
  if (is_dash(to.path)) {
    return;
  }
  struct stat file;
  if (isobloom_descriptor_in_path(to.path) < 0 && is_open_as(to.path, STDOUT_FILENO) &&
      stat(to.path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size > 0) {
    fail("%s: cannot replace it while standard output is redirected to it", to.path);
  }
  bool exists = lstat(to.path, &file) == 0;
  if (exists && S_ISDIR(file.st_mode)) {
    fail("%s: cannot write: %s", to.path, strerror(EISDIR));
  }
  char folder[PATH_MAX];
  if (!exists && (errno != ENOENT || access(ibf_folder_of(to.path, folder), W_OK) != 0)) {
    fail_errno(to.path, "write");
  }
}

void check_not_appended(const char *output, const char *input) {
  struct stat from = stat_input(input);
  if (is_open_output(output) && is_also_output(&from, output)) {
    fail("%s: cannot replace it through an open descriptor: give the file's own name, and redirect "
         "no output to it",
         input_name(input));
  }
}

uint64_t measure_dump(const isobloom_filter *filter, destination to) {
  uint64_t bytes;
  isobloom_error error;
  if (isobloom_dump(filter, to.format, to.hex, NULL, 0, &bytes, &error) != ISOBLOOM_OK) {
    fail("%s", describe(&error, (option_source){.writing = true}).text);
  }
  return bytes;
}

/* Never called after the rename, when ending by a signal would claim that the old file was kept. */
static bool on_write_progress(void *context, uint64_t done_bytes, uint64_t total_bytes) {
  (void)total_bytes;
  uint64_t *shown_bytes = context;
  progress_advance(done_bytes - *shown_bytes);
  *shown_bytes = done_bytes;
  end_if_signalled();
  return true;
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

void save_filter(const isobloom_filter *filter, destination to) {
  uint64_t total_bytes = measure_dump(filter, to);
  /* An export that failed must not take the place of a good filter. */
  if (to.guards_keys && !isobloom_shape_of(filter).size_chosen &&
      isobloom_stats_of(filter).added == 0 && may_have_keys(to)) {
    fail("the new filter has no keys, so %s was left as it is. To write an empty filter, "
         "delete that file first, or give build --min-keys 0",
         to.path);
  }
  progress_start(is_terminal(to.path) ? NULL : "Writing", total_bytes);
  ibf_replacement output = {.descriptor = STDOUT_FILENO};
  bool is_output = is_open_as(to.path, STDOUT_FILENO);
  isobloom_error error;
  uint64_t shown_bytes = 0;
  isobloom_status status = ibf_dump_locked(filter, to.format, to.hex, is_output ? &output : &locked,
                                           on_write_progress, &shown_bytes, &error);
  require_of(is_output ? "standard output" : to.path, status, &error);
  wind_up();
  isobloom_error warning;
  if (isobloom_dump_warning(filter, to.format, &warning)) {
    note("warning: %s", describe(&warning, (option_source){.writing = true}).text);
  }
}
