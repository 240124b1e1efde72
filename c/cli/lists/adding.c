#include "cli/lists/adding.h"

#include <string.h>

#include "cli/lists/crew.h"
#include "cli/lists/passes.h"

static isobloom_status add_alone(void *filter, const rows *some, uint8_t *answers,
                                 isobloom_error *error) {
  isobloom_set_time(filter, os_wall_time());
  return isobloom_add_each(filter, some->keys, some->count, answers, error);
}

static isobloom_status add_shared(void *filter, const rows *some, uint8_t *answers,
                                  isobloom_error *error) {
  (void)answers;
  return isobloom_add_shared(filter, some->keys, some->count, error);
}

static flow take_rows(void *team, const rows *some) {
  return crew_take(team, some);
}

/* Each bit takes an atomic write. Parquet's scheme has all of a key's in one cache line, and there
 * those writes cost more than the one miss that a thread would hide. */
static bool repays_sharing(isobloom_shape shape) {
  return isobloom_kind_can(shape.kind, ISOBLOOM_CAN_SHARE, NULL) == ISOBLOOM_OK &&
         strcmp(shape.scheme, "parquet") != 0;
}

static bool add_with(lists *all, isobloom_filter *filter, unsigned most_threads) {
  isobloom_shape shape = isobloom_shape_of(filter);
  unsigned threads = repays_sharing(shape) ? crew_size_for(filter, most_threads) : 1;
  crew *team = crew_start(
      (crew_task){.probe = threads > 1 ? add_shared : add_alone, .context = filter}, threads);
  list_handler adder = {
      .key_type = shape.key_type, .label = "Adding", .take_rows = take_rows, .context = team};
  bool added = team && lists_read(all, &adder) && crew_catch_up(team) == FLOW_ON;
  crew_end(team);
  return added;
}

/* Threads take a filter with no chosen size only as far as its capacity. */
bool add_lists(lists *all, isobloom_filter *filter) {
  return add_with(all, filter,
                  isobloom_shape_of(filter).size_chosen ? all->args->options.threads : 1);
}

bool fill_from_lists(lists *all, isobloom_filter *filter) {
  return add_with(all, filter, all->args->options.threads);
}
