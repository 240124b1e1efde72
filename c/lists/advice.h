/* The warning for a list that seems misread, from the look of its keys and the reader's doubts. */
#pragma once

#include "isobloom.h"

/* False if there is nothing to warn of. */
bool ibf_lines_warning(const isobloom_lines *lines, isobloom_error *warning);
