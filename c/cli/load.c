/* Loading a filter from a FILE. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

typedef struct source {
  input_stream file;
  size_t taken; /* of its bytes */
  bool counts_digits;
  uint64_t digits; /* of hex */
} source;

static bool read_source(void *context, void *buffer, size_t capacity, size_t *size) {
  source *from = context;
  if (from->taken == from->file.size) {
    from->taken = from->file.size = 0;
    if (input_fill(&from->file) != STEP_CONTINUE) {
      return false;
    }
  }
  size_t left = from->file.size - from->taken;
  *size = left < capacity ? left : capacity;
  memcpy(buffer, from->file.bytes + from->taken, *size);
  from->taken += *size;
  for (size_t i = 0; from->counts_digits && i < *size; i++) {
    from->digits += isxdigit(((const unsigned char *)buffer)[i]) != 0;
  }
  return true;
}

/* A format may end before its input does, while gzip's checksum comes last. */
static bool check_gzip_trailer(input_stream *file) {
  next_step next = STEP_CONTINUE;
  while (next == STEP_CONTINUE && file->gzip && !file->ended) {
    file->size = 0;
    next = input_fill(file);
  }
  return next == STEP_CONTINUE;
}

/* Parquet's is the one format that is loaded out of a larger file, whose rest would be lost. */
static bool check_no_trailing_bytes(const source *from, const isobloom_filter *filter,
                                    uint64_t length) {
  uint64_t held = from->counts_digits ? from->digits / 2 : length;
  uint64_t bytes;
  return measure_dump(filter, (destination){.format = "parquet"}, &bytes) &&
         (held == ISOBLOOM_UNKNOWN || held <= bytes ||
          fail("%s: more bytes follow the filter, and changing it in place would lose them. Copy "
               "the filter to a file of its own with isobloom convert",
               from->file.name));
}

static void report_load_error(const char *name, isobloom_status status,
                              const isobloom_error *error) {
  if (status == ISOBLOOM_WRONG_TYPE || status == ISOBLOOM_OUT_OF_RANGE) {
    report_error("%s", describe(error, (option_source){0}).text);
  } else if (error->reason == ISOBLOOM_REASON_IS_HEX) {
    report_error("%s: it looks like hex: give --hex", name);
  } else if (status != ISOBLOOM_IO_ERROR) {
    fail_about(name, error);
  }
}

static isobloom_filter *load_source(const arguments *args, source *from, destination *write_back) {
  input_stream *file = &from->file;
  isobloom_options options = args->options;
  /* A raw filter can hold any bytes, so it is never taken for gzip or hex. */
  bool raw = options.format && strcmp(options.format, "raw") == 0;
  uint64_t length = bytes_left(file->descriptor);
  progress_start("Loading", length);
  isobloom_identity identity;
  if (input_start(file, ISOBLOOM_IDENTIFY_BYTES, !raw, &identity) != STEP_CONTINUE) {
    return NULL;
  }
  bool in_place = write_back && !is_dash(write_back->path);
  if (in_place && file->gzip) {
    report_error("%s: a gzipped filter cannot be changed in place: unpack it with gunzip first",
                 file->name);
    return NULL;
  }
  options.hex = raw ? args->given[FLAG_HEX] != NULL : identity.hex;
  bool may_lose_rest = in_place && options.format && strcmp(options.format, "parquet") == 0;
  from->counts_digits = may_lose_rest && options.hex;
  isobloom_filter *filter;
  isobloom_error error;
  isobloom_status status = isobloom_load_chunks(
      read_source, from, file->gzip ? ISOBLOOM_UNKNOWN : length, &options, &filter, &error);
  progress_end();
  if (status != ISOBLOOM_OK) {
    report_load_error(file->name, status, &error);
    return NULL;
  }
  if (!check_gzip_trailer(file) ||
      (may_lose_rest && !check_no_trailing_bytes(from, filter, length))) {
    isobloom_free(filter);
    return NULL;
  }
  if (write_back) {
    write_back->format = isobloom_format_of(filter);
    write_back->hex = options.hex;
  }
  isobloom_set_time(filter, os_wall_time());
  return filter;
}

isobloom_filter *load_filter(const arguments *args, const char *path, destination *write_back) {
  source *from = calloc(1, sizeof *from);
  if (!from) {
    report_error("out of memory");
    return NULL;
  }
  isobloom_filter *filter = NULL;
  from->file.name = input_name(path);
  from->file.descriptor = open_input(path);
  if (from->file.descriptor >= 0) {
    filter = load_source(args, from, write_back);
    close(from->file.descriptor);
  }
  input_end(&from->file);
  free(from);
  return filter;
}
