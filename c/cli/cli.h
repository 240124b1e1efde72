/* What the files of the command share. Any error ends the process, through `fail`, so no function
 * here returns one. */
#pragma once

#include <stdio.h>
#include <sys/stat.h>

#include "api/api.h"
#include "cli/os.h"
#include "isobloom_tools.h"

typedef enum exit_status { EXIT_DONE, EXIT_NOTHING_SELECTED, EXIT_ERROR } exit_status;

/* arguments.c */

/* In the order of the help. */
typedef enum flag_id {
  FLAG_OUTPUT,
  FLAG_CAPACITY,
  FLAG_ERROR_RATE,
  FLAG_KIND,
  FLAG_INVERT,
  FLAG_COUNT,
  FLAG_KEY,
  FLAG_STATE,
  FLAG_SAVE_EVERY,
  FLAG_WINDOW,
  FLAG_INTERSECT,
  FLAG_JSON,
  FLAG_IGNORE_CASE,
  FLAG_KEY_TYPE,
  FLAG_COLUMN,
  FLAG_FIELD,
  FLAG_DELIMITER,
  FLAG_COMMENT,
  FLAG_SKIP,
  FLAG_NO_QUOTES,
  FLAG_AS_WRITTEN,
  FLAG_RAW,
  FLAG_ENCODING,
  FLAG_EXACT_FOR,
  FLAG_MIN_KEYS,
  FLAG_FROM,
  FLAG_TO,
  FLAG_HEX,
  FLAG_SIZING,
  FLAG_BITS,
  FLAG_HASHES,
  FLAG_SCHEME,
  FLAG_SEED,
  FLAG_MAX_BYTES,
  FLAG_THREADS,
  FLAG_QUIET,
  FLAG_NO_PROGRESS,
  FLAG_HELP,
  FLAG_VERSION,
  FLAG_TOTAL
} flag_id;

typedef uint64_t flag_set;
#define FLAG_BIT(id) (UINT64_C(1) << (id))

/* Those that mean nothing for a key that is given on its own. */
#define LIST_ONLY_FLAGS                                                                            \
  (FLAG_BIT(FLAG_COLUMN) | FLAG_BIT(FLAG_FIELD) | FLAG_BIT(FLAG_DELIMITER) |                       \
   FLAG_BIT(FLAG_COMMENT) | FLAG_BIT(FLAG_SKIP) | FLAG_BIT(FLAG_NO_QUOTES) |                       \
   FLAG_BIT(FLAG_AS_WRITTEN) | FLAG_BIT(FLAG_ENCODING))

typedef struct flag {
  const char *letter, *name; /* with their dashes; one may be NULL */
  const char *value;         /* what the help calls its value; NULL if it takes none */
  const char *option;        /* what the library's messages call it, if they do */
  const char *meaning;
} flag;

extern const flag flags[FLAG_TOTAL];

typedef struct arguments {
  const char *given[FLAG_TOTAL];      /* each flag's value, "" if it takes none, NULL if absent */
  isobloom_options options;           /* all but `format` and `hex`, which depend on the file */
  isobloom_list_options list_options; /* all but `key_type`, which is the filter's */
  uint64_t min_keys, save_every;
  const char **operands, **keys, **exact_for;
  size_t operand_count, key_count, exact_for_count;
} arguments;

/* `words` follow the command's name. The result lasts as long as the process. */
const arguments *arguments_parse(const char *command, flag_set allowed, char *const *words);

/* messages.c */

/* Returned by value, so that a call can be an argument of printf: `format_count(n).text`. */
typedef struct number_text {
  char text[48];
} number_text;

number_text format_count(uint64_t count); /* 1,198,131 */
number_text format_size(uint64_t bytes);  /* 1.14 MiB */
number_text format_percent(double share); /* 0.998% */
number_text format_duration(uint64_t ms); /* 36h */
number_text format_exactly(double value); /* the fewest digits that read back as `value` */

typedef struct message_text {
  char text[1024]; /* an error's message, with flags for its options */
} message_text;

/* Where the user gave an option, if not by its usual flag. */
typedef struct option_source {
  bool writing;           /* the format comes from --to, and not --from */
  bool in_shell;          /* the capacity and the error rate come from INIT */
  const char *given_rate; /* as typed, since the library's message lacks the value */
} option_source;

/* The library's message, with the command's flags for the options that it names. */
message_text describe(const isobloom_error *error, option_source words);
/* A user's text in quotes, cut if it is long, with nothing in it that a terminal would obey. */
message_text quote_word(const char *word);
message_text quote_key(isobloom_key key);

/* The bar appears once a task has taken a while, and only if standard error is a terminal. */
void messages_start(const arguments *args);
bool progress_is_on(void);

/* `total_bytes` may be ISOBLOOM_UNKNOWN. */
void progress_start(const char *label, uint64_t total_bytes);
void progress_advance(uint64_t bytes);
/* Ends the task and wipes the bar. Harmless with no task. */
void progress_end(void);

__attribute__((format(printf, 1, 2))) void note(const char *format, ...);

/* Prints the message, winds up, and ends the process with EXIT_ERROR. */
__attribute__((format(printf, 1, 2))) _Noreturn void fail(const char *format, ...);
_Noreturn void fail_errno(const char *subject, const char *action);

/* Each fails unless the library's status is ISOBLOOM_OK. `require_made` is for a call that makes a
 * filter from the flags, and `require_of` for one on the named file. */
void require(isobloom_status status, const isobloom_error *error);
void require_made(const arguments *args, isobloom_status status, const isobloom_error *error);
void require_of(const char *name, isobloom_status status, const isobloom_error *error);
/* Passes on the result of an allocation, and fails if that is NULL. */
void *allocated(void *memory);

void warn_if_overfull(const isobloom_filter *filter);
message_text describe_trimming(uint64_t trimmed, const isobloom_filter *filter);

/* files.c. The path - is standard input or output. */

bool is_same_file(const struct stat *one, const struct stat *other);
bool is_dash(const char *path);
bool is_standard_input(const char *path);
/* Whether `path` is -, or leads by any name to the file that `descriptor` has open. */
bool is_open_as(const char *path, int descriptor);
/* Whether writing to `path` goes through a descriptor that is open, and so replaces nothing. */
bool is_open_output(const char *path);

/* What messages call an input. */
const char *input_name(const char *path);
struct stat stat_input(const char *path);
/* Whether writing to `path` would change this regular file. */
bool is_also_output(const struct stat *input, const char *path);
int open_input(const char *path);
/* Standard input stays open. */
void close_input(int descriptor);

void flush_output(void);

enum { CHUNK_BYTES = 1 << 17 };

/* Called before each read, which may block. */
typedef void input_hook(void *context, int descriptor);

/* Start from zeros, and set the first two fields. Only one stream is read at a time. */
typedef struct input_stream {
  const char *name;
  int descriptor;
  int copy; /* a descriptor that takes the bytes as they are read, or 0 */
  input_hook *before_read;
  void *context;

  size_t size; /* of what `bytes` holds; the caller lowers it as it uses them */
  bool ended;  /* nothing follows them */
  bool gzip;
  os_buffers inflating;
  os_decoding inflated;
  char bytes[CHUNK_BYTES], compressed[CHUNK_BYTES];
} input_stream;

/* Appends at least a byte, or sets `ended`. */
void input_fill(input_stream *in);
/* Fills until there are `min_bytes`, and enough to identify the content. With `may_inflate`, gzip
 * is inflated from here on. */
isobloom_identity input_start(input_stream *in, size_t min_bytes, bool may_inflate);

bool is_content(isobloom_identity identity, const char *content);

/* load.c and save.c */

typedef struct destination {
  const char *path, *format;
  bool hex;
  bool guards_keys; /* a filter with no keys and no size does not replace one that has keys */
} destination;

/* What -o, --to and --hex say. */
destination output_of(const arguments *args);

/* These checks run before any long work, so that a write that cannot succeed fails early. */
void check_destination(destination to);
uint64_t measure_dump(const isobloom_filter *filter, destination to);
/* Refuses an output descriptor that leads to an input: the new filter would land after the old. */
void check_not_appended(const char *output, const char *input);

/* Call lock_file first. This unlocks the file. */
void save_filter(const isobloom_filter *filter, destination to);
/* If the filter will be saved again, pass its path in `write_back`, which then gets the file's
 * format. A file that saving would mangle is refused. */
isobloom_filter *load_filter(const arguments *args, const char *path, destination *write_back);

/* A command locks at most one file, and from then on catches signals, so that it leaves no lock
 * behind. Readers need no lock, since a file is replaced whole. It waits for the lock, but for
 * uniq's state, it fails if a living writer has that. */
void lock_file(const char *path, bool is_state);
/* Replaces the locked file, which stays locked. A caught signal does not stop it. */
void save_state(const isobloom_filter *filter, destination to);

/* Sets a hook for work that is owed even after an error or a signal. It may fail too. */
void on_wind_up(void (*hook)(void *context), void *context);
/* Wipes the progress bar, runs any hook once, and unlocks any file. */
void wind_up(void);
/* If a signal was caught, this winds up and ends the process. */
void end_if_signalled(void);

/* list_reader.c */

/* A batch that a handler gets has at most so many rows. */
enum { BATCH_ROWS = 512 };

static inline bool has_bytes(isobloom_key key) {
  return key.form == ISOBLOOM_KEY_TEXT || key.form == ISOBLOOM_KEY_BYTES;
}

/* What a command does with its lists. A callback that it does not need is NULL. */
typedef struct list_handler {
  const char *key_type;
  const char *label;      /* of the progress bar; with NULL there is none */
  bool wants_keyless;     /* otherwise rows with an empty cell are left out */
  bool wants_whole_lines; /* as with --as-written */
  void (*on_header)(void *context, const char *list_name, isobloom_line header);
  void (*on_batch)(void *context, const isobloom_batch *batch);
  input_hook *before_read;
  void *context;
} list_handler;

typedef struct list_counts {
  uint64_t keys, trimmed;
  message_text first_key;
} list_counts;

/* Fails if this build does not know the encoding. */
void start_converting(const char *encoding);
/* Adds to `counts`. */
void read_list(input_stream *file, const arguments *args, const list_handler *handler,
               list_counts *counts);

/* lists.c */

typedef struct list {
  const char *path;
  struct stat file;
  bool counted; /* whether a first pass has filled in the fields below */
  uint64_t keys;
  off_t start;
  int copy; /* the descriptor of a copy of what can't be read twice, or 0 */
} list;

typedef struct lists {
  const arguments *args;
  list *items;
  size_t count;
  list_counts counts; /* of lists_read */
} lists;

/* The lists follow the FILE, if the command has one. */
lists lists_open(const arguments *args, bool after_file);
/* Those of --exact-for, of which there may be none. */
lists lists_open_exact_for(const lists *members);
void lists_close(lists *input);

/* Refuses a list that writing to `path` would destroy, or feed without end. */
void lists_differ_from_output(const lists *input, const char *path);

/* A first pass, after which lists_read gives the same keys again. */
uint64_t lists_count(lists *input, const char *key_type, bool pipes_only);
/* Call it once. */
void lists_read(lists *input, const list_handler *handler);

/* thread_pool.c */

typedef struct pool_task {
  /* Runs on any thread, several at once. */
  isobloom_status (*probe)(void *context, const isobloom_batch *batch, uint8_t *answers,
                           isobloom_error *error);
  /* Runs on the caller's thread, in the order of the rows. It may be NULL. */
  void (*deliver)(void *context, const isobloom_batch *batch, uint8_t *answers);
  void *context;
  bool prints_lines;
} pool_task;

/* How many threads are worth the copying of keys, for this filter. */
unsigned pool_size_for(const isobloom_filter *filter, unsigned max_threads);
/* lists_read, with `task` in the place of the handler's `on_batch`, `before_read` and `context`.
 * `threads` counts the caller's. */
void pool_read(lists *input, list_handler handler, pool_task task, unsigned threads);

/* output.c, which gathers lines for standard output */

void output_add_header(const char *list_name, isobloom_line header);
/* Adds each row whose answer is `wanted`. */
void output_add_rows(const isobloom_batch *batch, const uint8_t *answers, uint8_t wanted);
/* Takes the lines so far, for the caller to write. They are valid until the next is added. */
const char *output_take(size_t *size);
void output_write(void);
/* An `on_header` that writes the header at once. */
void output_write_header(void *context, const char *list_name, isobloom_line header);

/* Whether a progress bar and the lines could meet on a terminal, as they may through a pipe. */
bool output_may_reach_terminal(void);

/* The commands */

exit_status run_build(const arguments *args);
exit_status run_add(const arguments *args);
exit_status run_remove(const arguments *args);
exit_status run_check(const arguments *args);
exit_status run_uniq(const arguments *args);
exit_status run_info(const arguments *args);
exit_status run_plan(const arguments *args);
exit_status run_merge(const arguments *args);
exit_status run_shell(const arguments *args);

void add_lists(lists *input, isobloom_filter *filter, unsigned max_threads);
/* Answers each line of `in` on `out`, and returns whether every line was good. INIT supplies the
 * capacity and error rate of `options`. With `quiet`, only errors are written. */
bool shell_loop(FILE *in, FILE *out, isobloom_options options, bool quiet);
