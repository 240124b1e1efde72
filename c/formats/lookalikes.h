/* Naming what people try to load that is no filter. */
#pragma once

#include "formats/sample.h"

/* "html" or "json" for text that starts as they do, else NULL. */
const char *ibf_markup_of(const uint8_t *bytes, size_t size);

/* What the input looks like, and what to do about it; else NULL. */
const char *ibf_describe_lookalike(const ibf_sample *sample);

/* Fails if the start of some text is plainly base64. */
isobloom_status ibf_rule_out_base64(const uint8_t *text, size_t size, isobloom_error *error);
