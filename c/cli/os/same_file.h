/* Telling one file under two names. */
#pragma once

#include <stdbool.h>
#include <sys/stat.h>

static inline bool is_same_file(const struct stat *one, const struct stat *other) {
  return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

static inline bool has_open(int descriptor, const struct stat *file) {
  struct stat opened;
  return fstat(descriptor, &opened) == 0 && is_same_file(&opened, file);
}
