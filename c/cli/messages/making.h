/* The library's refusal of the flags that a filter is made from. */
#pragma once

#include "cli/flags/arguments.h"
#include "cli/messages/report.h"

/* As `succeeded`. */
static inline bool accepted(const arguments *args, isobloom_status status,
                            const isobloom_error *error) {
  wording words = {FOR_WRITING, .given_rate = args->given[FLAG_ERROR_RATE]};
  return status == ISOBLOOM_OK || fail("%s", describe(error, words).text);
}
