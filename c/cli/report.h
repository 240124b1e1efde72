/* Notes and errors, on standard error. Whoever meets a failure reports it, and returns false. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "isobloom.h"

void silence_notes(void);
__attribute__((format(printf, 1, 2))) void note(const char *format, ...);

__attribute__((format(printf, 1, 2))) void report_error(const char *format, ...);
/* Macros, so that analysers see the value. */
#define fail(...) (report_error(__VA_ARGS__), false)
#define fail_errno(subject, action) (report_errno(subject, action), false)
void report_errno(const char *subject, const char *action);

/* What the user calls the options that have more than one name here. NULL is the usual flag. */
typedef struct wording {
  const char *format, *capacity, *error_rate;
  const char *given_rate; /* the library can't print one, so its complaints lack the value */
} wording;

typedef struct sentence {
  char text[512];
} sentence;

/* The library's message, with the command's flags in place of the JavaScript options. */
sentence reword(const isobloom_error *error, wording words);
/* For a line that is not text, the size of the message without its guess at why. Otherwise 0. */
size_t encoding_fault_size(const isobloom_error *error);
/* A user's text in quotes, cut if it is long, with nothing in it that a terminal would obey. */
sentence quote(const char *text, size_t size);
