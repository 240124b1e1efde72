/* Reading one list: from its bytes, converted to UTF-8 if need be, to batches of keys. */
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "cli/cli.h"

/* How long to wait for the first 1,000 lines of a pipe, which are checked together. */
enum { SLOW_PIPE_MS = 250 };

typedef struct reader {
  input_stream *file;
  const arguments *args;
  const list_handler *handler;
  list_counts *counts;
  isobloom_lines *lines;
  const char *encoding; /* NULL if the list needs no converting */
  bool header_delivered;
} reader;

void start_converting(const char *encoding) {
  if (!os_start_converting(encoding)) {
    fail("--encoding %s is not known to this build: give another of its names, or convert the "
         "list to UTF-8 first",
         quote_word(encoding).text);
  }
}

/* Converters assume different byte orders for UTF-16 and UTF-32, so the name must give one. */
static bool lacks_byte_order(const char *encoding) {
  char output[16];
  os_buffers line_end = {"\n", 1, output, sizeof output, true};
  bool is_wide = os_start_converting(encoding) && os_convert(&line_end) == OS_CUT_SHORT;
  const char *end = is_wide ? encoding + strlen(encoding) - 2 : NULL;
  return end && strcasecmp(end, "LE") != 0 && strcasecmp(end, "BE") != 0;
}

static void choose_encoding(reader *job, isobloom_identity identity) {
  /* A file's BOM overrides --encoding. */
  bool has_bom = identity.encoding && !job->args->given[FLAG_RAW];
  const char *encoding = has_bom ? identity.encoding : job->args->given[FLAG_ENCODING];
  if (!encoding || strcmp(encoding, "UTF-8") == 0 || job->file->size == 0) {
    return;
  }
  if (lacks_byte_order(encoding)) {
    fail("%s: it has no byte order mark, so --encoding %s must end in LE or BE (Windows writes LE)",
         job->file->name, encoding);
  }
  start_converting(encoding);
  job->encoding = encoding;
}

static void deliver_batch(reader *job, const isobloom_batch *batch) {
  const list_handler *handler = job->handler;
  if (job->counts->keys == 0 && batch->count > 0) {
    job->counts->first_key = quote_key(batch->keys[0]);
  }
  job->counts->keys += batch->count;
  isobloom_line header = isobloom_lines_header(job->lines);
  if (handler->on_header && header.text && !job->header_delivered) {
    handler->on_header(handler->context, job->file->name, header);
    job->header_delivered = true;
  }
  for (size_t done = 0; handler->on_batch && done < batch->count; done += BATCH_ROWS) {
    size_t count = batch->count - done < BATCH_ROWS ? batch->count - done : BATCH_ROWS;
    isobloom_batch slice = {count, batch->keys + done, batch->lines + done, batch->marks + done};
    handler->on_batch(handler->context, &slice);
  }
}

static void deliver_batches(reader *job) {
  isobloom_batch batch;
  do {
    isobloom_error error;
    require_of(job->file->name, isobloom_lines_next(job->lines, &batch, &error), &error);
    deliver_batch(job, &batch);
  } while (batch.count > 0);
}

static void feed_text(reader *job, const char *text, size_t size, bool is_last) {
  isobloom_lines_feed(job->lines, text, size, is_last);
  deliver_batches(job);
}

/* Where it converts, an incomplete last character stays in the input, for the next chunk. */
static void feed_chunk(reader *job) {
  input_stream *file = job->file;
  if (!job->encoding) {
    feed_text(job, file->bytes, file->size, false);
    file->size = 0;
    return;
  }
  static char converted[CHUNK_BYTES];
  os_buffers buffers = {.input = file->bytes, .input_size = file->size, .is_last = file->ended};
  os_decoding result;
  do {
    buffers.output = converted;
    buffers.output_size = sizeof converted;
    result = os_convert(&buffers);
    feed_text(job, converted, sizeof converted - buffers.output_size, false);
  } while (result == OS_MORE);
  if (result != OS_DECODED) {
    fail("%s: line %" PRIu64 ": invalid %s: the list is damaged, or has another encoding",
         file->name, isobloom_lines_finished(job->lines) + 1, job->encoding);
  }
  file->size = buffers.input_size;
  memmove(file->bytes, buffers.input, file->size);
}

/* A command that prints as it reads must not hold back the lines of a slow pipe. */
static void flush_if_slow(reader *job, uint64_t started_at) {
  if (!job->handler->before_read || !isobloom_lines_are_waiting(job->lines)) {
    return;
  }
  uint64_t waited = os_steady_time() - started_at;
  if (!os_poll_input(job->file->descriptor,
                     waited < SLOW_PIPE_MS ? SLOW_PIPE_MS - (int)waited : 0)) {
    isobloom_lines_flush(job->lines);
    deliver_batches(job);
  }
}

void read_list(input_stream *file, const arguments *args, const list_handler *handler,
               list_counts *counts) {
  reader job = {.file = file, .args = args, .handler = handler, .counts = counts};
  file->before_read = handler->before_read;
  file->context = handler->context;
  isobloom_list_options options = args->list_options;
  options.key_type = handler->key_type;
  options.keeps_keyless = handler->wants_keyless;
  options.as_written |= handler->wants_whole_lines;
  isobloom_error error;
  require(isobloom_lines_open(&options, &job.lines, &error), &error);
  isobloom_identity identity = input_start(file, 1, true);
  if (identity.refusal) {
    fail("%s: this is %s%s", file->name, identity.refusal,
         is_content(identity, "filter") ? " (isobloom merge combines filters)" : "");
  }
  choose_encoding(&job, identity);
  feed_chunk(&job);
  for (uint64_t started_at = os_steady_time(); !file->ended;) {
    flush_if_slow(&job, started_at);
    input_fill(file);
    feed_chunk(&job);
  }
  feed_text(&job, NULL, 0, true);
  counts->trimmed += isobloom_lines_trimmed(job.lines);
  isobloom_lines_free(job.lines);
}
