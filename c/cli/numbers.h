/* Numbers as people type and read them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* 1000000 or 1e6 */
bool parse_count(const char *text, uint64_t *count);
/* 0.01, 1e-2 or 1% */
bool parse_rate(const char *text, double *rate);

/* Returned by value, so that a call can be an argument of printf: `show_count(n).text`. */
typedef struct shown {
  char text[48];
} shown;

shown show_count(uint64_t count); /* 1,198,131 */
shown show_size(uint64_t bytes);  /* 1.14 MiB */
shown show_percent(double share); /* 0.998% */
shown show_exactly(double value); /* the fewest digits that read back as `value` */
