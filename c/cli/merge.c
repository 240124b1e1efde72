/* isobloom merge and isobloom convert */
#include "cli/commands.h"
#include "cli/load.h"
#include "cli/lock.h"
#include "cli/report.h"
#include "cli/save.h"
#include "cli/streams.h"

static bool combine(isobloom_filter *filter, const arguments *args, const char *path) {
  isobloom_filter *other = load_filter(args, path, NULL);
  if (!other) {
    return false;
  }
  isobloom_error error;
  isobloom_status status = args->given[FLAG_INTERSECT] ? isobloom_intersect(filter, other, &error)
                                                       : isobloom_merge(filter, other, &error);
  isobloom_free(other);
  return status == ISOBLOOM_OK || fail("%s and %s: %s", input_name(args->operands[0]),
                                       input_name(path), reword(&error, (wording){0}).text);
}

exit_status run_merge(const arguments *args) {
  destination to = output_of(args);
  bool ready = check_destination(to);
  for (size_t i = 0; ready && i < args->operand_count; i++) {
    ready = check_not_appended(to.path, args->operands[i]);
  }
  /* The lock comes first, since the output may be an input that someone else is adding to. */
  ready = ready && lock_file(to.path);
  isobloom_filter *filter = ready ? load_filter(args, args->operands[0], NULL) : NULL;
  uint64_t bytes;
  bool merged = filter && measure_dump(filter, to, &bytes);
  for (size_t i = 1; merged && i < args->operand_count; i++) {
    merged = combine(filter, args, args->operands[i]);
  }
  merged = merged && save_filter(filter, to);
  if (merged) {
    warn_if_overfull(filter);
  }
  isobloom_free(filter);
  return exit_status_of(merged);
}
