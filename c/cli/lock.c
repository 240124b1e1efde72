#include "cli/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "cli/progress.h"
#include "cli/report.h"
#include "cli/streams.h"

static bool lock(const char *path, int mode, bool *taken) {
  *taken = true;
  struct stat file;
  while (!is_dash(path) && stat(path, &file) == 0 && S_ISREG(file.st_mode)) {
    /* NFS locks only what is open for writing, while a read-only file can still be replaced. */
    int descriptor = open(path, O_RDWR);
    descriptor = descriptor < 0 ? open(path, O_RDONLY) : descriptor;
    if (descriptor < 0) {
      return errno == ENOENT || fail_errno(path, "read");
    }
    if (flock(descriptor, mode) != 0) {
      *taken = false;
      bool busy = errno == EWOULDBLOCK || fail_errno(path, "lock it");
      close(descriptor);
      return busy;
    }
    /* Whoever held the lock may have replaced the file, and then this lock guards nothing. */
    if (names_descriptor(path, descriptor)) {
      break;
    }
    close(descriptor);
  }
  return true;
}

bool try_lock_file(const char *path, bool *taken) {
  return lock(path, LOCK_EX | LOCK_NB, taken);
}

bool lock_file(const char *path) {
  bool taken;
  if (!try_lock_file(path, &taken)) {
    return false;
  }
  if (!taken && progress_is_on()) {
    note("waiting for another command to finish with %s", path);
  }
  return taken || lock(path, LOCK_EX, &taken);
}
