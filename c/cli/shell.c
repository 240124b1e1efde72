/* isobloom shell */
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/cli.h"

#define BLANKS " \t"

typedef struct shell {
  FILE *out;
  isobloom_options options;
  bool quiet, failed;
  isobloom_filter *filter;
  char *line;
  size_t size, room;
  bool skipping; /* the rest of a line that has had its answer */
} shell;

__attribute__((format(printf, 2, 3))) static void answer(shell *state, const char *format, ...) {
  if (!state->quiet) {
    va_list values;
    va_start(values, format);
    (void)vfprintf(state->out, format, values);
    va_end(values);
    (void)fputc('\n', state->out);
  }
}

static void answer_error(shell *state, const char *cause, const char *detail) {
  state->failed = true;
  (void)fprintf(state->out, "ERROR %s%s\n", cause, detail);
}

/* Ends the first word of `text`, and returns what follows it. */
static char *split_word(char *text) {
  char *end = text + strcspn(text, BLANKS);
  char *rest = end + strspn(end, BLANKS);
  *end = '\0';
  return rest;
}

static void init(shell *state, char *capacity) {
  char *rate = split_word(capacity);
  isobloom_options options = state->options;
  isobloom_filter *filter;
  isobloom_error error;
  if (!*rate || *split_word(rate)) {
    answer_error(state, "INIT needs a capacity and an error rate, as in INIT 1000 0.01", "");
  } else if (!isobloom_parse_count(capacity, &options.capacity) || options.capacity == 0) {
    answer_error(state, "capacity must be a whole number from 1, not ", quote_word(capacity).text);
  } else if (!isobloom_parse_rate(rate, &options.error_rate)) {
    answer_error(state, "error rate must be a number, not ", quote_word(rate).text);
  } else if (isobloom_create(&options, &filter, &error) != ISOBLOOM_OK) {
    option_source words = {.in_shell = true, .given_rate = rate};
    answer_error(state, describe(&error, words).text, "");
  } else {
    isobloom_free(state->filter);
    state->filter = filter;
    isobloom_shape shape = isobloom_shape_of(filter);
    answer(state, "OK m=%" PRIu64 " k=%" PRIu64, shape.bits, shape.hashes);
  }
}

static bool write_digits(void *context, const void *digits, size_t size) {
  shell *state = context;
  return state->quiet || fwrite(digits, 1, size, state->out) == size;
}

/* The commands that need a filter. */
typedef enum verb_id { VERB_ADD, VERB_CHECK, VERB_STATS, VERB_DUMP, VERB_TOTAL } verb_id;
static const char *const VERBS[VERB_TOTAL] = {"ADD", "CHECK", "STATS", "DUMP"};

static isobloom_status obey(shell *state, verb_id verb, isobloom_key key, isobloom_error *error) {
  if (verb == VERB_ADD) {
    IBF_TRY(isobloom_add(state->filter, key, NULL, error));
    answer(state, "OK");
  } else if (verb == VERB_CHECK) {
    bool present;
    IBF_TRY(isobloom_has(state->filter, key, &present, error));
    answer(state, "%s", present ? "MAYBE" : "NO");
  } else if (verb == VERB_STATS) {
    isobloom_shape shape = isobloom_shape_of(state->filter);
    isobloom_stats now = isobloom_stats_of(state->filter);
    answer(state, "m=%" PRIu64 " k=%" PRIu64 " added=%" PRIu64 " load=%.2f set=%" PRIu64,
           shape.bits, shape.hashes, now.added, now.load, now.set_bits);
  } else {
    IBF_TRY(isobloom_dump_chunks(state->filter, "raw", true, write_digits, state, error));
    answer(state, "%s", "");
  }
  return ISOBLOOM_OK;
}

static void run_line(shell *state, char *name) {
  char *rest = split_word(name);
  verb_id verb = 0;
  while (verb < VERB_TOTAL && strcasecmp(VERBS[verb], name) != 0) {
    verb++;
  }
  bool takes_key = verb == VERB_ADD || verb == VERB_CHECK;
  isobloom_error error;
  if (strcasecmp(name, "INIT") == 0) {
    init(state, rest);
  } else if (verb == VERB_TOTAL) {
    answer_error(state, quote_word(name).text, " is not INIT, ADD, CHECK, STATS or DUMP");
  } else if (!state->filter) {
    answer_error(state, VERBS[verb], " needs a filter: start with INIT, as in INIT 1000 0.01");
  } else if (takes_key != (*rest != '\0')) {
    answer_error(state, VERBS[verb], takes_key ? " needs a key" : " takes nothing after it");
  } else if (obey(state, verb, isobloom_text(rest, strlen(rest)), &error) != ISOBLOOM_OK) {
    answer_error(state, describe(&error, (option_source){.in_shell = true}).text, "");
  }
}

static void end_line(shell *state) {
  if (!isobloom_is_text(state->line, state->size)) {
    answer_error(state, "the line is not UTF-8 text", "");
    return;
  }
  size_t size = state->size;
  while (size > 0 && strchr(BLANKS, state->line[size - 1])) {
    size--;
  }
  state->line[size] = '\0';
  char *text = state->line;
  while (strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
    text += 3;
  }
  text += strspn(text, BLANKS);
  if (*text) {
    run_line(state, text);
  }
}

/* getline would hold a line of any length, and not end one at a CR. */
static void append_byte(shell *state, char byte) {
  if (state->size == ISOBLOOM_MAX_KEY_BYTES) {
    answer_error(state, "the line is over 16 MiB", "");
    (void)fflush(state->out);
    state->skipping = true;
    return;
  }
  if (state->size + 2 > state->room) {
    state->room = 2 * state->room + 256;
    state->line = allocated(realloc(state->line, state->room));
  }
  state->line[state->size++] = byte;
}

bool shell_loop(FILE *in, FILE *out, isobloom_options options, bool quiet) {
  shell state = {.out = out, .options = options, .quiet = quiet};
  for (int byte = 0; byte != EOF && !ferror(out);) {
    byte = getc_unlocked(in);
    if (byte == EOF || byte == '\n' || byte == '\r') {
      if (state.size > 0 && !state.skipping) {
        end_line(&state);
        (void)fflush(out);
      }
      state.size = 0;
      state.skipping = false;
    } else if (!state.skipping) {
      append_byte(&state, (char)byte);
    }
  }
  free(state.line);
  isobloom_free(state.filter);
  return !state.failed;
}

exit_status run_shell(const arguments *args) {
  isobloom_options options = args->options;
  if (isobloom_kind_can(options.kind, ISOBLOOM_CAN_CHOOSE_SCHEME, NULL) == ISOBLOOM_OK) {
    options.scheme = options.scheme ? options.scheme : "murmur3";
    options.sizing = options.sizing ? options.sizing : "textbook";
  }
  options.capacity = 1;
  isobloom_shape shape;
  isobloom_error error;
  require(isobloom_kind_can(options.kind, ISOBLOOM_CAN_ADD, &error), &error);
  require(isobloom_plan(&options, &shape, &error), &error);
  bool ok = shell_loop(stdin, stdout, options, args->given[FLAG_QUIET]);
  if (ferror(stdin)) {
    fail_errno("standard input", "read");
  }
  return ok ? EXIT_DONE : EXIT_ERROR;
}
