/* isobloom check */
#include <inttypes.h>
#include <string.h>

#include "cli/cli.h"

typedef struct check_job {
  isobloom_filter *filter;
  isobloom_file *file; /* instead of `filter`, for -k on a static filter */
  uint8_t wanted;      /* the answer that selects a line */
  bool prints_lines, quiet, has_window;
  thread_pool *pool;
  output_buffer out;
  uint64_t selected;
  uint8_t row_is_present; /* by its keys so far, in a row that has several */
} check_job;

static isobloom_status probe(void *context, const isobloom_batch *batch, uint8_t *answers,
                             isobloom_error *error) {
  const check_job *job = context;
  return isobloom_has_each(job->filter, batch->keys, batch->count, answers, error);
}

/* A row is present if any of its keys is, and is answered at its last. */
static void answer_rows(check_job *job, const isobloom_batch *batch, uint8_t *answers) {
  enum { NO_ANSWER = 2 };
  for (size_t i = 0; i < batch->count; i++) {
    job->row_is_present |= answers[i] && batch->marks[i] != ISOBLOOM_NO_KEY;
    bool row_continues = batch->marks[i] == ISOBLOOM_MORE_KEYS;
    answers[i] = row_continues ? NO_ANSWER : job->row_is_present;
    job->row_is_present &= row_continues;
  }
}

static next_step select_rows(void *context, const isobloom_batch *batch, uint8_t *answers) {
  check_job *job = context;
  if (batch->marks) {
    answer_rows(job, batch, answers);
  }
  uint64_t selected = job->selected;
  for (size_t i = 0; i < batch->count; i++) {
    selected += answers[i] == job->wanted;
  }
  job->selected = selected;
  if (job->prints_lines && !output_add_rows(&job->out, batch, answers, job->wanted)) {
    return STEP_FAIL;
  }
  output_write(&job->out);
  if (ferror(stdout)) {
    return continue_if(flush_output());
  }
  return job->quiet && selected > 0 ? STEP_STOP : STEP_CONTINUE;
}

static next_step on_header(void *context, const char *list_name, isobloom_line header) {
  check_job *job = context;
  return job->prints_lines ? output_write_header(&job->out, list_name, header) : STEP_CONTINUE;
}

static next_step submit_batch(void *context, const isobloom_batch *batch) {
  check_job *job = context;
  if (job->has_window) {
    isobloom_set_time(job->filter, os_wall_time());
  }
  return pool_submit(job->pool, batch);
}

/* A slow pipe is answered line by line. */
static next_step answer_before_waiting(void *context, int descriptor) {
  check_job *job = context;
  if (!job->prints_lines || os_wait_for_input(descriptor, 0) == OS_READY) {
    return STEP_CONTINUE;
  }
  return continue_if(pool_drain(job->pool) == STEP_CONTINUE && flush_output());
}

static bool read_lists(check_job *job, lists *input) {
  job->has_window = isobloom_shape_of(job->filter).window > 0;
  /* With -q, reading ahead could meet a bad line that one thread never gets to. */
  unsigned threads = job->quiet ? 1 : pool_size_for(job->filter, input->args->options.threads);
  job->pool = pool_start((pool_task){probe, select_rows, job, job->prints_lines}, threads);
  if (!job->pool) {
    return false;
  }
  list_handler handler = {.key_type = isobloom_shape_of(job->filter).key_type,
                          .label =
                              job->prints_lines && output_may_reach_terminal() ? NULL : "Checking",
                          .wants_keyless = true,
                          .on_header = on_header,
                          .on_batch = submit_batch,
                          .before_read = answer_before_waiting,
                          .context = job};
  bool read = lists_read(input, &handler);
  /* The lines before a bad one are answered too. */
  bool answered = pool_drain(job->pool) != STEP_FAIL;
  pool_end(job->pool);
  return read && answered;
}

static bool check_lists(check_job *job, const arguments *args) {
  lists input;
  bool opened = lists_open(&input, args, true) &&
                (!job->prints_lines || lists_differ_from_output(&input, "-"));
  job->filter = opened ? load_filter(args, args->operands[0], NULL) : NULL;
  bool checked = job->filter && read_lists(job, &input);
  lists_close(&input);
  return checked;
}

/* Unlike a line, a key is taken as it is, with its spaces. */
static next_step check_key(check_job *job, const arguments *args, const char *text) {
  isobloom_line line = {.text = text, .size = strlen(text)};
  bool raw = args->given[FLAG_RAW];
  if (!raw && !isobloom_is_text(text, line.size)) {
    return continue_if(fail("-k needs a key in UTF-8; with --raw it takes any bytes"));
  }
  isobloom_key key = raw ? isobloom_bytes(text, line.size) : isobloom_text(text, line.size);
  isobloom_batch one = {.count = 1, .keys = &key, .lines = &line};
  uint8_t answer;
  isobloom_error error;
  isobloom_status status = job->file ? isobloom_file_has_each(job->file, &key, 1, &answer, &error)
                                     : isobloom_has_each(job->filter, &key, 1, &answer, &error);
  if (status == ISOBLOOM_OK) {
    return select_rows(job, &one, &answer);
  }
  bool file_at_fault = job->file && error.reason != ISOBLOOM_REASON_BAD_KEY;
  return continue_if(file_at_fault ? fail_about(args->operands[0], &error)
                                   : succeeded(status, &error));
}

/* A static filter is queried on disk. Anything else is loaded, which also reports any error. */
static bool open_for_keys(check_job *job, const arguments *args) {
  const char *path = args->operands[0];
  if (!is_standard_input(path) &&
      isobloom_file_open(path, &args->options, &job->file, NULL) == ISOBLOOM_OK) {
    return true;
  }
  job->filter = load_filter(args, path, NULL);
  return job->filter;
}

static bool check_keys(check_job *job, const arguments *args) {
  if (args->operand_count > 1) {
    return fail("-k takes the place of a list, so it does not go with %s", args->operands[1]);
  }
  for (unsigned id = 0; id < FLAG_TOTAL; id++) {
    if (args->given[id] && LIST_ONLY_FLAGS & FLAG_BIT(id)) {
      return fail("%s is for lists; -k takes a whole key, in UTF-8", flags[id].name);
    }
  }
  next_step next = continue_if(open_for_keys(job, args));
  for (size_t i = 0; next == STEP_CONTINUE && i < args->key_count; i++) {
    next = check_key(job, args, args->keys[i]);
  }
  return next != STEP_FAIL;
}

exit_status run_check(const arguments *args) {
  check_job job = {.wanted = !args->given[FLAG_INVERT],
                   .prints_lines = !args->given[FLAG_COUNT] && !args->given[FLAG_QUIET],
                   .quiet = args->given[FLAG_QUIET]};
  bool checked = args->key_count > 0 ? check_keys(&job, args) : check_lists(&job, args);
  isobloom_free(job.filter);
  isobloom_file_close(job.file);
  output_free(&job.out);
  if (!checked) {
    return EXIT_ERROR;
  }
  if (args->given[FLAG_COUNT] && !job.quiet) {
    printf("%" PRIu64 "\n", job.selected);
  }
  return job.selected > 0 ? EXIT_DONE : EXIT_NOTHING_SELECTED;
}
