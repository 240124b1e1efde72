/* The process, its signals, and the waits that they end. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/os/node/imports.h"
#include "cli/os/os.h"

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

bool os_start_thread(pthread_t *thread, void *(*run)(void *), void *context) {
  (void)thread;
  (void)run;
  (void)context;
  errno = ENOTSUP;
  return false;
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
