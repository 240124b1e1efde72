#include "lists/signs.h"

#include "lists/cells.h"

bool ibf_is_words(ibf_span text) {
  for (const uint8_t *byte = text.start; byte < text.end; byte++) {
    if (*byte == '@' || *byte == '.' || (*byte >= '0' && *byte <= '9')) {
      return false;
    }
  }
  return true;
}

bool ibf_starts_with_address(ibf_span row) {
  unsigned dots = 0;
  bool has_gap = false; /* the :: of IPv6 */
  row = ibf_without_padding(row);
  const uint8_t *byte = row.start;
  for (; byte < row.end && (*byte == '.' || *byte == ':' || ibf_hex_value(*byte) != IBF_NOT_HEX);
       byte++) {
    dots += *byte == '.';
    has_gap = has_gap || (*byte == ':' && byte > row.start && byte[-1] == ':');
  }
  return byte < row.end && ibf_is_blank(*byte) && (dots == 3 || has_gap);
}

bool ibf_holds_usual_delimiter(ibf_span text) {
  for (size_t i = 0; i < IBF_USUAL_DELIMITER_COUNT; i++) {
    if (ibf_span_holds(text, (uint8_t)IBF_USUAL_DELIMITERS[i])) {
      return true;
    }
  }
  return false;
}

uint8_t ibf_stated_delimiter(ibf_span line) {
  bool quoted = ibf_span_size(line) == 7 && *line.start == '"' && line.end[-1] == '"';
  const uint8_t *start = line.start + quoted;
  bool is_stated = (quoted || ibf_span_size(line) == 5) && memcmp(start, "sep=", 4) == 0;
  return is_stated && start[4] != '"' ? start[4] : 0;
}
