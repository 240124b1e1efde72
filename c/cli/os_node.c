/* The C side of the npm command, which runs as WebAssembly under Node. js/src/bin/imports.js
 * supplies os.h, the calls of c/posix/lock.c, and those that tools/command.mk renames.
 *
 * Emscripten's read, pread, write, lseek, fsync, close and stdio work as they are, through
 * js/src/bin/wasi.js. Its fopen always fails. The other file calls are here, since they need the
 * values and layouts of C's headers. */
#include <fcntl.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct node_status {
  uint64_t device, inode, mode, owner, group, size, modified_ns;
} node_status;

/* `flags` are names of fs.constants, such as "O_WRONLY O_CREAT", since each system has its own. */
int node_open(const char *path, const char *flags, unsigned mode);
int node_stat(const char *path, node_status *status);
int node_lstat(const char *path, node_status *status);
int node_fstat(int descriptor, node_status *status);

int main(int count, char **words);

__attribute__((export_name("run"))) void run_command(int count, char **words) {
  exit(main(count, words));
}

/* Emscripten's calloc writes all of its zeros, which makes the system provide every page at once.
 * Memory that the heap has just grown by is zero already. */
void *calloc(size_t count, size_t size) {
  uintptr_t old_end = (uintptr_t)sbrk(0);
  size_t bytes;
  char *memory = __builtin_mul_overflow(count, size, &bytes) ? NULL : malloc(bytes);
  if (memory && (uintptr_t)memory < old_end) {
    size_t used_before = old_end - (uintptr_t)memory;
    memset(memory, 0, bytes < used_before ? bytes : used_before);
  }
  return memory;
}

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
  return node_open(path, names, mode);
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
  return result;
}

int stat(const char *restrict path, struct stat *restrict file) {
  node_status status;
  return give_status(node_stat(path, &status), &status, file);
}

int lstat(const char *restrict path, struct stat *restrict file) {
  node_status status;
  return give_status(node_lstat(path, &status), &status, file);
}

int fstat(int descriptor, struct stat *file) {
  node_status status;
  return give_status(node_fstat(descriptor, &status), &status, file);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
