/* Filters and their payloads on the heap. */
#include <stdlib.h>

#include "api/api.h"

/* --- Payloads on the heap. */

/* Aligned to a cache line, so that a blocked filter's key touches only one. */
enum { PAYLOAD_ALIGNMENT = 64 };

/* The table has the aligned segments, and then the pointers that calloc returned, for freeing. */
isobloom_status ibf_host_provide(isobloom_filter *filter, uint64_t size, isobloom_error *error) {
  ibf_segments *segments = &filter->segments;
  size_t count = ibf_segments_needed(segments, size);
  segments->table = calloc(2 * count, sizeof *segments->table);
  if (!segments->table) {
    return ibf_out_of_memory(size, error);
  }
  segments->count = count;
  for (size_t i = 0; i < count; i++) {
    size_t bytes = ibf_segments_run(segments, (uint64_t)i << segments->shift, size);
    uint8_t *memory = calloc(bytes + PAYLOAD_ALIGNMENT - 1, 1);
    if (!memory) {
      ibf_host_release(filter, size);
      return ibf_out_of_memory(size, error);
    }
    segments->table[i] = memory + (0 - (uintptr_t)memory) % PAYLOAD_ALIGNMENT;
    segments->table[count + i] = memory;
    ibf_prefer_huge_pages(segments->table[i], bytes);
  }
  filter->payload = count == 1 ? segments->table[0] : NULL;
  return ISOBLOOM_OK;
}

void ibf_host_release(isobloom_filter *filter, uint64_t size) {
  (void)size;
  for (size_t i = 0; i < filter->segments.count; i++) {
    free(filter->segments.table[filter->segments.count + i]);
  }
  free(filter->segments.table);
}

ibf_piece ibf_host_borrow(const isobloom_filter *filter, uint64_t offset, size_t size) {
  return (ibf_piece){offset, ibf_segments_at(&filter->segments, offset), size};
}

void ibf_host_write_back(isobloom_filter *filter, ibf_piece piece) {
  (void)filter;
  (void)piece;
}

/* --- Filters on the heap. */

isobloom_status ibf_storage_create(const ibf_header *header, uint64_t max_bytes,
                                   unsigned segment_shift, isobloom_filter **filter,
                                   isobloom_error *error) {
  size_t size = offsetof(ibf_storage, filter) + ibf_filter_bytes(header);
  ibf_storage *owner = calloc(1, size);
  if (!owner) {
    return ibf_out_of_memory(size, error);
  }
  isobloom_status status = ibf_filter_open(&owner->filter, header, max_bytes, segment_shift, error);
  if (status == ISOBLOOM_OK) {
    *filter = &owner->filter;
  } else {
    free(owner);
  }
  return status;
}

isobloom_status ibf_storage_copy(const isobloom_filter *filter, unsigned segment_shift,
                                 isobloom_filter **copy, isobloom_error *error) {
  const ibf_storage *original = ibf_storage_of(filter);
  ibf_headers headers;
  ibf_filter_headers(filter, &headers);
  IBF_TRY(ibf_storage_create(&headers.header, filter->max_bytes, segment_shift, copy, error));
  ibf_storage_of(*copy)->format = original->format;
  for (const ibf_known_file *file = original->known_files; file; file = file->next) {
    if (!ibf_storage_known_file(*copy, file->path, file->version)) {
      return ibf_free_if_failed(ibf_out_of_memory(sizeof *file, error), copy);
    }
  }
  IBF_FOR_PIECES(piece, filter, 0, ibf_payload_bytes(&filter->header)) {
    ibf_payload_write(*copy, piece);
  }
  return ibf_free_if_failed(ibf_storage_attach(*copy, original->attachment, error), copy);
}

isobloom_status ibf_storage_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                                uint8_t *were_absent, size_t *done, isobloom_error *error) {
  IBF_TRY(ibf_filter_add(filter, digests, count, were_absent, done, error));
  if (*done == count) {
    return ISOBLOOM_OK;
  }
  ibf_storage *owner = ibf_storage_of(filter);
  size_t size = IBF_MAX_LAYERS * sizeof *filter;
  owner->later_layers = owner->later_layers ? owner->later_layers : malloc(size);
  if (!owner->later_layers) {
    return ibf_out_of_memory(size, error);
  }
  IBF_TRY(ibf_filter_become_successor(filter, owner->later_layers, error));
  size_t rest;
  isobloom_status status =
      ibf_filter_add(filter, digests + *done, count - *done, were_absent + *done, &rest, error);
  *done += rest;
  return status;
}

void isobloom_free(isobloom_filter *filter) {
  if (filter) {
    ibf_filter_close(filter);
    for (ibf_known_file *file = ibf_storage_of(filter)->known_files, *next; file; file = next) {
      next = file->next;
      free(file);
    }
    free(ibf_storage_of(filter)->attachment.bytes);
    free(ibf_storage_of(filter)->later_layers);
    free(ibf_storage_of(filter));
  }
}

isobloom_status ibf_free_if_failed(isobloom_status status, isobloom_filter **filter) {
  if (status != ISOBLOOM_OK) {
    int cause = errno;
    isobloom_free(*filter);
    *filter = NULL;
    errno = cause;
  }
  return status;
}

ibf_known_file *ibf_storage_known_file(const isobloom_filter *filter, uint64_t path,
                                       size_t version) {
  ibf_storage *heap = ibf_storage_of(filter);
  for (ibf_known_file *known = heap->known_files; known; known = known->next) {
    if (known->path == path) {
      return known;
    }
  }
  ibf_known_file *added = calloc(1, sizeof *added);
  if (added) {
    added->path = path;
    added->version = version;
    while (!atomic_compare_exchange_weak(&heap->known_files, &added->next, added)) {
    }
  }
  return added;
}

isobloom_status ibf_storage_attach(isobloom_filter *filter, ibf_piece piece,
                                   isobloom_error *error) {
  ibf_storage *owner = ibf_storage_of(filter);
  ibf_piece *held = &owner->attachment;
  if (piece.size == 0) {
    return ISOBLOOM_OK;
  }
  if (piece.size > owner->attachment_room - held->size) {
    uint64_t room = (uint64_t)held->size * 2 + piece.size;
    uint8_t *bytes = room == (size_t)room ? realloc(held->bytes, (size_t)room) : NULL;
    if (!bytes) {
      return ibf_out_of_memory(room, error);
    }
    held->bytes = bytes;
    owner->attachment_room = (size_t)room;
  }
  memcpy(held->bytes + held->size, piece.bytes, piece.size);
  held->size += piece.size;
  return ISOBLOOM_OK;
}
