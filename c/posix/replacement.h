/* Replacing a file so that it always holds either all of its old bytes or all of its new ones. */
#pragma once

#include "isobloom.h"

typedef struct ibf_replacement {
  int descriptor;  /* takes the new bytes */
  char *target;    /* the path, past any symlinks */
  char *temporary; /* NULL when there is none, as for a pipe or a device */
} ibf_replacement;

/* Call ibf_replacement_end afterwards, after a failure too. */
isobloom_status ibf_replacement_begin(ibf_replacement *file, const char *path,
                                      isobloom_error *error);
/* Ends the writing, and comes before the commit. It may take long, and replaces nothing yet. */
isobloom_status ibf_replacement_sync(ibf_replacement *file, isobloom_error *error);
isobloom_status ibf_replacement_commit(ibf_replacement *file, isobloom_error *error);
/* Discards what was not committed. Keeps errno. */
void ibf_replacement_end(ibf_replacement *file);
