/* Taking turns at changing a FILE. Readers need no lock, since a file is replaced whole. A command
 * locks one file at most, and from then on it catches signals, so that it leaves no lock behind. */
#pragma once

#include "isobloom_tools.h"

/* Waits for its turn. */
bool lock_file(const char *path);
/* Fails if a living writer has the lock. The caller must look for signals itself. */
bool lock_state(const char *path);
/* isobloom_dump_path to the locked file, which stays locked. */
isobloom_status dump_to_locked(const isobloom_filter *filter, const char *format, bool hex,
                               isobloom_progress *progress, void *context, isobloom_error *error);
/* Does nothing if there is no lock. */
void unlock_file(void);
/* After lock_file: if a signal was caught, this unlocks the file and ends the process. */
void end_if_signalled(void);
