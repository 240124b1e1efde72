#include "cli/messages/raw_keys.h"

#include "cli/messages/report.h"
#include "cli/messages/wording.h"

void warn_if_raw_differs(const arguments *args, const isobloom_filter *filter) {
  isobloom_error warning;
  if (args->given[FLAG_RAW] && isobloom_raw_warning(filter, &warning)) {
    note("warning: %s", describe(&warning, (wording){0}).text);
  }
}
