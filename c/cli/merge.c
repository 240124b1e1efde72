/* isobloom merge and isobloom convert */
#include <stdlib.h>

#include "cli/cli.h"

typedef struct merge_job {
  const arguments *args;
  isobloom_filter *filter; /* of the FILEs so far */
  const char *name;        /* of one of them */
} merge_job;

/* Frees `other`. */
static bool combine(const merge_job *job, isobloom_filter *other, const char *name) {
  isobloom_error error;
  isobloom_status status = job->args->given[FLAG_INTERSECT]
                               ? isobloom_intersect(job->filter, other, &error)
                               : isobloom_merge(job->filter, other, &error);
  isobloom_free(other);
  return status == ISOBLOOM_OK ||
         fail("%s and %s: %s", job->name, name, describe(&error, (option_source){0}).text);
}

static bool merge_operand(merge_job *job, size_t operand) {
  const char *path = job->args->operands[operand];
  destination back = output_of(job->args);
  struct stat file;
  bool in_place = stat_input(path, &file) && is_also_output(&file, back.path);
  isobloom_filter *loaded = load_filter(job->args, path, in_place ? &back : NULL);
  if (!loaded) {
    return false;
  }
  if (job->filter && operand > 0) {
    return combine(job, loaded, input_name(path));
  }
  /* The result has the first FILE's capacity and error rate, whenever that is read. */
  merge_job before = *job;
  job->filter = loaded;
  job->name = input_name(path);
  uint64_t bytes;
  return (!before.filter || combine(job, before.filter, before.name)) &&
         (operand > 0 || measure_dump(loaded, output_of(job->args), &bytes));
}

/* Pipes come before the lock, which their writers may be waiting for. Files come after it, since
 * one may be the output, which someone else is adding to. */
static bool merge_operands(merge_job *job, const char *output) {
  size_t count = job->args->operand_count;
  bool *is_file = calloc(count, sizeof *is_file);
  bool ok = is_file || fail("out of memory");
  for (size_t i = 0; ok && i < count; i++) {
    const char *path = job->args->operands[i];
    struct stat file;
    ok = check_not_appended(output, path) && stat_input(path, &file);
    is_file[i] = ok && S_ISREG(file.st_mode);
  }
  for (size_t i = 0; ok && i < count; i++) {
    ok = is_file[i] || merge_operand(job, i);
  }
  ok = ok && lock_file(output);
  for (size_t i = 0; ok && i < count; i++) {
    ok = !is_file[i] || merge_operand(job, i);
  }
  free(is_file);
  return ok;
}

exit_status run_merge(const arguments *args) {
  destination to = output_of(args);
  merge_job job = {.args = args};
  bool merged =
      check_destination(to) && merge_operands(&job, to.path) && save_filter(job.filter, to);
  if (merged) {
    warn_if_overfull(job.filter);
  }
  isobloom_free(job.filter);
  return exit_status_of(merged);
}
