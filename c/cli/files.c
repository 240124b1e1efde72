/* Paths, standard streams, and reading a file in chunks, through gzip if need be. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

bool is_same_file(const struct stat *one, const struct stat *other) {
  return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

bool is_dash(const char *path) {
  return strcmp(path, "-") == 0;
}

bool is_standard_input(const char *path) {
  return is_dash(path) || isobloom_descriptor_in_path(path) == STDIN_FILENO;
}

bool is_open_as(const char *path, int descriptor) {
  struct stat named;
  struct stat opened;
  return is_dash(path) || (stat(path, &named) == 0 && fstat(descriptor, &opened) == 0 &&
                           is_same_file(&opened, &named));
}

bool is_open_output(const char *path) {
  return isobloom_descriptor_in_path(path) >= 0 || is_open_as(path, STDOUT_FILENO);
}

const char *input_name(const char *path) {
  return is_dash(path) ? "standard input" : path;
}

struct stat stat_input(const char *path) {
  struct stat file;
  if ((is_dash(path) ? fstat(STDIN_FILENO, &file) : stat(path, &file)) != 0) {
    fail_errno(input_name(path), "read");
  }
  return file;
}

bool is_also_output(const struct stat *input, const char *path) {
  struct stat output;
  return (is_dash(path) ? fstat(STDOUT_FILENO, &output) : stat(path, &output)) == 0 &&
         S_ISREG(output.st_mode) && is_same_file(input, &output);
}

int open_input(const char *path) {
  /* Linux can't open /dev/stdin when that is a socket, as it is under Node. */
  int descriptor = is_standard_input(path) ? STDIN_FILENO : open(path, O_RDONLY | O_NOCTTY);
  if (descriptor < 0) {
    end_if_signalled();
    fail_errno(input_name(path), "read");
  }
  return descriptor;
}

void close_input(int descriptor) {
  if (descriptor != STDIN_FILENO) {
    close(descriptor);
  }
}

void flush_output(void) {
  if (fflush(stdout) != 0 || ferror(stdout)) {
    fail_errno("standard output", "write");
  }
}

static size_t read_some(input_stream *in, char *buffer, size_t capacity) {
  ssize_t got;
  do {
    end_if_signalled();
    if (in->before_read) {
      in->before_read(in->context, in->descriptor);
    }
    got = read(in->descriptor, buffer, capacity);
  } while (got < 0 && errno == EINTR);
  if (got < 0) {
    fail_errno(in->name, "read");
  }
  size_t size = (size_t)got;
  progress_advance(size);
  if (in->copy && !ibf_write_all(in->copy, buffer, size)) {
    fail_errno(in->name, "keep a copy in $TMPDIR");
  }
  return size;
}

/* A gzip error is reported one call late, so that the bytes before it are still used. */
static void inflate_some(input_stream *in) {
  os_buffers *buffers = &in->inflating;
  if (in->inflated == OS_CUT_SHORT || in->inflated == OS_DAMAGED) {
    fail("%s: the gzip data is %s: fetch or copy it again", in->name,
         in->inflated == OS_CUT_SHORT ? "cut short" : "damaged");
  }
  if (in->inflated == OS_DECODED && buffers->input_size == 0 && !buffers->is_last) {
    buffers->input = in->compressed;
    buffers->input_size = read_some(in, in->compressed, sizeof in->compressed);
    buffers->is_last = buffers->input_size == 0;
  }
  buffers->output = in->bytes + in->size;
  buffers->output_size = sizeof in->bytes - in->size;
  in->inflated = os_inflate(buffers);
  in->size = sizeof in->bytes - buffers->output_size;
  in->ended = in->inflated == OS_DECODED && buffers->is_last;
}

void input_fill(input_stream *in) {
  size_t before = in->size;
  while (!in->ended && in->size == before) {
    if (in->gzip) {
      inflate_some(in);
    } else {
      in->size += read_some(in, in->bytes + before, sizeof in->bytes - before);
      in->ended = in->size == before;
    }
  }
}

static isobloom_identity identify(input_stream *in, size_t min_bytes) {
  isobloom_identity identity;
  do {
    input_fill(in);
    identity = isobloom_identify(in->bytes, in->size, ISOBLOOM_UNKNOWN);
  } while (!in->ended && (in->size < min_bytes || identity.undecided));
  return identity;
}

/* A download may break off even before gzip's signature is whole. */
static bool is_gzip(const input_stream *in, isobloom_identity identity) {
  bool is_prefix =
      in->ended && in->size > 0 && in->size <= 2 && memcmp(in->bytes, "\x1F\x8B", in->size) == 0;
  return is_prefix || is_content(identity, "gzip");
}

isobloom_identity input_start(input_stream *in, size_t min_bytes, bool may_inflate) {
  isobloom_identity identity = identify(in, min_bytes);
  in->gzip = may_inflate && is_gzip(in, identity);
  if (!in->gzip) {
    return identity;
  }
  if (!os_start_inflating()) {
    fail("out of memory");
  }
  memcpy(in->compressed, in->bytes, in->size);
  in->inflating =
      (os_buffers){.input = in->compressed, .input_size = in->size, .is_last = in->ended};
  in->size = 0;
  in->ended = false;
  return identify(in, min_bytes);
}

bool is_content(isobloom_identity identity, const char *content) {
  return identity.content && strcmp(identity.content, content) == 0;
}
