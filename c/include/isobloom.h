/* isobloom: Bloom filters that are the same, byte for byte, in C, Node and the browser.
 *
 * A call that can fail returns a status, and describes a failure in `error` unless that is NULL.
 * Nothing here prints or aborts, and the only global state is a thread-safe note of which vector
 * instructions the processor has. Any number of threads may read a filter while none changes it.
 * Kinds, key types, schemes and formats go by their documented names.
 *
 *   isobloom_options options = ISOBLOOM_OPTIONS_INIT;
 *   options.capacity = 1000000;
 *   isobloom_filter *filter = NULL;
 *   isobloom_error error;
 *   bool present = false;
 *   if (isobloom_create(&options, &filter, &error) ||
 *       isobloom_add(filter, isobloom_text("ant", 3), NULL, &error) ||
 *       isobloom_has(filter, isobloom_text("ant", 3), &present, &error)) {
 *     fprintf(stderr, "%s\n", error.message);
 *   }
 *   printf("%d\n", present); // 1
 *   isobloom_free(filter);
 *
 * ISOBLOOM_OK is 0, so the first failure ends such a chain. A call that returns no status cannot
 * fail. One that makes a handle gives NULL after a failure. Any call that needs memory can give
 * ISOBLOOM_OUT_OF_MEMORY. The later examples use `error`, `present` and a NULL `filter` as above.
 *
 * isobloom_tools.h has helpers for writing a command-line tool, which most programs do not need.
 */
#ifndef ISOBLOOM_H
#define ISOBLOOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ISOBLOOM_VERSION "0.2.0"
#define ISOBLOOM_UNKNOWN UINT64_MAX
#define ISOBLOOM_MAX_KEY_BYTES (UINT32_C(1) << 24)

/* ISOBLOOM_NO_POSIX leaves out paths, threads and temporary files. */
#if defined(_WIN32) && !defined(ISOBLOOM_NO_POSIX)
#define ISOBLOOM_NO_POSIX
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define ISOBLOOM_API __attribute__((visibility("default")))
#else
#define ISOBLOOM_API
#endif
#ifdef __GNUC__
#define ISOBLOOM_CHECKED ISOBLOOM_API __attribute__((warn_unused_result))
#else
#define ISOBLOOM_CHECKED
#endif
/* The library exports the inline functions too, for other languages. */
#ifndef ISOBLOOM_INLINE
#define ISOBLOOM_INLINE static inline
#endif

/* Errors */

typedef enum isobloom_status {
  ISOBLOOM_OK,
  ISOBLOOM_WRONG_TYPE,   /* a key that the key type refuses; options that don't go together */
  ISOBLOOM_OUT_OF_RANGE, /* a key that can't be read; an option's value */
  ISOBLOOM_NOT_A_FILTER, /* the input is in no known format */
  ISOBLOOM_TRUNCATED,    /* it ends too soon */
  ISOBLOOM_CORRUPT,      /* it is damaged */
  ISOBLOOM_UNSUPPORTED,  /* a call that the kind lacks; a file of a later version */
  ISOBLOOM_INCOMPATIBLE, /* two filters, or a filter and a format, do not go together */
  ISOBLOOM_BAD_LINE,     /* in a list */
  ISOBLOOM_TOO_LARGE,    /* over `max_bytes`, or a limit of the kind or the format */
  ISOBLOOM_OUT_OF_MEMORY,
  ISOBLOOM_IO_ERROR /* errno holds the cause */
} isobloom_status;

/* Finer than a status, for a program that gives its own advice. */
typedef enum isobloom_reason {
  ISOBLOOM_REASON_OTHER,
  ISOBLOOM_REASON_BAD_RATE, /* the message ends where you can add the rate that was given */
  ISOBLOOM_REASON_BAD_KEY,  /* the key type refuses it */
  ISOBLOOM_REASON_NOT_UTF8,
  ISOBLOOM_REASON_NUL_BYTE,
  ISOBLOOM_REASON_LONG_LINE,
  ISOBLOOM_REASON_NO_COLUMN,     /* no header row has the name, or one has it twice */
  ISOBLOOM_REASON_BAD_ROW,       /* it lacks the column, or its quotes are wrong */
  ISOBLOOM_REASON_OTHER_FORMAT,  /* a filter, but not in the format that was tried */
  ISOBLOOM_REASON_OTHER_CONTENT, /* an archive, HTML or another known type of file */
  ISOBLOOM_REASON_IS_HEX,        /* hex was loaded as binary */
  ISOBLOOM_REASON_NOT_HEX,       /* `position` is the offset of the fault */
  /* With `as_written`, a list is not refused for these: */
  ISOBLOOM_REASON_LIKE_TABLE,  /* a plain list's lines are rows, or quoted cells */
  ISOBLOOM_REASON_LIKE_HOSTS,  /* they have more after an IP address */
  ISOBLOOM_REASON_LIKE_HASHES, /* they have more after a hash */
  ISOBLOOM_REASON_IN_DOUBT     /* JSON, HTML, patterns, a comment in a key, or a loose accent */
} isobloom_reason;

typedef struct isobloom_error {
  uint64_t position; /* a bad key's index, or a bad line's number */
  isobloom_reason reason;
  char message[512];        /* names the cause; an option appears as in JavaScript: `errorRate` */
  uint16_t mentions[10][2]; /* private: where the options are in the message */
} isobloom_error;

/* A static phrase for any status. */
ISOBLOOM_API const char *isobloom_status_message(isobloom_status status);

/* Making a filter */

typedef struct isobloom_filter isobloom_filter;

typedef enum isobloom_choice { ISOBLOOM_UNSET, ISOBLOOM_YES, ISOBLOOM_NO } isobloom_choice;

/* Start from ISOBLOOM_OPTIONS_INIT, or pass NULL for the defaults. To fix a filter's size, set
 * `capacity`, or `bits` and `hashes`.
 *
 * Loading reads `format`, `hex`, `key_type`, `ignore_case` and `max_bytes`. "raw" needs `scheme`,
 * `bits` and `hashes`, and takes `kind` and `seed`; with any other format those five must stay
 * unset. */
typedef struct isobloom_options {
  const char *kind;     /* NULL: "classic", or "growing" in isobloom_create with no size */
  const char *key_type; /* NULL: "text", or what the loaded file says */
  const char *scheme;   /* NULL: the kind's default */
  const char *sizing;   /* NULL: "optimal" */
  const char *format;   /* NULL: recognised by its signature */
  bool hex;
  uint64_t capacity;
  double error_rate; /* ignored with `bits` and `hashes` */
  uint64_t bits;
  uint64_t hashes;
  uint64_t seed; /* 0: the scheme's own, which is 0 but for "bloom-filters": 0x1234567890 */
  uint64_t max_bytes;
  uint64_t window;              /* a growing filter forgets a key after so many ms; 0: never */
  isobloom_choice ignore_case;  /* unset: no, or what the loaded file says */
  unsigned threads;             /* the most that a builder uses; 0 is 1 */
  const char *temporary_folder; /* where a builder keeps what outgrows its memory; NULL: nowhere */
} isobloom_options;

#define ISOBLOOM_OPTIONS_INIT                                                                      \
  {                                                                                                \
    NULL, NULL, NULL, NULL, NULL, false, 0, 0.01, 0, 0, 0, UINT64_C(16) << 30, 0, ISOBLOOM_UNSET,  \
        0, NULL                                                                                    \
  }

/* The names are static strings. What is unknown is NULL or 0. */
typedef struct isobloom_shape {
  uint64_t bits, hashes, seed, capacity, byte_length;
  uint64_t window; /* for how many ms it keeps a key, or 0 if it never forgets */
  double error_rate;
  const char *kind, *key_type, *scheme;
  bool ignore_case;
  bool size_chosen; /* by its user, with `capacity` or `bits`. Otherwise it keeps its error rate. */
  bool grows;       /* it is a growing filter, or becomes one when it must */
} isobloom_shape;

/* The shape that isobloom_create would give to a size or a kind, or its error. It allocates
 * nothing and ignores `max_bytes`. For a static filter it estimates the size of `capacity` keys,
 * and for a growing one it gives the size of the first layer, which the first key brings. */
ISOBLOOM_CHECKED isobloom_status isobloom_plan(const isobloom_options *options,
                                               isobloom_shape *shape, isobloom_error *error);

/* An empty filter. Release it, and any that is cloned, built or loaded, with isobloom_free. A
 * bad option is ISOBLOOM_WRONG_TYPE or ISOBLOOM_OUT_OF_RANGE, a size over `max_bytes`
 * ISOBLOOM_TOO_LARGE, and the static kind ISOBLOOM_UNSUPPORTED: that needs a builder. */
ISOBLOOM_CHECKED isobloom_status isobloom_create(const isobloom_options *options,
                                                 isobloom_filter **filter, isobloom_error *error);
/* A copy that shares nothing. It can fail only for lack of memory. */
ISOBLOOM_CHECKED isobloom_status isobloom_clone(const isobloom_filter *filter,
                                                isobloom_filter **copy, isobloom_error *error);
/* Empties a filter. One that lacks ISOBLOOM_CAN_ADD stays as it is. */
ISOBLOOM_API void isobloom_clear(isobloom_filter *filter);
/* Releases a filter. It takes NULL too, as every call does that frees or closes. */
ISOBLOOM_API void isobloom_free(isobloom_filter *filter);

typedef enum isobloom_ability {
  ISOBLOOM_CAN_ADD,    /* and be made empty; otherwise only a builder makes it */
  ISOBLOOM_CAN_REMOVE, /* and count */
  ISOBLOOM_CAN_COMBINE,
  ISOBLOOM_CAN_GROW,
  ISOBLOOM_CAN_CHOOSE_SCHEME,
  ISOBLOOM_CAN_SHARE /* isobloom_add_shared */
} isobloom_ability;

/* Succeeds if the kind has the ability, and is otherwise ISOBLOOM_UNSUPPORTED, with what to do
 * instead. NULL is "classic", and an unknown name ISOBLOOM_OUT_OF_RANGE. */
ISOBLOOM_CHECKED isobloom_status isobloom_kind_can(const char *kind, isobloom_ability ability,
                                                   isobloom_error *error);

/* Tells a filter with a window the time, in ms since 1970, and frees what has expired. Call it
 * before each use: an add counts from the latest time told, and is ISOBLOOM_WRONG_TYPE if none was
 * since the filter was made, loaded or cloned. It changes the filter, so no other thread may be
 * reading. A filter with no window ignores it.
 *
 *   isobloom_options options = ISOBLOOM_OPTIONS_INIT;
 *   options.kind = "growing";
 *   options.window = 60000;
 *   bool ok = !isobloom_create(&options, &filter, &error);
 *   const uint64_t times[] = {0, 50000, 150000};
 *   for (int i = 0; ok && i < 3; i++) {
 *     bool is_new = false;
 *     isobloom_set_time(filter, times[i]);
 *     ok = !isobloom_add(filter, isobloom_text("ant", 3), &is_new, &error);
 *     printf("%d\n", is_new); // 1 0 1
 *   }
 *   isobloom_free(filter);
 */
ISOBLOOM_API void isobloom_set_time(isobloom_filter *filter, uint64_t now);

/* Keys. Make one with the four functions below; it borrows the bytes that it points to. */

enum { ISOBLOOM_KEY_TEXT, ISOBLOOM_KEY_BYTES, ISOBLOOM_KEY_INT64, ISOBLOOM_KEY_UINT64 };

typedef struct isobloom_key {
  union {
    const void *data;
    uint64_t integer;
  };
  uint32_t size;
  uint32_t form;
} isobloom_key;

/* Binary data. For the key type "text", a text and its UTF-8 bytes are the same key. The
 * "meziantou-" schemes hash text as UTF-16, so with them that key type refuses bytes. */
ISOBLOOM_INLINE isobloom_key isobloom_bytes(const void *data, size_t size) {
  /* A size that doesn't fit stays too large, so that it is refused and not cut. */
  isobloom_key key = {{data}, size < UINT32_MAX ? (uint32_t)size : UINT32_MAX, ISOBLOOM_KEY_BYTES};
  return key;
}
/* Text, which the key type may read as an integer, hex or a UUID. A filter whose key type is
 * unknown refuses text and integers: load it with `key_type`. */
ISOBLOOM_INLINE isobloom_key isobloom_text(const char *utf8, size_t size) {
  isobloom_key key = isobloom_bytes(utf8, size);
  key.form = ISOBLOOM_KEY_TEXT;
  return key;
}
/* An integer. For the key type "text" it stands for its decimal digits. */
ISOBLOOM_INLINE isobloom_key isobloom_uint64(uint64_t value) {
  isobloom_key key = {{NULL}, 0, ISOBLOOM_KEY_UINT64};
  key.integer = value;
  return key;
}
/* The same, with a sign. */
ISOBLOOM_INLINE isobloom_key isobloom_int64(int64_t value) {
  isobloom_key key = isobloom_uint64((uint64_t)value);
  key.form = ISOBLOOM_KEY_INT64;
  return key;
}

/* Adds a key. `was_absent` may be NULL. It fails as isobloom_has does, and with
 * ISOBLOOM_UNSUPPORTED for a static filter. A filter that would have to grow and cannot gives
 * ISOBLOOM_TOO_LARGE or ISOBLOOM_OUT_OF_MEMORY, and is unchanged. */
ISOBLOOM_CHECKED isobloom_status isobloom_add(isobloom_filter *filter, isobloom_key key,
                                              bool *was_absent, isobloom_error *error);
/* Asks for a key. False is certain. An absent key gives true at about the error rate.
 * A key that the key type refuses is ISOBLOOM_WRONG_TYPE or ISOBLOOM_OUT_OF_RANGE. */
ISOBLOOM_CHECKED isobloom_status isobloom_has(const isobloom_filter *filter, isobloom_key key,
                                              bool *present, isobloom_error *error);
/* Removes a key from a counting filter. Remove only keys that were added: removing any other can
 * make an added key absent. `was_present` may be NULL. It fails as isobloom_has does, and with
 * ISOBLOOM_UNSUPPORTED for another kind. */
ISOBLOOM_CHECKED isobloom_status isobloom_remove(isobloom_filter *filter, isobloom_key key,
                                                 bool *was_present, isobloom_error *error);
/* For a counting filter: an upper bound on how often the key was added, up to 255. It fails as
 * isobloom_remove does. */
ISOBLOOM_CHECKED isobloom_status isobloom_count(const isobloom_filter *filter, isobloom_key key,
                                                unsigned *count, isobloom_error *error);

/* The next four are faster than a loop over the calls above. They stop at a failure, with
 * the keys before `error->position` done. */

/* Adds keys, and counts those that were absent, unless `were_absent` is NULL. It fails as
 * isobloom_add does. */
ISOBLOOM_CHECKED isobloom_status isobloom_add_all(isobloom_filter *filter, const isobloom_key *keys,
                                                  size_t count, size_t *were_absent,
                                                  isobloom_error *error);
/* Adds keys to a classic or blocked filter. Several threads may make this call on one filter, while
 * none makes any other. The result does not depend on their order. On one thread it is slower than
 * isobloom_add_all. It fails as that does, with ISOBLOOM_UNSUPPORTED for another kind, and with
 * ISOBLOOM_TOO_LARGE past a capacity that a builder chose. */
ISOBLOOM_CHECKED isobloom_status isobloom_add_shared(isobloom_filter *filter,
                                                     const isobloom_key *keys, size_t count,
                                                     isobloom_error *error);
/* Adds keys, and writes 1 for each that was absent, and 0 for the others. It fails as
 * isobloom_add does. */
ISOBLOOM_CHECKED isobloom_status isobloom_add_each(isobloom_filter *filter,
                                                   const isobloom_key *keys, size_t count,
                                                   uint8_t *were_absent, isobloom_error *error);
/* Asks for keys, and writes 1 for each that is present, and 0 for the others. It fails as
 * isobloom_has does. */
ISOBLOOM_CHECKED isobloom_status isobloom_has_each(const isobloom_filter *filter,
                                                   const isobloom_key *keys, size_t count,
                                                   uint8_t *answers, isobloom_error *error);

/* Building from keys whose number is not known. It is the only way to make a static filter.
 *
 *   isobloom_options options = ISOBLOOM_OPTIONS_INIT;
 *   options.kind = "static";
 *   isobloom_key keys[] = {isobloom_text("ant", 3), isobloom_text("bee", 3)};
 *   isobloom_builder *builder = NULL;
 *   if (isobloom_builder_create(&options, &builder, &error) ||
 *       isobloom_builder_add(builder, keys, 2, &error) ||
 *       isobloom_builder_finish(builder, &filter, &error) ||
 *       isobloom_dump_path(filter, NULL, false, "insects.ibf", NULL, NULL, &error)) {
 *     fprintf(stderr, "%s\n", error.message);
 *   }
 *   isobloom_builder_free(builder);
 *   isobloom_free(filter);
 */

typedef struct isobloom_builder isobloom_builder;

/* Makes a builder. It takes the options of isobloom_create but `window`, and fails as that does.
 * A static filter takes no size. With no size, the filter will fit the keys, and take no later key
 * that could double its error rate: a classic one with the default scheme becomes a growing one
 * then, and any other gives ISOBLOOM_TOO_LARGE. */
ISOBLOOM_CHECKED isobloom_status isobloom_builder_create(const isobloom_options *options,
                                                         isobloom_builder **builder,
                                                         isobloom_error *error);
/* Optional, before the first key: tells how many keys will come, so that it can size the filter now
 * and need not keep their hashes. It fails as isobloom_create does, and can then only be freed. */
ISOBLOOM_CHECKED isobloom_status isobloom_builder_expect(isobloom_builder *builder, uint64_t keys,
                                                         isobloom_error *error);
/* Takes more keys. It fails as isobloom_add_all does, or with ISOBLOOM_IO_ERROR if it cannot write
 * in `temporary_folder`. */
ISOBLOOM_CHECKED isobloom_status isobloom_builder_add(isobloom_builder *builder,
                                                      const isobloom_key *keys, size_t count,
                                                      isobloom_error *error);
/* For a static filter, after its last member: makes it exact for these keys, so that each is
 * present only if it is a member. Call it any number of times. The builder's memory does not grow
 * with these keys. It fails with ISOBLOOM_WRONG_TYPE for another kind, and as isobloom_builder_add
 * and isobloom_builder_finish do. After a failure the builder can only be freed. */
ISOBLOOM_CHECKED isobloom_status isobloom_builder_exact_for(isobloom_builder *builder,
                                                            const isobloom_key *keys, size_t count,
                                                            isobloom_error *error);
/* Gives the filter. It fails with ISOBLOOM_TOO_LARGE over `max_bytes`, with ISOBLOOM_IO_ERROR, or
 * with ISOBLOOM_OUT_OF_RANGE for keys that were chosen to crowd a static filter: another `seed`
 * fixes that. Whether or not it succeeds, the builder can then only be freed. */
ISOBLOOM_CHECKED isobloom_status isobloom_builder_finish(isobloom_builder *builder,
                                                         isobloom_filter **filter,
                                                         isobloom_error *error);
/* Releases a builder, and its temporary files. */
ISOBLOOM_API void isobloom_builder_free(isobloom_builder *builder);

/* Lists with a key a line, and tables. Feed a chunk, then take batches until one is empty. The
 * last keys come only after a chunk that `is_last`.
 *
 *   const char table[] = "id,name\n1,ant\n2,bee\n";
 *   isobloom_list_options options = ISOBLOOM_LIST_OPTIONS_INIT;
 *   options.column = "name";
 *   isobloom_lines *lines = NULL;
 *   if (!isobloom_lines_open(&options, &lines, &error)) {
 *     isobloom_lines_feed(lines, table, sizeof table - 1, true);
 *     isobloom_batch batch;
 *     while (!isobloom_lines_next(lines, &batch, &error) && batch.count > 0) {
 *       for (size_t i = 0; i < batch.count; i++) {
 *         printf("%.*s\n", (int)batch.keys[i].size, (const char *)batch.keys[i].data); // ant bee
 *       }
 *     }
 *   }
 *   isobloom_lines_free(lines);
 */

typedef struct isobloom_lines isobloom_lines;

typedef struct isobloom_line {
  uint64_t number;  /* from 1 */
  const char *text; /* without its byte order mark and line end; in a table, the whole row */
  size_t size;
} isobloom_line;

/* A key's mark in a batch. It is 0 unless the options ask for one of these. */
enum {
  ISOBLOOM_NO_KEY = 1, /* `keeps_keyless`: the row's cell is empty, and its key means nothing */
  ISOBLOOM_MORE_KEYS   /* `onward`: the next key, perhaps in the next batch, is of the same row */
};

/* Valid while the chunk is, until the next call. Skipped lines are left out. */
typedef struct isobloom_batch {
  size_t count;
  const isobloom_key *keys;
  const isobloom_line *lines;
  const uint8_t *marks;
} isobloom_batch;

/* Start from ISOBLOOM_LIST_OPTIONS_INIT. The reader copies the strings. */
typedef struct isobloom_list_options {
  const char *key_type;  /* the filter's, so that a line which it cannot take is refused */
  const char *column;    /* the name of the column that holds the keys */
  const char *delimiter; /* one character, "tab" or "space" */
  const char *comment;   /* lines that start so are skipped */
  uint64_t field;        /* in a table with no header: the column's number, from 1 */
  uint64_t skip;         /* so many lines are dropped first */
  bool onward;           /* every cell from `field` on is a key, as with "2-" */
  bool quotes;           /* false: a quote is an ordinary character */
  bool as_written;       /* each trimmed line or cell is a key, whatever it looks like */
  bool raw;              /* a key is exactly the bytes up to the next LF or CRLF */
  bool keeps_keyless;    /* a row whose cell is empty is in the batch too */
} isobloom_list_options;

#define ISOBLOOM_LIST_OPTIONS_INIT                                                                 \
  { NULL, NULL, NULL, NULL, 0, 0, false, true, false, false, false }

/* Makes a reader. NULL `options` are the defaults. A bad option is ISOBLOOM_WRONG_TYPE or
 * ISOBLOOM_OUT_OF_RANGE. */
ISOBLOOM_CHECKED isobloom_status isobloom_lines_open(const isobloom_list_options *options,
                                                     isobloom_lines **lines, isobloom_error *error);
/* Gives the reader its next chunk of UTF-8, which may end anywhere. The reader borrows it until a
 * batch is empty. */
ISOBLOOM_API void isobloom_lines_feed(isobloom_lines *lines, const void *chunk, size_t size,
                                      bool is_last);
/* The next batch. A bad line ends one, and makes each later call ISOBLOOM_BAD_LINE. */
ISOBLOOM_CHECKED isobloom_status isobloom_lines_next(isobloom_lines *lines, isobloom_batch *batch,
                                                     isobloom_error *error);
/* The first 1,000 lines of a plain list are held back, to be checked together. When a pipe is slow,
 * call this in place of isobloom_lines_feed: it checks the lines so far, and releases them. */
ISOBLOOM_API void isobloom_lines_flush(isobloom_lines *lines);
/* The header row of `column`, valid until the reader is freed. Its `text` is NULL until read. */
ISOBLOOM_API isobloom_line isobloom_lines_header(const isobloom_lines *lines);
/* Releases a reader. */
ISOBLOOM_API void isobloom_lines_free(isobloom_lines *lines);

/* Whole filters */

typedef struct isobloom_stats {
  uint64_t added; /* or ISOBLOOM_UNKNOWN */
  uint64_t set_bits;
  double load; /* NaN when unknown */
  double fill, estimated_count, estimated_error_rate;
} isobloom_stats;

/* By the distinct keys that the bits show, so duplicates do not count. */
typedef enum isobloom_health {
  ISOBLOOM_HEALTHY,
  ISOBLOOM_EMPTY,
  ISOBLOOM_CAPACITY_UNKNOWN,
  ISOBLOOM_OVER_CAPACITY,
  ISOBLOOM_FAR_OVER_CAPACITY, /* by a fifth: build a larger one, or a growing one */
  ISOBLOOM_FULL               /* every key passes */
} isobloom_health;

/* Its kind, size, hashing and key rules. */
ISOBLOOM_API isobloom_shape isobloom_shape_of(const isobloom_filter *filter);
/* How full it is. This reads the whole payload. */
ISOBLOOM_API isobloom_stats isobloom_stats_of(const isobloom_filter *filter);
/* A summary of those statistics. */
ISOBLOOM_API isobloom_health isobloom_health_of(const isobloom_filter *filter);
/* The format that it was loaded from, or NULL. */
ISOBLOOM_API const char *isobloom_format_of(const isobloom_filter *filter);

/* Whether the two have the same payload, and agree in kind, scheme, bits, hashes, seed, window and
 * key rules. An unknown key type agrees with any. */
ISOBLOOM_API bool isobloom_equals(const isobloom_filter *filter, const isobloom_filter *other);
/* Adds the keys of `other`. Filters that differ in shape or key rules are ISOBLOOM_INCOMPATIBLE,
 * and static or growing ones ISOBLOOM_UNSUPPORTED. With no `size_chosen`, a union that would double
 * the error rate is ISOBLOOM_TOO_LARGE. Then nothing has changed. */
ISOBLOOM_CHECKED isobloom_status isobloom_merge(isobloom_filter *filter,
                                                const isobloom_filter *other,
                                                isobloom_error *error);
/* Keeps only the keys that `other` has too. It fails as isobloom_merge does. */
ISOBLOOM_CHECKED isobloom_status isobloom_intersect(isobloom_filter *filter,
                                                    const isobloom_filter *other,
                                                    isobloom_error *error);

/* Dumping and loading. A NULL `format` is "isobloom"; NULL `options` are the defaults.
 *
 *   isobloom_options options = ISOBLOOM_OPTIONS_INIT;
 *   options.capacity = 100;
 *   isobloom_filter *copy = NULL;
 *   uint8_t bytes[1000];
 *   uint64_t size;
 *   if (!isobloom_create(&options, &filter, &error) &&
 *       !isobloom_dump(filter, NULL, false, bytes, sizeof bytes, &size, &error) &&
 *       !isobloom_load(bytes, (size_t)size, NULL, &copy, &error)) {
 *     printf("%d\n", isobloom_equals(filter, copy)); // 1
 *   }
 *   isobloom_free(copy);
 *   isobloom_free(filter);
 */

/* A source fills `buffer`, and reports the end with a `size` of 0. A sink takes all of `bytes`.
 * Either returns false to fail the call with ISOBLOOM_IO_ERROR. */
typedef bool isobloom_source(void *context, void *buffer, size_t capacity, size_t *size);
typedef bool isobloom_sink(void *context, const void *bytes, size_t size);

/* Writes a filter's file to `buffer`, unless that is NULL, and sets `size` to its size. An unknown
 * format is ISOBLOOM_OUT_OF_RANGE, one that cannot hold the filter ISOBLOOM_INCOMPATIBLE, and a
 * short buffer ISOBLOOM_TOO_LARGE. */
ISOBLOOM_CHECKED isobloom_status isobloom_dump(const isobloom_filter *filter, const char *format,
                                               bool hex, void *buffer, size_t capacity,
                                               uint64_t *size, isobloom_error *error);
/* Gives the bytes of isobloom_dump to a sink, with no second copy of the filter. It fails for a
 * format as that does, or if the sink does. */
ISOBLOOM_CHECKED isobloom_status isobloom_dump_chunks(const isobloom_filter *filter,
                                                      const char *format, bool hex,
                                                      isobloom_sink *sink, void *context,
                                                      isobloom_error *error);
/* A filter from a file's bytes, all of which it checks. It recognises hex without `hex`, if the
 * format has a signature, or is named and is not "raw". A bad option is ISOBLOOM_WRONG_TYPE or
 * OUT_OF_RANGE. A bad file is ISOBLOOM_NOT_A_FILTER, TRUNCATED, CORRUPT, UNSUPPORTED or TOO_LARGE,
 * and one that the key rules contradict INCOMPATIBLE. */
ISOBLOOM_CHECKED isobloom_status isobloom_load(const void *bytes, size_t size,
                                               const isobloom_options *options,
                                               isobloom_filter **filter, isobloom_error *error);
/* The same, with no second copy. `length` is the input's size, or ISOBLOOM_UNKNOWN. */
ISOBLOOM_CHECKED isobloom_status isobloom_load_chunks(isobloom_source *source, void *context,
                                                      uint64_t length,
                                                      const isobloom_options *options,
                                                      isobloom_filter **filter,
                                                      isobloom_error *error);

#ifndef ISOBLOOM_NO_POSIX

/* Files. A failure of the system is ISOBLOOM_IO_ERROR.
 *
 *   if (!isobloom_load_path("insects.ibf", NULL, &filter, &error) &&
 *       !isobloom_has(filter, isobloom_text("bee", 3), &present, &error)) {
 *     printf("%s %d\n", isobloom_shape_of(filter).kind, present); // static 1
 *   }
 *   isobloom_free(filter);
 */

/* Returning false cancels the dump, which gives ISOBLOOM_IO_ERROR with errno ECANCELED. The last
 * call, with all bytes done, comes once they are synced and just before the file is replaced. */
typedef bool isobloom_progress(void *context, uint64_t done_bytes, uint64_t total_bytes);

/* isobloom_dump to a file, which it replaces atomically and durably, keeping its permissions and
 * any symlink to it. A failure to write leaves the old file whole. A pipe or a device is written as
 * it is. Hex ends with a newline. `progress` may be NULL.
 *
 * It waits for any other writer of the file, and meanwhile reports 0 bytes done. If the filter was
 * loaded from this file or dumped to it, and another writer has replaced it since, errno is ESTALE:
 * load it again. */
ISOBLOOM_CHECKED isobloom_status isobloom_dump_path(const isobloom_filter *filter,
                                                    const char *format, bool hex, const char *path,
                                                    isobloom_progress *progress, void *context,
                                                    isobloom_error *error);
/* isobloom_load for a file, with no second copy. */
ISOBLOOM_CHECKED isobloom_status isobloom_load_path(const char *path,
                                                    const isobloom_options *options,
                                                    isobloom_filter **filter,
                                                    isobloom_error *error);

/* Asking a static filter's file without loading it. Any number of threads may ask one at once.
 *
 *   isobloom_key key = isobloom_text("ant", 3);
 *   isobloom_file *file = NULL;
 *   uint8_t answer;
 *   if (!isobloom_file_open("insects.ibf", NULL, &file, &error) &&
 *       !isobloom_file_has_each(file, &key, 1, &answer, &error)) {
 *     printf("%d\n", answer); // 1
 *   }
 *   isobloom_file_close(file);
 */

typedef struct isobloom_file isobloom_file;

/* Opens a file and reads only its header. It fails as isobloom_load_path does, and with
 * ISOBLOOM_UNSUPPORTED for another kind, hex or a pipe. */
ISOBLOOM_CHECKED isobloom_status isobloom_file_open(const char *path,
                                                    const isobloom_options *options,
                                                    isobloom_file **file, isobloom_error *error);
/* As isobloom_has_each, with one checked read a key. A file that is damaged or was overwritten
 * gives ISOBLOOM_CORRUPT or ISOBLOOM_TRUNCATED, and never a wrong 0. */
ISOBLOOM_CHECKED isobloom_status isobloom_file_has_each(const isobloom_file *file,
                                                        const isobloom_key *keys, size_t count,
                                                        uint8_t *answers, isobloom_error *error);
/* Closes the file, and releases the handle. */
ISOBLOOM_API void isobloom_file_close(isobloom_file *file);

#endif /* ISOBLOOM_NO_POSIX */

#ifdef __cplusplus
}
#endif

#endif
