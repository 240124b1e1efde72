#include "core/fit.h"

#include <math.h>

#include "base/bytes.h"
#include "base/error.h"
#include "base/maths.h"
#include "core/plan.h"
#include "core/stats.h"

static bool is_foreign(const ibf_header *header) {
  return header->scheme != ibf_kind_of(header)->usual_scheme;
}

static double ideal_rate(const ibf_header *header, double keys) {
  isobloom_shape shape = {.bits = header->bits, .hashes = header->hashes};
  return ibf_kind_of(header)->expected_error_rate(&shape, keys);
}

/* Other systems' schemes step through the bits by a stride, so in a small filter keys' positions
 * often coincide. The factor is that of the worst scheme, as measured. */
static double rate_with(const ibf_header *header, double keys) {
  double bits = (double)header->bits;
  return ideal_rate(header, keys) +
         (is_foreign(header) ? 2.5 * header->hashes * keys / (bits * bits) : 0);
}

/* Few keys may by chance set far more bits than expected. The margin is 4.5 standard deviations. */
static bool has_margin_for(const ibf_header *header, double keys) {
  return rate_with(header, keys + 3 * sqrt(keys / header->hashes)) <= 1.1 * header->error_rate;
}

static bool suits_own_system(const ibf_header *header, double keys) {
  return ibf_schemes[header->scheme]->size(keys, header->error_rate).bits <= (double)header->bits;
}

static bool is_sized_for(const ibf_header *header, double keys) {
  bool has_size = is_foreign(header) && ibf_schemes[header->scheme]->size
                      ? suits_own_system(header, keys)
                      : ideal_rate(header, keys) <= header->error_rate;
  return has_size && has_margin_for(header, keys);
}

static bool is_within_limit(const ibf_header *header, double set_bits) {
  double bits = (double)header->bits;
  double keys = -(bits / header->hashes) * ibf_log(fmax(0, 1 - set_bits / bits));
  return rate_with(header, keys) <= 2 * header->error_rate;
}

/* The largest count that passes a test which all smaller ones pass too, or 0. */
static uint64_t largest(bool (*passes)(const ibf_header *, double), const ibf_header *header) {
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
  uint64_t capacity = largest(is_sized_for, header);
  header->capacity = IBF_MAX(capacity, 1);
  header->is_fitted = true;
}

uint64_t ibf_capacity_in_own_system(const ibf_header *header) {
  return header->is_fitted ? largest(suits_own_system, header) : header->capacity;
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

bool ibf_keeps_rate(const ibf_header *header, uint64_t set_bits) {
  return is_within_limit(header, (double)set_bits);
}

uint64_t ibf_count_room(const isobloom_filter *filter) {
  uint64_t limit = largest(is_within_limit, &filter->header);
  uint64_t set_bits = ibf_filter_stats(filter).set_bits;
  return limit > set_bits ? (limit - set_bits) / filter->header.hashes : 0;
}

isobloom_status ibf_refuse_overfill(const char *what, isobloom_error *error) {
  return ibf_fail(error, ISOBLOOM_TOO_LARGE,
                  "the filter was sized for the keys that it was built from, and cannot take %s at "
                  "its error rate: build it with a `capacity` for all keys",
                  what);
}
