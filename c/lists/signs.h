/* Signs in some text of what sort of list it comes from. */
#pragma once

#include "lists/span.h"

/* Whether it has no digit, dot or @, as names seldom do, and numbers and addresses always. */
bool ibf_is_words(ibf_span text);

/* Whether a row's first cell is an IP address, as in a hosts file. */
bool ibf_starts_with_address(ibf_span row);

bool ibf_holds_usual_delimiter(ibf_span text);

/* The delimiter that Excel's "sep=;" line states, or 0 for any other line. */
uint8_t ibf_stated_delimiter(ibf_span line);
