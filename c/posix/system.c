/* System calls with their retries and errors, threads, and temporary files. */
#include "posix/posix.h"

#ifndef ISOBLOOM_NO_POSIX

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

isobloom_status ibf_io_error(const char *action, isobloom_error *error) {
  int cause = errno;
  char buffer[128] = "unknown error";
  const char *text = buffer;
#ifdef __USE_GNU
  /* A program that compiles this with _GNU_SOURCE gets glibc's variant, which may skip `buffer`. */
  text = strerror_r(cause, buffer, sizeof buffer);
#else
  (void)!strerror_r(cause, buffer, sizeof buffer);
#endif
  ibf_error_set(error, "cannot %s: %s", action, text);
  errno = cause;
  return cause == ENOMEM ? ISOBLOOM_OUT_OF_MEMORY : ISOBLOOM_IO_ERROR;
}

bool ibf_read_at(int descriptor, uint64_t offset, void *bytes, size_t capacity, size_t *size) {
  *size = 0;
  for (ssize_t got = -1; *size < capacity && got != 0;) {
    got = pread(descriptor, (char *)bytes + *size, capacity - *size, (off_t)(offset + *size));
    if (got < 0 && errno != EINTR) {
      return false;
    }
    *size += got > 0 ? (size_t)got : 0;
  }
  return true;
}

bool ibf_write_all(int descriptor, const void *bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t written = write(descriptor, (const char *)bytes + done, size - done);
    if (written < 0 && errno != EINTR) {
      return false;
    }
    done += written > 0 ? (size_t)written : 0;
  }
  return true;
}

uint64_t ibf_clock_ns(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

bool ibf_start_thread(pthread_t *thread, void *(*run)(void *), void *context) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  int cause = pthread_create(thread, NULL, run, context);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return cause == 0;
}

void ibf_run_together(void *(*task)(void *context), void *const *contexts, unsigned count) {
  pthread_t threads[IBF_MAX_THREADS];
  unsigned started = 0;
  while (started + 1 < count && ibf_start_thread(&threads[started], task, contexts[started])) {
    started++;
  }
  for (unsigned i = started; i < count; i++) {
    task(contexts[i]);
  }
  for (unsigned i = 0; i < started; i++) {
    pthread_join(threads[i], NULL);
  }
}

/* tmpfile would ignore `folder`. */
int ibf_open_temporary(const char *folder) {
  char path[PATH_MAX];
  if (snprintf(path, sizeof path, "%s/isobloom-XXXXXX", folder) >= PATH_MAX) {
    errno = ENAMETOOLONG;
    return -1;
  }
  int descriptor = mkstemp(path);
  if (descriptor >= 0) {
    (void)unlink(path);
    (void)fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  }
  return descriptor;
}

static isobloom_status spool_error(const ibf_spool *spool, isobloom_error *error) {
  int cause = errno;
  char action[160];
  (void)snprintf(action, sizeof action, "keep a temporary file in %s", spool->folder);
  errno = cause;
  return ibf_io_error(action, error);
}

isobloom_status ibf_spool_open(ibf_spool *spool, const char *folder, isobloom_error *error) {
  *spool = (ibf_spool){.folder = strdup(folder), .descriptor = -1};
  return spool->folder ? ISOBLOOM_OK : ibf_out_of_memory(strlen(folder) + 1, error);
}

isobloom_status ibf_spool_append(ibf_spool *spool, const void *bytes, size_t size,
                                 isobloom_error *error) {
  if (spool->descriptor < 0) {
    spool->descriptor = ibf_open_temporary(spool->folder);
  }
  /* The seek goes back over what a failed append left. */
  if (spool->descriptor < 0 || lseek(spool->descriptor, (off_t)spool->size, SEEK_SET) < 0 ||
      !ibf_write_all(spool->descriptor, bytes, size)) {
    return spool_error(spool, error);
  }
  spool->size += size;
  return ISOBLOOM_OK;
}

isobloom_status ibf_spool_read(const ibf_spool *spool, uint64_t offset, void *bytes, size_t size,
                               isobloom_error *error) {
  size_t got;
  if (ibf_read_at(spool->descriptor, offset, bytes, size, &got)) {
    if (got == size) {
      return ISOBLOOM_OK;
    }
    errno = EIO; /* something cut the file short */
  }
  return spool_error(spool, error);
}

void ibf_spool_close(ibf_spool *spool) {
  int cause = errno;
  if (spool->folder && spool->descriptor >= 0) {
    (void)close(spool->descriptor);
  }
  free(spool->folder);
  *spool = (ibf_spool){0};
  errno = cause;
}

#endif

enum { HUGE_PAGE_BYTES = 2 << 20 };

void ibf_prefer_huge_pages(uint8_t *bytes, size_t size) {
  size_t lead = (0 - (uintptr_t)bytes) % HUGE_PAGE_BYTES;
  if (size >= lead + HUGE_PAGE_BYTES) {
#ifdef MADV_HUGEPAGE
    (void)madvise(bytes + lead, (size - lead) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES, MADV_HUGEPAGE);
#endif
  }
}
