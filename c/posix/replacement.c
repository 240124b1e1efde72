/* Paths, the versions of a file, and replacing a file atomically. */
#include "posix/posix.h"

#ifndef ISOBLOOM_NO_POSIX

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __EMSCRIPTEN__
/* The command for Node is one build for all systems. */
__attribute__((import_module("env"), import_name("on_windows"))) bool on_windows(void);
#else
static bool on_windows(void) {
  return false;
}
#endif

static bool is_separator(char letter) {
  return letter == '/' || (letter == '\\' && on_windows());
}

/* Of C: or the like. */
static size_t drive_size(const char *path) {
  return path[0] && path[1] == ':' && on_windows() ? 2 : 0;
}

size_t ibf_path_folder_size(const char *path) {
  size_t size = strlen(path);
  while (size > drive_size(path) && !is_separator(path[size - 1])) {
    size--;
  }
  return size;
}

const char *ibf_folder_of(const char *path, char folder[PATH_MAX]) {
  (void)snprintf(folder, PATH_MAX, "%.*s.", (int)ibf_path_folder_size(path), path);
  return folder;
}

/* What follows `prefix`, or NULL. To the system, // and /./ are the same as /. */
static const char *skip_path_prefix(const char *prefix, const char *path) {
  for (; *prefix; prefix++) {
    if (*path++ != *prefix) {
      return NULL;
    }
    while (*prefix == '/' && (*path == '/' || (*path == '.' && path[1] == '/'))) {
      path++;
    }
  }
  return path;
}

int isobloom_descriptor_in_path(const char *path) {
  static const char *const standard[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
  for (int descriptor = 0; descriptor < 3; descriptor++) {
    const char *rest = skip_path_prefix(standard[descriptor], path);
    if (rest && !*rest) {
      return descriptor;
    }
  }
  const char *digits = skip_path_prefix("/dev/fd/", path);
  digits = digits ? digits : skip_path_prefix("/proc/self/fd/", path);
  if (!digits || *digits < '0' || *digits > '9') {
    return -1;
  }
  char *end;
  long long number = strtoll(digits, &end, 10);
  /* With more after the number, it is a file in an open folder. */
  return !*end && number <= INT_MAX ? (int)number : -1;
}

uint64_t ibf_mtime_ns(const struct stat *file) {
#ifdef __APPLE__
  struct timespec time = file->st_mtimespec;
#else
  struct timespec time = file->st_mtim;
#endif
  return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

/* A step of FNV-1a, on a whole word. */
static uint64_t fnv_step(uint64_t hash, uint64_t word) {
  return (hash ^ word) * 0x100000001B3;
}

size_t ibf_version_of(const struct stat *file) {
  uint64_t hash = fnv_step(fnv_step(0, file->st_ino), (uint64_t)file->st_size);
  hash = fnv_step(hash, ibf_mtime_ns(file));
  return (size_t)(hash ^ hash >> 32) | 1;
}

bool ibf_copy_access(int descriptor, const struct stat *model) {
  if (fchown(descriptor, model->st_uid, model->st_gid) != 0) {
    (void)!fchown(descriptor, (uid_t)-1, model->st_gid);
  }
  return fchmod(descriptor, model->st_mode & 07777) == 0;
}

enum { MAX_LINKS = 40 };

/* Unlike realpath, this follows a link to a file that does not exist yet. */
static bool follow_links(const char *path, char target[PATH_MAX]) {
  bool fits = snprintf(target, PATH_MAX, "%s", path) < PATH_MAX;
  for (int links = 0; fits && links < MAX_LINKS; links++) {
    char name[PATH_MAX] = "";
    if (readlink(target, name, sizeof name - 1) < 0) {
      return true;
    }
    size_t kept = is_separator(name[drive_size(name)]) ? 0 : ibf_path_folder_size(target);
    fits = (size_t)snprintf(target + kept, PATH_MAX - kept, "%s", name) < PATH_MAX - kept;
  }
  errno = ENAMETOOLONG;
  return fits;
}

uint64_t ibf_path_hash(const char *path) {
  char target[PATH_MAX];
  char folder[PATH_MAX];
  struct stat found;
  if (!follow_links(path, target) || stat(ibf_folder_of(target, folder), &found) != 0) {
    return 1;
  }
  uint64_t hash = fnv_step(fnv_step(1, (uint64_t)found.st_dev), found.st_ino);
  for (const char *name = target + ibf_path_folder_size(target); *name; name++) {
    hash = fnv_step(hash, (uint8_t)*name);
  }
  return hash;
}

static isobloom_status acquire_lock(ibf_replacement *file, ibf_waiting *waiting, void *context,
                                    isobloom_error *error) {
  file->lock = ibf_lock_create(file->target);
  int turn = -1;
  while (file->lock && (turn = ibf_lock_try(file->lock, file->token)) > IBF_TAKEN) {
    if (!waiting(context, turn == IBF_HOLDER_LIVES)) {
      errno = ECANCELED;
      return ibf_io_error("write", error);
    }
  }
  return turn == IBF_TAKEN
             ? ISOBLOOM_OK
             : ibf_io_error(errno == EEXIST ? "remove the stale .isobloom-*.lock beside it"
                                            : "create a file in its folder",
                            error);
}

isobloom_status ibf_replacement_begin(ibf_replacement *file, const char *path, ibf_waiting *waiting,
                                      void *context, isobloom_error *error) {
  *file = (ibf_replacement){.descriptor = -1};
  struct stat old;
  bool exists = stat(path, &old) == 0;
  if (!exists && (errno != ENOENT || path[0] == '\0')) {
    return ibf_io_error("write", error);
  }
  /* A file that output was redirected to holds what was written before, so it is not replaced. */
  if (exists && (!S_ISREG(old.st_mode) || isobloom_descriptor_in_path(path) >= 0)) {
    (void)snprintf(file->target, sizeof file->target, "%s", path);
    return ISOBLOOM_OK;
  }
  if (!follow_links(path, file->target)) {
    return ibf_io_error("write", error);
  }
  /* A link in /proc still leads to a file that has lost its name, but reads "NAME (deleted)". */
  if (exists && strcmp(file->target, path) != 0 && stat(file->target, &old) != 0) {
    return ibf_io_error("replace it", error);
  }
  return acquire_lock(file, waiting, context, error);
}

/* For a call on a file in the lock. Those vanish when another writer takes the lock for stale. */
static isobloom_status fail_in_lock(const char *action, isobloom_error *error) {
  return errno == ENOENT ? ibf_fail(error, ISOBLOOM_IO_ERROR,
                                    "its lock was removed, as another writer does when this one "
                                    "stalls for 5 seconds, so the file was not replaced")
                         : ibf_io_error(action, error);
}

isobloom_status ibf_replacement_open(ibf_replacement *file, isobloom_error *error) {
  if (!file->target[0]) {
    return ISOBLOOM_OK;
  }
  struct stat old;
  bool exists = stat(file->target, &old) == 0;
  if (!file->lock) {
    int append = exists && S_ISREG(old.st_mode) ? O_APPEND : 0;
    file->descriptor = open(file->target, O_WRONLY | O_NOCTTY | O_CLOEXEC | append);
    return file->descriptor >= 0 ? ISOBLOOM_OK : ibf_io_error("write", error);
  }
  (void)snprintf(file->temporary, sizeof file->temporary, "%s.tmp", file->token);
  file->descriptor =
      open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
  /* If the token is still there, no other writer can have the lock without removing this file. */
  struct stat token;
  if (file->descriptor < 0 || stat(file->token, &token) != 0) {
    return fail_in_lock("create a file in its folder", error);
  }
  return !exists || ibf_copy_access(file->descriptor, &old)
             ? ISOBLOOM_OK
             : ibf_io_error("keep its permissions", error);
}

static bool sync_to_drive(int descriptor) {
#ifdef F_FULLFSYNC
  /* On macOS, fsync leaves the bytes in the drive's cache. Some file systems offer no more. */
  if (fcntl(descriptor, F_FULLFSYNC) == 0) {
    return true;
  }
  if (errno != ENOTSUP && errno != ENOTTY && errno != EINVAL) {
    return false;
  }
#endif
  return fsync(descriptor) == 0;
}

/* A rename lasts only once its folder is on the disk. Some folders can't be read or synced. */
static isobloom_status sync_folder(const ibf_replacement *file, isobloom_error *error) {
  char path[PATH_MAX];
  int folder = open(ibf_folder_of(file->target, path), O_RDONLY | O_CLOEXEC);
  if (folder < 0) {
    return ISOBLOOM_OK;
  }
  bool synced = sync_to_drive(folder) || errno == EINVAL;
  int cause = errno;
  close(folder);
  errno = cause;
  return synced ? ISOBLOOM_OK : ibf_io_error("sync its folder after replacing it", error);
}

isobloom_status ibf_replacement_sync(ibf_replacement *file, isobloom_error *error) {
  if (!file->target[0]) {
    return ISOBLOOM_OK;
  }
  if (file->lock && !sync_to_drive(file->descriptor)) {
    return ibf_io_error("write", error);
  }
  int closed = close(file->descriptor);
  file->descriptor = -1;
  return closed == 0 ? ISOBLOOM_OK : ibf_io_error("write", error);
}

isobloom_status ibf_replacement_commit(ibf_replacement *file, isobloom_error *error) {
  if (!file->lock) {
    return ISOBLOOM_OK;
  }
  if (rename(file->temporary, file->target) != 0) {
    return fail_in_lock("replace it", error);
  }
  file->temporary[0] = '\0';
  return sync_folder(file, error);
}

void ibf_replacement_end(ibf_replacement *file) {
  int cause = errno;
  if (file->descriptor >= 0) {
    close(file->descriptor);
  }
  if (file->temporary[0]) {
    unlink(file->temporary);
  }
  ibf_lock_free(file->lock);
  *file = (ibf_replacement){.descriptor = -1};
  errno = cause;
}

#endif
