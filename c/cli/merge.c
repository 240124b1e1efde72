/* isobloom merge and isobloom convert */
#include <stdlib.h>

#include "cli/cli.h"

typedef struct merge_job {
  const arguments *args;
  isobloom_filter *filter; /* of the FILEs so far */
  const char *name;        /* of one of them */
} merge_job;

/* Frees `other`. */
static void combine(const merge_job *job, isobloom_filter *other, const char *name) {
  isobloom_error error;
  isobloom_status status = job->args->given[FLAG_INTERSECT]
                               ? isobloom_intersect(job->filter, other, &error)
                               : isobloom_merge(job->filter, other, &error);
  isobloom_free(other);
  if (status != ISOBLOOM_OK) {
    fail("%s and %s: %s", job->name, name, describe(&error, (option_source){0}).text);
  }
}

static void merge_operand(merge_job *job, size_t operand) {
  const char *path = job->args->operands[operand];
  destination back = output_of(job->args);
  struct stat file = stat_input(path);
  isobloom_filter *loaded =
      load_filter(job->args, path, is_also_output(&file, back.path) ? &back : NULL);
  if (job->filter && operand > 0) {
    combine(job, loaded, input_name(path));
    return;
  }
  /* The result has the first FILE's capacity and error rate, whenever that is read. */
  merge_job before = *job;
  job->filter = loaded;
  job->name = input_name(path);
  if (before.filter) {
    combine(job, before.filter, before.name);
  }
  if (operand == 0) {
    measure_dump(loaded, output_of(job->args));
  }
}

exit_status run_merge(const arguments *args) {
  merge_job job = {.args = args};
  destination to = output_of(args);
  check_destination(to);
  bool *is_file = allocated(calloc(args->operand_count, sizeof *is_file));
  for (size_t i = 0; i < args->operand_count; i++) {
    check_not_appended(to.path, args->operands[i]);
    is_file[i] = S_ISREG(stat_input(args->operands[i]).st_mode);
  }
  /* Pipes come before the lock, which their writers may be waiting for. Files come after it, since
   * one may be the output, which someone else is adding to. */
  for (size_t i = 0; i < args->operand_count; i++) {
    if (!is_file[i]) {
      merge_operand(&job, i);
    }
  }
  lock_file(to.path, false);
  for (size_t i = 0; i < args->operand_count; i++) {
    if (is_file[i]) {
      merge_operand(&job, i);
    }
  }
  save_filter(job.filter, to);
  warn_if_overfull(job.filter);
  isobloom_free(job.filter);
  free(is_file);
  return EXIT_DONE;
}
