/* What differs between the systems that the command runs on: os_posix.c and os_node.c each
 * implement it. Nothing here prints. A call that gives false, NULL or -1 leaves its cause in errno.
 *
 * Beside these calls and standard C, the command may use the file calls that os_node.c
 * supplies, and the mutexes and conditions of pthread.h. */
#pragma once

#include <sys/types.h>

#include "posix/posix.h"

/* The process */

/* Comes first in main. From then on descriptors 0 to 2 are taken, a write to a closed pipe ends the
 * process quietly, and a file size limit is an error like a full disk. */
void os_start(void);
/* Makes a write to a closed pipe fail with EPIPE instead. */
void os_survive_closed_pipes(void);
/* Ends the process as a write to a closed pipe does. */
_Noreturn void os_end_by_closed_pipe(void);

/* In ms: since 1970, and by a clock that never goes back. */
#define os_wall_time() (ibf_clock_ns(CLOCK_REALTIME) / 1000000)
#define os_steady_time() (ibf_clock_ns(CLOCK_MONOTONIC) / 1000000)

/* How many threads can run at once. Under Node that is 1, and none can be started. */
unsigned os_processors(void);

/* Signals */

/* While on, SIGHUP, SIGINT and SIGTERM are only noted. One that was ignored stays so. */
void os_catch_signals(bool on);
/* The first signal that was noted, or 0. */
int os_caught_signal(void);
/* Ends the process as that signal would have. It flushes nothing. */
_Noreturn void os_end_by_signal(int number);

#define OS_FOREVER UINT64_MAX

typedef enum os_wait { OS_READY, OS_TIMED_OUT, OS_SIGNALLED } os_wait;

/* Waits until a read would not block. A signal that was noted, even before the call, ends it.
 * With a timeout of 0, input that is there may go unseen. */
os_wait os_wait_for_input(int descriptor, uint64_t timeout_ms);
/* One write to standard output, past stdio. It gives 0 if the reader takes nothing for a while. */
ssize_t os_write_output(const void *bytes, size_t size);

/* Files */

bool os_is_terminal(int descriptor);
/* Whether the folder of `path` is there, and takes new files. */
bool os_can_create(const char *path);
const char *os_temporary_folder(void);

/* Decoding a stream */

/* A call moves each pointer past what it used, and lowers its size. */
typedef struct os_buffers {
  const char *input;
  size_t input_size;
  char *output;
  size_t output_size;
  bool is_last; /* no input follows this */
} os_buffers;

/* With any of these, there may be output to take. */
typedef enum os_decoding {
  OS_DECODED,     /* all that can be so far, and with `is_last` the stream is whole */
  OS_OUTPUT_FULL, /* call again with more room */
  OS_CUT_SHORT,
  OS_DAMAGED
} os_decoding;

typedef struct os_gzip os_gzip;

os_gzip *os_gzip_open(void);
/* Takes any number of members, and zeros after the last. OS_DECODED leaves no input. */
os_decoding os_gzip_decode(os_gzip *gzip, os_buffers *buffers);
/* Takes NULL too. */
void os_gzip_close(os_gzip *gzip);

typedef struct os_converter os_converter;

/* Converts to UTF-8. An unknown name is EINVAL. */
os_converter *os_converter_open(const char *encoding);
/* It needs room for 16 bytes or more. OS_DECODED may leave a character that the input cuts, to be
 * given again with what follows. */
os_decoding os_convert(os_converter *converter, os_buffers *buffers);
/* Takes NULL too. */
void os_converter_close(os_converter *converter);
