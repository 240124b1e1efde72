/* Opening and closing a filter, and adding digests to it. */
#include "filter/filter.h"

size_t ibf_filter_bytes(const ibf_header *header) {
  return sizeof(isobloom_filter) * (1 + (size_t)ibf_kind_of(header)->max_layers);
}

static isobloom_status open_layers(isobloom_filter *filter, const ibf_header *header,
                                   unsigned segment_shift, isobloom_error *error) {
  *filter = (isobloom_filter){.header = *header,
                              .prober = ibf_kind_of(header)->prober,
                              .segments.shift = segment_shift,
                              .layers = filter + 1};
  filter->header.bits = filter->header.hashes = filter->header.layer_count = 0;
  for (size_t i = 0; i < header->layer_count; i++) {
    isobloom_status status =
        ibf_layers_append(filter, &((const ibf_headers *)header)->layers[i], error);
    if (status != ISOBLOOM_OK) {
      ibf_filter_close(filter);
      return status;
    }
  }
  return ISOBLOOM_OK;
}

static isobloom_status has_by_digest(const isobloom_filter *filter, const uint8_t *key, size_t size,
                                     bool *present) {
  ibf_digest digest = ibf_digest_bytes(&filter->header, key, size);
  uint8_t answer;
  ibf_filter_has(filter, &digest, 1, &answer);
  *present = answer;
  return ISOBLOOM_OK;
}

void ibf_filter_pick_key_calls(isobloom_filter *filter) {
  const ibf_key_calls *own = &filter->prober->key_calls;
  bool uses_own = own->has && (filter->payload || filter->layers);
  filter->plain_forms = (uint8_t)ibf_plain_forms(&filter->header);
  filter->key_calls = uses_own ? *own : (ibf_key_calls){.has = has_by_digest};
  if (filter->header.is_fitted) {
    filter->key_calls.add = NULL;
    filter->key_calls.add_each = NULL;
  }
}

isobloom_status ibf_filter_open(isobloom_filter *filter, const ibf_header *header,
                                uint64_t max_bytes, unsigned segment_shift, isobloom_error *error) {
  IBF_TRY(ibf_kind_of(header)->max_layers ? open_layers(filter, header, segment_shift, error)
                                          : ibf_layer_open(filter, header, segment_shift, error));
  filter->max_bytes = max_bytes;
  ibf_filter_pick_key_calls(filter);
  return ISOBLOOM_OK;
}

void ibf_filter_close(isobloom_filter *filter) {
  if (filter->layers) {
    ibf_layers_drop_oldest(filter, filter->header.layer_count);
  } else {
    ibf_host_release(filter, ibf_payload_bytes(&filter->header));
  }
}

void ibf_filter_headers(const isobloom_filter *filter, ibf_headers *headers) {
  headers->header = filter->header;
  for (size_t i = 0; i < filter->header.layer_count; i++) {
    headers->layers[i] = filter->layers[i].header;
  }
}

isobloom_shape ibf_header_shape(const ibf_header *header) {
  const ibf_kind *kind = ibf_kind_of(header);
  return (isobloom_shape){
      .bits = header->bits,
      .hashes = header->hashes,
      .seed = header->seed,
      .capacity = header->capacity,
      .byte_length = ibf_payload_bytes(header),

      .error_rate = header->error_rate,
      .kind = ibf_kind_name(header->kind),
      .key_type = ibf_key_type_name(header->key_type),
      .scheme = ibf_scheme_name(header->scheme),
      .ignore_case = header->ignore_case,
      .window = kind->set_time ? header->window : 0,
      .size_chosen = kind->grow ? header->capacity != 0 : kind->can_overfill && !header->is_fitted,
      .grows = kind->grow || ibf_has_successor(header),
  };
}

isobloom_status ibf_filter_clear(isobloom_filter *filter, isobloom_error *error) {
  IBF_TRY(ibf_filter_can(filter, ISOBLOOM_CAN_ADD, error));
  if (filter->layers) {
    ibf_filter_close(filter);
  } else {
    IBF_FOR_PIECES(piece, filter, 0, ibf_payload_bytes(&filter->header)) {
      memset(piece.bytes, 0, piece.size);
      ibf_payload_write_back(filter, piece);
    }
  }
  filter->header.added = filter->room = 0;
  filter->is_at_limit = false;
  return ISOBLOOM_OK;
}

void isobloom_set_time(isobloom_filter *filter, uint64_t now) {
  if (ibf_kind_of(&filter->header)->set_time) {
    ibf_kind_of(&filter->header)->set_time(filter, now);
  }
}

/* How many of the first digests a fitted filter can add without breaking its error rate. At its
 * limit it admits only keys that it has already. `room` is only a cache of a count of the bits, so
 * a reloaded filter admits the same keys. */
static size_t count_admitted(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                             uint8_t *present) {
  const ibf_header *header = &filter->header;
  if (header->added < header->capacity) {
    return (size_t)IBF_MIN(count, header->capacity - header->added);
  }
  if (filter->room == 0 && !filter->is_at_limit) {
    filter->room = ibf_count_room(filter);
    filter->is_at_limit = filter->room == 0;
  }
  if (!filter->is_at_limit) {
    return (size_t)IBF_MIN(count, filter->room);
  }
  ibf_filter_has(filter, digests, count, present);
  size_t admitted = 0;
  while (admitted < count && present[admitted]) {
    admitted++;
  }
  return admitted;
}

isobloom_status ibf_filter_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                               uint8_t *were_absent, size_t *done, isobloom_error *error) {
  const ibf_kind *kind = ibf_kind_of(&filter->header);
  *done = 0;
  if (!kind->prober->add) {
    return ibf_kind_can(kind, ISOBLOOM_CAN_ADD, error);
  }
  while (*done < count) {
    uint8_t *absent = were_absent + *done;
    size_t taken = count - *done;
    if (filter->header.is_fitted) {
      taken = count_admitted(filter, digests + *done, taken, absent);
      if (taken == 0) {
        return ibf_has_successor(&filter->header) ? ISOBLOOM_OK
                                                  : ibf_refuse_overfill("another key", error);
      }
    }
    taken = filter->prober->add(filter, digests + *done, taken, absent);
    if (taken == 0) {
      IBF_TRY(kind->grow(filter, error));
    }
    for (size_t i = 0; filter->room > 0 && i < taken; i++) {
      filter->room -= absent[i];
    }
    filter->header.added += taken;
    *done += taken;
  }
  return ISOBLOOM_OK;
}

isobloom_status ibf_filter_plan_successor(const isobloom_filter *filter, ibf_headers *headers,
                                          isobloom_error *error) {
  IBF_TRY(ibf_kind_of(&filter->header)->plan_successor(&filter->header, headers, error));
  return ibf_check_limit(ibf_payload_bytes(&headers->header), filter->max_bytes, error);
}

isobloom_status ibf_filter_become_successor(isobloom_filter *filter, isobloom_filter *layers,
                                            isobloom_error *error) {
  ibf_headers headers;
  IBF_TRY(ibf_filter_plan_successor(filter, &headers, error));
  IBF_TRY(ibf_layer_open(&layers[1], &headers.layers[1], filter->segments.shift, error));
  layers[0] = *filter;
  layers[0].header = headers.layers[0];
  *filter = (isobloom_filter){.header = headers.header,
                              .prober = ibf_kind_of(&headers.header)->prober,
                              .segments.shift = layers[0].segments.shift,
                              .layers = layers,
                              .max_bytes = layers[0].max_bytes};
  ibf_filter_pick_key_calls(filter);
  return ISOBLOOM_OK;
}

bool ibf_filter_remove(isobloom_filter *filter, const ibf_digest *digest) {
  if (filter->prober->count(filter, digest) == 0) {
    return false;
  }
  filter->prober->remove(filter, digest);
  filter->is_at_limit = false;
  filter->header.added -= filter->header.added > 0 && ibf_knows_added(&filter->header);
  return true;
}
