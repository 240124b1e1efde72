/* Replacing a file, in turn with its other writers, so that it always holds either all of its old
 * bytes or all of its new ones. */
#pragma once

#include "isobloom.h"
#include "posix/lock.h"

typedef struct ibf_replacement {
  char *target;   /* the path, past any symlinks if there is a lock */
  ibf_lock *lock; /* NULL for what is written directly, such as a pipe or a device */
  char token[PATH_MAX];
  int descriptor;  /* takes the new bytes */
  char *temporary; /* NULL while there is none */
} ibf_replacement;

/* The same for every path that leads to one name in one folder. It fails only for lack of memory.
 */
bool ibf_path_hash(const char *path, uint64_t *hash);

/* Comes after each failed try for the lock. Returning false gives up, with errno ECANCELED. */
typedef bool ibf_waiting(void *context, bool holder_lives);

/* Waits for the file's lock. Call ibf_replacement_end afterwards, after a failure too. */
isobloom_status ibf_replacement_begin(ibf_replacement *file, const char *path, ibf_waiting *waiting,
                                      void *context, isobloom_error *error);

/* These three write one version of the file. While they succeed, they can be repeated. */
isobloom_status ibf_replacement_open(ibf_replacement *file, isobloom_error *error);
/* Ends the writing. It may take long, and replaces nothing yet. */
isobloom_status ibf_replacement_sync(ibf_replacement *file, isobloom_error *error);
isobloom_status ibf_replacement_commit(ibf_replacement *file, isobloom_error *error);

/* Discards what was not committed, and releases the lock. Keeps errno. */
void ibf_replacement_end(ibf_replacement *file);
