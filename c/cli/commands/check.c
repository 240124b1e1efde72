/* isobloom check */
#include <inttypes.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/files/load.h"
#include "cli/files/streams.h"
#include "cli/lists/crew.h"
#include "cli/lists/passes.h"
#include "cli/lists/printout.h"

typedef struct checking {
  isobloom_filter *filter;
  isobloom_file *file; /* in its place, where only parts are read */
  uint8_t wanted;      /* the answer that selects a line */
  bool prints_lines, quiet, forgets;
  crew *team;
  printout out;
  uint64_t selected;
  uint8_t row_is_present; /* by its keys so far, in a row that has several */
} checking;

static isobloom_status ask(void *context, const rows *some, uint8_t *answers,
                           isobloom_error *error) {
  const checking *job = context;
  return isobloom_has_each(job->filter, some->keys, some->count, answers, error);
}

/* A row is present if any of its keys is, and is answered at its last. */
static void answer_rows(checking *job, const rows *some, uint8_t *answers) {
  enum { NO_ANSWER = 2 };
  for (size_t i = 0; i < some->count; i++) {
    job->row_is_present |= answers[i] && some->marks[i] != ISOBLOOM_NO_KEY;
    bool goes_on = some->marks[i] == ISOBLOOM_MORE_KEYS;
    answers[i] = goes_on ? NO_ANSWER : job->row_is_present;
    job->row_is_present &= goes_on;
  }
}

static flow select_rows(void *context, const rows *some, uint8_t *answers) {
  checking *job = context;
  if (some->marks) {
    answer_rows(job, some, answers);
  }
  uint64_t selected = job->selected;
  for (size_t i = 0; i < some->count; i++) {
    selected += answers[i] == job->wanted;
  }
  job->selected = selected;
  if (job->prints_lines && !printout_add_rows(&job->out, some, answers, job->wanted)) {
    return FLOW_FAILED;
  }
  printout_write(&job->out);
  if (ferror(stdout)) {
    return flow_if(flush_output());
  }
  return job->quiet && selected > 0 ? FLOW_ENOUGH : FLOW_ON;
}

static flow take_header(void *context, const char *list_name, isobloom_line header) {
  checking *job = context;
  return job->prints_lines ? printout_write_header(&job->out, list_name, header) : FLOW_ON;
}

static flow take_rows(void *context, const rows *some) {
  checking *job = context;
  if (job->forgets) {
    isobloom_set_time(job->filter, os_wall_time());
  }
  return crew_take(job->team, some);
}

/* A slow pipe is answered line by line. */
static flow answer_before_waiting(void *context, int descriptor) {
  checking *job = context;
  if (!job->prints_lines || os_wait_for_input(descriptor, 0) == OS_READY) {
    return FLOW_ON;
  }
  return flow_if(crew_catch_up(job->team) == FLOW_ON && flush_output());
}

static bool read_lists(checking *job, lists *input) {
  job->forgets = isobloom_shape_of(job->filter).window > 0;
  /* With -q, reading ahead could meet a bad line that one thread never gets to. */
  unsigned threads = job->quiet ? 1 : crew_size_for(job->filter, input->args->options.threads);
  job->team = crew_start((crew_task){ask, select_rows, job, job->prints_lines}, threads);
  if (!job->team) {
    return false;
  }
  list_handler checker = {.key_type = isobloom_shape_of(job->filter).key_type,
                          .label = job->prints_lines && printout_may_reach_terminal() ? NULL
                                                                                      : "Checking",
                          .wants_keyless = true,
                          .take_header = take_header,
                          .take_rows = take_rows,
                          .before_read = answer_before_waiting,
                          .context = job};
  bool read = lists_read(input, &checker);
  /* The lines before a bad one are answered too. */
  bool answered = crew_catch_up(job->team) != FLOW_FAILED;
  crew_end(job->team);
  return read && answered;
}

static bool check_lists(checking *job, const arguments *args) {
  lists input;
  bool opened = lists_open(&input, args, true) &&
                (!job->prints_lines || lists_differ_from_output(&input, "-"));
  job->filter = opened ? load_filter(args, args->operands[0], NULL) : NULL;
  bool checked = job->filter && read_lists(job, &input);
  lists_close(&input);
  return checked;
}

/* Unlike a line, a key is taken as it is, with its spaces. */
static flow check_key(checking *job, const arguments *args, const char *text) {
  isobloom_line line = {.text = text, .size = strlen(text)};
  bool raw = args->given[FLAG_RAW];
  if (!raw && !isobloom_is_text(text, line.size)) {
    return flow_if(fail("-k needs a key in UTF-8; with --raw it takes any bytes"));
  }
  isobloom_key key = raw ? isobloom_bytes(text, line.size) : isobloom_text(text, line.size);
  rows one = {.count = 1, .keys = &key, .lines = &line};
  uint8_t answer;
  isobloom_error error;
  isobloom_status status = job->file ? isobloom_file_has_each(job->file, &key, 1, &answer, &error)
                                     : isobloom_has_each(job->filter, &key, 1, &answer, &error);
  if (status == ISOBLOOM_OK) {
    return select_rows(job, &one, &answer);
  }
  bool file_at_fault = job->file && error.reason != ISOBLOOM_REASON_BAD_KEY;
  return flow_if(file_at_fault ? fail_about(args->operands[0], &error) : succeeded(status, &error));
}

/* What cannot be asked in place is loaded, and that reports any fault. */
static bool open_for_keys(checking *job, const arguments *args) {
  const char *path = args->operands[0];
  if (!is_standard_input(path) &&
      isobloom_file_open(path, &args->options, &job->file, NULL) == ISOBLOOM_OK) {
    return true;
  }
  job->filter = load_filter(args, path, NULL);
  return job->filter;
}

static bool check_keys(checking *job, const arguments *args) {
  if (args->operand_count > 1) {
    return fail("-k takes the place of a list, so it does not go with %s", args->operands[1]);
  }
  for (unsigned id = 0; id < FLAG_TOTAL; id++) {
    if (args->given[id] && LIST_ONLY_FLAGS & FLAG_BIT(id)) {
      return fail("%s is for lists; -k takes a whole key, in UTF-8", flags[id].name);
    }
  }
  flow next = flow_if(open_for_keys(job, args));
  for (size_t i = 0; next == FLOW_ON && i < args->key_count; i++) {
    next = check_key(job, args, args->keys[i]);
  }
  return next != FLOW_FAILED;
}

exit_status run_check(const arguments *args) {
  checking job = {.wanted = !args->given[FLAG_INVERT],
                  .prints_lines = !args->given[FLAG_COUNT] && !args->given[FLAG_QUIET],
                  .quiet = args->given[FLAG_QUIET]};
  bool checked = args->key_count > 0 ? check_keys(&job, args) : check_lists(&job, args);
  isobloom_free(job.filter);
  isobloom_file_close(job.file);
  printout_free(&job.out);
  if (!checked) {
    return EXIT_ERROR;
  }
  if (args->given[FLAG_COUNT] && !job.quiet) {
    printf("%" PRIu64 "\n", job.selected);
  }
  return job.selected > 0 ? EXIT_DONE : EXIT_NOTHING_SELECTED;
}
