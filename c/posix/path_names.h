/* What a path says, without a look at the disk. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool ibf_path_is_absolute(const char *path);
/* How much of it comes before the file's own name. */
size_t ibf_path_folder_size(const char *path);
