/* All that the library needs from the system beyond ISO C. With ISOBLOOM_NO_POSIX, only the first
 * section remains. */
#pragma once

#include <errno.h>

#include "base/base.h"

/* --- Memory, threads and spools (system.c) */

/* A hint that speeds up a filter far larger than the cache, where TLB misses cost as much as cache
 * misses. It does nothing for a small range. */
void ibf_prefer_huge_pages(uint8_t *bytes, size_t size);

/* A temporary file with no name, which the system removes however the process ends. */
typedef struct ibf_spool {
  char *folder;
  int descriptor; /* -1 until the first append */
  uint64_t size;
} ibf_spool;

#ifdef ISOBLOOM_NO_POSIX
/* There is one thread, and no spool can be opened. */
enum { IBF_MAX_THREADS = 1 };
#define ibf_run_together(task, contexts, count) task((contexts)[0])
#define ibf_spool_open(spool, folder, error)                                                       \
  ibf_fail(error, ISOBLOOM_UNSUPPORTED,                                                            \
           "a build without POSIX has no temporary files: leave temporary_folder NULL")
#define ibf_spool_append(...) ISOBLOOM_UNSUPPORTED
#define ibf_spool_read(...) ISOBLOOM_UNSUPPORTED
#define ibf_spool_close(spool) (void)(spool)
#else

#include <limits.h>
#include <pthread.h>
#include <sys/stat.h>
#include <time.h>

enum { IBF_MAX_THREADS = 64 };

/* Calls `task` once with each of 1 to IBF_MAX_THREADS contexts, and waits for all. A call that gets
 * no thread of its own runs on the caller's. */
void ibf_run_together(void *(*task)(void *context), void *const *contexts, unsigned count);

/* It copies `folder`, and does not touch the disk. Close it even after a failure. */
isobloom_status ibf_spool_open(ibf_spool *spool, const char *folder, isobloom_error *error);

/* After a failure, the spool is unchanged. */
isobloom_status ibf_spool_append(ibf_spool *spool, const void *bytes, size_t size,
                                 isobloom_error *error);

/* Several threads may read at once. */
isobloom_status ibf_spool_read(const ibf_spool *spool, uint64_t offset, void *bytes, size_t size,
                               isobloom_error *error);

/* Leaves errno as it is. A spool of zeros was never opened. */
void ibf_spool_close(ibf_spool *spool);

/* --- System calls (system.c). One that gives false or -1 leaves its cause in errno. */

/* Describes errno, and leaves it unchanged. */
isobloom_status ibf_io_error(const char *action, isobloom_error *error);
/* `size` falls short of `capacity` only at the end of the file. */
bool ibf_read_at(int descriptor, uint64_t offset, void *bytes, size_t capacity, size_t *size);
bool ibf_write_all(int descriptor, const void *bytes, size_t size);
/* A new file in `folder`, to read and write. It is gone once it is closed. */
int ibf_open_temporary(const char *folder);
/* The thread takes no signals. Wait for it with pthread_join. A failure sets no errno. */
bool ibf_start_thread(pthread_t *thread, void *(*run)(void *), void *context);
uint64_t ibf_clock_ns(clockid_t clock);

/* --- Paths and files (replacement.c) */

/* The length of the part before the file's own name. */
size_t ibf_path_folder_size(const char *path);
/* Writes the path of the folder that holds `path`, and returns it. */
const char *ibf_folder_of(const char *path, char folder[PATH_MAX]);
/* The same for every path that leads to one name in one folder. */
uint64_t ibf_path_hash(const char *path);
uint64_t ibf_mtime_ns(const struct stat *file);
/* A hash that changes when the file is replaced or written to. It is never 0. */
size_t ibf_version_of(const struct stat *file);
/* Gives an open file the mode of `model`, and its owner and group where that is allowed: only root
 * can give a file away, and only a member can give it to a group. */
bool ibf_copy_access(int descriptor, const struct stat *model);

/* --- The lock by which the writers of a file take turns. lock.c gives the protocol.
 * The npm command uses js/src/node/lock.js instead. */

typedef struct ibf_lock ibf_lock;

typedef enum ibf_turn {
  IBF_TAKEN,
  IBF_WAITING,     /* its holder may have died */
  IBF_HOLDER_LIVES /* it has been touched since the first try */
} ibf_turn;

/* Does not acquire it yet. `target` is no symlink, and outlives the lock. NULL leaves errno set. */
ibf_lock *ibf_lock_create(const char *target);
/* Gives an ibf_turn, after a short pause unless that is IBF_TAKEN, or -1 with errno. Once the lock
 * is taken, `token` is the path of a file that exists for as long as the lock is ours. */
int ibf_lock_try(ibf_lock *lock, char token[PATH_MAX]);
/* Releases it, if it was taken. Takes NULL too. */
void ibf_lock_free(ibf_lock *lock);

/* --- Replacing a file under its lock, so that it always holds either all of its old bytes or all
 * of its new ones (replacement.c) */

typedef struct ibf_replacement {
  char target[PATH_MAX]; /* the path, past any symlinks if there is a lock */
  ibf_lock *lock;        /* NULL for what is written directly, such as a pipe or a device */
  char token[PATH_MAX];
  int descriptor;               /* takes the new bytes */
  char temporary[PATH_MAX + 4]; /* empty while there is none */
} ibf_replacement;

/* Called after each failed attempt at the lock. Returning false gives up, with errno ECANCELED. */
typedef bool ibf_waiting(void *context, bool holder_lives);

/* Waits for the file's lock. Call ibf_replacement_end afterwards, after a failure too. */
isobloom_status ibf_replacement_begin(ibf_replacement *file, const char *path, ibf_waiting *waiting,
                                      void *context, isobloom_error *error);

/* These three write one version of the file. While they succeed, they can be repeated. They also
 * take a `file` of which only `descriptor` is set, and leave that open. */
isobloom_status ibf_replacement_open(ibf_replacement *file, isobloom_error *error);
/* Ends the writing. It may take long, and replaces nothing yet. */
isobloom_status ibf_replacement_sync(ibf_replacement *file, isobloom_error *error);
isobloom_status ibf_replacement_commit(ibf_replacement *file, isobloom_error *error);

/* Discards what was not committed, and releases the lock. Keeps errno, and may be called again. */
void ibf_replacement_end(ibf_replacement *file);

#endif
