/* For the command, which holds a file's lock from before it reads the file. */
#pragma once

#include "posix/replacement.h"

/* isobloom_dump_path, for a replacement that has begun. */
isobloom_status ibf_dump_locked(const isobloom_filter *filter, const char *format, bool hex,
                                ibf_replacement *file, isobloom_progress *progress, void *context,
                                isobloom_error *error);
