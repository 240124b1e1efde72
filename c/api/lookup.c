/* The public calls that ask a static filter's file without loading it. */
#include "api/api.h"
#include "formats/formats.h"
#include "kinds/static/static.h"

#ifndef ISOBLOOM_NO_POSIX

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

struct isobloom_file {
  ibf_lookup lookup;
  int descriptor;
};

static isobloom_status file_read_head(isobloom_file *file, const char *path,
                                      const isobloom_options *options, ibf_decoder *decoder,
                                      isobloom_error *error) {
  /* A pipe is refused before it is opened, so that the caller can still load its bytes. */
  struct stat found;
  if (stat(path, &found) == 0 && !S_ISREG(found.st_mode) && !S_ISDIR(found.st_mode)) {
    return ibf_fail(error, ISOBLOOM_UNSUPPORTED,
                    "only a regular file can be opened: load a filter from a pipe or a device");
  }
  file->descriptor = open(path, O_RDONLY | O_NOCTTY | O_CLOEXEC);
  uint8_t head[IBF_MAX_HEAD_BYTES];
  size_t size;
  if (file->descriptor < 0 || fstat(file->descriptor, &found) != 0 ||
      !ibf_read_at(file->descriptor, 0, head, sizeof head, &size)) {
    return ibf_io_error("read", error);
  }
  IBF_TRY(ibf_decoder_start(decoder, options, (uint64_t)found.st_size, error));
  decoder->input = (ibf_input){head, size, size < sizeof head};
  IBF_TRY(ibf_decoder_head_only(decoder, error));
  return ibf_lookup_start(&file->lookup, &decoder->headers.header, decoder->spent, error);
}

isobloom_status isobloom_file_open(const char *path, const isobloom_options *options,
                                   isobloom_file **file, isobloom_error *error) {
  *file = malloc(sizeof **file);
  if (!*file) {
    return ibf_out_of_memory(sizeof **file, error);
  }
  (*file)->descriptor = -1;
  ibf_decoder *decoder = malloc(sizeof *decoder);
  isobloom_status status = decoder ? file_read_head(*file, path, options, decoder, error)
                                   : ibf_out_of_memory(sizeof *decoder, error);
  int cause = errno;
  free(decoder);
  if (status != ISOBLOOM_OK) {
    isobloom_file_close(*file);
    *file = NULL;
  }
  errno = cause;
  return status;
}

static isobloom_status ask_file(const isobloom_file *file, const isobloom_key *key, uint8_t *answer,
                                isobloom_error *error) {
  const ibf_lookup *lookup = &file->lookup;
  ibf_digest digest;
  size_t digested;
  IBF_TRY(ibf_digest_batch(&lookup->header, key, 1, &digest, &digested, error));
  uint8_t shard[IBF_MAX_SHARD_BYTES];
  size_t size;
  if (!ibf_read_at(file->descriptor, ibf_lookup_offset(lookup, &digest), shard,
                   (size_t)lookup->header.shard_bytes, &size)) {
    return ibf_io_error("read", error);
  }
  IBF_TRY(ibf_lookup_check(lookup, &digest, shard, size, error));
  *answer = ibf_lookup_has(lookup, &digest, shard);
  return ISOBLOOM_OK;
}

isobloom_status isobloom_file_has_each(const isobloom_file *file, const isobloom_key *keys,
                                       size_t count, uint8_t *answers, isobloom_error *error) {
  for (size_t i = 0; i < count; i++) {
    IBF_TRY(ibf_at_key(i, ask_file(file, &keys[i], &answers[i], error), error));
  }
  return ISOBLOOM_OK;
}

void isobloom_file_close(isobloom_file *file) {
  if (file && file->descriptor >= 0) {
    close(file->descriptor);
  }
  free(file);
}

#endif
