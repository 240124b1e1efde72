/* A blocked filter, whose keys each set one bit in the eight words of one block. */
#pragma once

#include "kinds/kinds.h"

/* The prober that uses this processor's vectors, or NULL if there is none. */
const ibf_prober *ibf_blocked_faster_prober(const isobloom_filter *filter);
