/* What the public calls share: filters and runs of digests on the heap. */
#pragma once

#include <stdatomic.h>

#include "builder/builder.h"
#include "filter/filter.h"
#include "posix/posix.h"

/* --- A filter on the heap. */

/* ibf_filter_open, in memory that isobloom_free releases. */
isobloom_status ibf_storage_create(const ibf_header *header, uint64_t max_bytes,
                                   unsigned segment_shift, isobloom_filter **filter,
                                   isobloom_error *error);

/* A copy, in segments of another size. */
isobloom_status ibf_storage_copy(const isobloom_filter *filter, unsigned segment_shift,
                                 isobloom_filter **copy, isobloom_error *error);

/* ibf_filter_add, with any change of kind that it asks for. */
isobloom_status ibf_storage_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                                uint8_t *were_absent, size_t *done, isobloom_error *error);

/* The version of a file that a filter was last loaded from or dumped to. */
typedef struct ibf_known_file {
  struct ibf_known_file *next;
  uint64_t path;         /* as ibf_path_hash gives it */
  atomic_size_t version; /* as ibf_version_of gives it, or 0 if there is none yet */
} ibf_known_file;

/* The filter's entry for a path, made if need be, or NULL if memory runs out. Threads may call this
 * at once with different paths, so that they can dump one filter together. */
ibf_known_file *ibf_storage_known_file(const isobloom_filter *filter, uint64_t path);

void ibf_storage_set_format(isobloom_filter *filter, const char *format);

/* The data that followed the filter in a DCSO file. A dump in that format writes it again. */
ibf_piece ibf_storage_attachment(const isobloom_filter *filter);

/* Appends a piece to the attached data. */
isobloom_status ibf_storage_attach(isobloom_filter *filter, ibf_piece piece, isobloom_error *error);

/* --- From keys to digests, with the heap for long keys that must be converted. */

/* As ibf_digest_keys. */
isobloom_status ibf_digest_batch(const ibf_header *header, const isobloom_key *keys, size_t count,
                                 ibf_digest *digests, size_t *digested, isobloom_error *error);

/* --- The digests that a builder has gathered: runs on the heap or, given a folder, in a spool. */

enum { IBF_RUN_DIGESTS = 1 << 20, IBF_READ_DIGESTS = 2048 };

/* Initialise it with zeros. */
typedef struct ibf_run_store {
  uint64_t count;
  ibf_short_digest *open_run, *spare;
  uint32_t open_count;
  struct ibf_run *runs; /* the newest, which leads to the others */
  ibf_spool spool;
} ibf_run_store;

/* Makes room for at least one more digest in `open_run`, or changes nothing. */
isobloom_status ibf_run_store_make_room(ibf_run_store *store, const ibf_builder *builder,
                                        isobloom_error *error);

/* Seals the open run, which stays in memory. Nothing can be added afterwards. */
isobloom_status ibf_run_store_end(ibf_run_store *store, const ibf_builder *builder,
                                  isobloom_error *error);

void ibf_run_store_free(ibf_run_store *store);

/* --- One pass of a builder over what it gathered. */

/* `filter` is that of a pass that writes. The jobs of a static filter are shared among threads. */
isobloom_status ibf_pass_run(ibf_builder *builder, const ibf_run_store *store,
                             isobloom_filter *filter, isobloom_error *error);

#ifndef ISOBLOOM_NO_POSIX
/* isobloom_dump_path for the command, which locks a file before it reads it. */
isobloom_status ibf_dump_locked(const isobloom_filter *filter, const char *format, bool hex,
                                ibf_replacement *file, isobloom_progress *progress, void *context,
                                isobloom_error *error);
#endif
