#include "cli/messages/wording.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "cli/flags/flags.h"
#include "cli/lists/rows.h"

enum { QUOTED_BYTES = 80 };

__attribute__((format(printf, 2, 3))) static void append(sentence *out, const char *format, ...) {
  size_t used = strlen(out->text);
  va_list values;
  va_start(values, format);
  (void)vsnprintf(out->text + used, sizeof out->text - used, format, values);
  va_end(values);
}

typedef struct description {
  sentence out;
  wording words;
} description;

static const char *name_for(flag_id id, wording words) {
  if (words.in_shell && (id == FLAG_CAPACITY || id == FLAG_ERROR_RATE)) {
    return id == FLAG_CAPACITY ? "capacity" : "error rate";
  }
  return id == FLAG_FROM && words.format ? words.format : flags[id].name;
}

static void take_part(void *context, const char *text, size_t size, const char *option) {
  description *job = context;
  for (flag_id id = 0; option && id < FLAG_TOTAL; id++) {
    if (flags[id].option && strcmp(flags[id].option, option) == 0) {
      append(&job->out, "%s", name_for(id, job->words));
      return;
    }
  }
  append(&job->out, "%.*s", (int)size, text);
}

sentence describe(const isobloom_error *error, wording words) {
  description job = {.words = words};
  isobloom_error_parts(error, take_part, &job);
  if (error->reason == ISOBLOOM_REASON_BAD_RATE && words.given_rate) {
    append(&job.out, ", not %.40s", words.given_rate);
  }
  return job.out;
}

sentence quote(const char *text, size_t size) {
  sentence out = {"\""};
  size_t done = 0;
  for (; done < size; done++) {
    unsigned char byte = (unsigned char)text[done];
    bool inside_character = (byte & 0xC0) == 0x80;
    if (done >= QUOTED_BYTES + (inside_character ? 3U : 0U)) {
      break;
    }
    /* U+0080 to U+009F are controls too. */
    if (byte == 0xC2 && done + 1 < size && ((unsigned char)text[done + 1] & 0xE0) == 0x80) {
      append(&out, "\\u%04x", (unsigned char)text[++done]);
    } else {
      append(&out, byte < ' ' || byte == 0x7F ? "\\x%02x" : "%c", byte);
    }
  }
  append(&out, done < size ? "...\"" : "\"");
  return out;
}

sentence quote_word(const char *word) {
  return quote(word, strlen(word));
}

sentence quote_key(isobloom_key key) {
  if (has_bytes(key)) {
    return quote(key.data, key.size);
  }
  sentence number = {{0}};
  bool negative = key.form == ISOBLOOM_KEY_INT64 && key.integer > INT64_MAX;
  append(&number, "%s%ju", negative ? "-" : "",
         (uintmax_t)(negative ? 0 - key.integer : key.integer));
  return number;
}
