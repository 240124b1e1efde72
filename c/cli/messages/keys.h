/* What a user should know of how the keys were read. */
#pragma once

#include "cli/flags/arguments.h"
#include "cli/messages/wording.h"

/* In some filters, --raw does more than keep blanks. */
/* Fails for NULL: a list cannot be read for a filter whose key type is unknown. */
bool require_key_type(const char *key_type);
/* Says how many lines were trimmed. */
sentence describe_trimming(uint64_t trimmed, const isobloom_filter *filter);
