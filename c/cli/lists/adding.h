/* Adding the keys of lists to a filter. */
#pragma once

#include "cli/lists/lists.h"

bool add_lists(lists *all, isobloom_filter *filter);

/* The same, for a filter that was made for these lists. */
bool fill_from_lists(lists *all, isobloom_filter *filter);
