/* Reading a FILE. */
#pragma once

#include "cli/arguments.h"

/* NULL after a failure. `was_hex` may be NULL. */
isobloom_filter *load_filter(const arguments *args, const char *path, bool *was_hex);
