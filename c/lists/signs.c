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

/* Stops at the first character that the name of a host cannot have. */
static ibf_span host_at_start(ibf_span word) {
  static const char OTHERS[] = "0123456789.-_*";
  bool has_letter = false;
  const uint8_t *byte = word.start;
  for (; byte < word.end; byte++) {
    bool is_letter = ((*byte | 0x20) >= 'a' && (*byte | 0x20) <= 'z') || *byte >= 0x80;
    if (!is_letter && !ibf_span_holds(ibf_span_of(OTHERS, sizeof OTHERS - 1), *byte)) {
      break;
    }
    has_letter = has_letter || is_letter;
  }
  return (ibf_span){word.start, has_letter ? byte : word.start};
}

bool ibf_names_several_hosts(ibf_span row) {
  ibf_cells words = {.rest = row, .delimiter = IBF_BLANKS};
  ibf_cell address, first, second;
  if (!ibf_starts_with_address(row) || !ibf_next_cell(&words, &address) ||
      !ibf_next_cell(&words, &first) || !ibf_next_cell(&words, &second)) {
    return false;
  }
  ibf_span other = host_at_start(second.text);
  return host_at_start(first.text).end == first.text.end && other.start < other.end;
}

static bool has_inner_dot(ibf_span word) {
  return word.start < word.end && ibf_span_holds((ibf_span){word.start, word.end - 1}, '.');
}

bool ibf_seems_to_end_in_remark(ibf_span key) {
  ibf_cells words = {.rest = key, .delimiter = IBF_BLANKS};
  ibf_cell first, second;
  return ibf_next_cell(&words, &first) && has_inner_dot(first.text) &&
         ibf_next_cell(&words, &second) && ibf_span_starts_with(second.text, ibf_span_of("#", 1));
}

bool ibf_holds_usual_delimiter(ibf_span text) {
  for (size_t i = 0; i < IBF_USUAL_DELIMITER_COUNT; i++) {
    if (ibf_span_holds(text, (uint8_t)IBF_USUAL_DELIMITERS[i])) {
      return true;
    }
  }
  return false;
}
