/* The filters in which --raw does more than keep blanks. */
#pragma once

#include "cli/flags/arguments.h"

void warn_if_raw_differs(const arguments *args, const isobloom_filter *filter);
