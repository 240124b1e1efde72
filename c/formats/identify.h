/* What an input is, by its start: a filter, or something that people mistake for one or for a list.
 */
#pragma once

#include "isobloom_tools.h"

isobloom_identity ibf_identify(const uint8_t *start, size_t size, uint64_t length);
