/* Runs calls against the C library for test/support/native.js: a call a line on standard input,
 * and its result as a line of JSON on standard output.
 *
 *   driver [SEGMENT_SHIFT [fastest | general]]
 *
 * A call is a name, then words in any order: @N is a filter, NAME=VALUE is an option, tHEX is text,
 * bHEX is bytes, and iN and uN are integers. Text and bytes are keys or chunks, each in an
 * allocation of its exact size, so that the sanitizers see a read past its end. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/api.h"
#include "base/base.h"
#include "filter/filter.h"
#include "keys/keys.h"
#include "schemes/schemes.h"

typedef struct call {
  isobloom_filter **filter, **other;
  isobloom_options options;
  isobloom_list_options list;
  uint64_t length; /* of the input of loadChunks */
  uint64_t now;    /* the time to tell the filter first */
  int fill;        /* what a dump's buffer holds beforehand */
  isobloom_key *keys;
  size_t count;
  size_t chunks_read, bytes_read;
  isobloom_error error;
} call;

static isobloom_filter *filters[1 << 20];
static size_t filter_count;
static unsigned segment_shift = IBF_SEGMENT_SHIFT;
static const char *prober = "fastest";

static bool is(const char *text, const char *other) {
  return strcmp(text, other) == 0;
}

static void require(bool condition, const char *what) {
  if (!condition) {
    fprintf(stderr, "driver: %s\n", what);
    exit(2);
  }
}

static void *allocate(size_t size) {
  void *memory = size > 0 ? malloc(size) : NULL;
  require(memory || size == 0, "out of memory");
  return memory;
}

/* Reading a call */

static char hex_byte(const char *pair) {
  return (char)(ibf_hex_value((uint8_t)pair[0]) * 16 + ibf_hex_value((uint8_t)pair[1]));
}

/* In place. It is for options that may hold spaces. */
static const char *unhex(char *text) {
  size_t size = strlen(text) / 2;
  for (size_t i = 0; i < size; i++) {
    text[i] = hex_byte(text + 2 * i);
  }
  text[size] = '\0';
  return text;
}

static void read_option(call *job, const char *name, char *value) {
  isobloom_options *options = &job->options;
  uint64_t number = strtoull(value, NULL, 10);
#define OPTION(text, field, parsed) is(name, text) ? ((field) = (parsed), true):
  require(
      OPTION("kind", options->kind, value)                                                       //
      OPTION("keyType", options->key_type, value)                                                //
      OPTION("scheme", options->scheme, value)                                                   //
      OPTION("sizing", options->sizing, value)                                                   //
      OPTION("format", options->format, value)                                                   //
      OPTION("hex", options->hex, is(value, "true"))                                             //
      OPTION("capacity", options->capacity, number)                                              //
      OPTION("errorRate", options->error_rate, strtod(value, NULL))                              //
      OPTION("bits", options->bits, number)                                                      //
      OPTION("hashes", options->hashes, number)                                                  //
      OPTION("seed", options->seed, number)                                                      //
      OPTION("maxBytes", options->max_bytes, number)                                             //
      OPTION("window", options->window, number)                                                  //
      OPTION("ignoreCase", options->ignore_case, is(value, "true") ? ISOBLOOM_YES : ISOBLOOM_NO) //
      OPTION("now", job->now, number)                                                            //
      OPTION("column", job->list.column, unhex(value))                                           //
      OPTION("delimiter", job->list.delimiter, unhex(value))                                     //
      OPTION("comment", job->list.comment, unhex(value))                                         //
      OPTION("field", job->list.field, number)                                                   //
      OPTION("onward", job->list.onward, is(value, "true"))                                      //
      OPTION("skip", job->list.skip, number)                                                     //
      OPTION("quotes", job->list.quotes, is(value, "true"))                                      //
      OPTION("asWritten", job->list.as_written, is(value, "true"))                               //
      OPTION("raw", job->list.raw, is(value, "true"))                                            //
      OPTION("length", job->length, number)                                                      //
      OPTION("fill", job->fill, (int)number) false,
      name);
}

static isobloom_key read_key(char form, const char *text) {
  if (form == 'i' || form == 'u') {
    return form == 'i' ? isobloom_int64(strtoll(text, NULL, 10))
                       : isobloom_uint64(strtoull(text, NULL, 10));
  }
  size_t size = strlen(text) / 2;
  char *bytes = allocate(size);
  for (size_t i = 0; i < size; i++) {
    bytes[i] = hex_byte(text + 2 * i);
  }
  return form == 't' ? isobloom_text(bytes, size) : isobloom_bytes(bytes, size);
}

static void read_word(call *job, char *word) {
  char *equals = strchr(word, '=');
  if (equals) {
    *equals = '\0';
    read_option(job, word, equals + 1);
  } else if (*word == '@') {
    *(job->filter ? &job->other : &job->filter) = &filters[strtoul(word + 1, NULL, 10)];
  } else {
    job->keys[job->count++] = read_key(*word, word + 1);
  }
}

/* Writing a result */

static isobloom_status print_number(uint64_t value) {
  printf("%" PRIu64, value);
  return ISOBLOOM_OK;
}

static void print_hex(const void *bytes, size_t size) {
  putchar('"');
  for (size_t i = 0; i < 2 * size; i++) {
    putchar_unlocked("0123456789abcdef"[((const uint8_t *)bytes)[i / 2] >> (i % 2 ? 0 : 4) & 15]);
  }
  putchar('"');
}

static isobloom_status print_shape(isobloom_shape shape) {
  printf("{\"kind\":\"%s\",\"keyType\":\"%s\",\"scheme\":\"%s\",\"bits\":%" PRIu64
         ",\"hashes\":%" PRIu64 ",\"seed\":\"%" PRIu64 "\",\"capacity\":%" PRIu64
         ",\"errorRate\":%.17g,\"byteLength\":%" PRIu64 "}",
         shape.kind, shape.key_type ? shape.key_type : "", shape.scheme, shape.bits, shape.hashes,
         shape.seed, shape.capacity, shape.error_rate, shape.byte_length);
  return ISOBLOOM_OK;
}

/* Gives a new filter the segments and the prober of the command line, and prints its number. */
static isobloom_status keep(call *job, isobloom_filter *filter) {
  if (filter->segments.shift != segment_shift) {
    isobloom_filter *whole = filter;
    IBF_TRY(ibf_storage_copy(whole, segment_shift, &filter, &job->error));
    isobloom_free(whole);
  }
  if (is(prober, "general")) {
    filter->prober = ibf_kind_of(&filter->header)->prober;
  }
  ibf_filter_pick_key_calls(filter);
  require(filter_count < IBF_COUNT(filters), "too many filters");
  filters[filter_count] = filter;
  return print_number(filter_count++);
}

/* The calls */

static isobloom_status plan(call *job) {
  isobloom_shape shape;
  IBF_TRY(isobloom_plan(&job->options, &shape, &job->error));
  return print_shape(shape);
}

static isobloom_status positions(call *job) {
  ibf_header header;
  IBF_TRY(ibf_plan(&job->options, &header, &job->error));
  uint8_t *room = allocate(ibf_keys_room(&header, job->keys, 1));
  ibf_digest digest;
  size_t digested;
  isobloom_status status =
      ibf_digest_keys(&header, job->keys, 1, room, &digest, &digested, &job->error);
  free(room);
  IBF_TRY(status);
  uint64_t found[IBF_MAX_HASHES];
  ibf_schemes[header.scheme]->positions(digest, header.bits, header.hashes, found);
  for (unsigned i = 0; i < header.hashes; i++) {
    printf("%c%" PRIu64, i == 0 ? '[' : ',', found[i]);
  }
  putchar(']');
  return ISOBLOOM_OK;
}

static isobloom_status create(call *job) {
  isobloom_filter *filter;
  IBF_TRY(isobloom_create(&job->options, &filter, &job->error));
  return keep(job, filter);
}

static isobloom_status clone(call *job) {
  isobloom_filter *filter;
  IBF_TRY(isobloom_clone(*job->filter, &filter, &job->error));
  return keep(job, filter);
}

static isobloom_status load(call *job) {
  isobloom_filter *filter;
  IBF_TRY(isobloom_load(job->keys[0].data, job->keys[0].size, &job->options, &filter, &job->error));
  return keep(job, filter);
}

static bool next_chunk(void *context, void *buffer, size_t capacity, size_t *size) {
  call *job = context;
  for (*size = 0; job->chunks_read < job->count; job->chunks_read++, job->bytes_read = 0) {
    isobloom_key chunk = job->keys[job->chunks_read];
    if (job->bytes_read < chunk.size) {
      *size = IBF_MIN(capacity, chunk.size - job->bytes_read);
      memcpy(buffer, (const char *)chunk.data + job->bytes_read, *size);
      job->bytes_read += *size;
      break;
    }
  }
  return true;
}

static isobloom_status load_chunks(call *job) {
  isobloom_filter *filter;
  IBF_TRY(isobloom_load_chunks(next_chunk, job, job->length, &job->options, &filter, &job->error));
  return keep(job, filter);
}

static isobloom_status dump(call *job) {
  const isobloom_options *options = &job->options;
  uint64_t size;
  IBF_TRY(isobloom_dump(*job->filter, options->format, options->hex, NULL, 0, &size, &job->error));
  void *buffer = allocate((size_t)size);
  require(buffer, "an empty dump");
  memset(buffer, job->fill, (size_t)size);
  isobloom_status status = isobloom_dump(*job->filter, options->format, options->hex, buffer,
                                         (size_t)size, &size, &job->error);
  if (status == ISOBLOOM_OK) {
    print_hex(buffer, (size_t)size);
  }
  free(buffer);
  return status;
}

static isobloom_status add(call *job) {
  bool was_absent;
  IBF_TRY(isobloom_add(*job->filter, job->keys[0], &was_absent, &job->error));
  return print_number(was_absent);
}

static isobloom_status has(call *job) {
  bool present;
  IBF_TRY(isobloom_has(*job->filter, job->keys[0], &present, &job->error));
  return print_number(present);
}

static isobloom_status remove_key(call *job) {
  bool was_present;
  IBF_TRY(isobloom_remove(*job->filter, job->keys[0], &was_present, &job->error));
  return print_number(was_present);
}

static isobloom_status count_key(call *job) {
  unsigned count;
  IBF_TRY(isobloom_count(*job->filter, job->keys[0], &count, &job->error));
  return print_number(count);
}

static isobloom_status add_all(call *job) {
  size_t were_absent;
  IBF_TRY(isobloom_add_all(*job->filter, job->keys, job->count, &were_absent, &job->error));
  return print_number(were_absent);
}

static isobloom_status answer_each(call *job, bool adding) {
  uint8_t *answers = allocate(job->count);
  isobloom_status status =
      adding ? isobloom_add_each(*job->filter, job->keys, job->count, answers, &job->error)
             : isobloom_has_each(*job->filter, job->keys, job->count, answers, &job->error);
  if (status == ISOBLOOM_OK) {
    print_hex(answers, job->count);
  }
  free(answers);
  return status;
}

static isobloom_status add_each(call *job) {
  return answer_each(job, true);
}

static isobloom_status has_each(call *job) {
  return answer_each(job, false);
}

static isobloom_status ignores_case(call *job) {
  return print_number(isobloom_shape_of(*job->filter).ignore_case);
}

static isobloom_status window(call *job) {
  return print_number(isobloom_shape_of(*job->filter).window);
}

static isobloom_status health(call *job) {
  return print_number(isobloom_health_of(*job->filter));
}

/* Adds each batch of a list; or, given `answers`, answers for it by line. */
static isobloom_status read_list(call *job, isobloom_lines *lines, uint8_t *answers) {
  size_t total_absent = 0;
  for (size_t i = 0; i < job->count; i++) {
    isobloom_lines_feed(lines, job->keys[i].data, job->keys[i].size, i + 1 == job->count);
    isobloom_batch batch;
    do {
      uint8_t present[IBF_BATCH_KEYS];
      size_t absent = 0;
      IBF_TRY(isobloom_lines_next(lines, &batch, &job->error));
      IBF_TRY(answers
                  ? isobloom_has_each(*job->filter, batch.keys, batch.count, present, &job->error)
                  : isobloom_add_all(*job->filter, batch.keys, batch.count, &absent, &job->error));
      for (size_t key = 0; answers && key < batch.count; key++) {
        answers[batch.lines[key].number - 1] |= present[key];
      }
      total_absent += absent;
    } while (batch.count > 0);
  }
  if (!answers) {
    return print_number(total_absent);
  }
  print_hex(answers, (size_t)isobloom_lines_finished(lines));
  return ISOBLOOM_OK;
}

static isobloom_status with_lines(call *job, uint8_t *answers) {
  isobloom_lines *lines;
  job->list.key_type = isobloom_shape_of(*job->filter).key_type;
  IBF_TRY(isobloom_lines_open(&job->list, &lines, &job->error));
  isobloom_status status = read_list(job, lines, answers);
  isobloom_lines_free(lines);
  return status;
}

static isobloom_status add_lines(call *job) {
  return with_lines(job, NULL);
}

static isobloom_status has_lines(call *job) {
  uint8_t *answers = calloc(job->keys[0].size + 1, 1);
  require(answers && job->count == 1, "hasLines takes one chunk");
  isobloom_status status = with_lines(job, answers);
  free(answers);
  return status;
}

static void print_row(isobloom_line line, isobloom_key key, bool is_keyless) {
  printf("[%" PRIu64 ",", line.number);
  print_hex(line.text, line.size);
  putchar(',');
  print_hex(key.data, is_keyless ? 0 : key.size);
  printf("],");
}

static isobloom_status print_rows(call *job, isobloom_lines *lines) {
  for (size_t i = 0; i < job->count; i++) {
    isobloom_lines_feed(lines, job->keys[i].data, job->keys[i].size, i + 1 == job->count);
    isobloom_batch batch;
    do {
      IBF_TRY(isobloom_lines_next(lines, &batch, &job->error));
      for (size_t row = 0; row < batch.count; row++) {
        print_row(batch.lines[row], batch.keys[row], batch.marks[row] == ISOBLOOM_NO_KEY);
      }
    } while (batch.count > 0);
  }
  return ISOBLOOM_OK;
}

/* Prints each row of a list of text keys, and last its header and trimmed count. */
static isobloom_status read_lines(call *job) {
  isobloom_lines *lines;
  job->list.keeps_keyless = true;
  IBF_TRY(isobloom_lines_open(&job->list, &lines, &job->error));
  putchar('[');
  isobloom_status status = print_rows(job, lines);
  putchar('[');
  print_hex(isobloom_lines_header(lines).text, isobloom_lines_header(lines).size);
  printf(",%" PRIu64 "]]", isobloom_lines_trimmed(lines));
  isobloom_lines_free(lines);
  return status;
}

static isobloom_status merge(call *job) {
  return isobloom_merge(*job->filter, *job->other, &job->error);
}

static isobloom_status intersect(call *job) {
  return isobloom_intersect(*job->filter, *job->other, &job->error);
}

static isobloom_status equals(call *job) {
  return print_number(isobloom_equals(*job->filter, *job->other));
}

static isobloom_status shape(call *job) {
  return print_shape(isobloom_shape_of(*job->filter));
}

/* The fractions are strings, since JSON has no NaN and no infinity. */
static isobloom_status stats(call *job) {
  isobloom_stats got = isobloom_stats_of(*job->filter);
  printf("[\"%" PRIu64 "\",\"%.17g\",%" PRIu64 ",\"%.17g\",\"%.17g\",\"%.17g\"]", got.added,
         got.load, got.set_bits, got.fill, got.estimated_count, got.estimated_error_rate);
  return ISOBLOOM_OK;
}

static isobloom_status clear(call *job) {
  isobloom_clear(*job->filter);
  return isobloom_kind_can(isobloom_shape_of(*job->filter).kind, ISOBLOOM_CAN_ADD, &job->error);
}

static isobloom_status dispose(call *job) {
  isobloom_free(*job->filter);
  *job->filter = NULL;
  return ISOBLOOM_OK;
}

static const struct {
  const char *name;
  isobloom_status (*run)(call *job);
} calls[] = {
    {"plan", plan},
    {"positions", positions},
    {"create", create},
    {"clone", clone},
    {"load", load},
    {"loadChunks", load_chunks},
    {"dump", dump},
    {"add", add},
    {"has", has},
    {"remove", remove_key},
    {"count", count_key},
    {"addAll", add_all},
    {"addEach", add_each},
    {"ignoreCase", ignores_case},
    {"window", window},
    {"health", health},
    {"hasEach", has_each},
    {"addLines", add_lines},
    {"hasLines", has_lines},
    {"readLines", read_lines},
    {"merge", merge},
    {"equals", equals},
    {"intersect", intersect},
    {"shape", shape},
    {"stats", stats},
    {"clear", clear},
    {"dispose", dispose},
};

/* Prints {"result":[...]}, and after a failure its status, position and message (in hex) too. */
static void run(char *line) {
  size_t words = 1;
  for (const char *space = line; (space = strchr(space, ' ')); space++) {
    words++;
  }
  call job = {.options = ISOBLOOM_OPTIONS_INIT,
              .list = ISOBLOOM_LIST_OPTIONS_INIT,
              .length = ISOBLOOM_UNKNOWN,
              .now = ISOBLOOM_UNKNOWN};
  job.keys = allocate(words * sizeof *job.keys);
  char *rest = line;
  const char *name = NULL;
  while (rest) {
    char *word = rest;
    if ((rest = strchr(rest, ' '))) {
      *rest++ = '\0';
    }
    if (name) {
      read_word(&job, word);
    } else {
      name = word;
    }
  }
  size_t chosen = 0;
  while (!is(calls[chosen].name, name)) {
    require(++chosen < IBF_COUNT(calls), name);
  }
  if (job.filter && job.now != ISOBLOOM_UNKNOWN) {
    isobloom_set_time(*job.filter, job.now);
  }
  printf("{\"result\":[");
  isobloom_status status = calls[chosen].run(&job);
  putchar(']');
  if (status != ISOBLOOM_OK) {
    printf(",\"status\":%d,\"position\":%" PRIu64 ",\"message\":", status, job.error.position);
    print_hex(job.error.message, strlen(job.error.message));
  }
  puts("}");
  fflush(stdout);
  for (size_t i = 0; i < job.count; i++) {
    if (job.keys[i].form == ISOBLOOM_KEY_TEXT || job.keys[i].form == ISOBLOOM_KEY_BYTES) {
      free((void *)job.keys[i].data);
    }
  }
  free(job.keys);
}

int main(int argc, char **argv) {
  segment_shift = argc > 1 ? (unsigned)strtoul(argv[1], NULL, 10) : segment_shift;
  prober = argc > 2 ? argv[2] : prober;
  require(is(prober, "fastest") || is(prober, "general"), "unknown prober");
  char *line = NULL;
  size_t capacity = 0;
  for (ssize_t size; (size = getline(&line, &capacity, stdin)) > 0;) {
    line[size - (line[size - 1] == '\n')] = '\0';
    run(line);
  }
  free(line);
  for (size_t i = 0; i < filter_count; i++) {
    isobloom_free(filters[i]);
  }
  return 0;
}
