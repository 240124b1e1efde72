/* Loading a filter from a FILE. */
#include <ctype.h>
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
    input_fill(&from->file);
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

/* ISOBLOOM_UNKNOWN for anything but a regular file. */
static uint64_t bytes_left(int descriptor) {
  struct stat file;
  off_t offset = lseek(descriptor, 0, SEEK_CUR);
  bool sized = fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode) && offset <= file.st_size;
  return sized ? (uint64_t)(file.st_size - offset) : ISOBLOOM_UNKNOWN;
}

/* Parquet's is the one format that is loaded out of a larger file, whose rest would be lost. */
static void check_no_trailing_bytes(const source *from, const isobloom_filter *filter,
                                    uint64_t length) {
  uint64_t held = from->counts_digits ? from->digits / 2 : length;
  if (held != ISOBLOOM_UNKNOWN && held > measure_dump(filter, (destination){.format = "parquet"})) {
    fail("%s: more bytes follow the filter, and changing it in place would lose them. Copy the "
         "filter to a file of its own with isobloom convert",
         from->file.name);
  }
}

static void require_loaded(const char *name, isobloom_status status, const isobloom_error *error) {
  if (status == ISOBLOOM_WRONG_TYPE || status == ISOBLOOM_OUT_OF_RANGE) {
    require(status, error); /* a flag is at fault, and not the file */
  }
  if (status != ISOBLOOM_OK && error->reason == ISOBLOOM_REASON_IS_HEX) {
    fail("%s: it looks like hex: give --hex", name);
  }
  require_of(name, status, error);
}

isobloom_filter *load_filter(const arguments *args, const char *path, destination *write_back) {
  source from = {.file = {.name = input_name(path), .descriptor = open_input(path)}};
  input_stream *file = &from.file;
  isobloom_options options = args->options;
  /* A raw filter can hold any bytes, so it is never taken for gzip or hex. */
  bool raw = options.format && strcmp(options.format, "raw") == 0;
  uint64_t length = bytes_left(file->descriptor);
  progress_start("Loading", length);
  isobloom_identity identity = input_start(file, ISOBLOOM_IDENTIFY_BYTES, !raw);
  bool in_place = write_back && !is_dash(write_back->path);
  if (in_place && file->gzip) {
    fail("%s: a gzipped filter cannot be changed in place: unpack it with gunzip first",
         file->name);
  }
  options.hex = raw ? args->given[FLAG_HEX] != NULL : identity.hex;
  bool may_lose_rest = in_place && options.format && strcmp(options.format, "parquet") == 0;
  from.counts_digits = may_lose_rest && options.hex;
  isobloom_filter *filter;
  isobloom_error error;
  isobloom_status status = isobloom_load_chunks(
      read_source, &from, file->gzip ? ISOBLOOM_UNKNOWN : length, &options, &filter, &error);
  progress_end();
  require_loaded(file->name, status, &error);
  /* A format may end before its input does, while gzip's checksum comes last. */
  while (file->gzip && !file->ended) {
    file->size = 0;
    input_fill(file);
  }
  close_input(file->descriptor);
  if (may_lose_rest) {
    check_no_trailing_bytes(&from, filter, length);
  }
  if (write_back) {
    write_back->format = isobloom_format_of(filter);
    write_back->hex = options.hex;
  }
  isobloom_set_time(filter, os_wall_time());
  return filter;
}
