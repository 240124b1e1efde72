/* The exports behind isobloom/tools. */
#include "core/filter.h"
#include "core/plan.h"
#include "formats/format.h"
#include "formats/identify.h"
#include "keys/key.h"
#include "wasm/export.h"

SHARE(IDENTIFY_BYTES, ISOBLOOM_IDENTIFY_BYTES);
SHARE_FIELD(IDENTITY, content, isobloom_identity, content);
SHARE_FIELD(IDENTITY, format, isobloom_identity, format);
SHARE_FIELD(IDENTITY, encoding, isobloom_identity, encoding);
SHARE_FIELD(IDENTITY, refusal, isobloom_identity, refusal);
SHARE_FIELD(IDENTITY, hex, isobloom_identity, hex);

SHARE(CAN_ADD, ISOBLOOM_CAN_ADD);
SHARE(CAN_REMOVE, ISOBLOOM_CAN_REMOVE);
SHARE(CAN_COMBINE, ISOBLOOM_CAN_COMBINE);
SHARE(CAN_GROW, ISOBLOOM_CAN_GROW);

/* A negative `length` is unknown. */
void EXPORT(identify)(const uint8_t *start, size_t size, double length,
                      isobloom_identity *identity) {
  *identity = ibf_identify(start, size, length_of(length));
}

double EXPORT(expectedErrorRate)(const ibf_header *header, double keys) {
  isobloom_shape shape = ibf_header_shape(header);
  return ibf_expected_error_rate(&shape, keys);
}

int EXPORT(kindCan)(const isobloom_options *options, isobloom_ability ability) {
  uint8_t id;
  if (outcome(ibf_find_kind(options->kind, &id, FAILURE)) == FAILED) {
    return FAILED;
  }
  return ibf_kind_can(ibf_kinds[id], ability, NULL) == ISOBLOOM_OK;
}

const char *EXPORT(kindName)(unsigned id) {
  return ibf_kind_name(id);
}

const char *EXPORT(keyTypeName)(unsigned id) {
  return ibf_key_type_name(id);
}

const char *EXPORT(schemeName)(unsigned id) {
  return ibf_scheme_name(id);
}

const char *EXPORT(sizingName)(unsigned id) {
  return ibf_sizing_name(id);
}

const char *EXPORT(formatName)(unsigned id) {
  return ibf_format_name(id);
}
