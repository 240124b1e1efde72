/* The flags of all commands, and parsing a command line. */
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

const flag flags[FLAG_TOTAL] = {
    [FLAG_OUTPUT] = {"-o", NULL, "FILE", NULL, "the filter to write; - is standard output"},
    [FLAG_CAPACITY] = {"-n", "--capacity", "N", "capacity",
                       "the number of keys to size it for, such as 1e6 or 50k"},
    [FLAG_ERROR_RATE] = {"-p", "--error-rate", "P", "errorRate",
                         "the share of false positives, such as 0.001 or 0.1%"},
    [FLAG_KIND] = {NULL, "--kind", "KIND", "kind",
                   "classic (default), static, growing, counting or blocked"},
    [FLAG_INVERT] = {"-v", NULL, NULL, NULL, "select the lines whose key is certainly absent"},
    [FLAG_COUNT] = {"-c", NULL, NULL, NULL, "print only the number of selected lines"},
    [FLAG_KEY] = {"-k", NULL, "KEY", NULL, "check this key in place of a list; repeatable"},
    [FLAG_STATE] = {NULL, "--state", "FILE", NULL,
                    "remember the keys in this filter, from run to run"},
    [FLAG_SAVE_EVERY] = {NULL, "--save-every", "TIME", NULL,
                         "how often to save the state (default 60s)"},
    [FLAG_WINDOW] = {NULL, "--window", "TIME", "window",
                     "forget a key this long after its last add, such as 24h"},
    [FLAG_INTERSECT] = {NULL, "--intersect", NULL, NULL, "keep the keys that every filter holds"},
    [FLAG_JSON] = {NULL, "--json", NULL, NULL, "print one JSON object"},
    [FLAG_IGNORE_CASE] = {"-i", "--ignore-case", NULL, "ignoreCase",
                          "letter case does not count; the filter records this"},
    [FLAG_KEY_TYPE] = {NULL, "--key-type", "TYPE", "keyType",
                       "text, integer, int32, uuid, or bytes (written as hex)"},
    [FLAG_COLUMN] = {NULL, "--column", "NAME", "column",
                     "the keys are in the table's column of this name"},
    [FLAG_FIELD] = {NULL, "--field", "N", "field",
                    "the same by number, with no header; N- takes the rest too"},
    [FLAG_DELIMITER] = {NULL, "--delimiter", "D", "delimiter",
                        "what parts the cells: one character, tab or space"},
    [FLAG_COMMENT] = {NULL, "--comment", "TEXT", "comment", "skip the lines that start with this"},
    [FLAG_SKIP] = {NULL, "--skip", "N", "skip", "drop so many lines at the top of each list"},
    [FLAG_NO_QUOTES] = {NULL, "--no-quotes", NULL, "quotes", "a quote is an ordinary character"},
    [FLAG_AS_WRITTEN] = {NULL, "--as-written", NULL, "asWritten",
                         "take each line or cell, whatever it looks like"},
    [FLAG_RAW] = {NULL, "--raw", NULL, "raw", "a key is exactly a line's bytes"},
    [FLAG_ENCODING] = {NULL, "--encoding", "NAME", "encoding",
                       "the lists' encoding, such as windows-1252"},
    [FLAG_EXACT_FOR] = {NULL, "--exact-for", "LIST", "exactFor",
                        "static: no false positive among these keys; repeatable"},
    [FLAG_MIN_KEYS] = {NULL, "--min-keys", "N", NULL, "fail, and write nothing, on fewer keys"},
    [FLAG_FROM] = {NULL, "--from", "FORMAT", "format",
                   "the format to read, if it is not recognised"},
    [FLAG_TO] = {NULL, "--to", "FORMAT", NULL, "the format to write (default isobloom)"},
    [FLAG_HEX] = {NULL, "--hex", NULL, "hex", "write hex; with --from raw, read hex too"},
    [FLAG_SIZING] = {NULL, "--sizing", "RULE", "sizing", "optimal, textbook or compatible"},
    [FLAG_BITS] = {NULL, "--bits", "M", "bits", "the exact number of bits"},
    [FLAG_HASHES] = {NULL, "--hashes", "K", "hashes", "the exact number of positions a key"},
    [FLAG_SCHEME] = {NULL, "--scheme", "SCHEME", "scheme",
                     "how keys are hashed, to match another system"},
    [FLAG_SEED] = {NULL, "--seed", "N", "seed", "the hash seed (default: the scheme's own)"},
    [FLAG_MAX_BYTES] = {NULL, "--max-bytes", "N", "maxBytes",
                        "the largest filter to allocate (default 16 GiB)"},
    [FLAG_THREADS] = {NULL, "--threads", "N", "threads",
                      "the most threads to use (default: one a processor)"},
    [FLAG_QUIET] = {"-q", "--quiet", NULL, NULL, "print nothing but errors"},
    [FLAG_NO_PROGRESS] = {NULL, "--no-progress", NULL, NULL, "draw no progress bar"},
    [FLAG_HELP] = {"-h", "--help", NULL, NULL, "print this help"},
    [FLAG_VERSION] = {NULL, "--version", NULL, NULL, "print the version"},
};

enum { MAX_THREADS = 256, DEFAULT_SAVE_EVERY_MS = 60000 };

/* getopt_long would take --capacit for --capacity, and every new flag would break such scripts. */
typedef struct parser {
  arguments *args;
  const char *command;
  flag_set allowed;
  char *const *rest;
} parser;

static bool matches(const char *spelling, const char *text, size_t size) {
  return spelling && strlen(spelling) == size && memcmp(spelling, text, size) == 0;
}

/* `word` is the whole argument, for the error message. */
static flag_id find_flag(const parser *state, const char *text, size_t size, const char *word) {
  for (flag_id id = 0; id < FLAG_TOTAL; id++) {
    if (matches(flags[id].letter, text, size) || matches(flags[id].name, text, size)) {
      if (!(state->allowed & FLAG_BIT(id))) {
        fail("%.*s does not go with %s (see isobloom %s --help)", (int)size, text, state->command,
             state->command);
      }
      return id;
    }
  }
  fail("unknown flag %s (see isobloom %s --help)", quote_word(word).text, state->command);
}

static const char *name_of(flag_id id) {
  return flags[id].name ? flags[id].name : flags[id].letter;
}

/* `value` is what was joined to the flag, or NULL. */
static void set_value(parser *state, flag_id id, const char *value) {
  arguments *args = state->args;
  if (!value && *state->rest) {
    value = *state->rest++;
  }
  if (!value || (value[0] == '\0' && id != FLAG_KEY)) {
    fail("%s needs a value: %s", name_of(id), flags[id].meaning);
  }
  /* A user who names two columns wants both, so the last one must not silently win. */
  if (args->given[id] && strcmp(value, args->given[id]) != 0 && LIST_ONLY_FLAGS & FLAG_BIT(id)) {
    fail("%s can be given only once: it applies to all the lists", name_of(id));
  }
  if (id == FLAG_KEY) {
    args->keys[args->key_count++] = value;
  }
  if (id == FLAG_EXACT_FOR) {
    args->exact_for[args->exact_for_count++] = value;
  }
  args->given[id] = value;
}

static void parse_long_flag(parser *state, const char *word) {
  size_t size = strcspn(word, "=");
  flag_id id = find_flag(state, word, size, word);
  if (flags[id].value) {
    set_value(state, id, word[size] ? word + size + 1 : NULL);
  } else if (word[size]) {
    fail("%s takes no value", name_of(id));
  } else {
    state->args->given[id] = "";
  }
}

static void parse_short_flags(parser *state, const char *word) {
  for (const char *letter = word + 1; *letter; letter++) {
    flag_id id = find_flag(state, (char[]){'-', *letter}, 2, word);
    if (flags[id].value) {
      set_value(state, id, letter[1] ? letter + 1 : NULL);
      return;
    }
    state->args->given[id] = "";
  }
}

static void read_count(const arguments *args, flag_id id, unsigned min, uint64_t *count) {
  const char *text = args->given[id];
  if (text && (!isobloom_parse_count(text, count) || *count < min)) {
    fail("%s must be a whole number from %u, such as 1000 or 1e6, not %s", name_of(id), min,
         quote_word(text).text);
  }
}

static void read_duration(const arguments *args, flag_id id, uint64_t *ms) {
  const char *text = args->given[id];
  if (text && (!isobloom_parse_duration(text, ms) || *ms == 0)) {
    fail("%s must be a time with its unit, such as 90s, 15m, 24h or 7d, not %s", name_of(id),
         quote_word(text).text);
  }
}

/* A number, or a number and a dash. */
static void read_field(const char *text, isobloom_list_options *options) {
  char *end;
  options->field = strtoull(text, &end, 10);
  options->onward = *end == '-';
  if (*text < '0' || *text > '9' || options->field == 0 || end[options->onward] != '\0') {
    fail("--field must be a number from 1, such as 2, or 2- for every cell from there on, not %s",
         quote_word(text).text);
  }
}

static void read_list_options(arguments *args) {
  isobloom_list_options *options = &args->list_options;
  options->column = args->given[FLAG_COLUMN];
  options->delimiter = args->given[FLAG_DELIMITER];
  options->comment = args->given[FLAG_COMMENT];
  options->raw = args->given[FLAG_RAW];
  options->quotes = !args->given[FLAG_NO_QUOTES];
  options->as_written = args->given[FLAG_AS_WRITTEN];
  read_count(args, FLAG_SKIP, 0, &options->skip);
  if (args->given[FLAG_FIELD]) {
    read_field(args->given[FLAG_FIELD], options);
  }
}

static void read_options(arguments *args) {
  isobloom_options *options = &args->options;
  options->kind = args->given[FLAG_KIND];
  options->key_type = args->given[FLAG_KEY_TYPE];
  options->scheme = args->given[FLAG_SCHEME];
  options->format = args->given[FLAG_FROM];
  options->sizing = args->given[FLAG_SIZING];
  options->ignore_case = args->given[FLAG_IGNORE_CASE] ? ISOBLOOM_YES : ISOBLOOM_UNSET;
  options->temporary_folder = os_temporary_folder();
  const char *rate = args->given[FLAG_ERROR_RATE];
  if (rate && !isobloom_parse_rate(rate, &options->error_rate)) {
    fail("--error-rate must be a number, such as 0.01 or 1%%, not %s", quote_word(rate).text);
  }
  if (rate && (args->given[FLAG_BITS] || args->given[FLAG_HASHES])) {
    fail("--bits and --hashes do not go with --error-rate");
  }
  read_count(args, FLAG_CAPACITY, 1, &options->capacity);
  read_count(args, FLAG_BITS, 1, &options->bits);
  read_count(args, FLAG_HASHES, 1, &options->hashes);
  read_count(args, FLAG_SEED, 0, &options->seed);
  read_count(args, FLAG_MAX_BYTES, 0, &options->max_bytes);
  read_duration(args, FLAG_WINDOW, &options->window);
  uint64_t threads = os_processors();
  read_count(args, FLAG_THREADS, 1, &threads);
  options->threads = threads < MAX_THREADS ? (unsigned)threads : MAX_THREADS;
}

const arguments *arguments_parse(const char *command, flag_set allowed, char *const *words) {
  static arguments args;
  size_t room = 1;
  while (words[room - 1]) {
    room++;
  }
  args = (arguments){.options = ISOBLOOM_OPTIONS_INIT,
                     .list_options = ISOBLOOM_LIST_OPTIONS_INIT,
                     .save_every = DEFAULT_SAVE_EVERY_MS,
                     .operands = allocated(calloc(room, sizeof *args.operands)),
                     .keys = allocated(calloc(room, sizeof *args.keys)),
                     .exact_for = allocated(calloc(room, sizeof *args.exact_for))};
  parser state = {&args, command, allowed, words};
  for (bool flags_ended = false; *state.rest;) {
    const char *word = *state.rest++;
    if (flags_ended || word[0] != '-' || word[1] == '\0') {
      args.operands[args.operand_count++] = word;
    } else if (strcmp(word, "--") == 0) {
      flags_ended = true;
    } else {
      (word[1] == '-' ? parse_long_flag : parse_short_flags)(&state, word);
    }
  }
  read_options(&args);
  read_list_options(&args);
  read_count(&args, FLAG_MIN_KEYS, 0, &args.min_keys);
  read_duration(&args, FLAG_SAVE_EVERY, &args.save_every);
  return &args;
}
