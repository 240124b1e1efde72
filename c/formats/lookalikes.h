/* Naming what people try to load that is no filter. */
#pragma once

#include "formats/sample.h"

/* "html" or "json" for text that starts as they do, else NULL. */
const char *ibf_markup_of(const uint8_t *bytes, size_t size);

/* Fails if the input is plainly something else, saying what, and what to do about it. */
isobloom_status ibf_rule_out_lookalikes(const ibf_sample *sample, isobloom_error *error);
