/* The FILE of uniq --state. One run holds its lock from start to end, across every save. */
#pragma once

#include <sys/stat.h>

#include "cli/files/save.h"
#include "cli/os/os.h"

/* Start from {0}. */
typedef struct state_file {
  destination to;
  struct stat known; /* as this run last loaded or saved it; zeros if there was none */
} state_file;

/* Fails if another command is at work on the file. `*filter` is NULL if the file has none yet. */
bool state_open(state_file *state, const arguments *args, isobloom_filter **filter);
/* No signal that is caught stops it. It fails rather than lose what another program wrote. */
bool state_save(state_file *state, const isobloom_filter *filter);
