/* Reading one list: from its bytes, converted to UTF-8 if need be, to batches of keys. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/cli.h"

/* How long to wait for the first 1,000 lines of a pipe, which are checked together. */
enum { SLOW_PIPE_MS = 250 };

typedef struct reader {
  list_pass *pass;
  isobloom_lines *lines;
  const char *encoding; /* NULL while there is no converter */
  os_converter *converter;
  bool header_delivered;
  input_stream file;
  char converted[CHUNK_BYTES];
} reader;

static os_converter *open_converter(const char *encoding) {
  os_converter *converter = os_converter_open(encoding);
  if (!converter) {
    report_error("--encoding %s is not known to this build: give another of its names, or "
                 "convert the list to UTF-8 first",
                 quote_word(encoding).text);
  }
  return converter;
}

bool check_encoding(const char *encoding) {
  os_converter *converter = open_converter(encoding);
  bool known = converter;
  os_converter_close(converter);
  return known;
}

/* Converters assume different byte orders for UTF-16 and UTF-32, so the name must give one. */
static bool lacks_byte_order(const char *encoding) {
  char output[16];
  os_buffers line_end = {"\n", 1, output, sizeof output, true};
  os_converter *converter = os_converter_open(encoding);
  bool is_wide = converter && os_convert(converter, &line_end) == OS_CUT_SHORT;
  os_converter_close(converter);
  const char *end = is_wide ? encoding + strlen(encoding) - 2 : NULL;
  return end && strcasecmp(end, "LE") != 0 && strcasecmp(end, "BE") != 0;
}

static bool choose_encoding(reader *job, isobloom_identity identity) {
  const list_pass *pass = job->pass;
  if (identity.refusal) {
    return fail("%s: this is %s%s", pass->name, identity.refusal,
                is_content(identity, "filter") ? " (isobloom merge combines filters)" : "");
  }
  /* A file's BOM overrides --encoding. */
  bool has_bom = identity.encoding && !pass->args->given[FLAG_RAW];
  const char *encoding = has_bom ? identity.encoding : pass->args->given[FLAG_ENCODING];
  if (!encoding || strcmp(encoding, "UTF-8") == 0 || job->file.size == 0) {
    return true;
  }
  if (lacks_byte_order(encoding)) {
    return fail(
        "%s: it has no byte order mark, so --encoding %s must end in LE or BE (Windows writes LE)",
        pass->name, encoding);
  }
  job->encoding = encoding;
  job->converter = open_converter(encoding);
  return job->converter;
}

static next_step deliver_header(reader *job) {
  const list_handler *handler = job->pass->handler;
  if (!handler->on_header || job->header_delivered) {
    return STEP_CONTINUE;
  }
  isobloom_line header = isobloom_lines_header(job->lines);
  job->header_delivered = header.text;
  return header.text ? handler->on_header(handler->context, job->pass->name, header)
                     : STEP_CONTINUE;
}

static next_step deliver_batch(reader *job, const isobloom_batch *batch) {
  list_counts *counts = &job->pass->counts;
  const list_handler *handler = job->pass->handler;
  if (counts->keys == 0 && batch->count > 0) {
    counts->first_key = quote_key(batch->keys[0]);
  }
  counts->keys += batch->count;
  next_step next = deliver_header(job);
  for (size_t done = 0; handler->on_batch && next == STEP_CONTINUE && done < batch->count;
       done += BATCH_ROWS) {
    size_t count = batch->count - done < BATCH_ROWS ? batch->count - done : BATCH_ROWS;
    const uint8_t *marks = batch->marks + done;
    bool has_marks = memchr(marks, ISOBLOOM_NO_KEY, count) || job->pass->args->list_options.onward;
    isobloom_batch slice = {count, batch->keys + done, batch->lines + done,
                            has_marks ? marks : NULL};
    next = handler->on_batch(handler->context, &slice);
  }
  return next;
}

static next_step deliver_batches(reader *job) {
  isobloom_batch batch;
  next_step next;
  do {
    isobloom_error error;
    next = isobloom_lines_next(job->lines, &batch, &error) == ISOBLOOM_OK
               ? deliver_batch(job, &batch)
               : continue_if(fail_about(job->pass->name, &error));
  } while (next == STEP_CONTINUE && batch.count > 0);
  return next;
}

static next_step feed_text(reader *job, const char *text, size_t size, bool is_last) {
  isobloom_lines_feed(job->lines, text, size, is_last);
  return deliver_batches(job);
}

/* An incomplete last character stays in the input, for the next chunk. */
static next_step convert_chunk(reader *job) {
  input_stream *file = &job->file;
  os_buffers buffers = {.input = file->bytes, .input_size = file->size, .is_last = file->ended};
  os_decoding result;
  do {
    buffers.output = job->converted;
    buffers.output_size = sizeof job->converted;
    result = os_convert(job->converter, &buffers);
    next_step next =
        feed_text(job, job->converted, sizeof job->converted - buffers.output_size, false);
    if (next != STEP_CONTINUE) {
      return next;
    }
  } while (result == OS_OUTPUT_FULL);
  file->size = buffers.input_size;
  memmove(file->bytes, buffers.input, file->size);
  return continue_if(result == OS_DECODED ||
                     fail("%s: line %" PRIu64
                          ": invalid %s: the list is damaged, or has another encoding",
                          job->pass->name, isobloom_lines_finished(job->lines) + 1, job->encoding));
}

static next_step feed_chunk(reader *job) {
  if (job->converter) {
    return convert_chunk(job);
  }
  size_t size = job->file.size;
  job->file.size = 0;
  return feed_text(job, job->file.bytes, size, false);
}

/* A command that prints as it reads must not hold back the lines of a slow pipe. */
static next_step flush_if_slow(reader *job, uint64_t started_at) {
  if (!job->pass->handler->before_read || !isobloom_lines_are_waiting(job->lines)) {
    return STEP_CONTINUE;
  }
  uint64_t waited = os_steady_time() - started_at;
  if (os_wait_for_input(job->file.descriptor, waited < SLOW_PIPE_MS ? SLOW_PIPE_MS - waited : 0) ==
      OS_READY) {
    return STEP_CONTINUE;
  }
  isobloom_lines_flush(job->lines);
  return deliver_batches(job);
}

static next_step read_to_end(reader *job) {
  isobloom_identity identity;
  next_step next = input_start(&job->file, 1, true, &identity);
  next = next == STEP_CONTINUE ? continue_if(choose_encoding(job, identity)) : next;
  next = next == STEP_CONTINUE ? feed_chunk(job) : next;
  for (uint64_t started_at = os_steady_time(); next == STEP_CONTINUE && !job->file.ended;) {
    next = flush_if_slow(job, started_at);
    next = next == STEP_CONTINUE ? input_fill(&job->file) : next;
    next = next == STEP_CONTINUE ? feed_chunk(job) : next;
  }
  next = next == STEP_CONTINUE ? feed_text(job, NULL, 0, true) : next;
  job->pass->counts.trimmed = isobloom_lines_trimmed(job->lines);
  return next;
}

next_step read_list(list_pass *pass) {
  reader *job = calloc(1, sizeof *job);
  if (!job) {
    return continue_if(fail("out of memory"));
  }
  job->pass = pass;
  job->file.name = pass->name;
  job->file.descriptor = pass->descriptor;
  job->file.copy = pass->copy;
  job->file.before_read = pass->handler->before_read;
  job->file.context = pass->handler->context;
  isobloom_list_options options = pass->args->list_options;
  options.key_type = pass->handler->key_type;
  options.keeps_keyless = pass->handler->wants_keyless;
  options.as_written |= pass->handler->wants_whole_lines;
  isobloom_error error;
  bool opened = succeeded(isobloom_lines_open(&options, &job->lines, &error), &error);
  next_step result = opened ? read_to_end(job) : STEP_FAIL;
  os_converter_close(job->converter);
  input_end(&job->file);
  isobloom_lines_free(job->lines);
  free(job);
  return result;
}
