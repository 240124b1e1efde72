#include "cli/commands/commands.h"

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

const command commands[] = {
    {"build", "[LIST...] -o FILE", "Make a filter from lists of keys",
     "With no --capacity or --bits it is sized for the keys. The error rate is 1% by default.",
     "build emails.txt -p 0.1% -o emails.ibf", 0, ANY,
     MAKING | LISTS | WRITING | ONE(HEX) | ONE(MIN_KEYS), run_build},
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
