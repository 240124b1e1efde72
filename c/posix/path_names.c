#include "posix/path_names.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "isobloom_tools.h"

#ifdef __EMSCRIPTEN__
/* The command for Node is one build for all systems. */
__attribute__((import_module("node"), import_name("onWindows"))) bool on_windows(void);
#else
static bool on_windows(void) {
  return false;
}
#endif

static bool is_separator(char letter) {
  return letter == '/' || (letter == '\\' && on_windows());
}

/* Of C: or the like. */
static size_t drive_size(const char *path) {
  return path[0] && path[1] == ':' && on_windows() ? 2 : 0;
}

bool ibf_path_is_absolute(const char *path) {
  return is_separator(path[drive_size(path)]);
}

size_t ibf_path_folder_size(const char *path) {
  size_t size = strlen(path);
  while (size > drive_size(path) && !is_separator(path[size - 1])) {
    size--;
  }
  return size;
}

/* What follows `prefix`, or NULL. To the system, // and /./ are the same as /. */
static const char *after(const char *prefix, const char *path) {
  for (; *prefix; prefix++) {
    if (*path++ != *prefix) {
      return NULL;
    }
    while (*prefix == '/' && (*path == '/' || (*path == '.' && path[1] == '/'))) {
      path++;
    }
  }
  return path;
}

static int number_after(const char *prefix, const char *path) {
  const char *digits = after(prefix, path);
  if (!digits || *digits < '0' || *digits > '9') {
    return -1;
  }
  char *end;
  long long number = strtoll(digits, &end, 10);
  /* With more after the number, it is a file in an open folder. */
  return !*end && number <= INT_MAX ? (int)number : -1;
}

int isobloom_descriptor_in_path(const char *path) {
  static const char *const standard[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
  for (int descriptor = 0; descriptor < 3; descriptor++) {
    const char *rest = after(standard[descriptor], path);
    if (rest && !*rest) {
      return descriptor;
    }
  }
  int descriptor = number_after("/dev/fd/", path);
  return descriptor >= 0 ? descriptor : number_after("/proc/self/fd/", path);
}
