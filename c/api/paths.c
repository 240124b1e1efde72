/* The public calls that load and dump a filter by path. */
#include "api/api.h"

#ifndef ISOBLOOM_NO_POSIX

#include <fcntl.h>
#include <unistd.h>

typedef struct file_writer {
  ibf_replacement *file;
  uint64_t done, total;
  isobloom_progress *progress;
  void *context;
} file_writer;

static bool report_progress(const file_writer *job) {
  if (job->progress && !job->progress(job->context, job->done, job->total)) {
    errno = ECANCELED;
    return false;
  }
  return true;
}

static bool write_chunk(void *context, const void *bytes, size_t size) {
  file_writer *job = context;
  job->done += size;
  /* The last progress call follows the fsync, so that cancelling during it keeps the old file. */
  return ibf_write_all(job->file->descriptor, bytes, size) &&
         (job->done == job->total || report_progress(job));
}

isobloom_status ibf_dump_locked(const isobloom_filter *filter, const char *format, bool hex,
                                ibf_replacement *file, isobloom_progress *progress, void *context,
                                isobloom_error *error) {
  file_writer job = {.file = file, .progress = progress, .context = context};
  IBF_TRY(isobloom_dump(filter, format, hex, NULL, 0, &job.total, error));
  IBF_TRY(ibf_replacement_open(file, error));
  isobloom_status status = isobloom_dump_chunks(filter, format, hex, write_chunk, &job, error);
  if (status == ISOBLOOM_IO_ERROR ||
      (status == ISOBLOOM_OK && hex && !ibf_write_all(file->descriptor, "\n", 1))) {
    return ibf_io_error("write", error);
  }
  IBF_TRY(status);
  IBF_TRY(ibf_replacement_sync(file, error));
  return report_progress(&job) ? ibf_replacement_commit(file, error) : ibf_io_error("write", error);
}

static bool may_wait(void *job, bool holder_lives) {
  return !holder_lives || report_progress(job);
}

/* Refuses to overwrite a file that changed since the filter was loaded from it. A deleted file is
 * written again, since it has no keys to lose. */
static isobloom_status dump_unless_changed(const isobloom_filter *filter, const char *format,
                                           bool hex, const file_writer *job,
                                           isobloom_error *error) {
  const char *target = job->file->target;
  ibf_known_file *known = NULL;
  struct stat file;
  /* A pipe or a device has no lock, and no versions. */
  if (job->file->lock) {
    known = ibf_storage_known_file(filter, ibf_path_hash(target), 0);
    if (!known) {
      return ibf_io_error("write", error);
    }
    if (known->version && stat(target, &file) == 0 && ibf_version_of(&file) != known->version) {
      errno = ESTALE;
      return ibf_fail(error, ISOBLOOM_IO_ERROR,
                      "another writer has replaced it: load it again, and add your keys to that");
    }
  }
  IBF_TRY(ibf_dump_locked(filter, format, hex, job->file, job->progress, job->context, error));
  if (known && stat(target, &file) == 0) {
    known->version = ibf_version_of(&file);
  }
  return ISOBLOOM_OK;
}

isobloom_status isobloom_dump_path(const isobloom_filter *filter, const char *format, bool hex,
                                   const char *path, isobloom_progress *progress, void *context,
                                   isobloom_error *error) {
  ibf_replacement file;
  file_writer job = {.file = &file, .progress = progress, .context = context};
  IBF_TRY(isobloom_dump(filter, format, hex, NULL, 0, &job.total, error));
  isobloom_status status = ibf_replacement_begin(&file, path, may_wait, &job, error);
  if (status == ISOBLOOM_OK) {
    status = dump_unless_changed(filter, format, hex, &job, error);
  }
  ibf_replacement_end(&file);
  return status;
}

static bool read_descriptor(void *context, void *buffer, size_t capacity, size_t *size) {
  ssize_t got;
  do {
    got = read(*(int *)context, buffer, capacity);
  } while (got < 0 && errno == EINTR);
  *size = got < 0 ? 0 : (size_t)got;
  return got >= 0;
}

isobloom_status isobloom_load_path(const char *path, const isobloom_options *options,
                                   isobloom_filter **filter, isobloom_error *error) {
  *filter = NULL;
  uint64_t path_hash = ibf_path_hash(path);
  int descriptor = open(path, O_RDONLY | O_NOCTTY | O_CLOEXEC);
  if (descriptor < 0) {
    return ibf_io_error("read", error);
  }
  struct stat file;
  bool sized = fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode);
  uint64_t length = sized ? (uint64_t)file.st_size : ISOBLOOM_UNKNOWN;
  isobloom_status status =
      isobloom_load_chunks(read_descriptor, &descriptor, length, options, filter, error);
  if (status == ISOBLOOM_OK && sized &&
      !ibf_storage_known_file(*filter, path_hash, ibf_version_of(&file))) {
    status = ibf_free_if_failed(ibf_out_of_memory(sizeof(ibf_known_file), error), filter);
  }
  int cause = errno;
  close(descriptor);
  errno = cause;
  return status == ISOBLOOM_IO_ERROR ? ibf_io_error("read", error) : status;
}

#endif
