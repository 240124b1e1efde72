#include "lists/signs.h"

bool ibf_is_like_data(ibf_span text) {
  return text.start < text.end &&
         (ibf_is_digit(*text.start) || *text.start == '+' || ibf_span_holds(text, '@'));
}

static bool has_inner_dot(ibf_span word) {
  return word.start < word.end && ibf_span_holds((ibf_span){word.start, word.end - 1}, '.');
}

bool ibf_is_bare_number(ibf_span text) {
  size_t size = ibf_span_size(text);
  return size < IBF_SHORTEST_HASH && ibf_count_hex_digits(text.start, size) == size &&
         ibf_is_like_data(text);
}

bool ibf_is_like_key(ibf_span text) {
  enum { DATE_DIGITS = 8, MOST_PHONE_DIGITS = 15, UUID_DIGITS = 32 };
  static const char MARKS[] = "-.() {}";
  size_t digits = 0, hex_digits = 0, dots = 0, marks = 0;
  bool has_dotted_name = false;
  for (const uint8_t *byte = text.start; byte < text.end; byte++) {
    digits += ibf_is_digit(*byte);
    hex_digits += ibf_hex_value(*byte) != IBF_NOT_HEX;
    dots += *byte == '.';
    has_dotted_name = has_dotted_name || (byte > text.start && byte[-1] == '.' && *byte >= 'A');
    marks += ibf_span_holds(ibf_span_of(MARKS, sizeof MARKS - 1), *byte);
  }
  size_t size = ibf_span_size(text);
  if (hex_digits == size) {
    return size >= IBF_SHORTEST_HASH || ibf_is_like_data(text);
  }
  if (digits + marks == size) {
    return dots == 3 || (digits > DATE_DIGITS && digits <= MOST_PHONE_DIGITS) ||
           digits == UUID_DIGITS;
  }
  bool is_host = has_dotted_name || dots >= 3;
  return *text.start == '+' || (hex_digits == UUID_DIGITS && hex_digits + marks == size) ||
         ((is_host || ibf_span_holds(text, '@')) && !ibf_span_holds(text, ' '));
}

bool ibf_starts_with_address(ibf_span row) {
  unsigned dots = 0;
  unsigned colons = 0;
  bool has_gap = false; /* the :: of IPv6 */
  row = ibf_without_padding(row);
  const uint8_t *byte = row.start;
  for (; byte < row.end && (*byte == '.' || *byte == ':' || ibf_hex_value(*byte) != IBF_NOT_HEX);
       byte++) {
    dots += *byte == '.';
    colons += *byte == ':';
    has_gap = has_gap || (*byte == ':' && byte > row.start && byte[-1] == ':');
  }
  return byte < row.end && ibf_is_blank(*byte) &&
         (dots == 3 || has_gap || (colons == 7 && dots == 0));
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

bool ibf_names_several_hosts(ibf_cells row) {
  /* A hosts file mixes tabs and spaces, whichever of them was given. */
  ibf_cells words = {.rest = row.rest, .delimiter = IBF_BLANKS, .remark = row.remark};
  ibf_cell address, first, second;
  if (!ibf_starts_with_address(row.rest) || !ibf_next_cell(&words, &address) ||
      !ibf_next_cell(&words, &first) || !ibf_next_cell(&words, &second)) {
    return false;
  }
  ibf_span other = host_at_start(second.text);
  /* Between tabs, two plain words are more likely a name such as "Jo Doe". */
  return host_at_start(first.text).end == first.text.end && other.start < other.end &&
         (row.delimiter == IBF_BLANKS || has_inner_dot(first.text) || has_inner_dot(other));
}

bool ibf_ends_in_remark(ibf_span key, ibf_span mark) {
  if (mark.start == mark.end) {
    ibf_cells words = {.rest = key, .delimiter = IBF_BLANKS};
    ibf_cell first, second;
    return *key.start != '#' && ibf_next_cell(&words, &first) && has_inner_dot(first.text) &&
           ibf_next_cell(&words, &second) && ibf_span_starts_with(second.text, ibf_span_of("#", 1));
  }
  while (++key.start < key.end &&
         (key.start = memchr(key.start, *mark.start, ibf_span_size(key)))) {
    if (ibf_is_blank(key.start[-1]) && ibf_span_starts_with(key, mark)) {
      return true;
    }
  }
  return false;
}
