/* For test programs that judge themselves. Unlike assert, no build flag turns this off. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK((call) == ISOBLOOM_OK)

static inline void check(bool holds, const char *condition, const char *file, int line) {
  if (!holds) {
    fprintf(stderr, "%s:%d: %s\n", file, line, condition);
    exit(1);
  }
}
