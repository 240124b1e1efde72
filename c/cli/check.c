/* isobloom check */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

typedef struct check_job {
  isobloom_filter *filter;
  isobloom_file *file; /* instead of `filter`, for -k on a static filter */
  uint8_t wanted;      /* the answer that selects a line */
  bool prints_lines, quiet;
  uint64_t selected;
  uint8_t row_is_present; /* by its keys so far, in a row that has several */
} check_job;

static isobloom_status probe(void *context, const isobloom_batch *batch, uint8_t *answers,
                             isobloom_error *error) {
  const check_job *job = context;
  if (isobloom_shape_of(job->filter).window > 0) {
    isobloom_set_time(job->filter, os_wall_time());
  }
  return isobloom_has_each(job->filter, batch->keys, batch->count, answers, error);
}

/* A row is present if any of its keys is, and is answered at its last. */
static void select_rows(void *context, const isobloom_batch *batch, uint8_t *answers) {
  enum { NO_ANSWER = 2 };
  check_job *job = context;
  /* Copies, since a write to `answers` could change any field, for all that the compiler knows. */
  uint8_t present = job->row_is_present;
  uint64_t selected = job->selected;
  for (size_t i = 0; i < batch->count; i++) {
    present |= answers[i] & (batch->marks[i] != ISOBLOOM_NO_KEY);
    bool row_continues = batch->marks[i] == ISOBLOOM_MORE_KEYS;
    answers[i] = row_continues ? NO_ANSWER : present;
    selected += answers[i] == job->wanted;
    present &= row_continues;
  }
  job->row_is_present = present;
  job->selected = selected;
  if (job->quiet && selected > 0) {
    _Exit(EXIT_DONE);
  }
  if (job->prints_lines) {
    output_add_rows(batch, answers, job->wanted);
    output_write();
  }
}

static void check_lists(check_job *job, const arguments *args) {
  lists input = lists_open(args, true);
  if (job->prints_lines) {
    lists_differ_from_output(&input, "-");
  }
  job->filter = load_filter(args, args->operands[0], NULL);
  /* With -q, reading ahead could meet a bad line that one thread never gets to. */
  unsigned threads = job->quiet ? 1 : pool_size_for(job->filter, args->options.threads);
  list_handler handler = {.key_type = isobloom_shape_of(job->filter).key_type,
                          .label =
                              job->prints_lines && output_may_reach_terminal() ? NULL : "Checking",
                          .wants_keyless = true,
                          .on_header = job->prints_lines ? output_write_header : NULL};
  pool_read(&input, handler, (pool_task){probe, select_rows, job, job->prints_lines}, threads);
  lists_close(&input);
}

/* Unlike a line, a key is taken as it is, with its spaces. */
static void check_key(check_job *job, const arguments *args, const char *text) {
  isobloom_line line = {.text = text, .size = strlen(text)};
  bool raw = args->given[FLAG_RAW];
  if (!raw && !isobloom_is_text(text, line.size)) {
    fail("-k needs a key in UTF-8; with --raw it takes any bytes");
  }
  isobloom_key key = raw ? isobloom_bytes(text, line.size) : isobloom_text(text, line.size);
  uint8_t answer;
  isobloom_error error;
  isobloom_status status = job->file ? isobloom_file_has_each(job->file, &key, 1, &answer, &error)
                                     : isobloom_has_each(job->filter, &key, 1, &answer, &error);
  if (status != ISOBLOOM_OK && job->file && error.reason != ISOBLOOM_REASON_BAD_KEY) {
    require_of(args->operands[0], status, &error);
  }
  require(status, &error);
  select_rows(job, &(isobloom_batch){1, &key, &line, &(uint8_t){0}}, &answer);
}

static void check_keys(check_job *job, const arguments *args) {
  if (args->operand_count > 1) {
    fail("-k takes the place of a list, so it does not go with %s", args->operands[1]);
  }
  for (unsigned id = 0; id < FLAG_TOTAL; id++) {
    if (args->given[id] && LIST_ONLY_FLAGS & FLAG_BIT(id)) {
      fail("%s is for lists; -k takes a whole key, in UTF-8", flags[id].name);
    }
  }
  /* A static filter is queried on disk. Anything else is loaded, which also reports any error. */
  const char *path = args->operands[0];
  if (is_standard_input(path) ||
      isobloom_file_open(path, &args->options, &job->file, NULL) != ISOBLOOM_OK) {
    job->filter = load_filter(args, path, NULL);
  }
  for (size_t i = 0; i < args->key_count; i++) {
    check_key(job, args, args->keys[i]);
  }
}

exit_status run_check(const arguments *args) {
  check_job job = {.wanted = !args->given[FLAG_INVERT],
                   .prints_lines = !args->given[FLAG_COUNT] && !args->given[FLAG_QUIET],
                   .quiet = args->given[FLAG_QUIET]};
  (args->key_count > 0 ? check_keys : check_lists)(&job, args);
  isobloom_free(job.filter);
  isobloom_file_close(job.file);
  if (args->given[FLAG_COUNT] && !job.quiet) {
    printf("%" PRIu64 "\n", job.selected);
  }
  return job.selected > 0 ? EXIT_DONE : EXIT_NOTHING_SELECTED;
}
