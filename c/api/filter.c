/* The public calls on whole filters. A few that the wasm needs too are in c/filter. */
#include "api/api.h"
#include "formats/formats.h"

isobloom_status isobloom_plan(const isobloom_options *options, isobloom_shape *shape,
                              isobloom_error *error) {
  ibf_header header;
  IBF_TRY(ibf_plan(options, &header, error));
  *shape = ibf_header_shape(&header);
  return ISOBLOOM_OK;
}

isobloom_status isobloom_create(const isobloom_options *options, isobloom_filter **filter,
                                isobloom_error *error) {
  *filter = NULL;
  ibf_header header;
  IBF_TRY(ibf_plan_empty(options, &header, error));
  return ibf_storage_create(&header, ibf_options_or_defaults(options).max_bytes, IBF_SEGMENT_SHIFT,
                            filter, error);
}

isobloom_status isobloom_clone(const isobloom_filter *filter, isobloom_filter **copy,
                               isobloom_error *error) {
  *copy = NULL;
  return ibf_storage_copy(filter, filter->segments.shift, copy, error);
}

void isobloom_clear(isobloom_filter *filter) {
  (void)ibf_filter_clear(filter, NULL);
}

isobloom_shape isobloom_shape_of(const isobloom_filter *filter) {
  return ibf_header_shape(&filter->header);
}

isobloom_health isobloom_health_of(const isobloom_filter *filter) {
  isobloom_stats stats = isobloom_stats_of(filter);
  return ibf_health(&filter->header, &stats);
}

bool isobloom_equals(const isobloom_filter *filter, const isobloom_filter *other) {
  ibf_headers headers;
  ibf_filter_headers(other, &headers);
  bool equal = ibf_headers_agree(filter, &headers);
  IBF_FOR_PIECES(piece, other, 0, equal ? ibf_payload_bytes(&other->header) : 0) {
    equal = ibf_payload_equals(filter, piece);
  }
  return equal;
}

static isobloom_status combine_filters(isobloom_filter *filter, const isobloom_filter *other,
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
  return combine_filters(filter, other, IBF_UNION, error);
}

isobloom_status isobloom_intersect(isobloom_filter *filter, const isobloom_filter *other,
                                   isobloom_error *error) {
  return combine_filters(filter, other, IBF_INTERSECTION, error);
}

const char *isobloom_format_of(const isobloom_filter *filter) {
  return ibf_storage_of(filter)->format;
}

bool isobloom_dump_warning(const isobloom_filter *filter, const char *format,
                           isobloom_error *warning) {
  uint8_t id;
  return ibf_find_format(format, &id, NULL) == ISOBLOOM_OK &&
         ibf_dump_warning(&filter->header, id, warning);
}

const char *isobloom_status_message(isobloom_status status) {
  static const char *const messages[] = {
      [ISOBLOOM_OK] = "success",
      [ISOBLOOM_WRONG_TYPE] = "a key or an option is of the wrong type",
      [ISOBLOOM_OUT_OF_RANGE] = "a key or an option is out of range",
      [ISOBLOOM_NOT_A_FILTER] = "the input is not a filter",
      [ISOBLOOM_TRUNCATED] = "the file is truncated",
      [ISOBLOOM_CORRUPT] = "the file is damaged",
      [ISOBLOOM_UNSUPPORTED] = "the file or the operation is not supported",
      [ISOBLOOM_INCOMPATIBLE] = "the filter does not suit the other filter or the format",
      [ISOBLOOM_BAD_LINE] = "a line of the list is not a key",
      [ISOBLOOM_TOO_LARGE] = "the filter is too large",
      [ISOBLOOM_OUT_OF_MEMORY] = "out of memory",
      [ISOBLOOM_IO_ERROR] = "reading or writing failed",
  };
  return (size_t)status < IBF_COUNT(messages) ? messages[status] : "unknown status";
}
