#include "api/storage.h"

#include <stdlib.h>
#include <string.h>

#include "core/payload.h"

typedef struct storage {
  const char *format;
  ibf_origin origin;
  ibf_piece attachment;
  size_t attachment_room;
  isobloom_filter *later_layers; /* of a filter that had none when it was made */
  isobloom_filter filter;        /* last, since its layers follow it */
} storage;

static storage *storage_of(const isobloom_filter *filter) {
  return (storage *)((const char *)filter - offsetof(storage, filter));
}

isobloom_status ibf_storage_create(const ibf_header *header, uint64_t max_bytes,
                                   unsigned segment_shift, isobloom_filter **filter,
                                   isobloom_error *error) {
  size_t size = offsetof(storage, filter) + ibf_filter_bytes(header);
  storage *owner = calloc(1, size);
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
  ibf_outline outline;
  ibf_filter_outline(filter, &outline);
  IBF_TRY(ibf_storage_create(&outline.header, filter->max_bytes, segment_shift, copy, error));
  storage_of(*copy)->format = storage_of(filter)->format;
  storage_of(*copy)->origin.path = storage_of(filter)->origin.path;
  storage_of(*copy)->origin.version = storage_of(filter)->origin.version;
  IBF_FOR_PIECES(piece, filter, 0, ibf_payload_bytes(&filter->header)) {
    ibf_payload_write(*copy, piece);
  }
  isobloom_status status = ibf_storage_attach(*copy, storage_of(filter)->attachment, error);
  if (status != ISOBLOOM_OK) {
    isobloom_free(*copy);
    *copy = NULL;
  }
  return status;
}

isobloom_status ibf_storage_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                                uint8_t *were_absent, size_t *done, isobloom_error *error) {
  IBF_TRY(ibf_filter_add(filter, digests, count, were_absent, done, error));
  if (*done == count) {
    return ISOBLOOM_OK;
  }
  storage *owner = storage_of(filter);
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
    free(storage_of(filter)->attachment.bytes);
    free(storage_of(filter)->later_layers);
    free(storage_of(filter));
  }
}

ibf_origin *ibf_storage_origin(const isobloom_filter *filter) {
  return &storage_of(filter)->origin;
}

void ibf_storage_set_format(isobloom_filter *filter, const char *format) {
  storage_of(filter)->format = format;
}

const char *isobloom_format_of(const isobloom_filter *filter) {
  return storage_of(filter)->format;
}

ibf_piece ibf_storage_attachment(const isobloom_filter *filter) {
  return storage_of(filter)->attachment;
}

isobloom_status ibf_storage_attach(isobloom_filter *filter, ibf_piece piece,
                                   isobloom_error *error) {
  storage *owner = storage_of(filter);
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
