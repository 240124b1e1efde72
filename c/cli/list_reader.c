#include "cli/list_reader.h"

#include <errno.h>
#include <iconv.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/report.h"
#include "cli/signatures.h"
#include "cli/streams.h"
#include "cli/text.h"

enum { CHUNK_BYTES = 1 << 17 };

typedef struct reader {
  list_pass *pass;
  isobloom_lines *lines;
  const char *encoding; /* NULL while there is no converter */
  iconv_t converter;
  bool marked;                 /* a byte order mark set the encoding */
  bool wide_bytes, wide_lines; /* not all ASCII so far: what was fed; the lines that passed */
  bool ended;
  char last_read, last_converted;
  size_t size; /* of what `input` holds */
  char input[CHUNK_BYTES], converted[CHUNK_BYTES];
} reader;

flow flow_after(isobloom_status status, const isobloom_error *error) {
  if (status == ISOBLOOM_OK) {
    return FLOW_ON;
  }
  report_error("%s", reword(error, (wording){0}).text);
  return FLOW_FAILED;
}

static bool open_converter(const char *encoding, iconv_t *converter) {
  *converter = iconv_open("UTF-8", encoding);
  return (intptr_t)*converter != -1 || fail("--encoding %s is not known (iconv -l lists the names)",
                                            quote(encoding, strlen(encoding)).text);
}

bool check_encoding(const char *encoding) {
  iconv_t converter;
  return open_converter(encoding, &converter) && iconv_close(converter) == 0;
}

static bool read_chunk(reader *job) {
  const list_pass *pass = job->pass;
  size_t before = job->size;
  if (!read_more(pass->descriptor, pass->name, job->input, sizeof job->input, &job->size)) {
    return false;
  }
  size_t got = job->size - before;
  job->ended = got == 0;
  if (got > 0) {
    job->last_read = job->input[job->size - 1];
  }
  return !pass->copy || fwrite(job->input + before, 1, got, pass->copy) == got ||
         fail_errno(pass->name, "keep a copy in $TMPDIR");
}

static bool read_head(reader *job) {
  const list_pass *pass = job->pass;
  while (!job->ended && signature_may_follow(job->input, job->size)) {
    if (!read_chunk(job)) {
      return false;
    }
  }
  const signature *found = find_signature(job->input, job->size);
  if (found && found->refusal) {
    return fail("%s: this is %s", pass->name, found->refusal);
  }
  if (starts_as_filter(job->input, job->size)) {
    return fail("%s: this is a filter, not a list (isobloom merge combines filters)", pass->name);
  }
  /* A mark speaks for one file, and so counts for more than a flag that speaks for all. */
  job->marked = found && !pass->raw;
  const char *encoding = job->marked ? found->encoding : pass->encoding;
  if (!encoding || strcmp(encoding, "UTF-8") == 0) {
    return true;
  }
  job->encoding = open_converter(encoding, &job->converter) ? encoding : NULL;
  return job->encoding;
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

static flow refuse_line(const reader *job, const isobloom_error *error) {
  size_t fault = encoding_fault_size(error);
  if (fault > 0) {
    report_error("%s: %.*s: %s", job->pass->name, (int)fault, error->message, encoding_advice(job));
  } else {
    report_error("%s: %s", job->pass->name, error->message);
  }
  return FLOW_FAILED;
}

static flow take_text(reader *job, const char *text, size_t size, bool is_last) {
  list_pass *pass = job->pass;
  job->wide_bytes = job->wide_bytes || (!pass->raw && !is_ascii(text, size));
  isobloom_lines_feed(job->lines, text, size, is_last);
  isobloom_batch batch;
  flow next;
  do {
    isobloom_error error;
    if (isobloom_lines_next(job->lines, &batch, &error) != ISOBLOOM_OK) {
      return refuse_line(job, &error);
    }
    for (size_t i = 0; job->wide_bytes && !job->wide_lines && i < batch.count; i++) {
      job->wide_lines = !is_ascii(batch.lines[i].text, batch.lines[i].size);
    }
    pass->keys += batch.count;
    next = pass->handle(pass->context, &batch);
  } while (next == FLOW_ON && batch.count > 0);
  return next;
}

/* Only the line reader knows the line's number, and it tells that of a line that is not UTF-8. */
static flow refuse_encoding(reader *job) {
  isobloom_batch batch;
  isobloom_error error = {0};
  isobloom_lines_feed(job->lines, "\xFF", 1, true);
  while (isobloom_lines_next(job->lines, &batch, &error) == ISOBLOOM_OK && batch.count > 0) {
  }
  report_error("%s: line %" PRIu64 ": invalid %s: %s", job->pass->name, error.position,
               job->encoding, encoding_advice(job));
  return FLOW_FAILED;
}

/* Leaves a character that the chunk cuts in `input`. */
static flow convert_chunk(reader *job) {
  char *rest = job->input;
  /* With no input, iconv gives up a letter that it held back for an accent. */
  char **source = job->size > 0 ? &rest : NULL;
  int cause;
  do {
    char *out = job->converted;
    size_t room = sizeof job->converted;
    cause = iconv(job->converter, source, &job->size, &out, &room) == (size_t)-1 ? errno : 0;
    if (out > job->converted) {
      job->last_converted = out[-1];
    }
    flow next = take_text(job, job->converted, sizeof job->converted - room, false);
    if (next != FLOW_ON) {
      return next;
    }
  } while (cause == E2BIG);
  memmove(job->input, rest, job->size);
  return cause == 0 || (cause == EINVAL && !job->ended) ? FLOW_ON : refuse_encoding(job);
}

static flow take_chunk(reader *job) {
  if (job->encoding) {
    return convert_chunk(job);
  }
  size_t size = job->size;
  job->size = 0;
  return take_text(job, job->input, size, false);
}

/* UTF-16 takes any even number of bytes, so only their final LF gives appended UTF-8 lines away.
 * A few letters end in that byte too, which rules out an error. */
static void warn_if_mixed(const reader *job) {
  if (job->encoding && job->last_read == '\n' && job->last_converted != '\n') {
    note("warning: %s: lines of UTF-8 seem to have been appended to this %s list. If so, they are "
         "read as one garbled key: save them as a list of their own",
         job->pass->name, job->encoding);
  }
}

static flow read_to_end(reader *job) {
  flow next = read_head(job) ? take_chunk(job) : FLOW_FAILED;
  while (next == FLOW_ON && !job->ended) {
    next = read_chunk(job) ? take_chunk(job) : FLOW_FAILED;
  }
  /* Flushes iconv even if the whole list was its head. */
  next = next == FLOW_ON ? take_chunk(job) : next;
  if (next == FLOW_ON && !job->pass->repeated) {
    warn_if_mixed(job);
  }
  return next == FLOW_ON ? take_text(job, NULL, 0, true) : next;
}

flow read_list(list_pass *pass) {
  reader *job = calloc(1, sizeof *job);
  isobloom_error error = {.message = "out of memory"};
  if (!job || isobloom_lines_create(pass->key_type, pass->raw, &job->lines, &error)) {
    free(job);
    report_error("%s", reword(&error, (wording){0}).text);
    return FLOW_FAILED;
  }
  job->pass = pass;
  flow result = read_to_end(job);
  if (job->encoding) {
    iconv_close(job->converter);
  }
  isobloom_lines_free(job->lines);
  free(job);
  return result;
}
