/* os.h for the npm command, which runs as WebAssembly under Node. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/os.h"

/* The imports, which js/src/bin/imports.js supplies. A negative result is a negated errno, and a
 * string comes from malloc. */

#define FROM_NODE(name) __attribute__((import_module("node"), import_name(#name)))

/* As POSIX gives it: -1, with the cause in errno. */
static int node_result(int result) {
  if (result < 0) {
    errno = -result;
    return -1;
  }
  return result;
}

FROM_NODE(surviveClosedPipes) void node_survive_closed_pipes(void);
FROM_NODE(catchSignals) void node_catch_signals(bool on);
FROM_NODE(caughtSignal) int node_caught_signal(void);
FROM_NODE(endBySignal) _Noreturn void node_end_by_signal(int number);
/* An os_wait. */
FROM_NODE(waitForInput) int node_wait_for_input(int descriptor, double timeout_ms);
FROM_NODE(writeOutput) int node_write_output(const void *bytes, size_t size);

typedef struct node_status {
  uint64_t device, inode, mode, owner, group, size, modified_ns;
} node_status;

/* `flags` are names of fs.constants, such as "O_WRONLY O_CREAT", since each system has its own. */
FROM_NODE(open) int node_open(const char *path, const char *flags, unsigned mode);
FROM_NODE(duplicate) int node_duplicate(int descriptor);
FROM_NODE(statPath) int node_stat_path(const char *path, bool follows_link, node_status *status);
FROM_NODE(statOpen) int node_stat_open(int descriptor, node_status *status);
FROM_NODE(readLink) int node_read_link(const char *path, char *buffer, size_t capacity);
FROM_NODE(rename) int node_rename(const char *from, const char *to);
FROM_NODE(unlink) int node_unlink(const char *path);
FROM_NODE(setMode) int node_set_mode(int descriptor, unsigned mode);
FROM_NODE(setOwner) int node_set_owner(int descriptor, int owner, int group);
FROM_NODE(isTerminal) int node_is_terminal(int descriptor);
FROM_NODE(checkFolderOf) int node_check_folder_of(const char *path);
FROM_NODE(temporaryFolder) char *node_temporary_folder(void);

/* An ibf_turn. */
FROM_NODE(tryLock) int node_try_lock(const char *target, char *token, size_t capacity);
FROM_NODE(unlock) void node_unlock(void);

/* A stream is identified by its address. Its output waits for node_take_inflated. This gives an
 * os_decoding. */
FROM_NODE(inflate) int node_inflate(void *stream, const char *input, size_t size, bool is_last);
FROM_NODE(takeInflated) size_t node_take_inflated(void *stream, char *output, size_t room);
FROM_NODE(endInflating) void node_end_inflating(void *stream);

/* A converter too is known by its address. `room` becomes the size of the output, and the result is
 * an os_decoding. */
FROM_NODE(openConverter) int node_open_converter(void *converter, const char *encoding);
FROM_NODE(convert)
int node_convert(void *converter, const char *input, size_t size, bool is_last, char *output,
                 size_t *room);
FROM_NODE(closeConverter) void node_close_converter(void *converter);

int main(int count, char **words);

__attribute__((export_name("run"))) void run_command(int count, char **words) {
  exit(main(count, words));
}

/* Node has taken descriptors 0 to 2 and ignores SIGXFSZ, and every write looks for a closed pipe.
 */
void os_start(void) {
}

void os_survive_closed_pipes(void) {
  node_survive_closed_pipes();
}

void os_end_by_closed_pipe(void) {
  node_end_by_signal(SIGPIPE);
}

unsigned os_processors(void) {
  return 1;
}

void os_catch_signals(bool on) {
  node_catch_signals(on);
}

int os_caught_signal(void) {
  return node_caught_signal();
}

void os_end_by_signal(int number) {
  node_end_by_signal(number);
}

os_wait os_wait_for_input(int descriptor, uint64_t timeout_ms) {
  int result = node_wait_for_input(descriptor, (double)timeout_ms);
  /* After a failure, the read tells the cause. */
  return result < 0 ? OS_READY : (os_wait)result;
}

ssize_t os_write_output(const void *bytes, size_t size) {
  return node_result(node_write_output(bytes, size));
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

bool os_is_terminal(int descriptor) {
  return node_is_terminal(descriptor) > 0;
}

bool os_can_create(const char *path) {
  return node_result(node_check_folder_of(path)) == 0;
}

const char *os_temporary_folder(void) {
  static const char *folder;
  folder = folder ? folder : node_temporary_folder();
  return folder;
}

/* In the place of c/posix/lock.c. JavaScript keeps the command's one lock, so a lock here is only
 * the name of its file. */
ibf_lock *ibf_lock_create(const char *target) {
  return (ibf_lock *)target;
}

int ibf_lock_try(ibf_lock *lock, char token[PATH_MAX]) {
  return node_result(node_try_lock((const char *)lock, token, PATH_MAX));
}

void ibf_lock_free(ibf_lock *lock) {
  if (lock) {
    node_unlock();
  }
}

/* All that a slice holds is inflated at once, and that may be a thousand times its size. */
enum { SLICE_BYTES = 1 << 15 };

struct os_gzip {
  os_decoding result; /* of the latest slice, to be told once its output is taken */
  bool ended;
};

os_gzip *os_gzip_open(void) {
  return calloc(1, sizeof(os_gzip));
}

os_decoding os_gzip_decode(os_gzip *gzip, os_buffers *buffers) {
  for (;;) {
    size_t taken = node_take_inflated(gzip, buffers->output, buffers->output_size);
    buffers->output += taken;
    buffers->output_size -= taken;
    if (buffers->output_size == 0) {
      return OS_OUTPUT_FULL;
    }
    if (gzip->result != OS_DECODED || gzip->ended ||
        (buffers->input_size == 0 && !buffers->is_last)) {
      return gzip->result;
    }
    size_t size = buffers->input_size < SLICE_BYTES ? buffers->input_size : SLICE_BYTES;
    gzip->ended = buffers->is_last && size == buffers->input_size;
    gzip->result = (os_decoding)node_inflate(gzip, buffers->input, size, gzip->ended);
    buffers->input += size;
    buffers->input_size -= size;
  }
}

void os_gzip_close(os_gzip *gzip) {
  if (gzip) {
    node_end_inflating(gzip);
    free(gzip);
  }
}

/* A byte becomes at most three, and the decoder holds back at most a character. */
enum { MAX_GROWTH = 3, MAX_HELD_BYTES = 4 };

os_converter *os_converter_open(const char *encoding) {
  os_converter *converter = malloc(1);
  if (converter && node_result(node_open_converter(converter, encoding)) < 0) {
    free(converter);
    return NULL;
  }
  return converter;
}

os_decoding os_convert(os_converter *converter, os_buffers *buffers) {
  size_t fitting = buffers->output_size / MAX_GROWTH - MAX_HELD_BYTES;
  size_t size = buffers->input_size < fitting ? buffers->input_size : fitting;
  bool is_all = size == buffers->input_size;
  size_t made = buffers->output_size;
  os_decoding result = (os_decoding)node_convert(
      converter, buffers->input, size, is_all && buffers->is_last, buffers->output, &made);
  buffers->input += size;
  buffers->input_size -= size;
  buffers->output += made;
  buffers->output_size -= made;
  return result == OS_DECODED && !is_all ? OS_OUTPUT_FULL : result;
}

void os_converter_close(os_converter *converter) {
  if (converter) {
    node_close_converter(converter);
    free(converter);
  }
}

/* The POSIX calls on files that Emscripten's C library leaves to its host. Its read, pread, write,
 * pwrite, lseek, fsync, close and stdio work as they are, through js/src/bin/wasi.js. Its fopen
 * does not come here, and always fails. */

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
