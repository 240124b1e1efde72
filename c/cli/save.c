#include "cli/save.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/progress.h"
#include "cli/report.h"
#include "cli/streams.h"

destination output_of(const arguments *args) {
  return (destination){args->given[FLAG_OUTPUT], args->given[FLAG_TO], args->given[FLAG_HEX]};
}

const char *destination_name(destination to) {
  return is_dash(to.path) ? "standard output" : to.path;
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

bool check_destination(destination to) {
  if (!to.hex && is_terminal(to.path)) {
    return fail("a binary filter would garble the terminal: write it to a file or a pipe, or give "
                "--hex");
  }
  if (is_dash(to.path)) {
    return true;
  }
  struct stat file;
  if (descriptor_in_name(to.path) < 0 && is_open_as(to.path, STDOUT_FILENO) &&
      stat(to.path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size > 0) {
    return fail("%s: cannot replace it while standard output is redirected to it", to.path);
  }
  if (lstat(to.path, &file) == 0) {
    errno = EISDIR;
    return !S_ISDIR(file.st_mode) || fail_errno(to.path, "write");
  }
  char folder[PATH_MAX];
  bool absent = errno == ENOENT;
  (void)snprintf(folder, sizeof folder, "%s", to.path);
  return (absent && access(dirname(folder), W_OK) == 0) || fail_errno(to.path, "write");
}

bool check_not_appended(const char *output, const char *input) {
  struct stat from;
  struct stat to;
  if (!stat_input(input, &from)) {
    return false;
  }
  bool appends = descriptor_in_name(output) >= 0 || is_open_as(output, STDOUT_FILENO);
  return !(appends && stat_output(output, &to) && S_ISREG(to.st_mode) &&
           is_same_file(&from, &to)) ||
         fail("%s: cannot replace it through an open descriptor: give the file's own name, and "
              "redirect no output to it",
              input_name(input));
}

bool measure_dump(const isobloom_filter *filter, destination to, uint64_t *bytes) {
  isobloom_error error;
  return isobloom_dump(filter, to.format, to.hex, NULL, 0, bytes, &error) == ISOBLOOM_OK ||
         fail("%s", reword(&error, (wording){.format = "--to"}).text);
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

/* A signal that comes during a write is put off until the temporary file has been removed. */
static const int ENDING_SIGNALS[] = {SIGHUP, SIGINT, SIGTERM};
static volatile sig_atomic_t pending_signal;

static void put_off(int number) {
  pending_signal = number;
}

static void swap_handlers(void (*from)(int), void (*to)(int)) {
  for (size_t i = 0; i < sizeof ENDING_SIGNALS / sizeof *ENDING_SIGNALS; i++) {
    struct sigaction action;
    if (sigaction(ENDING_SIGNALS[i], NULL, &action) == 0 && action.sa_handler == from) {
      action.sa_handler = to;
      sigaction(ENDING_SIGNALS[i], &action, NULL);
    }
  }
}

static bool follow_write(void *context, uint64_t done_bytes, uint64_t total_bytes) {
  (void)total_bytes;
  uint64_t *shown_bytes = context;
  progress_advance(done_bytes - *shown_bytes);
  *shown_bytes = done_bytes;
  return !pending_signal;
}

static bool save_to_path(const isobloom_filter *filter, destination to) {
  struct stat file;
  /* A pipe leaves nothing to remove, and a write to it may never return. */
  if (stat(to.path, &file) != 0 || S_ISREG(file.st_mode)) {
    swap_handlers(SIG_DFL, put_off);
  }
  isobloom_error error;
  uint64_t shown_bytes = 0;
  isobloom_status status =
      isobloom_dump_path(filter, to.format, to.hex, to.path, follow_write, &shown_bytes, &error);
  /* Signals stay put off, since ending by one would now claim that the old file was kept. */
  if (status == ISOBLOOM_OK) {
    return true;
  }
  bool stopped = status == ISOBLOOM_IO_ERROR && errno == ECANCELED;
  swap_handlers(put_off, SIG_DFL);
  if (stopped && pending_signal) {
    progress_end();
    (void)raise(pending_signal);
  }
  return fail("%s: %s", to.path, error.message);
}

bool save_filter(const isobloom_filter *filter, destination to) {
  uint64_t bytes;
  if (!measure_dump(filter, to, &bytes)) {
    return false;
  }
  progress_start(is_terminal(to.path) ? NULL : "Writing", bytes);
  bool saved =
      is_open_as(to.path, STDOUT_FILENO) ? save_to_output(filter, to) : save_to_path(filter, to);
  progress_end();
  return saved;
}
