/* The table of commands, --help, and main. */
#include <string.h>

#include "cli/cli.h"

typedef struct command {
  const char *name, *operands, *summary, *details, *example;
  size_t min_operands, max_operands;
  flag_set flags;
  exit_status (*run)(const arguments *args);
} command;

#define ANY SIZE_MAX
#define ONE(name) FLAG_BIT(FLAG_##name)

#define ALWAYS (ONE(QUIET) | ONE(NO_PROGRESS) | ONE(THREADS) | ONE(HELP) | ONE(VERSION))
#define KEY_RULES (ONE(KEY_TYPE) | ONE(IGNORE_CASE))
#define HASHING (KEY_RULES | ONE(KIND) | ONE(SCHEME) | ONE(SEED) | ONE(MAX_BYTES))
#define EXACT_SIZE (ONE(BITS) | ONE(HASHES))
#define GROWTH (ONE(CAPACITY) | ONE(ERROR_RATE) | ONE(WINDOW))
#define MAKING (ALWAYS | HASHING | EXACT_SIZE | GROWTH | ONE(SIZING))
#define LOADING (ALWAYS | HASHING | EXACT_SIZE | ONE(FROM) | ONE(HEX))
#define LISTS (LIST_ONLY_FLAGS | ONE(RAW))
#define WRITING (ONE(OUTPUT) | ONE(TO))

/* Ends with one whose name is NULL. */
static const command commands[] = {
    {"build", "[LIST...] -o FILE", "Make a filter from lists of keys",
     "With no --capacity or --bits it is sized for the keys. The error rate is 1% by default.",
     "build emails.txt -p 0.1% -o emails.ibf", 0, ANY,
     MAKING | LISTS | WRITING | ONE(HEX) | ONE(EXACT_FOR) | ONE(MIN_KEYS), run_build},
    {"add", "FILE [LIST...]", "Add keys to a filter, in place",
     "The file keeps its format. A bad line leaves it untouched.", "add emails.ibf today.txt", 1,
     ANY, LOADING | LISTS, run_add},
    {"remove", "FILE [LIST...]", "Remove keys from a counting filter, in place",
     "Remove only keys that were added: removing a false positive can lose other keys.",
     "remove counts.ibf today.txt", 1, ANY, LOADING | LISTS, run_remove},
    {"check", "FILE [LIST...]", "Print the lines whose key is probably present",
     "The exit status is 0 if a line was selected, 1 if none was, and 2 on an error.",
     "check emails.ibf -k alice@example.com", 1, ANY,
     LOADING | LISTS | ONE(INVERT) | ONE(COUNT) | ONE(KEY), run_check},
    {"uniq", "[LIST...]", "Print each line whose key is new",
     "A false positive drops a line, so the error rate is 1e-6 by default.",
     "uniq today.txt --window 24h --state seen.ibf", 0, ANY,
     ALWAYS | KEY_RULES | GROWTH | LISTS | ONE(MAX_BYTES) | ONE(STATE) | ONE(SAVE_EVERY), run_uniq},
    {"info", "FILE", "Show a filter's shape and statistics",
     "It also finds any damage to a file with a checksum (isobloom or meziantou).",
     "info emails.ibf", 1, 1, LOADING | ONE(JSON), run_info},
    {"plan", "", "Show the size that a filter would have", "It allocates nothing.",
     "plan -n 1e9 -p 0.1%", 0, 0, MAKING | ONE(JSON), run_plan},
    {"merge", "FILE... -o FILE", "Combine filters of one shape",
     "Build the parts with the same --capacity and --error-rate, so that they match.",
     "merge monday.ibf tuesday.ibf -o week.ibf", 1, ANY, LOADING | WRITING | ONE(INTERSECT),
     run_merge},
    /* The union of one filter is that filter. */
    {"convert", "FILE -o FILE", "Write a filter in another format, or as hex",
     "The bits stay as they are, so the format must suit the filter's scheme.",
     "convert emails.ibf --hex -o emails.hex", 1, 1, LOADING | WRITING, run_merge},
    {"shell", "", "Answer INIT, ADD, CHECK, STATS and DUMP lines",
     "The lines are INIT CAPACITY RATE, ADD KEY, CHECK KEY, STATS and DUMP.\n"
     "The defaults are --scheme murmur3 --sizing textbook.",
     "shell < lesson.txt", 0, 0, ALWAYS | HASHING | ONE(SIZING), run_shell},
    {0},
};

static const char VERSION_LINE[] = "isobloom " ISOBLOOM_VERSION;
static const char LIST_HELP[] =
    "A LIST has a key a line, or is a table, and may be gzipped; none, or -, is standard input.\n";

static void print_overview(FILE *out) {
  (void)fputs("Usage: isobloom COMMAND [ARGUMENTS]\n\n"
              "Bloom filters that are the same, byte for byte, in C, Node and the browser.\n\n",
              out);
  for (const command *each = commands; each->name; each++) {
    (void)fprintf(out, "  %-7s %-18s %s\n", each->name, each->operands, each->summary);
  }
  (void)fprintf(out,
                "\n%sA FILE is a filter; - is standard input or output.\n"
                "isobloom COMMAND --help lists its flags, and --version prints the version.\n\n"
                "Example:\n"
                "  isobloom build emails.txt -o emails.ibf\n"
                "  isobloom check emails.ibf -k alice@example.com\n",
                LIST_HELP);
}

static void print_flag(const flag *each) {
  char usage[64];
  (void)snprintf(usage, sizeof usage, "%s%s%s %s", each->letter ? each->letter : "    ",
                 each->letter && each->name ? ", " : "", each->name ? each->name : "",
                 each->value ? each->value : "");
  printf("  %-21s %s\n", usage, each->meaning);
}

static void print_help(const command *subject) {
  printf("Usage: isobloom %s [FLAGS]%s%s\n\n%s.\n%s\n%s\nFlags:\n", subject->name,
         subject->operands[0] ? " " : "", subject->operands, subject->summary, subject->details,
         strstr(subject->operands, "LIST") ? LIST_HELP : "");
  for (flag_id id = 0; id < FLAG_TOTAL; id++) {
    if (subject->flags & FLAG_BIT(id)) {
      print_flag(&flags[id]);
    }
  }
  if (subject->flags & FLAG_BIT(FLAG_FROM)) {
    printf(
        "\n--bits, --hashes, --kind, --scheme and --seed describe a file read with --from raw.\n");
  }
  printf("\nExample:\n  isobloom %s\n", subject->example);
}

static void check_usage(const command *chosen, const arguments *args) {
  const char *name = chosen->name;
  if (args->operand_count < chosen->min_operands) {
    fail("%s needs a FILE (see isobloom %s --help)", name, name);
  }
  if (args->operand_count > chosen->max_operands) {
    const char *extra = args->operands[chosen->max_operands];
    fail("%s is one argument too many (see isobloom %s --help)", quote_word(extra).text, name);
  }
  if (chosen->flags & FLAG_BIT(FLAG_OUTPUT) && !args->given[FLAG_OUTPUT]) {
    fail("%s needs -o FILE, or -o - for standard output", name);
  }
}

static exit_status run_chosen(const command *chosen, char *const *words) {
  const arguments *args = arguments_parse(chosen->name, chosen->flags, words);
  if (args->given[FLAG_HELP]) {
    print_help(chosen);
  } else if (args->given[FLAG_VERSION]) {
    puts(VERSION_LINE);
  } else {
    messages_start(args);
    check_usage(chosen, args);
    return chosen->run(args);
  }
  return EXIT_DONE;
}

static exit_status run(const char *name, char *const *words) {
  for (const command *each = commands; each->name; each++) {
    if (strcmp(each->name, name) == 0) {
      return run_chosen(each, words);
    }
  }
  if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0) {
    print_overview(stdout);
  } else if (strcmp(name, "--version") == 0) {
    puts(VERSION_LINE);
  } else {
    fail("%s is not a command (see isobloom --help)", quote_word(name).text);
  }
  return EXIT_DONE;
}

int main(int count, char **words) {
  static char stdout_buffer[1 << 16];
  static char stderr_buffer[1 << 12];
  os_start();
  (void)setvbuf(stdout, stdout_buffer, _IOFBF, sizeof stdout_buffer);
  /* One write a message, so that those of parallel runs don't mix. */
  (void)setvbuf(stderr, stderr_buffer, _IOLBF, sizeof stderr_buffer);
  if (count < 2) {
    print_overview(stderr);
    return EXIT_ERROR;
  }
  exit_status status = run(words[1], words + 2);
  flush_output();
  return (int)status;
}
