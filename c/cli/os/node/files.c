#include "cli/os/node/imports.h"
#include "cli/os/os.h"
#include "posix/lock.h"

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

/* In the place of c/posix/lock.c. JavaScript keeps the command's one lock, so a lock here is only
 * the name of its file. */
ibf_lock *ibf_lock_create(const char *target) {
  return (ibf_lock *)target;
}

int ibf_lock_try(ibf_lock *lock, char token[PATH_MAX]) {
  return node_result(node_try_lock((const char *)lock, token, PATH_MAX));
}

void ibf_lock_free(ibf_lock *lock) {
  if (lock) {
    node_unlock();
  }
}
