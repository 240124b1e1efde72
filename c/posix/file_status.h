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

/* A step of FNV-1a, on a whole word. */
static inline uint64_t ibf_hash_step(uint64_t hash, uint64_t word) {
  return (hash ^ word) * 0x100000001B3;
}

/* It changes when the file is replaced or written to. */
static inline size_t ibf_version_of(const struct stat *file) {
  uint64_t hash = ibf_hash_step(ibf_hash_step(0, file->st_ino), (uint64_t)file->st_size);
  hash = ibf_hash_step(hash, ibf_mtime_ns(file));
  return (size_t)(hash ^ hash >> 32);
}

/* Gives an open file the mode of `model`, and its owner and group where that is allowed: only root
 * can give a file away, and only a member can give it to a group. */
static inline bool ibf_copy_access(int descriptor, const struct stat *model) {
  if (fchown(descriptor, model->st_uid, model->st_gid) != 0) {
    (void)!fchown(descriptor, (uid_t)-1, model->st_gid);
  }
  return fchmod(descriptor, model->st_mode & 07777) == 0;
}
