/* Notes and errors, on standard error. Whoever meets a failure reports it, and returns false. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "cli/messages/wording.h"

void silence_notes(void);
__attribute__((format(printf, 1, 2))) void note(const char *format, ...);

__attribute__((format(printf, 1, 2))) void report_error(const char *format, ...);
/* Macros, so that analysers see the value. */
#define fail(...) (report_error(__VA_ARGS__), false)
#define fail_errno(subject, action) (report_errno(subject, action), false)
void report_errno(const char *subject, const char *action);

/* Reports a failure of the library. */
bool succeeded(isobloom_status status, const isobloom_error *error);

/* Reports one that is about a file, and gives false. */
bool fail_about(const char *name, const isobloom_error *error);
