/* The public calls on whole filters. */
#include "api/storage.h"
#include "core/combine.h"
#include "core/payload.h"
#include "core/plan.h"
#include "core/stats.h"

isobloom_status isobloom_plan(const isobloom_options *options, isobloom_shape *shape,
                              isobloom_error *error) {
  ibf_header header;
  IBF_TRY(ibf_plan(options, &header, error));
  *shape = ibf_header_shape(&header);
  return ISOBLOOM_OK;
}

double isobloom_expected_error_rate(const isobloom_shape *shape, double keys) {
  return ibf_expected_error_rate(shape, keys);
}

isobloom_status isobloom_kind_can(const char *kind, isobloom_ability ability,
                                  isobloom_error *error) {
  uint8_t id;
  IBF_TRY(ibf_find_kind(kind, &id, error));
  return ibf_kind_can(ibf_kinds[id], ability, error);
}

isobloom_status isobloom_create(const isobloom_options *options, isobloom_filter **filter,
                                isobloom_error *error) {
  *filter = NULL;
  ibf_header header;
  IBF_TRY(ibf_plan_empty(options, &header, error));
  return ibf_storage_create(&header, options->max_bytes, IBF_SEGMENT_SHIFT, filter, error);
}

isobloom_status isobloom_clone(const isobloom_filter *filter, isobloom_filter **copy,
                               isobloom_error *error) {
  *copy = NULL;
  return ibf_storage_copy(filter, filter->segments.shift, copy, error);
}

void isobloom_clear(isobloom_filter *filter) {
  (void)ibf_filter_clear(filter, NULL);
}

void isobloom_set_time(isobloom_filter *filter, uint64_t now) {
  ibf_filter_set_time(filter, now);
}

isobloom_shape isobloom_shape_of(const isobloom_filter *filter) {
  return ibf_header_shape(&filter->header);
}

isobloom_stats isobloom_stats_of(const isobloom_filter *filter) {
  return ibf_filter_stats(filter);
}

isobloom_health isobloom_health_of(const isobloom_filter *filter) {
  return ibf_filter_health(filter);
}

bool isobloom_equals(const isobloom_filter *filter, const isobloom_filter *other) {
  ibf_outline outline;
  ibf_filter_outline(other, &outline);
  bool equal = ibf_outline_agrees(filter, &outline);
  IBF_FOR_PIECES(piece, other, 0, equal ? ibf_payload_bytes(&other->header) : 0) {
    equal = ibf_payload_equals(filter, piece);
  }
  return equal;
}

static isobloom_status combine(isobloom_filter *filter, const isobloom_filter *other,
                               ibf_operation operation, isobloom_error *error) {
  IBF_TRY(ibf_combine_check(&filter->header, &other->header, error));
  if (operation == IBF_UNION && filter->header.is_fitted) {
    uint64_t set_bits = 0;
    IBF_FOR_PIECES(piece, other, 0, ibf_payload_bytes(&other->header)) {
      set_bits += ibf_count_union(filter, piece);
    }
    IBF_TRY(ibf_union_check(&filter->header, set_bits, error));
  }
  ibf_combine_headers(filter, &other->header, operation);
  IBF_FOR_PIECES(piece, other, 0, ibf_payload_bytes(&other->header)) {
    ibf_combine_piece(filter, piece, operation);
  }
  return ISOBLOOM_OK;
}

isobloom_status isobloom_merge(isobloom_filter *filter, const isobloom_filter *other,
                               isobloom_error *error) {
  return combine(filter, other, IBF_UNION, error);
}

isobloom_status isobloom_intersect(isobloom_filter *filter, const isobloom_filter *other,
                                   isobloom_error *error) {
  return combine(filter, other, IBF_INTERSECTION, error);
}
