/* Prints how each argument reads as a count, a duration and a rate, in the environment's locale. */
#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "isobloom_tools.h"

static void print_result(bool is_read, uint64_t value, char end) {
  if (is_read) {
    printf("%" PRIu64, value);
  }
  putchar(end);
}

int main(int count, char **words) {
  (void)setlocale(LC_ALL, "");
  for (int i = 1; i < count; i++) {
    uint64_t whole = 0;
    double rate = 0;
    bool is_read = isobloom_parse_count(words[i], &whole);
    print_result(is_read, whole, ' ');
    is_read = isobloom_parse_duration(words[i], &whole);
    print_result(is_read, whole, ' ');
    is_read = isobloom_parse_rate(words[i], &rate);
    memcpy(&whole, &rate, sizeof whole); /* its bits, which no locale spells in its own way */
    print_result(is_read, whole, '\n');
  }
  return 0;
}
