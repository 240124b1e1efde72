/* Reading a FILE. */
#pragma once

#include "cli/files/save.h"

/* NULL after a failure. Unless `back` is NULL, its `path` is where the filter will be written back.
 * It gets the form that the filter came in, and a file that this would mangle is refused. */
isobloom_filter *load_filter(const arguments *args, const char *path, destination *back);
