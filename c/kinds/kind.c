/* What works on any kind's row: abilities, header checks, and layers. */

#include "kinds/kinds.h"

#define RATE_RULE "`errorRate` must be above 0 and below 1"

isobloom_status ibf_kind_can(const ibf_kind *kind, isobloom_ability ability,
                             isobloom_error *error) {
  const struct {
    bool is_there;
    const char *words, *advice;
  } abilities[] = {
      [ISOBLOOM_CAN_ADD] = {kind->prober->add, "be changed, or made empty", kind->advice},
      [ISOBLOOM_CAN_REMOVE] = {kind->prober->remove, "remove or count",
                               "only a counting filter can"},
      [ISOBLOOM_CAN_COMBINE] = {kind->combine, "be combined", kind->advice},
      [ISOBLOOM_CAN_GROW] = {kind->grow, "grow", "only a growing filter can"},
      [ISOBLOOM_CAN_CHOOSE_SCHEME] = {kind->takes_other_schemes, "take another scheme",
                                      "a classic filter can"},
      [ISOBLOOM_CAN_SHARE] = {kind->is_bit_array, "take keys from several threads at once",
                              "add them from one"},
  };
  if ((unsigned)ability >= IBF_COUNT(abilities)) {
    return ibf_fail(error, ISOBLOOM_UNSUPPORTED, "ability %u needs a newer isobloom", ability);
  }
  return abilities[ability].is_there
             ? ISOBLOOM_OK
             : ibf_fail(error, ISOBLOOM_UNSUPPORTED, "a filter of `kind` %s cannot %s: %s",
                        kind->name, abilities[ability].words, abilities[ability].advice);
}

/* Checks all fields but the size. */
static isobloom_status check_unsized(const ibf_header *header, isobloom_status fault,
                                     isobloom_error *error) {
  const ibf_scheme *scheme = ibf_schemes[header->scheme];
  const ibf_kind *kind = ibf_kind_of(header);
  if (ibf_has_foreign_scheme(header)
          ? !kind->takes_other_schemes
          : scheme->in_blocks != ibf_schemes[kind->default_scheme]->in_blocks) {
    return ibf_fail(error, fault, "`scheme` %s does not go with `kind` %s", scheme->name,
                    kind->name);
  }
  if (header->seed != 0 && !scheme->seeded) {
    return ibf_fail(error, fault, "`seed` must be 0 with scheme %s, not %llu", scheme->name,
                    (ibf_llu)header->seed);
  }
  if (header->ignore_case && header->key_type != IBF_TEXT_KEYS) {
    return ibf_fail(error, fault, "`ignoreCase` goes only with `keyType` text");
  }
  if (header->capacity > IBF_MAX_COUNT) {
    return ibf_fail(error, fault, "`capacity` must be below 2^53, not %llu",
                    (ibf_llu)header->capacity);
  }
  if (!(header->error_rate >= 0 && header->error_rate < 1)) {
    return ibf_fail(error, fault, RATE_RULE);
  }
  return ISOBLOOM_OK;
}

isobloom_status ibf_header_check(const ibf_header *header, isobloom_status fault,
                                 isobloom_error *error) {
  IBF_TRY(check_unsized(header, fault, error));
  return ibf_kind_of(header)->check(header, fault, error);
}

isobloom_status ibf_check_error_rate(double error_rate, isobloom_error *error) {
  return error_rate > 0 && error_rate < 1
             ? ISOBLOOM_OK
             : ibf_fail_because(error, ISOBLOOM_OUT_OF_RANGE, ISOBLOOM_REASON_BAD_RATE, RATE_RULE);
}

isobloom_status ibf_plan_target(const isobloom_options *options, ibf_header *header,
                                isobloom_error *error) {
  IBF_TRY(ibf_check_error_rate(options->error_rate, error));
  header->capacity = options->capacity;
  header->error_rate = options->error_rate;
  return check_unsized(header, ISOBLOOM_OUT_OF_RANGE, error);
}

isobloom_status ibf_check_limit(uint64_t payload_bytes, uint64_t max_bytes, isobloom_error *error) {
  if (payload_bytes > max_bytes) {
    return ibf_fail(error, ISOBLOOM_TOO_LARGE,
                    "the filter is too large: it takes %llu bytes, and `maxBytes` is %llu",
                    (ibf_llu)payload_bytes, (ibf_llu)max_bytes);
  }
  return ISOBLOOM_OK;
}

const ibf_prober *ibf_layer_prober(const isobloom_filter *layer) {
  const ibf_kind *kind = ibf_kind_of(&layer->header);
  const ibf_prober *faster = kind->faster_prober ? kind->faster_prober(layer) : NULL;
  return faster ? faster : kind->prober;
}

isobloom_status ibf_layer_open(isobloom_filter *layer, const ibf_header *header,
                               unsigned segment_shift, isobloom_error *error) {
  *layer = (isobloom_filter){.header = *header};
  layer->segments.shift = ibf_segment_shift(header, segment_shift);
  IBF_TRY(ibf_host_provide(layer, ibf_payload_bytes(header), error));
  layer->prober = layer->prober ? layer->prober : ibf_layer_prober(layer);
  return ISOBLOOM_OK;
}

isobloom_status ibf_layers_append(isobloom_filter *filter, const ibf_header *header,
                                  isobloom_error *error) {
  ibf_header *whole = &filter->header;
  IBF_TRY(
      ibf_layer_open(&filter->layers[whole->layer_count], header, filter->segments.shift, error));
  whole->layer_count++;
  whole->bits += header->bits;
  whole->hashes = header->hashes;
  return ISOBLOOM_OK;
}

void ibf_layers_drop_oldest(isobloom_filter *filter, size_t count) {
  ibf_header *whole = &filter->header;
  for (isobloom_filter *layer = filter->layers; layer < filter->layers + count; layer++) {
    whole->bits -= layer->header.bits;
    ibf_host_release(layer, ibf_payload_bytes(&layer->header));
  }
  whole->layer_count = (uint8_t)(whole->layer_count - count);
  whole->hashes = whole->layer_count > 0 ? whole->hashes : 0;
  memmove(filter->layers, filter->layers + count, whole->layer_count * sizeof *filter->layers);
}
