/* What the public calls share: filters on the heap, and batches of digests. */
#pragma once

#include <stdatomic.h>

#include "builder/builder.h"
#include "filter/filter.h"
#include "posix/posix.h"

/* The version of a file that a filter was last loaded from or dumped to. */
typedef struct ibf_known_file {
  struct ibf_known_file *next;
  uint64_t path;         /* as ibf_path_hash gives it */
  atomic_size_t version; /* as ibf_version_of gives it, or 0 if there is none yet */
} ibf_known_file;

typedef struct ibf_storage {
  const char *format;
  ibf_known_file *_Atomic known_files; /* a dump adds to them, though its filter is const */
  ibf_piece attachment; /* what followed the filter in a DCSO file, to be written again */
  size_t attachment_room;
  isobloom_filter *later_layers; /* allocated when a fitted filter becomes a growing one */
  isobloom_filter filter;        /* last, since its layers follow it */
} ibf_storage;

static inline ibf_storage *ibf_storage_of(const isobloom_filter *filter) {
  return (ibf_storage *)((const char *)filter - offsetof(ibf_storage, filter));
}

/* ibf_filter_open, in memory that isobloom_free releases. */
isobloom_status ibf_storage_create(const ibf_header *header, uint64_t max_bytes,
                                   unsigned segment_shift, isobloom_filter **filter,
                                   isobloom_error *error);

/* A copy, in segments of another size. */
isobloom_status ibf_storage_copy(const isobloom_filter *filter, unsigned segment_shift,
                                 isobloom_filter **copy, isobloom_error *error);

/* Returns `status`. If that is a failure, it frees the filter and sets it to NULL, keeping errno.
 */
isobloom_status ibf_free_if_failed(isobloom_status status, isobloom_filter **filter);

/* ibf_filter_add, with any change of kind that it asks for. */
isobloom_status ibf_storage_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                                uint8_t *were_absent, size_t *done, isobloom_error *error);

/* The filter's entry for a path, made with `version` if need be, or NULL if memory runs out.
 * Threads may call this at once with different paths, so that they can dump one filter together. */
ibf_known_file *ibf_storage_known_file(const isobloom_filter *filter, uint64_t path,
                                       size_t version);

/* Appends a piece to the attachment. */
isobloom_status ibf_storage_attach(isobloom_filter *filter, ibf_piece piece, isobloom_error *error);

/* ibf_digest_keys for at most the first IBF_BATCH_KEYS, with the heap for converting long ones. */
isobloom_status ibf_digest_batch(const ibf_header *header, const isobloom_key *keys, size_t count,
                                 ibf_digest *digests, size_t *digested, isobloom_error *error);

/* Returns `status`. If that is a failure, it blames the key at `index`. */
static inline isobloom_status ibf_at_key(size_t index, isobloom_status status,
                                         isobloom_error *error) {
  ibf_error_locate(status == ISOBLOOM_OK ? NULL : error, index);
  return status;
}

/* A builder gathers digests in runs of this many. */
enum { IBF_RUN_DIGESTS = 1 << 20 };

#ifndef ISOBLOOM_NO_POSIX
/* isobloom_dump_path for the command, which locks a file before it reads it. */
isobloom_status ibf_dump_locked(const isobloom_filter *filter, const char *format, bool hex,
                                ibf_replacement *file, isobloom_progress *progress, void *context,
                                isobloom_error *error);
#endif
