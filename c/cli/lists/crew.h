/* Threads that probe a filter while the list is read. In a large filter nearly all the time goes to
 * cache misses, and each processor can wait for its own. */
#pragma once

#include "cli/files/flow.h"
#include "cli/lists/rows.h"
#include "cli/messages/report.h"

typedef struct crew_task {
  /* Runs on any thread, several at once. */
  isobloom_status (*probe)(void *context, const rows *some, uint8_t *answers,
                           isobloom_error *error);
  /* Runs on the caller's thread, in the order of the rows. It may be NULL. */
  flow (*deliver)(void *context, const rows *some, uint8_t *answers);
  void *context;
  bool needs_lines;
} crew_task;

typedef struct crew crew;

/* How many of the `most` threads repay the copying of keys, for this filter. */
unsigned crew_size_for(const isobloom_filter *filter, unsigned most);
/* `threads` counts the caller's. NULL after a failure. */
crew *crew_start(crew_task task, unsigned threads);
/* Takes up to ROWS_AT_ONCE rows, which it may deliver later. */
flow crew_take(crew *team, const rows *some);
/* Delivers all that was taken. */
flow crew_catch_up(crew *team);
/* Takes NULL too. */
void crew_end(crew *team);
