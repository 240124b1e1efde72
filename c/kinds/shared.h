/* Adding from several threads at once, to a kind that is a bit array. */
#pragma once

#include "kinds/kind.h"

/* It leaves `added` to the caller. */
void ibf_shared_add(isobloom_filter *filter, const ibf_digest *digests, size_t count);
