#include <string.h>

#include "cli/os/node/imports.h"
#include "cli/os/os.h"

bool os_is_terminal(int descriptor) {
  return node_is_terminal(descriptor) > 0;
}

bool os_can_create(const char *path) {
  return node_result(node_check_folder_of(path)) == 0;
}

const char *os_temporary_folder(void) {
  static const char *folder;
  folder = folder ? folder : node_temporary_folder();
  return folder;
}

/* The real descriptor stays in JavaScript, so this one only names the lock. */
bool os_lock_file(os_lock *lock, const char *path, bool wait) {
  static int locks;
  if (!lock->held) {
    *lock = (os_lock){true, ++locks};
  }
  return node_result(node_lock_file(lock->descriptor, path, wait)) == 0;
}

const char *os_lock_failure(int cause) {
  return cause == ENOSYS ? "under Node that takes the flock program, of util-linux or BusyBox"
                         : strerror(cause);
}
