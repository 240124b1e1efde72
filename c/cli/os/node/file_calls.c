/* The POSIX calls on files that Emscripten's C library leaves to its host. Its read, pread, write,
 * pwrite, lseek, fsync, close and stdio work as they are, through js/src/bin/wasi.js. Its fopen
 * does not come here, and always fails. */
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/os/node/imports.h"

/* The headers leave the parameters' names to us in some places, and not in others. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

#define NAME_IF_SET(flags, flag) ((flags) & (flag) ? " " #flag : "")

int open(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
  va_end(rest);
  char names[96];
  (void)snprintf(names, sizeof names, "O_RDONLY%s%s%s%s%s%s%s%s", NAME_IF_SET(flags, O_WRONLY),
                 NAME_IF_SET(flags, O_RDWR), NAME_IF_SET(flags, O_CREAT),
                 NAME_IF_SET(flags, O_EXCL), NAME_IF_SET(flags, O_TRUNC),
                 NAME_IF_SET(flags, O_APPEND), NAME_IF_SET(flags, O_NOCTTY),
                 NAME_IF_SET(flags, O_NONBLOCK));
  return node_result(node_open(path, names, mode));
}

int dup(int descriptor) {
  return node_result(node_duplicate(descriptor));
}

static int give_status(int result, const node_status *status, struct stat *file) {
  if (result == 0) {
    *file = (struct stat){.st_dev = (dev_t)(status->device ^ status->device >> 32),
                          .st_ino = status->inode,
                          .st_mode = (mode_t)status->mode,
                          .st_uid = (uid_t)status->owner,
                          .st_gid = (gid_t)status->group,
                          .st_size = (off_t)status->size,
                          .st_mtim = {(time_t)(status->modified_ns / 1000000000),
                                      (long)(status->modified_ns % 1000000000)}};
  }
  return node_result(result);
}

int stat(const char *restrict path, struct stat *restrict file) {
  node_status status;
  return give_status(node_stat_path(path, true, &status), &status, file);
}

int lstat(const char *restrict path, struct stat *restrict file) {
  node_status status;
  return give_status(node_stat_path(path, false, &status), &status, file);
}

int fstat(int descriptor, struct stat *file) {
  node_status status;
  return give_status(node_stat_open(descriptor, &status), &status, file);
}

ssize_t readlink(const char *restrict path, char *restrict buffer, size_t capacity) {
  return node_result(node_read_link(path, buffer, capacity));
}

int rename(const char *from, const char *to) {
  return node_result(node_rename(from, to));
}

int unlink(const char *path) {
  return node_result(node_unlink(path));
}

int fchmod(int descriptor, mode_t mode) {
  return node_result(node_set_mode(descriptor, mode));
}

int fchown(int descriptor, uid_t owner, gid_t group) {
  return node_result(node_set_owner(descriptor, (int)owner, (int)group));
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
