/* os.h for POSIX systems, with zlib and iconv. */
#ifdef __linux__
/* NOLINTNEXTLINE(bugprone-reserved-identifier): it is the C library's switch for CPU_COUNT */
#define _GNU_SOURCE
#include <sched.h>
#endif

#define ZLIB_CONST
#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <libgen.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>

#include "cli/os.h"

void os_start(void) {
  /* Otherwise a filter could be opened as descriptor 2, and get a note written into it. */
  for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
    if (fcntl(descriptor, F_GETFD) < 0) {
      (void)open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
  }
  (void)signal(SIGPIPE, SIG_DFL);
  (void)signal(SIGXFSZ, SIG_IGN);
}

void os_survive_closed_pipes(void) {
  (void)signal(SIGPIPE, SIG_IGN);
}

void os_end_by_closed_pipe(void) {
  os_end_by_signal(SIGPIPE);
}

unsigned os_processors(void) {
#ifdef __linux__
  /* A container, or taskset, may allow fewer than the machine has. */
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return (unsigned)CPU_COUNT(&allowed);
  }
#endif
  long count = sysconf(_SC_NPROCESSORS_ONLN);
  return count > 1 ? (unsigned)count : 1;
}

/* A signal that comes just before a wait does not end it, so no wait is longer than this. */
enum { LONGEST_WAIT_MS = 250 };

static const int ENDING_SIGNALS[] = {SIGHUP, SIGINT, SIGTERM};
static atomic_int caught;

static void note_signal(int number) {
  int none = 0;
  atomic_compare_exchange_strong(&caught, &none, number);
}

void os_catch_signals(bool on) {
  for (size_t i = 0; i < sizeof ENDING_SIGNALS / sizeof *ENDING_SIGNALS; i++) {
    struct sigaction action;
    if (sigaction(ENDING_SIGNALS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
      action.sa_handler = on ? note_signal : SIG_DFL;
      action.sa_flags = 0; /* so that a call which blocks is interrupted */
      sigaction(ENDING_SIGNALS[i], &action, NULL);
    }
  }
}

int os_caught_signal(void) {
  return caught;
}

void os_end_by_signal(int number) {
  (void)signal(number, SIG_DFL);
  (void)raise(number);
  /* The first process of a container cannot be ended by its own signal. */
  _exit(128 + number);
}

/* A descriptor at fault counts as ready, since the read or the write then tells the cause. */
static bool becomes_ready(int descriptor, short event, int timeout_ms) {
  int ready = poll(&(struct pollfd){.fd = descriptor, .events = event}, 1, timeout_ms);
  return ready > 0 || (ready < 0 && errno != EINTR);
}

os_wait os_wait_for_input(int descriptor, uint64_t timeout_ms) {
  uint64_t start = os_steady_time();
  for (uint64_t waited = 0; !caught;) {
    uint64_t left = timeout_ms - waited;
    if (becomes_ready(descriptor, POLLIN, left < LONGEST_WAIT_MS ? (int)left : LONGEST_WAIT_MS)) {
      return OS_READY;
    }
    waited = os_steady_time() - start;
    if (waited >= timeout_ms) {
      return OS_TIMED_OUT;
    }
  }
  return OS_SIGNALLED;
}

ssize_t os_write_output(const void *bytes, size_t size) {
  if (!becomes_ready(STDOUT_FILENO, POLLOUT, LONGEST_WAIT_MS)) {
    return 0;
  }
  ssize_t written = write(STDOUT_FILENO, bytes, size);
  return written < 0 && (errno == EINTR || errno == EAGAIN) ? 0 : written;
}

bool os_is_terminal(int descriptor) {
  return isatty(descriptor);
}

bool os_can_create(const char *path) {
  char copy[PATH_MAX];
  (void)snprintf(copy, sizeof copy, "%s", path);
  return access(dirname(copy), W_OK) == 0;
}

const char *os_temporary_folder(void) {
  const char *folder = getenv("TMPDIR");
  return folder && folder[0] ? folder : "/tmp";
}

enum { GZIP_ONLY = 16 };

struct os_gzip {
  z_stream stream;
  enum { IN_MEMBER, AFTER_MEMBER, IN_PADDING } place;
};

os_gzip *os_gzip_open(void) {
  os_gzip *gzip = calloc(1, sizeof *gzip);
  if (gzip && inflateInit2(&gzip->stream, MAX_WBITS + GZIP_ONLY) != Z_OK) {
    free(gzip);
    return NULL;
  }
  return gzip;
}

static uInt clamp(size_t size) {
  return size < UINT_MAX ? (uInt)size : UINT_MAX;
}

static int inflate_some(z_stream *stream, os_buffers *buffers) {
  stream->next_in = (const Bytef *)buffers->input;
  stream->avail_in = clamp(buffers->input_size);
  stream->next_out = (Bytef *)buffers->output;
  stream->avail_out = clamp(buffers->output_size);
  uInt given = stream->avail_in;
  uInt room = stream->avail_out;
  int result = inflate(stream, Z_NO_FLUSH);
  buffers->input = (const char *)stream->next_in;
  buffers->input_size -= given - stream->avail_in;
  buffers->output = (char *)stream->next_out;
  buffers->output_size -= room - stream->avail_out;
  return result;
}

os_decoding os_gzip_decode(os_gzip *gzip, os_buffers *buffers) {
  while (gzip->place == IN_MEMBER || buffers->input_size > 0) {
    if (gzip->place != IN_MEMBER && *buffers->input == 0) {
      gzip->place = IN_PADDING;
      buffers->input++;
      buffers->input_size--;
      continue;
    }
    if (gzip->place == IN_PADDING) {
      return OS_DAMAGED;
    }
    gzip->place = IN_MEMBER;
    int result = inflate_some(&gzip->stream, buffers);
    if (result == Z_STREAM_END) {
      gzip->place = AFTER_MEMBER;
      inflateReset(&gzip->stream);
    } else if (result != Z_OK && result != Z_BUF_ERROR) {
      return OS_DAMAGED;
    } else if (buffers->output_size == 0) {
      return OS_OUTPUT_FULL;
    } else if (buffers->input_size == 0) {
      return buffers->is_last ? OS_CUT_SHORT : OS_DECODED;
    }
  }
  return OS_DECODED;
}

void os_gzip_close(os_gzip *gzip) {
  if (gzip) {
    inflateEnd(&gzip->stream);
    free(gzip);
  }
}

os_converter *os_converter_open(const char *encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  return (intptr_t)converter == -1 ? NULL : (os_converter *)converter;
}

static int convert(os_converter *converter, char **input, os_buffers *buffers) {
  size_t result = iconv((iconv_t)converter, input, &buffers->input_size, &buffers->output,
                        &buffers->output_size);
  return result == (size_t)-1 ? errno : 0;
}

os_decoding os_convert(os_converter *converter, os_buffers *buffers) {
  char *input = (char *)buffers->input;
  int cause = buffers->input_size > 0 ? convert(converter, &input, buffers) : 0;
  buffers->input = input;
  if (cause == 0 && buffers->is_last) {
    /* With no input, iconv gives up a letter that it held back for an accent. */
    cause = convert(converter, NULL, buffers);
  }
  switch (cause) {
  case 0:
    return OS_DECODED;
  case E2BIG:
    return OS_OUTPUT_FULL;
  case EINVAL:
    return buffers->is_last ? OS_CUT_SHORT : OS_DECODED;
  default:
    return OS_DAMAGED;
  }
}

void os_converter_close(os_converter *converter) {
  if (converter) {
    iconv_close((iconv_t)converter);
  }
}
