/* The bytes of a list or a filter, a chunk at a time, and unpacked if they are gzip. */
#pragma once

#include <stdio.h>

#include "cli/files/flow.h"
#include "cli/messages/report.h"
#include "cli/os/os.h"

enum { CHUNK_BYTES = 1 << 17 };

/* Comes before each read, which may block. */
typedef flow input_hook(void *context, int descriptor);

/* Start from zeros, and set the first two fields. */
typedef struct input_stream {
  const char *name;
  int descriptor;
  FILE *copy; /* takes the bytes as they are read, unless it is NULL */
  input_hook *before_read;
  void *context;

  size_t size; /* of what `bytes` holds; whoever uses them lowers it */
  bool ended;  /* nothing follows them */
  os_gzip *gzip;
  os_buffers unpacking;
  os_decoding unpacked;
  char bytes[CHUNK_BYTES], packed[CHUNK_BYTES];
} input_stream;

/* Appends at least a byte, or sets `ended`. */
flow input_fill(input_stream *from);
/* Fills until there are `least` bytes, and no signature is cut. With `may_unpack` it looks through
 * gzip. */
flow input_start(input_stream *from, size_t least, bool may_unpack, isobloom_identity *identity);
/* The descriptor stays open. */
void input_end(input_stream *from);

bool is_content(isobloom_identity identity, const char *content);
