#include "cli/lists/list_reader.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* For so long from its start, a list may pause and still be judged by its first 1,000 lines. */
enum { PATIENCE_MS = 250 };

typedef struct reader {
  list_pass *pass;
  isobloom_lines *lines;
  const char *encoding; /* NULL while there is no converter */
  os_converter *converter;
  bool header_taken;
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

/* Where a line end takes several bytes, converters differ in the byte order that they assume. */
static bool lacks_byte_order(const char *encoding) {
  char output[16];
  os_buffers line_end = {"\n", 1, output, sizeof output, true};
  os_converter *converter = os_converter_open(encoding);
  bool is_wide = converter && os_convert(converter, &line_end) == OS_CUT_SHORT;
  os_converter_close(converter);
  const char *end = is_wide ? encoding + strlen(encoding) - 2 : NULL;
  return end && strcasecmp(end, "LE") != 0 && strcasecmp(end, "BE") != 0;
}

static bool take_identity(reader *job, isobloom_identity identity) {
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

static flow take_header(reader *job) {
  const list_handler *handler = job->pass->handler;
  if (!handler->take_header || job->header_taken) {
    return FLOW_ON;
  }
  isobloom_line header = isobloom_lines_header(job->lines);
  job->header_taken = header.text;
  return header.text ? handler->take_header(handler->context, job->pass->name, header) : FLOW_ON;
}

static flow take_batch(reader *job, const isobloom_batch *batch) {
  list_tally *tally = &job->pass->tally;
  const list_handler *handler = job->pass->handler;
  if (tally->keys == 0 && batch->count > 0) {
    tally->first_key = quote_key(batch->keys[0]);
  }
  tally->keys += batch->count;
  flow next = take_header(job);
  for (size_t done = 0; handler->take_rows && next == FLOW_ON && done < batch->count;
       done += ROWS_AT_ONCE) {
    size_t count = batch->count - done < ROWS_AT_ONCE ? batch->count - done : ROWS_AT_ONCE;
    const uint8_t *marks = batch->marks + done;
    bool has_marks = memchr(marks, ISOBLOOM_NO_KEY, count) || job->pass->args->list_options.onward;
    rows some = {count, batch->keys + done, batch->lines + done, has_marks ? marks : NULL};
    next = handler->take_rows(handler->context, &some);
  }
  return next;
}

static flow take_batches(reader *job) {
  isobloom_batch batch;
  flow next;
  do {
    isobloom_error error;
    next = isobloom_lines_next(job->lines, &batch, &error) == ISOBLOOM_OK
               ? take_batch(job, &batch)
               : flow_if(fail_about(job->pass->name, &error));
  } while (next == FLOW_ON && batch.count > 0);
  return next;
}

static flow take_text(reader *job, const char *text, size_t size, bool is_last) {
  isobloom_lines_feed(job->lines, text, size, is_last);
  return take_batches(job);
}

/* Leaves a character that the chunk cuts in the input. */
static flow convert_chunk(reader *job) {
  input_stream *file = &job->file;
  os_buffers buffers = {.input = file->bytes, .input_size = file->size, .is_last = file->ended};
  os_decoding result;
  do {
    buffers.output = job->converted;
    buffers.output_size = sizeof job->converted;
    result = os_convert(job->converter, &buffers);
    flow next = take_text(job, job->converted, sizeof job->converted - buffers.output_size, false);
    if (next != FLOW_ON) {
      return next;
    }
  } while (result == OS_OUTPUT_FULL);
  file->size = buffers.input_size;
  memmove(file->bytes, buffers.input, file->size);
  return flow_if(result == OS_DECODED ||
                 fail("%s: line %" PRIu64
                      ": invalid %s: the list is damaged, or has another encoding",
                      job->pass->name, isobloom_lines_finished(job->lines) + 1, job->encoding));
}

static flow take_chunk(reader *job) {
  if (job->converter) {
    return convert_chunk(job);
  }
  size_t size = job->file.size;
  job->file.size = 0;
  return take_text(job, job->file.bytes, size, false);
}

/* A command that answers as it reads has a slow pipe judged by what has come. */
static flow flush_if_slow(reader *job, uint64_t started_at) {
  if (!job->pass->handler->before_read || !isobloom_lines_are_waiting(job->lines)) {
    return FLOW_ON;
  }
  uint64_t waited = os_steady_time() - started_at;
  if (os_wait_for_input(job->file.descriptor, waited < PATIENCE_MS ? PATIENCE_MS - waited : 0) ==
      OS_READY) {
    return FLOW_ON;
  }
  isobloom_lines_flush(job->lines);
  return take_batches(job);
}

static flow read_to_end(reader *job) {
  isobloom_identity identity;
  flow next = input_start(&job->file, 1, true, &identity);
  next = next == FLOW_ON ? flow_if(take_identity(job, identity)) : next;
  next = next == FLOW_ON ? take_chunk(job) : next;
  for (uint64_t started_at = os_steady_time(); next == FLOW_ON && !job->file.ended;) {
    next = flush_if_slow(job, started_at);
    next = next == FLOW_ON ? input_fill(&job->file) : next;
    next = next == FLOW_ON ? take_chunk(job) : next;
  }
  next = next == FLOW_ON ? take_text(job, NULL, 0, true) : next;
  job->pass->tally.trimmed = isobloom_lines_trimmed(job->lines);
  return next;
}

flow read_list(list_pass *pass) {
  reader *job = calloc(1, sizeof *job);
  if (!job) {
    return flow_if(fail("out of memory"));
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
  flow result = opened ? read_to_end(job) : FLOW_FAILED;
  os_converter_close(job->converter);
  input_end(&job->file);
  isobloom_lines_free(job->lines);
  free(job);
  return result;
}
