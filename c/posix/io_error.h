/* The error for a failed system call. */
#pragma once

#include <errno.h>
#include <string.h>

#include "base/base.h"

/* Describes errno, and leaves it as it is. */
static inline isobloom_status ibf_io_error(const char *action, isobloom_error *error) {
  int cause = errno;
  char text[128] = "unknown error";
  (void)strerror_r(cause, text, sizeof text);
  ibf_error_set(error, "cannot %s: %s", action, text);
  errno = cause;
  return cause == ENOMEM ? ISOBLOOM_OUT_OF_MEMORY : ISOBLOOM_IO_ERROR;
}
