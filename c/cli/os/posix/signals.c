/* Signals, and the waits that they end. */
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "cli/os/os.h"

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
