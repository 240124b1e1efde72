/* Signs in some text of what sort of list it comes from. */
#pragma once

#include "lists/cells.h"

enum { IBF_SHORTEST_HASH = 16 };

/* Whether it is a number or an address, which seldom name a column. */
bool ibf_is_like_data(ibf_span text);

/* Whether it is an e-mail or web address, a number or a hash, where a title has words or a date. */
bool ibf_is_like_key(ibf_span text);

/* Whether it is a number that is too short for a hash. */
bool ibf_is_bare_number(ibf_span text);

/* Whether a row's first cell is an IP address, as in a hosts file. */
bool ibf_starts_with_address(ibf_span row);

/* Whether the address is followed by two words that look like names of hosts. */
bool ibf_names_several_hosts(ibf_cells row);

/* Whether `mark` follows a blank. If it is empty, # is assumed, but only after a word like a host:
 * in "ads.example # tracks", and not in "Apt. #4". */
bool ibf_ends_in_remark(ibf_span key, ibf_span mark);

static inline bool ibf_holds_usual_delimiter(ibf_span text) {
  while (text.start < text.end && !ibf_is_usual_delimiter(*text.start)) {
    text.start++;
  }
  return text.start < text.end;
}

/* The delimiter that Excel's "sep=;" line states, or 0 for any other line. */
static inline uint8_t ibf_stated_delimiter(ibf_span line) {
  bool quoted = ibf_span_size(line) == 7 && *line.start == '"' && line.end[-1] == '"';
  const uint8_t *start = line.start + quoted;
  bool is_stated = (quoted || ibf_span_size(line) == 5) && memcmp(start, "sep=", 4) == 0;
  return is_stated && start[4] != '"' ? start[4] : 0;
}
