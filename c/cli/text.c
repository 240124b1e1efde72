#include "cli/text.h"

#include <stdint.h>
#include <string.h>

/* Whole lists pass through this, so it takes a word at a time. */
bool is_ascii(const char *text, size_t size) {
  uint64_t seen = 0;
  size_t done = 0;
  for (uint64_t word; size - done >= sizeof word; done += sizeof word) {
    memcpy(&word, text + done, sizeof word);
    seen |= word;
  }
  for (; done < size; done++) {
    seen |= (uint8_t)text[done];
  }
  return (seen & UINT64_C(0x8080808080808080)) == 0;
}

/* Of the first character, or 0 if that is NUL or invalid. */
static size_t character_size(const uint8_t *text, size_t size) {
  uint8_t lead = text[0];
  if (lead < 0xC2 || lead > 0xF4) {
    return lead > 0 && lead < 0x80;
  }
  size_t needed = 2U + (lead >= 0xE0) + (lead >= 0xF0);
  for (size_t i = 1; i < needed; i++) {
    if (i == size || (text[i] & 0xC0) != 0x80) {
      return 0;
    }
  }
  bool overlong = (lead == 0xE0 && text[1] < 0xA0) || (lead == 0xF0 && text[1] < 0x90);
  bool surrogate = lead == 0xED && text[1] >= 0xA0;
  bool past_unicode = lead == 0xF4 && text[1] >= 0x90;
  return overlong || surrogate || past_unicode ? 0 : needed;
}

bool is_list_text(const char *text, size_t size) {
  size_t done = 0;
  for (size_t step = 1; step > 0 && done < size; done += step) {
    step = character_size((const uint8_t *)text + done, size - done);
  }
  return done == size;
}
