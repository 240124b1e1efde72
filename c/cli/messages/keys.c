#include "cli/messages/keys.h"

#include <stdio.h>

#include "cli/messages/numbers.h"
#include "cli/messages/report.h"
#include "cli/messages/wording.h"

void warn_if_raw_differs(const arguments *args, const isobloom_filter *filter) {
  isobloom_error warning;
  if (args->given[FLAG_RAW] && isobloom_raw_warning(filter, &warning)) {
    note("warning: %s", describe(&warning, (wording){0}).text);
  }
}

void note_unknown_key_type(const arguments *args, const char *key_type) {
  if (!key_type && !args->given[FLAG_RAW]) {
    note("the filter's key type is unknown, so keys are read as text. If it holds integers or "
         "bytes, give --key-type");
  }
}

sentence describe_trimming(uint64_t trimmed, const isobloom_filter *filter) {
  sentence words;
  (void)snprintf(words.text, sizeof words.text, "%s line%s lost blanks at an end%s",
                 show_count(trimmed).text, trimmed == 1 ? "" : "s",
                 isobloom_raw_warning(filter, NULL) ? "" : ", which --raw would keep");
  return words;
}
