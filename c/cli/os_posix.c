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
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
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

static const int ENDING_SIGNALS[] = {SIGHUP, SIGINT, SIGTERM};
static atomic_int caught;

static void note_signal(int number) {
  int none = 0;
  atomic_compare_exchange_strong(&caught, &none, number);
}

void os_catch_signals(bool on) {
  (void)signal(SIGPIPE, on ? SIG_IGN : SIG_DFL);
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

int os_poll_input(int descriptor, int timeout_ms) {
  return becomes_ready(descriptor, POLLIN, timeout_ms);
}

ssize_t os_write_output(const void *bytes, size_t size) {
  if (!becomes_ready(STDOUT_FILENO, POLLOUT, LONGEST_WAIT_MS)) {
    return 0;
  }
  ssize_t written = write(STDOUT_FILENO, bytes, size);
  return written < 0 && (errno == EINTR || errno == EAGAIN) ? 0 : written;
}

const char *os_temporary_folder(void) {
  const char *folder = getenv("TMPDIR");
  return folder && folder[0] ? folder : "/tmp";
}

enum { GZIP_ONLY = 16 };

static z_stream gzip;
static enum { IN_MEMBER, AFTER_MEMBER, IN_PADDING } gzip_place;

bool os_start_inflating(void) {
  gzip_place = IN_MEMBER;
  return (gzip.state ? inflateReset(&gzip) : inflateInit2(&gzip, MAX_WBITS + GZIP_ONLY)) == Z_OK;
}

static int inflate_some(os_buffers *buffers) {
  gzip.next_in = (const Bytef *)buffers->input;
  gzip.avail_in = (uInt)buffers->input_size;
  gzip.next_out = (Bytef *)buffers->output;
  gzip.avail_out = (uInt)buffers->output_size;
  int result = inflate(&gzip, Z_NO_FLUSH);
  *buffers = (os_buffers){(const char *)gzip.next_in, gzip.avail_in, (char *)gzip.next_out,
                          gzip.avail_out, buffers->is_last};
  return result;
}

os_decoding os_inflate(os_buffers *buffers) {
  while (gzip_place == IN_MEMBER || buffers->input_size > 0) {
    if (gzip_place != IN_MEMBER && *buffers->input == 0) {
      gzip_place = IN_PADDING;
      buffers->input++;
      buffers->input_size--;
      continue;
    }
    if (gzip_place == IN_PADDING) {
      return OS_DAMAGED;
    }
    gzip_place = IN_MEMBER;
    int result = inflate_some(buffers);
    if (result == Z_STREAM_END) {
      gzip_place = AFTER_MEMBER;
      inflateReset(&gzip);
    } else if (result != Z_OK && result != Z_BUF_ERROR) {
      return OS_DAMAGED;
    } else if (buffers->output_size == 0) {
      return OS_MORE;
    } else if (buffers->input_size == 0) {
      return buffers->is_last ? OS_CUT_SHORT : OS_DECODED;
    }
  }
  return OS_DECODED;
}

static iconv_t converter;
static bool has_converter;

bool os_start_converting(const char *encoding) {
  if (has_converter) {
    iconv_close(converter);
  }
  converter = iconv_open("UTF-8", encoding);
  has_converter = (intptr_t)converter != -1;
  return has_converter;
}

static int convert(char **input, os_buffers *buffers) {
  size_t result =
      iconv(converter, input, &buffers->input_size, &buffers->output, &buffers->output_size);
  return result == (size_t)-1 ? errno : 0;
}

os_decoding os_convert(os_buffers *buffers) {
  char *input = (char *)buffers->input;
  int cause = buffers->input_size > 0 ? convert(&input, buffers) : 0;
  buffers->input = input;
  if (cause == 0 && buffers->is_last) {
    /* With no input, iconv gives up a letter that it held back for an accent. */
    cause = convert(NULL, buffers);
  }
  switch (cause) {
  case 0:
    return OS_DECODED;
  case E2BIG:
    return OS_MORE;
  case EINVAL:
    return buffers->is_last ? OS_CUT_SHORT : OS_DECODED;
  default:
    return OS_DAMAGED;
  }
}
