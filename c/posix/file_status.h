/* What stat says of a file. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

static inline uint64_t ibf_mtime_ns(const struct stat *file) {
#ifdef __APPLE__
  struct timespec time = file->st_mtimespec;
#else
  struct timespec time = file->st_mtim;
#endif
  return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

/* Gives an open file the mode of `model`, and its owner and group where that is allowed: only root
 * can give a file away, and only a member can give it to a group. */
static inline bool ibf_copy_access(int descriptor, const struct stat *model) {
  if (fchown(descriptor, model->st_uid, model->st_gid) != 0) {
    (void)!fchown(descriptor, (uid_t)-1, model->st_gid);
  }
  return fchmod(descriptor, model->st_mode & 07777) == 0;
}
