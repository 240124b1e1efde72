#include "cli/lists/list_reader.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct reader {
  list_pass *pass;
  isobloom_lines *lines;
  const char *encoding; /* NULL while there is no converter */
  os_converter *converter;
  bool marked;                 /* a byte order mark set the encoding */
  bool wide_bytes, wide_lines; /* not all ASCII so far: what was fed; the lines that passed */
  bool header_taken;
  char last_read, last_converted;
  input_stream file;
  char converted[CHUNK_BYTES];
} reader;

static os_converter *open_converter(const char *encoding) {
  os_converter *converter = os_converter_open(encoding);
  if (!converter) {
    report_error("--encoding %s is not known to this build: check the name with iconv -l, or "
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

static bool take_identity(reader *job, isobloom_identity identity) {
  const list_pass *pass = job->pass;
  if (identity.refusal) {
    return fail("%s: this is %s%s", pass->name, identity.refusal,
                is_content(identity, "filter") ? " (isobloom merge combines filters)" : "");
  }
  /* A mark speaks for one file, and so counts for more than a flag that speaks for all. */
  job->marked = identity.encoding && !pass->args->given[FLAG_RAW];
  const char *encoding = job->marked ? identity.encoding : pass->args->given[FLAG_ENCODING];
  if (!encoding || strcmp(encoding, "UTF-8") == 0 || job->file.size == 0) {
    return true;
  }
  if (os_encoding_lacks_order(encoding)) {
    return fail(
        "%s: it has no byte order mark, so --encoding %s must end in LE or BE (Windows writes LE)",
        pass->name, encoding);
  }
  job->encoding = encoding;
  job->converter = open_converter(encoding);
  return job->converter;
}

/* Reading a list in another encoding changes every key that is not ASCII, so that is advised only
 * where nothing speaks against it. */
static const char *encoding_advice(const reader *job) {
  if (job->marked) {
    return "the list's byte order mark sets its encoding, so mend this line";
  }
  if (job->encoding) {
    return "the list is damaged, or needs another --encoding";
  }
  if (job->wide_lines) {
    return "earlier lines are UTF-8, so mend this line (another encoding would change their keys)";
  }
  return "mend this line, unless the whole list is binary or needs an --encoding, such as "
         "windows-1252 or UTF-16LE";
}

static flow refuse_text(const reader *job, uint64_t line, const char *fault, const char *encoding) {
  report_error("%s: line %" PRIu64 ": %s%s: %s", job->pass->name, line, fault, encoding,
               encoding_advice(job));
  return FLOW_FAILED;
}

static flow refuse_line(const reader *job, const isobloom_error *error) {
  if (error->reason == ISOBLOOM_REASON_NOT_UTF8) {
    return refuse_text(job, error->position, "invalid ", "UTF-8");
  }
  if (error->reason == ISOBLOOM_REASON_NUL_BYTE) {
    return refuse_text(job, error->position, "a NUL byte", "");
  }
  fail_about(job->pass->name, error);
  return FLOW_FAILED;
}

/* Whole lists pass through this, so it has no branch that would keep it from being vectorised. */
static bool is_ascii(const char *text, size_t size) {
  uint8_t seen = 0;
  for (size_t i = 0; i < size; i++) {
    seen |= (uint8_t)text[i];
  }
  return seen < 0x80;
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

static flow take_batch(reader *job, const isobloom_batch *batch, const uint8_t *is_keyless) {
  list_tally *tally = &job->pass->tally;
  const list_handler *handler = job->pass->handler;
  for (size_t i = 0; job->wide_bytes && !job->wide_lines && i < batch->count; i++) {
    job->wide_lines = !is_ascii(batch->lines[i].text, batch->lines[i].size);
  }
  if (tally->keys == 0 && batch->count > 0) {
    tally->first_key = quote_key(batch->keys[0]);
  }
  tally->keys += batch->count;
  flow next = take_header(job);
  for (size_t done = 0; handler->take_rows && next == FLOW_ON && done < batch->count;
       done += ROWS_AT_ONCE) {
    size_t count = batch->count - done < ROWS_AT_ONCE ? batch->count - done : ROWS_AT_ONCE;
    bool any_keyless = is_keyless && memchr(is_keyless + done, 1, count);
    rows some = {count, batch->keys + done, batch->lines + done,
                 any_keyless ? is_keyless + done : NULL};
    next = handler->take_rows(handler->context, &some);
  }
  return next;
}

static flow take_text(reader *job, const char *text, size_t size, bool is_last) {
  job->wide_bytes = job->wide_bytes || (!job->pass->args->given[FLAG_RAW] && !is_ascii(text, size));
  isobloom_lines_feed(job->lines, text, size, is_last);
  isobloom_batch batch;
  flow next;
  do {
    const uint8_t *is_keyless = NULL;
    isobloom_error error;
    isobloom_status status = job->pass->handler->wants_keyless
                                 ? isobloom_lines_next_rows(job->lines, &batch, &is_keyless, &error)
                                 : isobloom_lines_next(job->lines, &batch, &error);
    next = status == ISOBLOOM_OK ? take_batch(job, &batch, is_keyless) : refuse_line(job, &error);
  } while (next == FLOW_ON && batch.count > 0);
  return next;
}

/* Leaves a character that the chunk cuts in the input. */
static flow convert_chunk(reader *job) {
  input_stream *file = &job->file;
  if (file->size > 0) {
    job->last_read = file->bytes[file->size - 1];
  }
  os_buffers buffers = {.input = file->bytes, .input_size = file->size, .is_last = file->ended};
  os_decoding result;
  do {
    buffers.output = job->converted;
    buffers.output_size = sizeof job->converted;
    result = os_convert(job->converter, &buffers);
    size_t size = sizeof job->converted - buffers.output_size;
    if (size > 0) {
      job->last_converted = job->converted[size - 1];
    }
    flow next = take_text(job, job->converted, size, false);
    if (next != FLOW_ON) {
      return next;
    }
  } while (result == OS_OUTPUT_FULL);
  file->size = buffers.input_size;
  memmove(file->bytes, buffers.input, file->size);
  return result == OS_DECODED
             ? FLOW_ON
             : refuse_text(job, isobloom_lines_finished(job->lines) + 1, "invalid ", job->encoding);
}

static flow take_chunk(reader *job) {
  if (job->converter) {
    return convert_chunk(job);
  }
  size_t size = job->file.size;
  job->file.size = 0;
  return take_text(job, job->file.bytes, size, false);
}

static void give_warnings(const reader *job) {
  const list_pass *pass = job->pass;
  /* UTF-16 takes any even number of bytes, so only their final LF gives appended UTF-8 lines away.
   * A few letters end in that byte too, which rules out an error. */
  if (job->last_read == '\n' && job->last_converted != '\n') {
    note("warning: %s: lines of UTF-8 seem to have been appended to this %s list. If so, they are "
         "read as one garbled key: save them as a list of their own",
         pass->name, job->encoding);
  }
  /* With no column chosen, what looks like a table may be meant to be compared whole. */
  bool has_column = pass->args->given[FLAG_COLUMN] || pass->args->given[FLAG_FIELD];
  isobloom_error warning;
  if ((has_column || !pass->handler->wants_whole_lines) &&
      isobloom_lines_warning(job->lines, &warning)) {
    note("warning: %s: %s", pass->name, describe(&warning, (wording){0}).text);
  }
}

static flow read_to_end(reader *job) {
  isobloom_identity identity;
  flow next = input_start(&job->file, 1, true, &identity);
  next = next == FLOW_ON ? flow_if(take_identity(job, identity)) : next;
  next = next == FLOW_ON ? take_chunk(job) : next;
  while (next == FLOW_ON && !job->file.ended) {
    next = input_fill(&job->file);
    next = next == FLOW_ON ? take_chunk(job) : next;
  }
  next = next == FLOW_ON ? take_text(job, NULL, 0, true) : next;
  if (next == FLOW_ON && job->pass->handler->take_rows) {
    give_warnings(job);
  }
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
  isobloom_error error;
  bool opened = succeeded(isobloom_lines_open(&options, &job->lines, &error), &error);
  flow result = opened ? read_to_end(job) : FLOW_FAILED;
  os_converter_close(job->converter);
  input_end(&job->file);
  isobloom_lines_free(job->lines);
  free(job);
  return result;
}
