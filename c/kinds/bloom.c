/* Sizing, checks and estimates that the classic, counting and blocked kinds share. */
#include "kinds/kinds.h"

#include <math.h>

static isobloom_status size_exactly(const isobloom_options *options, ibf_header *header,
                                    isobloom_error *error) {
  if (options->capacity != 0 || options->sizing) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE,
                    "`bits` and `hashes` do not go with `capacity` or `sizing`");
  }
  uint64_t hashes = options->hashes ? options->hashes : header->hashes;
  if (options->bits == 0 || hashes == 0) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE, "`bits` and `hashes` must be given together");
  }
  if (hashes > IBF_MAX_HASHES) {
    return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE, "`hashes` must be from 1 to 255, not %llu",
                    (ibf_llu)hashes);
  }
  header->bits = options->bits;
  header->hashes = (uint8_t)hashes;
  return ISOBLOOM_OK;
}

isobloom_status ibf_bloom_size(ibf_header *header, ibf_sizer *rule, isobloom_error *error) {
  ibf_size size = rule((double)header->capacity, header->error_rate);
  const ibf_scheme *scheme = ibf_schemes[header->scheme];
  uint64_t max_bits = scheme->reachable_bits ? scheme->reachable_bits : scheme->max_bits;
  if (rule == scheme->size && scheme->max_sized_bits &&
      size.bits > (double)scheme->max_sized_bits) {
    return ibf_fail(error, ISOBLOOM_TOO_LARGE,
                    "the filter is too large: `capacity` %llu at this `errorRate` needs more than "
                    "the %llu MiB that `sizing` compatible allows with scheme %s",
                    (ibf_llu)header->capacity, (ibf_llu)(scheme->max_sized_bits >> 23),
                    scheme->name);
  }
  if (size.bits > (double)max_bits || size.hashes > (double)IBF_MAX_HASHES) {
    return ibf_fail(error, ISOBLOOM_TOO_LARGE,
                    "the filter is too large: `capacity` %llu at this `errorRate` needs more than "
                    "the %llu bits or 255 hashes that scheme %s can use",
                    (ibf_llu)header->capacity, (ibf_llu)max_bits, scheme->name);
  }
  uint64_t multiple = 1U << scheme->unit_shift;
  header->bits = ((uint64_t)size.bits + multiple - 1) / multiple * multiple;
  header->hashes = (uint8_t)size.hashes;
  return ISOBLOOM_OK;
}

isobloom_status ibf_bloom_plan(const isobloom_options *options, ibf_header *header,
                               isobloom_error *error) {
  if (options->bits != 0 || options->hashes != 0) {
    return size_exactly(options, header, error);
  }
  uint8_t sizing = IBF_OPTIMAL;
  IBF_TRY(ibf_find_name(ibf_sizing_name, "sizing", options->sizing, &sizing, error));
  if (options->capacity == 0) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE,
                    "a `capacity` of at least 1 is needed, or `bits` and `hashes`");
  }
  IBF_TRY(ibf_plan_target(options, header, error));
  const ibf_scheme *scheme = ibf_schemes[header->scheme];
  if (sizing == IBF_TEXTBOOK && scheme->in_blocks) {
    return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE,
                    "`sizing` must be optimal or compatible with kind %s, not textbook",
                    ibf_kind_of(header)->name);
  }
  ibf_sizer *optimal = scheme->in_blocks ? ibf_size_blocked : ibf_size_optimal;
  ibf_sizer *rule = sizing == IBF_TEXTBOOK ? ibf_size_textbook : optimal;
  return ibf_bloom_size(header, sizing == IBF_COMPATIBLE && scheme->size ? scheme->size : rule,
                        error);
}

isobloom_status ibf_bloom_check(const ibf_header *header, isobloom_status fault,
                                isobloom_error *error) {
  const ibf_scheme *scheme = ibf_schemes[header->scheme];
  if (header->bits == 0 || header->bits > scheme->max_bits) {
    return ibf_fail(error, fault, "`bits` must be from 1 to %llu with scheme %s, not %llu",
                    (ibf_llu)scheme->max_bits, scheme->name, (ibf_llu)header->bits);
  }
  if (header->bits % (1U << scheme->unit_shift) != 0) {
    return ibf_fail(error, fault, "`bits` must be a multiple of %u with scheme %s, not %llu",
                    1U << scheme->unit_shift, scheme->name, (ibf_llu)header->bits);
  }
  return header->hashes > 0 ? ISOBLOOM_OK
                            : ibf_fail(error, fault, "`hashes` must be from 1 to 255, not 0");
}

/* pow() would bring 4 KB of tables into the wasm. */
static double integer_power(double base, uint64_t exponent) {
  double result = 1;
  for (; exponent > 0; exponent--) {
    result *= base;
  }
  return result;
}

double ibf_bloom_expected_error_rate(const isobloom_shape *shape, double keys) {
  double sets = (double)shape->hashes * keys / (double)shape->bits;
  /* Near 0, the subtraction would lose every digit. */
  double fill = sets < 1e-8 ? sets : 1 - ibf_exp(-fmin(sets, 700));
  return integer_power(fill, IBF_MIN(shape->hashes, IBF_MAX_HASHES));
}

void ibf_bloom_estimate(const ibf_header *header, const ibf_tally *tally, isobloom_stats *stats) {
  double bits = (double)header->bits;
  double fill = (double)tally->set_bits / bits;
  stats->estimated_count = fill > 0 ? -(bits / header->hashes) * ibf_log(1 - fill) : 0;
  stats->estimated_error_rate = integer_power(fill, header->hashes);
}
