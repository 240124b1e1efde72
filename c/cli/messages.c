/* All that goes to standard error: notes, the progress bar, and errors, which end the process. */
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

/* Numbers */

number_text format_count(uint64_t count) {
  char digits[24];
  int left = snprintf(digits, sizeof digits, "%" PRIu64, count);
  number_text grouped = {{0}};
  char *out = grouped.text;
  for (const char *digit = digits; *digit; digit++) {
    *out++ = *digit;
    if (--left > 0 && left % 3 == 0) {
      *out++ = ',';
    }
  }
  return grouped;
}

number_text format_size(uint64_t bytes) {
  static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  double value = (double)bytes;
  size_t unit = 0;
  for (; value >= 1024; unit++) {
    value /= 1024;
  }
  int decimals = unit == 0 ? 0 : (value < 10) + (value < 100);
  number_text size;
  (void)snprintf(size.text, sizeof size.text, "%.*f %s", decimals, value,
                 bytes == 1 ? "byte" : units[unit]);
  return size;
}

number_text format_percent(double share) {
  number_text percent;
  (void)snprintf(percent.text, sizeof percent.text, share < 1 ? "%.3g%%" : "%.0f%%", 100 * share);
  return percent;
}

number_text format_duration(uint64_t ms) {
  static const struct {
    uint64_t ms;
    const char *name;
  } units[] = {{86400000, "d"}, {3600000, "h"}, {60000, "m"}, {1000, "s"}, {1, "ms"}};
  size_t unit = 0;
  while (ms % units[unit].ms != 0) {
    unit++;
  }
  number_text duration;
  (void)snprintf(duration.text, sizeof duration.text, "%" PRIu64 "%s", ms / units[unit].ms,
                 units[unit].name);
  return duration;
}

number_text format_exactly(double value) {
  number_text exact;
  for (int digits = 15; digits <= 17; digits++) {
    (void)snprintf(exact.text, sizeof exact.text, "%.*g", digits, value);
    if (strtod(exact.text, NULL) == value) {
      break;
    }
  }
  return exact;
}

/* Library errors, and quoting */

enum { QUOTED_BYTES = 80 };

__attribute__((format(printf, 2, 3))) static void append(message_text *out, const char *format,
                                                         ...) {
  size_t used = strlen(out->text);
  va_list values;
  va_start(values, format);
  (void)vsnprintf(out->text + used, sizeof out->text - used, format, values);
  va_end(values);
}

typedef struct description {
  message_text out;
  option_source words;
} description;

static const char *name_for(flag_id id, option_source words) {
  if (words.in_shell && (id == FLAG_CAPACITY || id == FLAG_ERROR_RATE)) {
    return id == FLAG_CAPACITY ? "capacity" : "error rate";
  }
  return flags[id == FLAG_FROM && words.writing ? FLAG_TO : id].name;
}

static void append_part(void *context, const char *text, size_t size, const char *option) {
  description *job = context;
  for (flag_id id = 0; option && id < FLAG_TOTAL; id++) {
    if (flags[id].option && strcmp(flags[id].option, option) == 0) {
      append(&job->out, "%s", name_for(id, job->words));
      return;
    }
  }
  append(&job->out, "%.*s", (int)size, text);
}

message_text describe(const isobloom_error *error, option_source words) {
  description job = {.words = words};
  isobloom_error_parts(error, append_part, &job);
  if (error->reason == ISOBLOOM_REASON_BAD_RATE && words.given_rate) {
    append(&job.out, ", not %.40s", words.given_rate);
  }
  return job.out;
}

static message_text quote(const char *text, size_t size) {
  message_text out = {"\""};
  size_t done = 0;
  for (; done < size; done++) {
    unsigned char byte = (unsigned char)text[done];
    bool inside_character = (byte & 0xC0) == 0x80;
    if (done >= QUOTED_BYTES + (inside_character ? 3U : 0U)) {
      break;
    }
    /* U+0080 to U+009F are controls too. */
    if (byte == 0xC2 && done + 1 < size && ((unsigned char)text[done + 1] & 0xE0) == 0x80) {
      append(&out, "\\u%04x", (unsigned char)text[++done]);
    } else {
      append(&out, byte < ' ' || byte == 0x7F ? "\\x%02x" : "%c", byte);
    }
  }
  append(&out, done < size ? "...\"" : "\"");
  return out;
}

message_text quote_word(const char *word) {
  return quote(word, strlen(word));
}

message_text quote_key(isobloom_key key) {
  if (has_bytes(key)) {
    return quote(key.data, key.size);
  }
  message_text number = {{0}};
  bool negative = key.form == ISOBLOOM_KEY_INT64 && key.integer > INT64_MAX;
  append(&number, "%s%ju", negative ? "-" : "",
         (uintmax_t)(negative ? 0 - key.integer : key.integer));
  return number;
}

/* The progress bar */

enum { FIRST_DRAW_MS = 300, REDRAW_MS = 100 };
static const char FILLED[] = "########################";

static struct {
  bool on;
  const char *label; /* NULL between tasks */
  uint64_t done, total, next_draw;
  int width; /* of what is on the screen */
} bar;

static bool silent;

void messages_start(const arguments *args) {
  silent = args->given[FLAG_QUIET];
  bar.on = !silent && !args->given[FLAG_NO_PROGRESS] && isatty(STDERR_FILENO);
}

bool progress_is_on(void) {
  return bar.on;
}

void progress_start(const char *label, uint64_t total_bytes) {
  bar.label = bar.on ? label : NULL;
  bar.done = 0;
  bar.total = total_bytes;
  bar.next_draw = os_steady_time() + FIRST_DRAW_MS;
}

static void draw(void) {
  char line[160];
  int width;
  if (bar.total == ISOBLOOM_UNKNOWN) {
    width = snprintf(line, sizeof line, "%s %s", bar.label, format_size(bar.done).text);
  } else {
    double share = fmin((double)bar.done / (double)bar.total, 1);
    int cells = (int)sizeof FILLED - 1;
    width = snprintf(line, sizeof line, "%s [%-*.*s] %3d%% of %s", bar.label, cells,
                     (int)(share * cells), FILLED, (int)(share * 100), format_size(bar.total).text);
  }
  bar.width = width > bar.width ? width : bar.width;
  (void)fprintf(stderr, "\r%-*s", bar.width, line);
  (void)fflush(stderr);
}

void progress_advance(uint64_t bytes) {
  bar.done += bytes;
  if (bar.label && bytes > 0 && os_steady_time() >= bar.next_draw) {
    draw();
    bar.next_draw = os_steady_time() + REDRAW_MS;
  }
}

void progress_end(void) {
  if (bar.width > 0) {
    (void)fprintf(stderr, "\r%*s\r", bar.width, "");
    (void)fflush(stderr);
  }
  bar.width = 0;
  bar.label = NULL;
}

/* Notes and errors */

static void print_line(const char *format, va_list values) {
  progress_end();
  (void)fflush(stdout); /* the results so far come first */
  (void)fputs("isobloom: ", stderr);
  (void)vfprintf(stderr, format, values);
  (void)fputc('\n', stderr);
}

void note(const char *format, ...) {
  if (!silent) {
    va_list values;
    va_start(values, format);
    print_line(format, values);
    va_end(values);
  }
}

void fail(const char *format, ...) {
  va_list values;
  va_start(values, format);
  print_line(format, values);
  va_end(values);
  wind_up();
  (void)fflush(stdout);
  _Exit(EXIT_ERROR); /* exit would run handlers while other threads are at work */
}

void fail_errno(const char *subject, const char *action) {
  fail("%s: cannot %s: %s", subject, action, strerror(errno));
}

void require(isobloom_status status, const isobloom_error *error) {
  if (status != ISOBLOOM_OK) {
    fail("%s", describe(error, (option_source){0}).text);
  }
}

void require_made(const arguments *args, isobloom_status status, const isobloom_error *error) {
  if (status != ISOBLOOM_OK) {
    option_source words = {.writing = true, .given_rate = args->given[FLAG_ERROR_RATE]};
    fail("%s", describe(error, words).text);
  }
}

void require_of(const char *name, isobloom_status status, const isobloom_error *error) {
  if (status != ISOBLOOM_OK) {
    fail("%s: %s", name, describe(error, (option_source){0}).text);
  }
}

void *allocated(void *memory) {
  if (!memory) {
    fail("out of memory");
  }
  return memory;
}

void warn_if_overfull(const isobloom_filter *filter) {
  uint64_t capacity = isobloom_shape_of(filter).capacity;
  isobloom_health health = capacity > 0 ? isobloom_health_of(filter) : ISOBLOOM_CAPACITY_UNKNOWN;
  if (health != ISOBLOOM_FAR_OVER_CAPACITY && health != ISOBLOOM_FULL) {
    return;
  }
  isobloom_stats stats = isobloom_stats_of(filter);
  if (stats.added <= capacity) {
    note("warning: every key passes this filter. Build it again with a larger --capacity or a "
         "lower --error-rate");
    return;
  }
  note("warning: the filter is well over its capacity of %s, and its error rate is now %s. Build "
       "it again with a larger --capacity, or with --kind growing",
       format_count(capacity).text, format_percent(stats.estimated_error_rate).text);
}

message_text describe_trimming(uint64_t trimmed, const isobloom_filter *filter) {
  bool present;
  bool takes_raw = isobloom_has(filter, isobloom_bytes("", 0), &present, NULL) == ISOBLOOM_OK;
  message_text words = {{0}};
  append(&words, "%s line%s lost white space at an end%s", format_count(trimmed).text,
         trimmed == 1 ? "" : "s", takes_raw ? ", which --raw would keep" : "");
  return words;
}
