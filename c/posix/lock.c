/* The lock by which the writers of a file take turns. js/src/node/lock.js follows the same steps.
 * Node has no flock, and a process id means nothing in another container, so the lock is made of
 * plain file calls:
 *
 * 1. A writer of NAME makes the folder .isobloom-NAME.lock beside it, with the owner and mode of
 *    the folder around it. A NAME of over 240 bytes is left out. Inside, it makes a token: a file
 *    whose unique name starts with "writer-". It has the lock if its token is alone.
 * 2. It touches the folder twice a second.
 * 3. It creates the new file in the folder, checks that its token is still there, fills the file,
 *    and renames it to NAME.
 * 4. It removes its token, and then the folder.
 *
 * A writer that finds the folder removes it if it is empty, and otherwise waits. If the folder's
 * time stands still for 5 seconds, it removes the files in it. That is safe even if their writer
 * was only slow, since its rename then has no file to move.
 *
 * A version of a file is known by its device, inode, size and time. Inodes are reused, so a writer
 * does not start its turn while the file system's clock still shows the old file's time. */
#include "posix/posix.h"

#ifndef ISOBLOOM_NO_POSIX

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HEARTBEAT_MS = 500, STALE_MS = 5000, LONGEST_PAUSE_MS = 20, LONGEST_NAME = 240 };

static const char TOKEN_PREFIX[] = "writer-";

struct ibf_lock {
  const char *target;
  char path[PATH_MAX], parent[PATH_MAX], token[PATH_MAX];
  int folder; /* open while the lock is held, and otherwise -1 */
  int tries;
  uint64_t started_ms;
  uint64_t seen_mtime, seen_ms; /* the holder's last touch, and when we first saw it */
  bool holder_lives;
  bool beating;
  pthread_t heartbeat;
  int stop[2]; /* a pipe that ends the heartbeat */
};

static uint64_t steady_ms(void) {
  return ibf_clock_ns(CLOCK_MONOTONIC) / 1000000;
}

ibf_lock *ibf_lock_create(const char *target) {
  int at = (int)ibf_path_folder_size(target);
  if (strlen(target) + 80 > PATH_MAX) {
    errno = ENAMETOOLONG;
    return NULL;
  }
  ibf_lock *lock = calloc(1, sizeof *lock);
  if (lock) {
    int most = strlen(target + at) > LONGEST_NAME ? 0 : LONGEST_NAME;
    (void)snprintf(lock->path, PATH_MAX, "%.*s.isobloom-%.*s.lock", at, target, most, target + at);
    ibf_folder_of(target, lock->parent);
    lock->target = target;
    lock->folder = -1;
    lock->started_ms = steady_ms();
  }
  return lock;
}

static int open_lock_folder(const ibf_lock *lock) {
  return open(lock->path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

/* Counts the writers' files in the lock, and with `removing` unlinks them. It gives -1 if the
 * folder cannot be read. */
static int visit_lock_files(int folder, bool removing) {
  int copy = fcntl(folder, F_DUPFD_CLOEXEC, 0);
  DIR *listing = fdopendir(copy);
  if (!listing) {
    close(copy);
    return -1;
  }
  int count = 0;
  for (const struct dirent *entry; (entry = readdir(listing));) {
    if (strncmp(entry->d_name, TOKEN_PREFIX, strlen(TOKEN_PREFIX)) == 0) {
      count++;
      (void)(removing && unlinkat(folder, entry->d_name, 0));
    }
  }
  closedir(listing);
  return count;
}

static void *run_heartbeat(void *context) {
  const ibf_lock *lock = context;
  while (poll(&(struct pollfd){.fd = lock->stop[0], .events = POLLIN}, 1, HEARTBEAT_MS) <= 0) {
    futimens(lock->folder, NULL);
  }
  return NULL;
}

/* If no thread can be started, a long write may lose the lock. It then fails, and harms no file. */
static void start_heartbeat(ibf_lock *lock) {
  if (pipe(lock->stop) != 0) {
    return;
  }
  lock->beating = ibf_start_thread(&lock->heartbeat, run_heartbeat, lock);
  for (int end = 0; end < 2; end++) {
    (void)(lock->beating ? fcntl(lock->stop[end], F_SETFD, FD_CLOEXEC) : close(lock->stop[end]));
  }
}

static void leave_lock(ibf_lock *lock) {
  int cause = errno;
  unlink(lock->token);
  rmdir(lock->path);
  if (lock->folder >= 0) {
    close(lock->folder);
  }
  lock->folder = -1;
  errno = cause;
}

/* Versions of a file are told apart by mtime, so wait until the file system's clock has moved past
 * the last write. Stop waiting after STALE_MS, in case it never does. */
static bool is_too_soon(const ibf_lock *lock, const struct stat *token) {
  struct stat old;
  return stat(lock->target, &old) == 0 && ibf_mtime_ns(&old) == ibf_mtime_ns(token) &&
         steady_ms() - lock->started_ms < STALE_MS;
}

/* Follows our mkdir. A waiter may have removed that folder while it was empty, and a third writer
 * made it again, so the lock is ours only if our token is alone in it. */
static int enter_lock(ibf_lock *lock) {
  struct stat file;
  int made = open_lock_folder(lock);
  if (made >= 0) {
    /* Whoever may replace the file must be able to remove a stale lock. */
    (void)(stat(lock->parent, &file) == 0 && ibf_copy_access(made, &file));
    close(made);
  }
  (void)snprintf(lock->token, PATH_MAX, "%.*s/%s%ld-%llx", PATH_MAX - 64, lock->path, TOKEN_PREFIX,
                 (long)getpid(), (unsigned long long)ibf_clock_ns(CLOCK_MONOTONIC));
  int token = open(lock->token, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  bool entered = token >= 0 && close(token) == 0 && stat(lock->token, &file) == 0;
  lock->folder = entered ? open_lock_folder(lock) : -1;
  int files = lock->folder >= 0 ? visit_lock_files(lock->folder, false) : -1;
  if (files == 1 && !is_too_soon(lock, &file) && access(lock->token, F_OK) == 0) {
    start_heartbeat(lock);
    return IBF_TAKEN;
  }
  leave_lock(lock);
  return files >= 0 || errno == ENOENT ? IBF_WAITING : -1;
}

/* Removes a stale lock. Staleness is timed by our own clock, since another machine's may differ. */
static int watch_holder(ibf_lock *lock) {
  struct stat found;
  if (rmdir(lock->path) == 0 || lstat(lock->path, &found) != 0) {
    return IBF_WAITING;
  }
  uint64_t now = steady_ms();
  if (!lock->seen_ms || ibf_mtime_ns(&found) != lock->seen_mtime) {
    lock->holder_lives = lock->seen_ms != 0;
    lock->seen_mtime = ibf_mtime_ns(&found);
    lock->seen_ms = now;
  }
  if (now - lock->seen_ms < STALE_MS) {
    return lock->holder_lives ? IBF_HOLDER_LIVES : IBF_WAITING;
  }
  int folder = open_lock_folder(lock);
  if (folder >= 0) {
    if (fstat(folder, &found) == 0 && ibf_mtime_ns(&found) == lock->seen_mtime) {
      visit_lock_files(folder, true);
    }
    close(folder);
  }
  /* If nothing changes, no writer will ever get past it. */
  bool stuck = rmdir(lock->path) != 0 && lstat(lock->path, &found) == 0 &&
               ibf_mtime_ns(&found) == lock->seen_mtime;
  lock->seen_ms = 0;
  errno = EEXIST;
  return stuck ? -1 : IBF_WAITING;
}

int ibf_lock_try(ibf_lock *lock, char token[PATH_MAX]) {
  int turn = -1;
  if (mkdir(lock->path, 0777) == 0) {
    turn = enter_lock(lock);
  } else if (errno == EEXIST) {
    turn = watch_holder(lock);
  }
  if (turn == IBF_TAKEN) {
    memcpy(token, lock->token, PATH_MAX);
  } else if (turn >= 0) {
    lock->tries += lock->tries < LONGEST_PAUSE_MS;
    nanosleep(&(struct timespec){.tv_nsec = lock->tries * 1000000L}, NULL);
  }
  return turn;
}

void ibf_lock_free(ibf_lock *lock) {
  if (lock && lock->beating) {
    (void)!write(lock->stop[1], "", 1);
    pthread_join(lock->heartbeat, NULL);
    close(lock->stop[0]);
    close(lock->stop[1]);
  }
  if (lock && lock->folder >= 0) {
    leave_lock(lock);
  }
  free(lock);
}

#endif
