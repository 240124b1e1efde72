#include "cli/messages/keys.h"

#include <stdio.h>

#include "cli/messages/numbers.h"
#include "cli/messages/report.h"
#include "cli/messages/wording.h"

bool require_key_type(const char *key_type) {
  return key_type || fail("the key type is unknown, as the filter's file does not store it: give "
                          "--key-type text, integer, int32, uuid or bytes");
}

static bool takes_raw(const isobloom_filter *filter) {
  bool present;
  return isobloom_has(filter, isobloom_bytes("", 0), &present, NULL) == ISOBLOOM_OK;
}

sentence describe_trimming(uint64_t trimmed, const isobloom_filter *filter) {
  sentence words;
  (void)snprintf(words.text, sizeof words.text, "%s line%s lost white space at an end%s",
                 show_count(trimmed).text, trimmed == 1 ? "" : "s",
                 takes_raw(filter) ? ", which --raw would keep" : "");
  return words;
}
