/* What a user should know of how the keys were read. */
#pragma once

#include "cli/flags/arguments.h"
#include "cli/messages/wording.h"

/* In some filters, --raw does more than keep blanks. */
void warn_if_raw_differs(const arguments *args, const isobloom_filter *filter);
void note_unknown_key_type(const arguments *args, const char *key_type);
/* Says how many lines were trimmed. */
sentence describe_trimming(uint64_t trimmed, const isobloom_filter *filter);
