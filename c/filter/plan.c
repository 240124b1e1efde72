/* From options to a header, and the sizing of fitted filters. */
#include <math.h>

#include "filter/filter.h"

isobloom_options ibf_options_or_defaults(const isobloom_options *given) {
  return given ? *given : (isobloom_options)ISOBLOOM_OPTIONS_INIT;
}

isobloom_status ibf_find_kind(const char *name, uint8_t *id, isobloom_error *error) {
  *id = IBF_CLASSIC;
  return ibf_find_name(ibf_kind_name, "kind", name, id, error);
}

isobloom_status isobloom_kind_can(const char *kind, isobloom_ability ability,
                                  isobloom_error *error) {
  uint8_t id;
  IBF_TRY(ibf_find_kind(kind, &id, error));
  return ibf_kind_can(ibf_kinds[id], ability, error);
}

isobloom_status ibf_plan(const isobloom_options *given, ibf_header *header, isobloom_error *error) {
  isobloom_options options = ibf_options_or_defaults(given);
  *header =
      (ibf_header){.key_type = IBF_TEXT_KEYS, .ignore_case = options.ignore_case == ISOBLOOM_YES};
  IBF_TRY(ibf_find_kind(options.kind, &header->kind, error));
  IBF_TRY(ibf_find_name(ibf_key_type_name, "keyType", options.key_type, &header->key_type, error));
  const ibf_kind *kind = ibf_kind_of(header);
  header->scheme = kind->default_scheme;
  IBF_TRY(ibf_find_name(ibf_scheme_name, "scheme", options.scheme, &header->scheme, error));
  header->seed = options.seed != 0 ? options.seed : ibf_schemes[header->scheme]->default_seed;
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
  /* Only a kind with a fixed size takes a `sizing` or another scheme. */
  uint8_t scheme = IBF_SCHEME_XXH128;
  IBF_TRY(ibf_find_name(ibf_scheme_name, "scheme", options.scheme, &scheme, error));
  if (!options.kind && !ibf_has_size(&options) && !options.sizing && scheme == IBF_SCHEME_XXH128) {
    options.kind = ibf_kind_name(IBF_GROWING);
  }
  IBF_TRY(isobloom_kind_can(options.kind, ISOBLOOM_CAN_ADD, error));
  IBF_TRY(ibf_plan(&options, header, error));
  return ibf_check_limit(ibf_payload_bytes(header), options.max_bytes, error);
}

double isobloom_expected_error_rate(const isobloom_shape *shape, double keys) {
  uint8_t kind;
  bool makes_sense = ibf_find_kind(shape->kind, &kind, NULL) == ISOBLOOM_OK && keys >= 0;
  return makes_sense ? ibf_kinds[kind]->expected_error_rate(shape, keys) : (double)NAN;
}

static double ideal_rate(const ibf_header *header, double keys) {
  isobloom_shape shape = {.bits = header->bits, .hashes = header->hashes};
  return ibf_kind_of(header)->expected_error_rate(&shape, keys);
}

/* Other systems' schemes step through the bits by a stride, so in a small filter keys' positions
 * often coincide. The factor is that of the worst scheme, as measured. */
static double fit_rate_with(const ibf_header *header, double keys) {
  double bits = (double)header->bits;
  return ideal_rate(header, keys) +
         (ibf_has_foreign_scheme(header) ? 2.5 * header->hashes * keys / (bits * bits) : 0);
}

/* With few keys, the number of set bits varies widely. The margin is 4.5 standard deviations. */
static bool has_margin_for(const ibf_header *header, double keys) {
  return fit_rate_with(header, keys + 3 * sqrt(keys / header->hashes)) <= 1.1 * header->error_rate;
}

static bool fits_in_own_system(const ibf_header *header, double keys) {
  return ibf_schemes[header->scheme]->size(keys, header->error_rate).bits <= (double)header->bits;
}

static bool is_sized_for(const ibf_header *header, double keys) {
  bool has_size = ibf_has_foreign_scheme(header) && ibf_schemes[header->scheme]->size
                      ? fits_in_own_system(header, keys)
                      : ideal_rate(header, keys) <= header->error_rate;
  return has_size && has_margin_for(header, keys);
}

bool ibf_keeps_rate(const ibf_header *header, double set_bits) {
  double bits = (double)header->bits;
  double keys = -(bits / header->hashes) * ibf_log(fmax(0, 1 - set_bits / bits));
  return fit_rate_with(header, keys) <= 2 * header->error_rate;
}

/* Binary search for the largest count that passes, or 0. All smaller counts must pass too. */
static uint64_t largest_passing(bool (*passes)(const ibf_header *, double),
                                const ibf_header *header) {
  uint64_t step = 1;
  while (step <= IBF_MAX_COUNT / 2 && passes(header, (double)(2 * step))) {
    step *= 2;
  }
  uint64_t count = 0;
  for (; step > 0; step /= 2) {
    count += passes(header, (double)(count + step)) ? step : 0;
  }
  return count;
}

void ibf_mark_fitted(ibf_header *header) {
  uint64_t capacity = largest_passing(is_sized_for, header);
  header->capacity = IBF_MAX(capacity, 1);
  header->is_fitted = true;
}

uint64_t ibf_capacity_in_own_system(const ibf_header *header) {
  return header->is_fitted ? largest_passing(fits_in_own_system, header) : header->capacity;
}

isobloom_status ibf_fit(const isobloom_options *options, uint64_t keys, ibf_header *header,
                        isobloom_error *error) {
  keys = IBF_MAX(keys, 1);
  isobloom_options sized = *options;
  for (sized.capacity = keys;; sized.capacity += 1 + (sized.capacity - keys) / 32) {
    IBF_TRY(ibf_plan_empty(&sized, header, error));
    if (is_sized_for(header, (double)keys)) {
      ibf_mark_fitted(header);
      return ISOBLOOM_OK;
    }
  }
}

uint64_t ibf_count_room(const isobloom_filter *filter) {
  uint64_t limit = largest_passing(ibf_keeps_rate, &filter->header);
  uint64_t set_bits = isobloom_stats_of(filter).set_bits;
  return limit > set_bits ? (limit - set_bits) / filter->header.hashes : 0;
}

isobloom_status ibf_refuse_overfill(const char *what, isobloom_error *error) {
  return ibf_fail(error, ISOBLOOM_TOO_LARGE,
                  "the filter was sized for the keys that it was built from, and cannot take %s at "
                  "its error rate: build it with a `capacity` for all keys",
                  what);
}
