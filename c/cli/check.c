/* isobloom check */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/lists.h"
#include "cli/load.h"
#include "cli/report.h"
#include "cli/streams.h"
#include "cli/text.h"

enum { ANSWERS_AT_ONCE = 512 };

typedef struct checking {
  isobloom_filter *filter;
  uint8_t wanted; /* the answer that selects a line */
  bool prints_lines, quiet;
  uint64_t selected;
} checking;

static void print_selected(const checking *job, const isobloom_line *lines, const uint8_t *answers,
                           size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (answers[i] == job->wanted) {
      (void)fwrite(lines[i].text, 1, lines[i].size, stdout);
      putchar_unlocked('\n');
    }
  }
}

static flow check_batch(void *context, const isobloom_batch *batch) {
  checking *job = context;
  if (batch->count == 0) {
    return flush_output() ? FLOW_ON : FLOW_FAILED;
  }
  for (size_t done = 0; done < batch->count; done += ANSWERS_AT_ONCE) {
    uint8_t answers[ANSWERS_AT_ONCE];
    size_t count = batch->count - done < ANSWERS_AT_ONCE ? batch->count - done : ANSWERS_AT_ONCE;
    isobloom_error error;
    isobloom_status status =
        isobloom_has_each(job->filter, batch->keys + done, count, answers, &error);
    if (status != ISOBLOOM_OK) {
      return flow_after(status, &error);
    }
    for (size_t i = 0; i < count; i++) {
      job->selected += answers[i] == job->wanted;
    }
    if (job->prints_lines) {
      print_selected(job, batch->lines + done, answers, count);
    }
  }
  return job->quiet && job->selected > 0 ? FLOW_ENOUGH : FLOW_ON;
}

static bool check_lists(checking *job, const arguments *args) {
  lists input;
  bool checked = lists_open(&input, args, true) &&
                 (!job->prints_lines || lists_differ_from_output(&input, "-"));
  job->filter = checked ? load_filter(args, args->operands[0], NULL) : NULL;
  /* Lines that go to a pipe may reach the terminal too, and would run into the bar. */
  struct stat output;
  bool shows_bar = !job->prints_lines || (fstat(STDOUT_FILENO, &output) == 0 &&
                                          !S_ISFIFO(output.st_mode) && !isatty(STDOUT_FILENO));
  checked = job->filter && lists_read(&input, isobloom_shape_of(job->filter).key_type,
                                      shows_bar ? "Checking" : NULL, check_batch, job);
  lists_close(&input);
  return checked;
}

/* Unlike a line, a key is taken as it is, with its spaces. */
static flow check_key(checking *job, const char *text, bool raw) {
  isobloom_line line = {.text = text, .size = strlen(text)};
  if (!raw && !is_list_text(text, line.size)) {
    report_error("-k needs a key in UTF-8; with --raw it takes any bytes");
    return FLOW_FAILED;
  }
  isobloom_key key = raw ? isobloom_bytes(text, line.size) : isobloom_text(text, line.size);
  return check_batch(job, &(isobloom_batch){1, &key, &line});
}

static bool check_keys(checking *job, const arguments *args) {
  if (args->operand_count > 1) {
    return fail("-k takes the place of a list, so it does not go with %s", args->operands[1]);
  }
  if (args->given[FLAG_ENCODING]) {
    return fail("--encoding is for lists; -k takes a key in UTF-8");
  }
  job->filter = load_filter(args, args->operands[0], NULL);
  if (!job->filter) {
    return false;
  }
  note_unknown_key_type(args, isobloom_shape_of(job->filter).key_type);
  flow next = FLOW_ON;
  for (size_t i = 0; next == FLOW_ON && i < args->key_count; i++) {
    next = check_key(job, args->keys[i], args->given[FLAG_RAW]);
  }
  return next != FLOW_FAILED;
}

exit_status run_check(const arguments *args) {
  checking job = {.wanted = !args->given[FLAG_INVERT],
                  .prints_lines = !args->given[FLAG_COUNT] && !args->given[FLAG_QUIET],
                  .quiet = args->given[FLAG_QUIET]};
  bool checked = args->key_count > 0 ? check_keys(&job, args) : check_lists(&job, args);
  isobloom_free(job.filter);
  if (!checked) {
    return EXIT_ERROR;
  }
  if (args->given[FLAG_COUNT] && !job.quiet) {
    printf("%" PRIu64 "\n", job.selected);
  }
  return job.selected > 0 ? EXIT_DONE : EXIT_NOTHING_SELECTED;
}
