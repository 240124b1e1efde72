/* The text that check and uniq print: a table's header, once, and the selected rows. */
#pragma once

#include "cli/files/flow.h"
#include "cli/lists/rows.h"
#include "cli/messages/report.h"

/* Start from {0}. Whoever writes `text` out sets `size` to 0. */
typedef struct printout {
  char *text;
  size_t size, room;
  char *header; /* the first list's */
} printout;

bool printout_add_header(printout *out, const char *list_name, isobloom_line header);
/* Adds each row whose answer is `wanted`. */
bool printout_add_rows(printout *out, const rows *some, const uint8_t *answers, uint8_t wanted);
/* Hands the text to standard output, whose next flush reports a failure. */
void printout_write(printout *out);
/* Adds the header, and writes it at once. */
flow printout_write_header(printout *out, const char *list_name, isobloom_line header);
void printout_free(printout *out);

/* Whether a progress bar and the lines could meet on a terminal, as they may through a pipe. */
bool printout_may_reach_terminal(void);
