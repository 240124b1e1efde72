#include "cli/files/lock.h"

#include <errno.h>

#include "cli/files/streams.h"
#include "cli/messages/progress.h"
#include "cli/messages/report.h"
#include "cli/os/os.h"

bool fail_to_lock(const char *path) {
  return fail("%s: cannot lock it: %s", path, os_lock_failure(errno));
}

bool lock_file(const char *path) {
  static os_lock lock;
  if (is_dash(path) || os_lock_file(&lock, path, false)) {
    return true;
  }
  bool busy = errno == EWOULDBLOCK;
  if (busy && progress_is_on()) {
    note("waiting for another command to finish with %s", path);
  }
  return (busy && os_lock_file(&lock, path, true)) || fail_to_lock(path);
}
