#include "cli/messages/report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "cli/messages/progress.h"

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

bool succeeded(isobloom_status status, const isobloom_error *error) {
  return status == ISOBLOOM_OK || fail("%s", describe(error, (wording){0}).text);
}

bool fail_about(const char *name, const isobloom_error *error) {
  return fail("%s: %s", name, describe(error, (wording){0}).text);
}
