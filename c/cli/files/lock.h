/* Taking turns at changing a FILE. Readers need no lock, since a file is replaced whole. */
#pragma once

#include <stdbool.h>

/* A lock lasts until the command ends. Only a regular file that exists has one to take. */
bool lock_file(const char *path);

/* Reports why os_lock_file has just failed, and gives false. */
bool fail_to_lock(const char *path);
