#include "cli/flags/arguments.h"

#include <stdlib.h>
#include <string.h>

#include "cli/messages/report.h"
#include "cli/os/os.h"

enum { MOST_THREADS = 256, USUAL_SAVE_EVERY_MS = 60000 };

/* getopt_long would take --capacit for --capacity, and every new flag would break such scripts. */
typedef struct parser {
  arguments *args;
  const char *command;
  flag_set allowed;
  char *const *rest;
} parser;

static bool is_spelled(const char *spelling, const char *text, size_t size) {
  return spelling && strlen(spelling) == size && memcmp(spelling, text, size) == 0;
}

/* `word` is the whole argument that the flag stands in. */
static bool find_flag(const parser *job, const char *text, size_t size, const char *word,
                      flag_id *id) {
  for (*id = 0; *id < FLAG_TOTAL; (*id)++) {
    if (is_spelled(flags[*id].letter, text, size) || is_spelled(flags[*id].name, text, size)) {
      return (job->allowed & FLAG_BIT(*id)) ||
             fail("%.*s does not go with %s (see isobloom %s --help)", (int)size, text,
                  job->command, job->command);
    }
  }
  return fail("unknown flag %s (see isobloom %s --help)", quote_word(word).text, job->command);
}

static const char *name_of(flag_id id) {
  return flags[id].name ? flags[id].name : flags[id].letter;
}

/* `value` is what was joined to the flag, or NULL. */
static bool take_flag(parser *job, flag_id id, const char *value) {
  arguments *args = job->args;
  if (!flags[id].value) {
    args->given[id] = "";
    return !value || fail("%s takes no value", name_of(id));
  }
  if (!value && *job->rest) {
    value = *job->rest++;
  }
  if (!value || (value[0] == '\0' && id != FLAG_KEY)) {
    return fail("%s needs a value: %s", name_of(id), flags[id].meaning);
  }
  /* Whoever names two columns wants both, and would lose the keys of the first. */
  if (args->given[id] && strcmp(value, args->given[id]) != 0 && LIST_ONLY_FLAGS & FLAG_BIT(id)) {
    return fail("%s can be given only once: it applies to all the lists", name_of(id));
  }
  if (id == FLAG_KEY) {
    args->keys[args->key_count++] = value;
  }
  args->given[id] = value;
  return true;
}

static bool take_name(parser *job, const char *word) {
  size_t size = strcspn(word, "=");
  flag_id id;
  return find_flag(job, word, size, word, &id) &&
         take_flag(job, id, word[size] ? word + size + 1 : NULL);
}

static bool take_letters(parser *job, const char *word) {
  for (const char *letter = word + 1; *letter; letter++) {
    flag_id id;
    if (!find_flag(job, (char[]){'-', *letter}, 2, word, &id)) {
      return false;
    }
    if (flags[id].value) {
      return take_flag(job, id, letter[1] ? letter + 1 : NULL);
    }
    job->args->given[id] = "";
  }
  return true;
}

static bool read_count(const arguments *args, flag_id id, unsigned least, uint64_t *count) {
  const char *text = args->given[id];
  return !text || (isobloom_parse_count(text, count) && *count >= least) ||
         fail("%s must be a whole number from %u, such as 1000 or 1e6, not %s", name_of(id), least,
              quote_word(text).text);
}

static bool read_duration(const arguments *args, flag_id id, uint64_t *ms) {
  const char *text = args->given[id];
  return !text || (isobloom_parse_duration(text, ms) && *ms > 0) ||
         fail("%s must be a time with its unit, such as 90s, 15m, 24h or 7d, not %s", name_of(id),
              quote_word(text).text);
}

static bool read_threads(arguments *args) {
  uint64_t threads = os_processors();
  bool good = read_count(args, FLAG_THREADS, 1, &threads);
  args->options.threads = threads < MOST_THREADS ? (unsigned)threads : MOST_THREADS;
  return good;
}

/* A number, or a number and a dash. */
static bool read_field(const char *text, isobloom_list_options *options) {
  char *end;
  options->field = strtoull(text, &end, 10);
  options->onward = *end == '-';
  return (*text >= '0' && *text <= '9' && options->field > 0 && end[options->onward] == '\0') ||
         fail("--field must be a number from 1, such as 2, or 2- for every cell from there on, not "
              "%s",
              quote_word(text).text);
}

static bool read_list_options(arguments *args) {
  isobloom_list_options *options = &args->list_options;
  options->column = args->given[FLAG_COLUMN];
  options->delimiter = args->given[FLAG_DELIMITER];
  options->comment = args->given[FLAG_COMMENT];
  options->raw = args->given[FLAG_RAW];
  options->quotes = !args->given[FLAG_NO_QUOTES];
  options->as_written = args->given[FLAG_AS_WRITTEN];
  return read_count(args, FLAG_SKIP, 0, &options->skip) &&
         (!args->given[FLAG_FIELD] || read_field(args->given[FLAG_FIELD], options));
}

static bool read_options(arguments *args) {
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
    return fail("--error-rate must be a number, such as 0.01 or 1%%, not %s",
                quote_word(rate).text);
  }
  if (rate && (args->given[FLAG_BITS] || args->given[FLAG_HASHES])) {
    return fail("--bits and --hashes do not go with --error-rate");
  }
  return read_count(args, FLAG_CAPACITY, 1, &options->capacity) &&
         read_count(args, FLAG_BITS, 1, &options->bits) &&
         read_count(args, FLAG_HASHES, 1, &options->hashes) &&
         read_count(args, FLAG_SEED, 0, &options->seed) &&
         read_count(args, FLAG_MAX_BYTES, 0, &options->max_bytes) &&
         read_duration(args, FLAG_WINDOW, &options->window);
}

bool arguments_parse(arguments *args, const char *command, flag_set allowed, char *const *words) {
  size_t room = 1;
  while (words[room - 1]) {
    room++;
  }
  *args = (arguments){.options = ISOBLOOM_OPTIONS_INIT,
                      .list_options = ISOBLOOM_LIST_OPTIONS_INIT,
                      .save_every = USUAL_SAVE_EVERY_MS,
                      .operands = calloc(room, sizeof *args->operands),
                      .keys = calloc(room, sizeof *args->keys)};
  if (!args->operands || !args->keys) {
    return fail("out of memory");
  }
  parser job = {args, command, allowed, words};
  for (bool flags_ended = false; *job.rest;) {
    const char *word = *job.rest++;
    if (flags_ended || word[0] != '-' || word[1] == '\0') {
      args->operands[args->operand_count++] = word;
    } else if (strcmp(word, "--") == 0) {
      flags_ended = true;
    } else if (!(word[1] == '-' ? take_name(&job, word) : take_letters(&job, word))) {
      return false;
    }
  }
  return read_options(args) && read_list_options(args) && read_threads(args) &&
         read_count(args, FLAG_MIN_KEYS, 0, &args->min_keys) &&
         read_duration(args, FLAG_SAVE_EVERY, &args->save_every);
}

void arguments_free(arguments *args) {
  free(args->operands);
  free(args->keys);
}
