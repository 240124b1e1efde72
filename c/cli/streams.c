#include "cli/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/progress.h"
#include "cli/report.h"

bool is_dash(const char *path) {
  return strcmp(path, "-") == 0;
}

bool is_same_file(const struct stat *one, const struct stat *other) {
  return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

int descriptor_in_name(const char *path) {
  static const char *const standard[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
  for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
    if (strcmp(path, standard[descriptor]) == 0) {
      return descriptor;
    }
  }
  if (strstr(path, "/dev/fd/") != path && strstr(path, "/proc/self/fd/") != path) {
    return -1;
  }
  const char *number = strstr(path, "/fd/") + strlen("/fd/");
  char *end;
  long descriptor = strtol(number, &end, 10);
  return end > number && !*end && descriptor <= INT_MAX ? (int)descriptor : -1;
}

bool is_standard_input(const char *path) {
  return is_dash(path) || descriptor_in_name(path) == STDIN_FILENO;
}

bool is_open_as(const char *path, int descriptor) {
  struct stat named;
  struct stat opened;
  return is_dash(path) || (stat(path, &named) == 0 && fstat(descriptor, &opened) == 0 &&
                           is_same_file(&named, &opened));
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

bool read_more(int descriptor, const char *name, char *buffer, size_t capacity, size_t *size) {
  ssize_t got;
  do {
    got = read(descriptor, buffer + *size, capacity - *size);
  } while (got < 0 && errno == EINTR);
  if (got < 0) {
    return fail_errno(name, "read");
  }
  *size += (size_t)got;
  progress_advance((uint64_t)got);
  return true;
}

bool flush_output(void) {
  return (fflush(stdout) == 0 && !ferror(stdout)) || fail_errno("standard output", "write");
}
