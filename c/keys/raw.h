/* The filters in which a list's `raw` option changes what is hashed. */
#pragma once

#include "filter/header.h"

/* Whether a key's bytes are another key than its text, even in ASCII. If so, `warning` says why. */
bool ibf_raw_warning(const ibf_header *header, isobloom_error *warning);
