#include "core/plan.h"

#include <math.h>

#include "base/error.h"
#include "base/names.h"
#include "keys/key.h"

isobloom_options ibf_options_or_defaults(const isobloom_options *given) {
  return given ? *given : (isobloom_options)ISOBLOOM_OPTIONS_INIT;
}

isobloom_status ibf_find_kind(const char *name, uint8_t *id, isobloom_error *error) {
  *id = IBF_CLASSIC;
  return ibf_find_name(ibf_kind_name, "kind", name, id, error);
}

isobloom_status ibf_plan(const isobloom_options *given, ibf_header *header, isobloom_error *error) {
  isobloom_options options = ibf_options_or_defaults(given);
  *header =
      (ibf_header){.key_type = IBF_TEXT_KEYS, .ignore_case = options.ignore_case == ISOBLOOM_YES};
  IBF_TRY(ibf_find_kind(options.kind, &header->kind, error));
  IBF_TRY(ibf_find_name(ibf_key_type_name, "keyType", options.key_type, &header->key_type, error));
  const ibf_kind *kind = ibf_kind_of(header);
  header->scheme = kind->usual_scheme;
  IBF_TRY(ibf_find_name(ibf_scheme_name, "scheme", options.scheme, &header->scheme, error));
  header->seed = options.seed != 0 ? options.seed : ibf_schemes[header->scheme]->usual_seed;
  if (options.window != 0 && !kind->set_time) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE, "`window` needs `kind` growing, not %s",
                    kind->name);
  }
  IBF_TRY(kind->plan(&options, header, error));
  return ibf_header_check(header, ISOBLOOM_OUT_OF_RANGE, error);
}

isobloom_status ibf_plan_empty(const isobloom_options *given, ibf_header *header,
                               isobloom_error *error) {
  isobloom_options options = ibf_options_or_defaults(given);
  uint8_t kind;
  /* Only a kind with a fixed size takes a `sizing` or another scheme. */
  uint8_t scheme = IBF_SCHEME_XXH128;
  IBF_TRY(ibf_find_name(ibf_scheme_name, "scheme", options.scheme, &scheme, error));
  if (!options.kind && !ibf_has_size(&options) && !options.sizing && scheme == IBF_SCHEME_XXH128) {
    options.kind = ibf_kind_name(IBF_GROWING);
  }
  IBF_TRY(ibf_find_kind(options.kind, &kind, error));
  IBF_TRY(ibf_kind_can(ibf_kinds[kind], ISOBLOOM_CAN_ADD, error));
  IBF_TRY(ibf_plan(&options, header, error));
  return ibf_check_limit(ibf_payload_bytes(header), options.max_bytes, error);
}

double ibf_expected_error_rate(const isobloom_shape *shape, double keys) {
  uint8_t kind;
  bool makes_sense = ibf_find_kind(shape->kind, &kind, NULL) == ISOBLOOM_OK && keys >= 0;
  return makes_sense ? ibf_kinds[kind]->expected_error_rate(shape, keys) : (double)NAN;
}
