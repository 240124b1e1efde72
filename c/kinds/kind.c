#include "kinds/kind.h"

#include "base/bytes.h"
#include "base/error.h"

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

isobloom_status ibf_header_check_unsized(const ibf_header *header, isobloom_status fault,
                                         isobloom_error *error) {
  const ibf_scheme *scheme = ibf_schemes[header->scheme];
  const ibf_kind *kind = ibf_kind_of(header);
  if (header->scheme != kind->usual_scheme && (!kind->takes_other_schemes || scheme->in_blocks)) {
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
    return ibf_fail(error, fault, IBF_RATE_RULE);
  }
  return ISOBLOOM_OK;
}

isobloom_status ibf_header_check(const ibf_header *header, isobloom_status fault,
                                 isobloom_error *error) {
  IBF_TRY(ibf_header_check_unsized(header, fault, error));
  return ibf_kind_of(header)->check(header, fault, error);
}

isobloom_status ibf_check_limit(uint64_t payload_bytes, uint64_t max_bytes, isobloom_error *error) {
  if (payload_bytes > max_bytes) {
    return ibf_fail(error, ISOBLOOM_TOO_LARGE,
                    "the filter is too large: it takes %llu bytes, and `maxBytes` is %llu",
                    (ibf_llu)payload_bytes, (ibf_llu)max_bytes);
  }
  return ISOBLOOM_OK;
}
