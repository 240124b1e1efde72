#include "cli/load.h"

#include <string.h>
#include <unistd.h>

#include "cli/progress.h"
#include "cli/report.h"
#include "cli/signatures.h"
#include "cli/streams.h"

typedef struct source {
  const char *name;
  int descriptor;
  bool ended;
  size_t head_size; /* read ahead, and not yet passed on */
  char head[HEX_SIGN_BYTES];
} source;

static bool read_ahead(source *input) {
  while (!input->ended && input->head_size < sizeof input->head) {
    size_t before = input->head_size;
    if (!read_more(input->descriptor, input->name, input->head, sizeof input->head,
                   &input->head_size)) {
      return false;
    }
    input->ended = input->head_size == before;
  }
  return true;
}

static bool read_source(void *context, void *buffer, size_t capacity, size_t *size) {
  source *input = context;
  *size = input->head_size < capacity ? input->head_size : capacity;
  memcpy(buffer, input->head, *size);
  input->head_size -= *size;
  memmove(input->head, input->head + *size, input->head_size);
  return *size > 0 || input->ended ||
         read_more(input->descriptor, input->name, buffer, capacity, size);
}

static isobloom_filter *load_source(const arguments *args, source *input, bool *was_hex) {
  uint64_t length = bytes_left(input->descriptor);
  progress_start("Loading", length);
  if (!read_ahead(input)) {
    return NULL;
  }
  isobloom_options options = args->options;
  options.format = args->given[FLAG_FROM];
  /* Any bytes are a raw filter, so there the look of them says nothing. */
  bool raw = options.format && strcmp(options.format, "raw") == 0;
  options.hex = raw ? args->given[FLAG_HEX] != NULL : starts_as_hex(input->head, input->head_size);
  if (was_hex) {
    *was_hex = options.hex;
  }
  const signature *mark = find_signature(input->head, input->head_size);
  bool wide = mark && mark->encoding && strcmp(mark->encoding, "UTF-8") != 0;
  isobloom_filter *filter;
  isobloom_error error;
  isobloom_status status =
      isobloom_load_chunks(read_source, input, length, &options, &filter, &error);
  progress_end();
  bool unreadable = raw ? options.hex && status == ISOBLOOM_CORRUPT
                        : status == ISOBLOOM_NOT_A_FILTER || status == ISOBLOOM_UNSUPPORTED;
  if (status == ISOBLOOM_WRONG_TYPE || status == ISOBLOOM_OUT_OF_RANGE) {
    report_error("%s", reword(&error, (wording){0}).text);
  } else if (wide && unreadable) {
    report_error("%s: not a filter: it is %s text. If it holds hex, save it as UTF-8; a binary "
                 "filter that was saved as text must be copied again",
                 input->name, mark->encoding);
  } else if (status != ISOBLOOM_OK && status != ISOBLOOM_IO_ERROR) {
    report_error("%s: %s", input->name, reword(&error, (wording){0}).text);
  }
  return filter;
}

isobloom_filter *load_filter(const arguments *args, const char *path, bool *was_hex) {
  source input = {.name = input_name(path), .descriptor = open_input(path)};
  if (input.descriptor < 0) {
    return NULL;
  }
  isobloom_filter *filter = load_source(args, &input, was_hex);
  close(input.descriptor);
  return filter;
}
