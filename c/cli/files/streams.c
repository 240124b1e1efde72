#include "cli/files/streams.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/messages/report.h"
#include "cli/os/same_file.h"

bool is_dash(const char *path) {
  return strcmp(path, "-") == 0;
}

bool is_standard_input(const char *path) {
  return is_dash(path) || isobloom_descriptor_in_path(path) == STDIN_FILENO;
}

bool is_open_as(const char *path, int descriptor) {
  struct stat named;
  return is_dash(path) || (stat(path, &named) == 0 && has_open(descriptor, &named));
}

bool is_open_output(const char *path) {
  return isobloom_descriptor_in_path(path) >= 0 || is_open_as(path, STDOUT_FILENO);
}

const char *input_name(const char *path) {
  return is_dash(path) ? "standard input" : path;
}

bool stat_input(const char *path, struct stat *file) {
  return (is_dash(path) ? fstat(STDIN_FILENO, file) : stat(path, file)) == 0 ||
         fail_errno(input_name(path), "read");
}

bool stat_output(const char *path, struct stat *file) {
  return (is_dash(path) ? fstat(STDOUT_FILENO, file) : stat(path, file)) == 0;
}

bool is_also_output(const struct stat *input, const char *path) {
  struct stat output;
  return stat_output(path, &output) && S_ISREG(output.st_mode) && is_same_file(input, &output);
}

int open_input(const char *path) {
  /* Linux can't open /dev/stdin when that is a socket, as it is under Node. */
  int descriptor = is_standard_input(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_NOCTTY);
  if (descriptor < 0) {
    report_errno(input_name(path), "read");
  }
  return descriptor;
}

uint64_t bytes_left(int descriptor) {
  struct stat file;
  off_t offset = lseek(descriptor, 0, SEEK_CUR);
  bool sized = fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode) && offset <= file.st_size;
  return sized ? (uint64_t)(file.st_size - offset) : ISOBLOOM_UNKNOWN;
}

bool flush_output(void) {
  return (fflush(stdout) == 0 && !ferror(stdout)) || fail_errno("standard output", "write");
}
