#include "cli/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "cli/progress.h"
#include "cli/report.h"
#include "cli/streams.h"

static bool wait_for_lock(int descriptor, const char *path) {
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
    return true;
  }
  if (errno == EWOULDBLOCK && progress_is_on()) {
    note("waiting for another command to finish with %s", path);
  }
  return flock(descriptor, LOCK_EX) == 0 || fail_errno(path, "lock it");
}

bool lock_file(const char *path) {
  struct stat file;
  while (!is_dash(path) && stat(path, &file) == 0 && S_ISREG(file.st_mode)) {
    /* NFS locks only what is open for writing, while a read-only file can still be replaced. */
    int descriptor = open(path, O_RDWR);
    descriptor = descriptor < 0 ? open(path, O_RDONLY) : descriptor;
    if (descriptor < 0) {
      return errno == ENOENT || fail_errno(path, "read");
    }
    if (!wait_for_lock(descriptor, path)) {
      return false;
    }
    /* Whoever held the lock may have replaced the file, and then this lock guards nothing. */
    if (is_open_as(path, descriptor)) {
      break;
    }
    close(descriptor);
  }
  return true;
}
