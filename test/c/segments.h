/* For test programs that spread a small filter over many segments. */
#pragma once

#include "api/api.h"
#include "check.h"

/* Such a segment holds just one block of a blocked filter. */
enum { SMALLEST_SEGMENT_SHIFT = 5 };

static inline isobloom_filter *create_segmented(const isobloom_options *options) {
  isobloom_filter *whole;
  isobloom_filter *segmented;
  CHECK_OK(isobloom_create(options, &whole, NULL));
  CHECK_OK(ibf_storage_copy(whole, SMALLEST_SEGMENT_SHIFT, &segmented, NULL));
  isobloom_free(whole);
  return segmented;
}
