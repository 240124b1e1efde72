/* isobloom add and isobloom remove */
#include "cli/commands.h"
#include "cli/lists.h"
#include "cli/load.h"
#include "cli/lock.h"
#include "cli/overfull.h"
#include "cli/report.h"
#include "cli/save.h"
#include "cli/streams.h"

static flow add_batch(void *filter, const isobloom_batch *batch) {
  isobloom_error error;
  return flow_after(isobloom_add_all(filter, batch->keys, batch->count, NULL, &error), &error);
}

static flow remove_batch(void *filter, const isobloom_batch *batch) {
  isobloom_error error;
  isobloom_status status = ISOBLOOM_OK;
  for (size_t i = 0; i < batch->count && status == ISOBLOOM_OK; i++) {
    status = isobloom_remove(filter, batch->keys[i], NULL, &error);
  }
  return flow_after(status, &error);
}

static bool check_changeable(const char *path) {
  struct stat file;
  return check_not_appended(path, path) && stat_input(path, &file) &&
         (is_dash(path) || S_ISREG(file.st_mode) ||
          fail("%s: only a regular file can be changed in place", path));
}

/* No lock is held while a pipe is waited for. Its writer may itself be waiting for another add to
 * this file, as split --filter does. */
static bool take_turn(lists *input, const char *path) {
  return is_dash(path) || (lists_drain_pipes(input) && lock_file(path));
}

static bool check_removable(const isobloom_filter *filter, const char *path) {
  isobloom_error error;
  unsigned count;
  return isobloom_count(filter, isobloom_text("", 0), &count, &error) != ISOBLOOM_UNSUPPORTED ||
         fail("%s: %s", input_name(path), reword(&error, (wording){0}).text);
}

static bool change(const arguments *args, lists *input, bool removing) {
  destination to = {.path = args->operands[0]};
  isobloom_filter *filter = load_filter(args, to.path, &to.hex);
  if (!filter) {
    return false;
  }
  to.format = isobloom_format_of(filter);
  bool changed =
      (!removing || check_removable(filter, to.path)) && check_destination(to) &&
      lists_read(input, isobloom_shape_of(filter).key_type, removing ? "Removing" : "Adding",
                 removing ? remove_batch : add_batch, filter) &&
      save_filter(filter, to);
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
                 take_turn(&input, path) && change(args, &input, removing);
  lists_close(&input);
  return exit_status_of(updated);
}

exit_status run_add(const arguments *args) {
  return update(args, false);
}

exit_status run_remove(const arguments *args) {
  return update(args, true);
}
