/* isobloom add and isobloom remove */
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/files/load.h"
#include "cli/files/lock.h"
#include "cli/files/save.h"
#include "cli/files/streams.h"
#include "cli/lists/adding.h"
#include "cli/lists/passes.h"
#include "cli/messages/keys.h"
#include "cli/messages/overfull.h"
#include "cli/messages/report.h"

static flow remove_rows(void *filter, const rows *some) {
  isobloom_error error;
  isobloom_status status = ISOBLOOM_OK;
  for (size_t i = 0; i < some->count && status == ISOBLOOM_OK; i++) {
    status = isobloom_remove(filter, some->keys[i], NULL, &error);
  }
  return flow_if(succeeded(status, &error));
}

static bool remove_lists(lists *input, isobloom_filter *filter) {
  list_handler remover = {.key_type = isobloom_shape_of(filter).key_type,
                          .label = "Removing",
                          .take_rows = remove_rows,
                          .context = filter};
  return lists_read(input, &remover);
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

static bool check_able(const isobloom_filter *filter, isobloom_ability ability, const char *path) {
  isobloom_error error;
  return isobloom_kind_can(isobloom_shape_of(filter).kind, ability, &error) == ISOBLOOM_OK ||
         fail_about(input_name(path), &error);
}

static bool change(const arguments *args, lists *input, bool removing) {
  destination to = {.path = args->operands[0]};
  isobloom_filter *filter = load_filter(args, to.path, &to);
  const char *kind = filter ? isobloom_shape_of(filter).kind : NULL;
  bool changed = filter &&
                 check_able(filter, removing ? ISOBLOOM_CAN_REMOVE : ISOBLOOM_CAN_ADD, to.path) &&
                 check_destination(to) && (removing ? remove_lists : add_lists)(input, filter) &&
                 save_filter(filter, to);
  if (changed && input->tally.trimmed > 0) {
    note("%s", describe_trimming(input->tally.trimmed, filter).text);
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
