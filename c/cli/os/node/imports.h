/* What js/src/bin/imports.js gives. A negative result is an errno with its sign turned, and a
 * string comes from malloc. */
#pragma once

#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FROM_NODE(name) __attribute__((import_module("node"), import_name(#name)))

/* As POSIX gives it: -1, with the cause in errno. */
static inline int node_result(int result) {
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

/* A stream is known by its address. Its output waits to be taken. This gives an os_decoding. */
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
