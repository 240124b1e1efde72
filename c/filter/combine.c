/* Union, intersection and equality. */
#include "filter/filter.h"

static isobloom_status same_name(const char *field, ibf_namer *namer, unsigned id, unsigned other,
                                 isobloom_error *error) {
  if (id != other) {
    return ibf_fail(error, ISOBLOOM_INCOMPATIBLE, "the filters differ in `%s`: %s and %s", field,
                    namer(id), namer(other));
  }
  return ISOBLOOM_OK;
}

static isobloom_status same_number(const char *field, uint64_t value, uint64_t other,
                                   isobloom_error *error) {
  if (value != other) {
    return ibf_fail(error, ISOBLOOM_INCOMPATIBLE, "the filters differ in `%s`: %llu and %llu",
                    field, (ibf_llu)value, (ibf_llu)other);
  }
  return ISOBLOOM_OK;
}

static const char *choice_name(unsigned is_on) {
  return is_on ? "true" : "false";
}

/* Here an unknown key type agrees with any, as equality needs. Combining is stricter. */
static isobloom_status check_alike(const ibf_header *header, const ibf_header *other,
                                   isobloom_error *error) {
  IBF_TRY(same_name("kind", ibf_kind_name, header->kind, other->kind, error));
  IBF_TRY(same_name("scheme", ibf_scheme_name, header->scheme, other->scheme, error));
  IBF_TRY(same_number("bits", header->bits, other->bits, error));
  IBF_TRY(same_number("hashes", header->hashes, other->hashes, error));
  IBF_TRY(same_number("seed", header->seed, other->seed, error));
  if (header->key_type != IBF_UNKNOWN_KEYS && other->key_type != IBF_UNKNOWN_KEYS) {
    IBF_TRY(same_name("keyType", ibf_key_type_name, header->key_type, other->key_type, error));
  }
  return same_name("ignoreCase", choice_name, header->ignore_case, other->ignore_case, error);
}

isobloom_status ibf_combine_check(const ibf_header *header, const ibf_header *other,
                                  isobloom_error *error) {
  IBF_TRY(ibf_kind_can(ibf_kind_of(header), ISOBLOOM_CAN_COMBINE, error));
  IBF_TRY(ibf_kind_can(ibf_kind_of(other), ISOBLOOM_CAN_COMBINE, error));
  IBF_TRY(check_alike(header, other, error));
  if (header->key_type != other->key_type) {
    return ibf_fail(error, ISOBLOOM_INCOMPATIBLE,
                    "one filter's key type is %s, and the other's is unknown: load that one with "
                    "its `keyType`",
                    ibf_key_type_name(IBF_MAX(header->key_type, other->key_type)));
  }
  return ISOBLOOM_OK;
}

uint64_t ibf_count_union(const isobloom_filter *filter, ibf_piece other) {
  const ibf_kind *kind = ibf_kind_of(&filter->header);
  ibf_tally tally = {0};
  uint8_t bytes[4096];
  for (size_t done = 0; done < other.size; done += sizeof bytes) {
    size_t size = IBF_MIN(other.size - done, sizeof bytes);
    ibf_payload_read(filter, (ibf_piece){other.offset + done, bytes, size});
    kind->combine(bytes, other.bytes + done, size, IBF_UNION);
    kind->tally(&filter->header, bytes, size, &tally);
  }
  return tally.set_bits;
}

isobloom_status ibf_union_check(const ibf_header *header, uint64_t set_bits,
                                isobloom_error *error) {
  return ibf_keeps_rate(header, (double)set_bits) ? ISOBLOOM_OK
                                                  : ibf_refuse_overfill("the other's keys", error);
}

void ibf_combine_headers(isobloom_filter *filter, const ibf_header *other,
                         ibf_operation operation) {
  ibf_header *header = &filter->header;
  filter->room = 0;
  filter->is_at_limit = false;
  /* An unknown count is stored as a huge number, so a union with it is unknown, and an intersection
   * gets the other count. */
  header->added = operation == IBF_UNION ? IBF_MIN(header->added + other->added, IBF_ADDED_UNKNOWN)
                                         : IBF_MIN(header->added, other->added);
}

void ibf_combine_piece(isobloom_filter *filter, ibf_piece other, ibf_operation operation) {
  const ibf_kind *kind = ibf_kind_of(&filter->header);
  IBF_FOR_PIECES(piece, filter, other.offset, other.offset + other.size) {
    kind->combine(piece.bytes, other.bytes + (piece.offset - other.offset), piece.size, operation);
    ibf_payload_write_back(filter, piece);
  }
}

static bool is_alike(const ibf_header *header, const ibf_header *other) {
  return check_alike(header, other, NULL) == ISOBLOOM_OK &&
         header->layer_count == other->layer_count && header->is_exact == other->is_exact &&
         ibf_header_shape(header).window == ibf_header_shape(other).window;
}

bool ibf_headers_agree(const isobloom_filter *filter, const ibf_headers *other) {
  bool agrees = is_alike(&filter->header, &other->header);
  for (size_t i = 0; agrees && i < other->header.layer_count; i++) {
    agrees = is_alike(&filter->layers[i].header, &other->layers[i]);
  }
  return agrees;
}
