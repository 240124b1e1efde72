#include "cli/report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "cli/progress.h"

enum { QUOTED_BYTES = 80 };

static bool silent;

static void print_line(const char *format, va_list values) {
  progress_end();
  (void)fflush(stdout); /* the results so far come first */
  (void)fputs("isobloom: ", stderr);
  (void)vfprintf(stderr, format, values);
  (void)fputc('\n', stderr);
}

void silence_notes(void) {
  silent = true;
}

void note(const char *format, ...) {
  if (!silent) {
    va_list values;
    va_start(values, format);
    print_line(format, values);
    va_end(values);
  }
}

void report_error(const char *format, ...) {
  va_list values;
  va_start(values, format);
  print_line(format, values);
  va_end(values);
}

void report_errno(const char *subject, const char *action) {
  report_error("%s: cannot %s: %s", subject, action, strerror(errno));
}

__attribute__((format(printf, 2, 3))) static void append(sentence *out, const char *format, ...) {
  size_t used = strlen(out->text);
  va_list values;
  va_start(values, format);
  (void)vsnprintf(out->text + used, sizeof out->text - used, format, values);
  va_end(values);
}

static bool starts_with(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Appends the flag for the option at the start of `text`, or else one character. */
static const char *append_next(sentence *out, const char *text, wording words) {
  const char *const names[][2] = {
      {"`format`", words.format ? words.format : "--from"},
      {"`capacity`", words.capacity ? words.capacity : "--capacity"},
      {"`errorRate`", words.error_rate ? words.error_rate : "--error-rate"},
      {"`keyType`", "--key-type"},
      {"`maxBytes`", "--max-bytes"},
      {"`sizing`", "--sizing"},
      {"`bits`", "--bits"},
      {"`hashes`", "--hashes"},
      {"`kind`", "--kind"},
      {"`scheme`", "--scheme"},
      {"`seed`", "--seed"},
      {"load it as hex (loadHex in JavaScript)", "give --hex"},
  };
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    if (starts_with(text, names[i][0])) {
      append(out, "%s", names[i][1]);
      return text + strlen(names[i][0]);
    }
  }
  append(out, "%c", *text);
  return text + 1;
}

sentence reword(const isobloom_error *error, wording words) {
  sentence out = {{0}};
  const char *rest = error->message;
  bool lacks_value = words.given_rate && starts_with(rest, "`errorRate`");
  while (*rest && !(lacks_value && starts_with(rest, " ("))) {
    rest = append_next(&out, rest, words);
  }
  if (lacks_value) {
    append(&out, ", not %.40s%s", words.given_rate, rest);
  }
  return out;
}

size_t encoding_fault_size(const isobloom_error *error) {
  const char *guess = strstr(error->message, ": the list is ");
  /* A message with quotes is about a key, which may hold any words. */
  return guess && !strchr(error->message, '"') ? (size_t)(guess - error->message) : 0;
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
