/* The warning for a filter that is full, or well over its capacity. */
#pragma once

#include "isobloom_tools.h"

void warn_if_overfull(const isobloom_filter *filter);
