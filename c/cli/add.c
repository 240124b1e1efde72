/* isobloom add and isobloom remove */

#include <string.h>

#include "api/api.h"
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

static next_step submit_batch(void *pool, const isobloom_batch *batch) {
  return pool_submit(pool, batch);
}

/* Each bit takes an atomic write. A blocked filter has all of a key's in one cache line, and there
 * those writes cost more than the one miss that a thread would hide. */
static bool gains_from_threads(const isobloom_filter *filter) {
  return isobloom_kind_can(isobloom_shape_of(filter).kind, ISOBLOOM_CAN_SHARE, NULL) ==
             ISOBLOOM_OK &&
         !ibf_schemes[filter->header.scheme]->in_blocks;
}

bool add_lists(lists *input, isobloom_filter *filter, unsigned max_threads) {
  isobloom_shape shape = isobloom_shape_of(filter);
  unsigned threads = gains_from_threads(filter) ? pool_size_for(filter, max_threads) : 1;
  thread_pool *pool = pool_start(
      (pool_task){.probe = threads > 1 ? add_shared : add_alone, .context = filter}, threads);
  list_handler handler = {
      .key_type = shape.key_type, .label = "Adding", .on_batch = submit_batch, .context = pool};
  bool added = pool && lists_read(input, &handler) && pool_drain(pool) == STEP_CONTINUE;
  pool_end(pool);
  return added;
}

static next_step remove_batch(void *filter, const isobloom_batch *batch) {
  isobloom_error error;
  isobloom_status status = ISOBLOOM_OK;
  for (size_t i = 0; i < batch->count && status == ISOBLOOM_OK; i++) {
    status = isobloom_remove(filter, batch->keys[i], NULL, &error);
  }
  return continue_if(succeeded(status, &error));
}

static bool remove_lists(lists *input, isobloom_filter *filter) {
  list_handler handler = {.key_type = isobloom_shape_of(filter).key_type,
                          .label = "Removing",
                          .on_batch = remove_batch,
                          .context = filter};
  return lists_read(input, &handler);
}

static bool check_changeable(const char *path) {
  struct stat file;
  return check_not_appended(path, path) && stat_input(path, &file) &&
         (is_dash(path) || S_ISREG(file.st_mode) ||
          fail("%s: only a regular file can be changed in place", path));
}

/* No lock is held while a pipe is waited for. Its writer may itself be waiting for another add to
 * this file, as split --filter does. */
static bool lock_after_pipes(lists *input, const char *path) {
  return is_dash(path) || (lists_drain_pipes(input) && lock_file(path));
}

static bool check_ability(const isobloom_filter *filter, isobloom_ability ability,
                          const char *path) {
  isobloom_error error;
  return isobloom_kind_can(isobloom_shape_of(filter).kind, ability, &error) == ISOBLOOM_OK ||
         fail_about(input_name(path), &error);
}

static bool change(const arguments *args, lists *input, bool removing) {
  destination to = {.path = args->operands[0]};
  isobloom_filter *filter = load_filter(args, to.path, &to);
  const char *kind = filter ? isobloom_shape_of(filter).kind : NULL;
  /* isobloom_add_shared stops at the capacity of a filter whose size nobody chose. */
  unsigned threads = filter && isobloom_shape_of(filter).size_chosen ? args->options.threads : 1;
  bool changed =
      filter && check_ability(filter, removing ? ISOBLOOM_CAN_REMOVE : ISOBLOOM_CAN_ADD, to.path) &&
      check_destination(to) &&
      (removing ? remove_lists(input, filter) : add_lists(input, filter, threads)) &&
      save_filter(filter, to);
  if (changed && input->counts.trimmed > 0) {
    note("%s", describe_trimming(input->counts.trimmed, filter).text);
  }
  if (changed && strcmp(kind, isobloom_shape_of(filter).kind) != 0) {
    note("%s became a growing filter, to keep its error rate. To merge it, or to read it with "
         "isobloom/lite, build it again",
         input_name(to.path));
  }
  if (changed) {
    warn_if_overfull(filter);
  }
  isobloom_free(filter);
  return changed;
}

static exit_status update(const arguments *args, bool removing) {
  const char *path = args->operands[0];
  lists input;
  bool updated = lists_open(&input, args, true) && check_changeable(path) &&
                 lock_after_pipes(&input, path) && change(args, &input, removing);
  lists_close(&input);
  return exit_status_of(updated);
}

exit_status run_add(const arguments *args) {
  return update(args, false);
}

exit_status run_remove(const arguments *args) {
  return update(args, true);
}
