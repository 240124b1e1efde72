#include "cli/arguments.h"

#include <stdlib.h>
#include <string.h>

#include "cli/numbers.h"
#include "cli/report.h"

const flag flags[FLAG_TOTAL] = {
    [FLAG_OUTPUT] = {"-o", NULL, "FILE", "the filter to write; - is standard output"},
    [FLAG_CAPACITY] = {"-n", "--capacity", "N", "the number of keys to size it for, such as 1e6"},
    [FLAG_ERROR_RATE] = {"-p", "--error-rate", "P", "false positives at capacity (default 1%)"},
    [FLAG_SIZING] = {NULL, "--sizing", "RULE", "optimal or textbook"},
    [FLAG_INVERT] = {"-v", NULL, NULL, "select the lines whose key is certainly absent"},
    [FLAG_COUNT] = {"-c", NULL, NULL, "print only the number of selected lines"},
    [FLAG_KEY] = {"-k", NULL, "KEY", "check this key in place of a list; repeatable"},
    [FLAG_INTERSECT] = {NULL, "--intersect", NULL, "keep the keys that every filter holds"},
    [FLAG_JSON] = {NULL, "--json", NULL, "print one JSON object"},
    [FLAG_RAW] = {NULL, "--raw", NULL, "a key is exactly the bytes up to the next LF"},
    [FLAG_ENCODING] = {NULL, "--encoding", "NAME", "the lists' encoding, such as windows-1252"},
    [FLAG_FROM] = {NULL, "--from", "FORMAT", "the format to read; jennifer, guava and raw need it"},
    [FLAG_TO] = {NULL, "--to", "FORMAT", "the format to write (default isobloom)"},
    [FLAG_HEX] = {NULL, "--hex", NULL, "write hex; with --from raw, read hex too"},
    [FLAG_KEY_TYPE] = {NULL, "--key-type", "TYPE", "text, integer, or bytes (written as hex)"},
    [FLAG_BITS] = {NULL, "--bits", "M", "the exact number of bits"},
    [FLAG_HASHES] = {NULL, "--hashes", "K", "the exact number of positions a key"},
    [FLAG_KIND] = {NULL, "--kind", "KIND", "classic (default), counting or blocked"},
    [FLAG_SCHEME] = {NULL, "--scheme", "SCHEME", "how keys are hashed, to match another system"},
    [FLAG_SEED] = {NULL, "--seed", "N", "the hash seed (default 0)"},
    [FLAG_MAX_BYTES] = {NULL, "--max-bytes", "N",
                        "the largest filter to allocate (default 16 GiB)"},
    [FLAG_QUIET] = {"-q", "--quiet", NULL, "print nothing but errors"},
    [FLAG_NO_PROGRESS] = {NULL, "--no-progress", NULL, "draw no progress bar"},
    [FLAG_HELP] = {"-h", "--help", NULL, "print this help"},
    [FLAG_VERSION] = {NULL, "--version", NULL, "print the version"},
};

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
  return fail("unknown flag %s (see isobloom %s --help)", quote(word, strlen(word)).text,
              job->command);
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
  return !text || (parse_count(text, count) && *count >= least) ||
         fail("%s must be a whole number from %u, such as 1000 or 1e6, not %s", name_of(id), least,
              quote(text, strlen(text)).text);
}

static bool read_options(arguments *args) {
  isobloom_options *options = &args->options;
  options->kind = args->given[FLAG_KIND];
  options->key_type = args->given[FLAG_KEY_TYPE];
  options->scheme = args->given[FLAG_SCHEME];
  options->sizing = args->given[FLAG_SIZING];
  const char *rate = args->given[FLAG_ERROR_RATE];
  if (rate && !parse_rate(rate, &options->error_rate)) {
    return fail("--error-rate must be a number, such as 0.01 or 1%%, not %s",
                quote(rate, strlen(rate)).text);
  }
  if (rate && (args->given[FLAG_BITS] || args->given[FLAG_HASHES])) {
    return fail("--bits and --hashes do not go with --error-rate");
  }
  return read_count(args, FLAG_CAPACITY, 1, &options->capacity) &&
         read_count(args, FLAG_BITS, 1, &options->bits) &&
         read_count(args, FLAG_HASHES, 1, &options->hashes) &&
         read_count(args, FLAG_SEED, 0, &options->seed) &&
         read_count(args, FLAG_MAX_BYTES, 0, &options->max_bytes);
}

bool arguments_parse(arguments *args, const char *command, flag_set allowed, char *const *words) {
  size_t room = 1;
  while (words[room - 1]) {
    room++;
  }
  *args = (arguments){.options = ISOBLOOM_OPTIONS_INIT,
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
  return read_options(args);
}

void arguments_free(arguments *args) {
  free(args->operands);
  free(args->keys);
}
