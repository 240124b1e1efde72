/* Checking that a list is UTF-8. A line in another encoding would make a key that no JavaScript
 * string matches. */
#include "base/lanes.h"
#include "lists/lists.h"
#include "lists/scan.h"

/* Whether a byte is valid depends only on the three before it, so 16 are judged at once, with
 * comparisons that every processor's vectors have. */
enum { BEFORE = 3 };

/* 0xFF for each byte that cannot follow those before it. */
static inline ibf_lanes faults_at(const uint8_t *bytes) {
  ibf_lanes byte = ibf_load_lanes(bytes);
  ibf_lanes lead = ibf_load_lanes(bytes - 1);
  ibf_lanes must_continue = (ibf_lanes)((lead >= 0xC0) | (ibf_load_lanes(bytes - 2) >= 0xE0) |
                                        (ibf_load_lanes(bytes - 3) >= 0xF0));
  ibf_lanes continues = (ibf_lanes)((byte & 0xC0) == 0x80);
  ibf_lanes never = (ibf_lanes)(((byte & 0xFE) == 0xC0) | (byte >= 0xF5));
  ibf_lanes below_a0 = (ibf_lanes)((byte & 0x20) == 0);
  ibf_lanes below_90 = (ibf_lanes)((byte & 0x30) == 0);
  ibf_lanes overlong =
      ((ibf_lanes)(lead == 0xE0) & below_a0) | ((ibf_lanes)(lead == 0xF0) & below_90);
  ibf_lanes surrogate = (ibf_lanes)(lead == 0xED) & ~below_a0;
  ibf_lanes past_unicode = (ibf_lanes)(lead == 0xF4) & ~below_90;
  return (must_continue ^ continues) | never | overlong | surrogate | past_unicode |
         (ibf_lanes)(byte == 0);
}

/* The same near an end of the text, with spaces in the place of what lies beyond it. */
__attribute__((noinline)) static ibf_lanes faults_near_end(const uint8_t *text, size_t size,
                                                           size_t at) {
  uint8_t padded[BEFORE + IBF_LANES];
  for (size_t i = 0; i < sizeof padded; i++) {
    padded[i] = at + i >= BEFORE && at + i - BEFORE < size ? text[at + i - BEFORE] : ' ';
  }
  return faults_at(padded + BEFORE);
}

/* The same answer for most lists, in a tenth of the time. */
static bool is_ascii(const uint8_t *text, size_t size) {
  ibf_lanes seen = ibf_load_lanes(text + size - IBF_LANES);
  seen |= seen - 1;
  for (size_t at = 0; at + IBF_LANES <= size; at += IBF_LANES) {
    seen |= ibf_load_lanes(text + at) | (ibf_load_lanes(text + at) - 1);
  }
  return ibf_lanes_mask(seen) == 0;
}

bool isobloom_is_text(const char *characters, size_t size) {
  const uint8_t *text = (const uint8_t *)characters;
  if (size >= IBF_LANES && is_ascii(text, size)) {
    return true;
  }
  ibf_lanes faults = faults_near_end(text, size, 0);
  size_t at = IBF_LANES;
  for (; at + IBF_LANES <= size; at += IBF_LANES) {
    faults |= faults_at(text + at);
  }
  /* Even with no byte left: a character that is cut short shows in the space after it. */
  if (at <= size) {
    faults |= faults_near_end(text, size, at);
  }
  return ibf_lanes_mask(faults) == 0;
}

void ibf_start_bad_line(uint64_t number, isobloom_reason reason, isobloom_error *error) {
  ibf_error_set(error, "line %llu: ", (ibf_llu)number);
  ibf_error_locate(error, number);
  ibf_error_explain(error, reason);
}

isobloom_status ibf_check_signature(ibf_span start, isobloom_error *error) {
  const ibf_signature *found = ibf_find_signature(start.start, ibf_span_size(start));
  if (found && found->refusal) {
    return ibf_bad_line(1, error, OTHER_CONTENT, "this is %s", found->refusal);
  }
  if (found && found->encoding && !ibf_starts_with_bom(start.start, ibf_span_size(start))) {
    return ibf_bad_line(1, error, NOT_UTF8, "this is %s text: save it as UTF-8, or give `encoding`",
                        found->encoding);
  }
  return ISOBLOOM_OK;
}

isobloom_status ibf_check_text(ibf_span text, uint64_t number, isobloom_error *error) {
  while ((text.start = ibf_find_special(text.start, text.end)) < text.end) {
    int32_t point = ibf_utf8_next(&text.start, text.end);
    if (point == IBF_NOT_UTF8) {
      return ibf_bad_line(number, error, NOT_UTF8,
                          "invalid UTF-8. Mend this line, or give `raw` to take each line's bytes "
                          "as they are. If all of the list is in one other encoding, such as "
                          "windows-1252, give `encoding`");
    }
    if (point == 0) {
      return ibf_bad_line(
          number, error, NUL_BYTE,
          "a NUL byte: the list is binary, or needs an `encoding` such as UTF-16LE");
    }
  }
  return ISOBLOOM_OK;
}
