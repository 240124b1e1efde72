#include "posix/spool.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "posix/io_error.h"
#include "posix/read_at.h"

static isobloom_status fail(const ibf_spool *spool, isobloom_error *error) {
  int cause = errno;
  char action[160];
  (void)snprintf(action, sizeof action, "keep a temporary file in %s", spool->folder);
  errno = cause;
  return ibf_io_error(action, error);
}

isobloom_status ibf_spool_open(ibf_spool *spool, const char *folder, isobloom_error *error) {
  *spool = (ibf_spool){.folder = strdup(folder), .descriptor = -1};
  return spool->folder ? ISOBLOOM_OK : ibf_out_of_memory(strlen(folder) + 1, error);
}

static isobloom_status create(ibf_spool *spool, isobloom_error *error) {
  static const char name[] = "/isobloom-XXXXXX";
  size_t size = strlen(spool->folder) + sizeof name;
  char *path = malloc(size);
  if (!path) {
    return ibf_out_of_memory(size, error);
  }
  (void)snprintf(path, size, "%s%s", spool->folder, name);
  spool->descriptor = mkstemp(path);
  isobloom_status status = spool->descriptor < 0 ? fail(spool, error) : ISOBLOOM_OK;
  if (status == ISOBLOOM_OK) {
    (void)unlink(path);
    (void)fcntl(spool->descriptor, F_SETFD, FD_CLOEXEC);
  }
  free(path);
  return status;
}

isobloom_status ibf_spool_append(ibf_spool *spool, const void *bytes, size_t size,
                                 isobloom_error *error) {
  if (spool->descriptor < 0) {
    IBF_TRY(create(spool, error));
  }
  for (size_t done = 0; done < size;) {
    ssize_t written = pwrite(spool->descriptor, (const char *)bytes + done, size - done,
                             (off_t)(spool->size + done));
    if (written < 0 && errno != EINTR) {
      return fail(spool, error);
    }
    done += written > 0 ? (size_t)written : 0;
  }
  spool->size += size;
  return ISOBLOOM_OK;
}

isobloom_status ibf_spool_read(const ibf_spool *spool, uint64_t offset, void *bytes, size_t size,
                               isobloom_error *error) {
  size_t got;
  if (!ibf_read_at(spool->descriptor, offset, bytes, size, &got)) {
    return fail(spool, error);
  }
  if (got < size) {
    errno = EIO; /* something cut the file short */
    return fail(spool, error);
  }
  return ISOBLOOM_OK;
}

void ibf_spool_close(ibf_spool *spool) {
  int cause = errno;
  if (spool->folder && spool->descriptor >= 0) {
    (void)close(spool->descriptor);
  }
  free(spool->folder);
  *spool = (ibf_spool){0};
  errno = cause;
}
