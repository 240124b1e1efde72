/* isobloom add and isobloom remove */

#include <string.h>

#include "cli/cli.h"

static isobloom_status add_alone(void *filter, const isobloom_batch *batch, uint8_t *answers,
                                 isobloom_error *error) {
  isobloom_set_time(filter, os_wall_time());
  return isobloom_add_each(filter, batch->keys, batch->count, answers, error);
}

static isobloom_status add_shared(void *filter, const isobloom_batch *batch, uint8_t *answers,
                                  isobloom_error *error) {
  (void)answers;
  return isobloom_add_shared(filter, batch->keys, batch->count, error);
}

/* Each bit takes an atomic write. A blocked filter has all of a key's in one cache line, and there
 * those writes cost more than the one miss that a thread would hide. */
static bool gains_from_threads(const isobloom_filter *filter) {
  return isobloom_kind_can(isobloom_shape_of(filter).kind, ISOBLOOM_CAN_SHARE, NULL) ==
             ISOBLOOM_OK &&
         !ibf_schemes[filter->header.scheme]->in_blocks;
}

void add_lists(lists *input, isobloom_filter *filter, unsigned max_threads) {
  unsigned threads = gains_from_threads(filter) ? pool_size_for(filter, max_threads) : 1;
  list_handler handler = {.key_type = isobloom_shape_of(filter).key_type, .label = "Adding"};
  pool_task task = {.probe = threads > 1 ? add_shared : add_alone, .context = filter};
  pool_read(input, handler, task, threads);
}

static void remove_batch(void *filter, const isobloom_batch *batch) {
  isobloom_error error;
  for (size_t i = 0; i < batch->count; i++) {
    require(isobloom_remove(filter, batch->keys[i], NULL, &error), &error);
  }
}

static void lock_for_change(lists *input, const char *path) {
  check_not_appended(path, path);
  if (is_dash(path)) {
    return;
  }
  if (!S_ISREG(stat_input(path).st_mode)) {
    fail("%s: only a regular file can be changed in place", path);
  }
  /* No lock is held while a pipe is waited for. Its writer may itself be waiting for another add to
   * this file, as split --filter does. */
  lists_count(input, NULL, true);
  lock_file(path, false);
}

static exit_status update(const arguments *args, isobloom_ability change) {
  destination to = {.path = args->operands[0]};
  lists input = lists_open(args, true);
  lock_for_change(&input, to.path);
  isobloom_filter *filter = load_filter(args, to.path, &to);
  isobloom_shape before = isobloom_shape_of(filter);
  isobloom_error error;
  require_of(input_name(to.path), isobloom_kind_can(before.kind, change, &error), &error);
  check_destination(to);
  if (change == ISOBLOOM_CAN_REMOVE) {
    list_handler handler = {.key_type = before.key_type,
                            .label = "Removing",
                            .on_batch = remove_batch,
                            .context = filter};
    lists_read(&input, &handler);
  } else {
    /* isobloom_add_shared stops at the capacity of a filter whose size nobody chose. */
    add_lists(&input, filter, before.size_chosen ? args->options.threads : 1);
  }
  save_filter(filter, to);
  if (input.counts.trimmed > 0) {
    note("%s", describe_trimming(input.counts.trimmed, filter).text);
  }
  if (strcmp(before.kind, isobloom_shape_of(filter).kind) != 0) {
    note("%s became a growing filter, to keep its error rate. To merge it, or to read it with "
         "isobloom/lite, build it again",
         input_name(to.path));
  }
  warn_if_overfull(filter);
  isobloom_free(filter);
  lists_close(&input);
  return EXIT_DONE;
}

exit_status run_add(const arguments *args) {
  return update(args, ISOBLOOM_CAN_ADD);
}

exit_status run_remove(const arguments *args) {
  return update(args, ISOBLOOM_CAN_REMOVE);
}
