#include "core/filter.h"

#include "core/payload.h"
#include "filter/host.h"
#include "kinds/classic/inlined.h"
#include "kinds/direct.h"
#include "kinds/layer.h"

size_t ibf_filter_bytes(const ibf_header *header) {
  return sizeof(isobloom_filter) * (ibf_kind_of(header)->grow ? 1 + IBF_MAX_LAYERS : 1);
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
        ibf_layers_append(filter, &((const ibf_outline *)header)->layers[i], error);
    if (status != ISOBLOOM_OK) {
      ibf_filter_close(filter);
      return status;
    }
  }
  return ISOBLOOM_OK;
}

void ibf_filter_find_short_cuts(isobloom_filter *filter) {
  filter->inlined_forms = ibf_inlined_forms(filter);
  filter->direct_forms = ibf_direct_forms(filter);
}

isobloom_status ibf_filter_open(isobloom_filter *filter, const ibf_header *header,
                                uint64_t max_bytes, unsigned segment_shift, isobloom_error *error) {
  IBF_TRY(ibf_kind_of(header)->grow ? open_layers(filter, header, segment_shift, error)
                                    : ibf_layer_open(filter, header, segment_shift, error));
  filter->max_bytes = max_bytes;
  ibf_filter_find_short_cuts(filter);
  return ISOBLOOM_OK;
}

void ibf_filter_close(isobloom_filter *filter) {
  if (filter->layers) {
    ibf_layers_drop_oldest(filter, filter->header.layer_count);
  } else {
    ibf_host_release(filter, ibf_payload_bytes(&filter->header));
  }
}

void ibf_filter_outline(const isobloom_filter *filter, ibf_outline *outline) {
  outline->header = filter->header;
  for (size_t i = 0; i < filter->header.layer_count; i++) {
    outline->layers[i] = filter->layers[i].header;
  }
}

isobloom_shape ibf_header_shape(const ibf_header *header) {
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
  };
}

isobloom_status ibf_filter_clear(isobloom_filter *filter, isobloom_error *error) {
  IBF_TRY(ibf_filter_can(filter, ISOBLOOM_CAN_ADD, error));
  if (filter->layers) {
    ibf_filter_close(filter);
  } else {
    ibf_payload_zero(filter);
  }
  filter->header.added = 0;
  return ISOBLOOM_OK;
}

void ibf_filter_set_time(isobloom_filter *filter, uint64_t now) {
  if (ibf_window_of(&filter->header) != 0) {
    ibf_kind_of(&filter->header)->set_time(filter, now);
  }
}

isobloom_status ibf_filter_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                               uint8_t *were_absent, size_t *done, isobloom_error *error) {
  const ibf_kind *kind = ibf_kind_of(&filter->header);
  *done = 0;
  if (!kind->prober->add) {
    return ibf_kind_can(kind, ISOBLOOM_CAN_ADD, error);
  }
  while (*done < count) {
    size_t taken = filter->prober->add(filter, digests + *done, count - *done, were_absent + *done);
    if (taken == 0) {
      IBF_TRY(kind->grow(filter, error));
    }
    filter->header.added += taken;
    *done += taken;
  }
  return ISOBLOOM_OK;
}

bool ibf_filter_remove(isobloom_filter *filter, const ibf_digest *digest) {
  if (filter->prober->count(filter, digest) == 0) {
    return false;
  }
  filter->prober->remove(filter, digest);
  filter->header.added -= filter->header.added > 0 && ibf_knows_added(&filter->header);
  return true;
}
