/* What differs between the systems that the command runs on. os_posix.c implements it natively, and
 * js/src/bin/imports.js under Node. Nothing here prints. A call that gives -1 sets errno.
 *
 * Beside these calls and standard C, the command may use the file calls that os_node.c lists, and
 * the mutexes and conditions of pthread.h. */
#pragma once

#include <sys/types.h>

#include "posix/posix.h"

/* The process */

/* Comes first in main. From then on descriptors 0 to 2 are taken, a write to a closed pipe ends the
 * process quietly, and a file size limit is an error like a full disk. */
void os_start(void);

/* In ms: since 1970, and by a clock that never goes back. */
#define os_wall_time() (ibf_clock_ns(CLOCK_REALTIME) / 1000000)
#define os_steady_time() (ibf_clock_ns(CLOCK_MONOTONIC) / 1000000)

/* How many threads can run at once. Under Node that is 1, and none can be started. */
unsigned os_processors(void);

/* Signals */

/* While on, SIGHUP, SIGINT and SIGTERM are only noted. One that was ignored stays so. A write to a
 * closed pipe then fails with EPIPE. */
void os_catch_signals(bool on);
/* The first signal that was noted, or 0. */
int os_caught_signal(void);
/* Ends the process as that signal would have. It flushes nothing. */
_Noreturn void os_end_by_signal(int number);

/* A signal may not end a wait, so a caller that looks for signals waits no longer than this. */
enum { LONGEST_WAIT_MS = 250 };

/* Gives 0 if a read would still block after the wait. With a timeout of 0, input that is there may
 * go unseen. */
int os_poll_input(int descriptor, int timeout_ms);
/* One write to standard output, past stdio. It gives 0 if the reader takes nothing for a while. */
ssize_t os_write_output(const void *bytes, size_t size);

/* Call it once. */
const char *os_temporary_folder(void);

/* Decoding. There is one gzip stream and one converter, and starting either ends the one before. */

/* A call moves each pointer past what it used, and lowers its size. js/src/bin/decoders.js knows
 * this layout. */
typedef struct os_buffers {
  const char *input;
  size_t input_size;
  char *output;
  size_t output_size;
  bool is_last; /* no input follows this */
} os_buffers;

/* With any of these, there may be output to take. */
typedef enum os_decoding {
  OS_DECODED, /* all that can be so far, and with `is_last` the stream is whole */
  OS_MORE,    /* take the output, and call again */
  OS_CUT_SHORT,
  OS_DAMAGED
} os_decoding;

/* False if memory ran out. */
bool os_start_inflating(void);
/* Takes any number of members, and zeros after the last. OS_DECODED leaves no input. */
os_decoding os_inflate(os_buffers *buffers);

/* Converts to UTF-8. False if the name is unknown. */
bool os_start_converting(const char *encoding);
/* It needs room for 16 bytes or more. OS_DECODED may leave a character that the input cuts, to be
 * given again with what follows. */
os_decoding os_convert(os_buffers *buffers);
