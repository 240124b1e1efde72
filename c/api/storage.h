/* A filter on the heap. */
#pragma once

#include <stdatomic.h>

#include "core/filter.h"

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

/* The file that a filter was loaded from, as hashes. Zeros stand for none. */
typedef struct ibf_origin {
  uint64_t path;
  atomic_size_t version; /* a dump to that path moves it on, though the filter is const */
} ibf_origin;

ibf_origin *ibf_storage_origin(const isobloom_filter *filter);

void ibf_storage_set_format(isobloom_filter *filter, const char *format);

/* The data that was attached to it in its file, which a dump in that format writes again. */
ibf_piece ibf_storage_attachment(const isobloom_filter *filter);

/* Appends to that. */
isobloom_status ibf_storage_attach(isobloom_filter *filter, ibf_piece piece, isobloom_error *error);
