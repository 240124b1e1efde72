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

static bool shell_succeeded(shell *state, isobloom_status status, const isobloom_error *error,
                            const char *given_rate) {
  if (status != ISOBLOOM_OK) {
    option_source words = {.in_shell = true, .given_rate = given_rate};
    answer_error(state, describe(error, words).text, "");
  }
  return status == ISOBLOOM_OK;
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
  } else if (shell_succeeded(state, isobloom_create(&options, &filter, &error), &error, rate)) {
    isobloom_free(state->filter);
    state->filter = filter;
    isobloom_shape shape = isobloom_shape_of(filter);
    answer(state, "OK m=%" PRIu64 " k=%" PRIu64, shape.bits, shape.hashes);
  }
}

static void add(shell *state, isobloom_key key) {
  isobloom_error error;
  if (shell_succeeded(state, isobloom_add(state->filter, key, NULL, &error), &error, NULL)) {
    answer(state, "OK");
  }
}

static void check(shell *state, isobloom_key key) {
  isobloom_error error;
  bool present;
  if (shell_succeeded(state, isobloom_has(state->filter, key, &present, &error), &error, NULL)) {
    answer(state, "%s", present ? "MAYBE" : "NO");
  }
}

static void stats(shell *state) {
  isobloom_shape shape = isobloom_shape_of(state->filter);
  isobloom_stats now = isobloom_stats_of(state->filter);
  answer(state, "m=%" PRIu64 " k=%" PRIu64 " added=%" PRIu64 " load=%.2f set=%" PRIu64, shape.bits,
         shape.hashes, now.added, now.load, now.set_bits);
}

static bool write_digits(void *context, const void *digits, size_t size) {
  shell *state = context;
  return state->quiet || fwrite(digits, 1, size, state->out) == size;
}

static void dump(shell *state) {
  isobloom_error error;
  isobloom_status status =
      isobloom_dump_chunks(state->filter, "raw", true, write_digits, state, &error);
  if (shell_succeeded(state, status, &error, NULL)) {
    answer(state, "%s", "");
  }
}

/* The commands that need a filter. Each has one of the two functions. */
static const struct verb {
  const char *name;
  void (*with_key)(shell *state, isobloom_key key);
  void (*alone)(shell *state);
} verbs[] = {
    {"ADD", add, NULL}, {"CHECK", check, NULL}, {"STATS", NULL, stats}, {"DUMP", NULL, dump}, {0},
};

static void run_line(shell *state, char *name) {
  char *rest = split_word(name);
  const struct verb *verb = verbs;
  while (verb->name && strcasecmp(verb->name, name) != 0) {
    verb++;
  }
  if (strcasecmp(name, "INIT") == 0) {
    init(state, rest);
  } else if (!verb->name) {
    answer_error(state, quote_word(name).text, " is not INIT, ADD, CHECK, STATS or DUMP");
  } else if (!state->filter) {
    answer_error(state, verb->name, " needs a filter: start with INIT, as in INIT 1000 0.01");
  } else if (verb->with_key && *rest) {
    verb->with_key(state, isobloom_text(rest, strlen(rest)));
  } else if (verb->alone && !*rest) {
    verb->alone(state);
  } else {
    answer_error(state, verb->name, verb->with_key ? " needs a key" : " takes nothing after it");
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
