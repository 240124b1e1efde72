/* The lock is flock on the filter's file itself, so a script can take it with flock(1). */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/os/os.h"
#include "cli/os/same_file.h"

static int open_locked(const char *path, bool wait) {
  /* NFS locks only what is open for writing, while a read-only file can still be replaced. */
  int descriptor = open(path, O_RDWR);
  descriptor = descriptor < 0 ? open(path, O_RDONLY) : descriptor;
  if (descriptor >= 0 && flock(descriptor, wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
    int cause = errno;
    close(descriptor);
    errno = cause;
    return -1;
  }
  return descriptor;
}

static void unlock(os_lock *lock) {
  if (lock->held) {
    close(lock->descriptor);
  }
  lock->held = false;
}

bool os_lock_file(os_lock *lock, const char *path, bool wait) {
  /* Whoever held the lock may have replaced the file, and then that lock guards nothing. */
  for (struct stat file; stat(path, &file) == 0 && S_ISREG(file.st_mode);) {
    if (lock->held && has_open(lock->descriptor, &file)) {
      return true;
    }
    int descriptor = open_locked(path, wait);
    if (descriptor < 0 && errno != ENOENT) {
      return false;
    }
    unlock(lock);
    *lock = (os_lock){descriptor >= 0, descriptor};
  }
  unlock(lock);
  return true;
}

const char *os_lock_failure(int cause) {
  return strerror(cause);
}
