#include "cli/files/input.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/files/lock.h"
#include "cli/messages/progress.h"

static flow read_some(input_stream *from, char *buffer, size_t capacity, size_t *size) {
  *size = 0;
  ssize_t got;
  do {
    end_if_signalled();
    flow next = from->before_read ? from->before_read(from->context, from->descriptor) : FLOW_ON;
    if (next != FLOW_ON) {
      return next;
    }
    got = read(from->descriptor, buffer, capacity);
  } while (got < 0 && errno == EINTR);
  if (got < 0) {
    return flow_if(fail_errno(from->name, "read"));
  }
  *size = (size_t)got;
  progress_advance(*size);
  return flow_if(!from->copy || fwrite(buffer, 1, *size, from->copy) == *size ||
                 fail_errno(from->name, "keep a copy in $TMPDIR"));
}

/* What came out before a fault is passed on first. */
static flow unpack_some(input_stream *from) {
  os_buffers *buffers = &from->unpacking;
  if (from->unpacked == OS_CUT_SHORT || from->unpacked == OS_DAMAGED) {
    report_error("%s: the gzip data is %s: fetch or copy it again", from->name,
                 from->unpacked == OS_CUT_SHORT ? "cut short" : "damaged");
    return FLOW_FAILED;
  }
  if (from->unpacked == OS_DECODED && buffers->input_size == 0 && !buffers->is_last) {
    buffers->input = from->packed;
    flow next = read_some(from, from->packed, sizeof from->packed, &buffers->input_size);
    if (next != FLOW_ON) {
      return next;
    }
    buffers->is_last = buffers->input_size == 0;
  }
  buffers->output = from->bytes + from->size;
  buffers->output_size = sizeof from->bytes - from->size;
  from->unpacked = os_gzip_decode(from->gzip, buffers);
  from->size = sizeof from->bytes - buffers->output_size;
  from->ended = from->unpacked == OS_DECODED && buffers->is_last;
  return FLOW_ON;
}

flow input_fill(input_stream *from) {
  size_t before = from->size;
  flow next = FLOW_ON;
  while (next == FLOW_ON && !from->ended && from->size == before) {
    if (from->gzip) {
      next = unpack_some(from);
    } else {
      size_t got;
      next = read_some(from, from->bytes + before, sizeof from->bytes - before, &got);
      from->size += got;
      from->ended = got == 0;
    }
  }
  return next;
}

static flow identify(input_stream *from, size_t least, isobloom_identity *identity) {
  flow next;
  do {
    next = input_fill(from);
    *identity = isobloom_identify(from->bytes, from->size, ISOBLOOM_UNKNOWN);
  } while (next == FLOW_ON && !from->ended && (from->size < least || identity->undecided));
  return next;
}

/* A download may break off even before gzip's signature is whole. */
static bool is_gzip(const input_stream *from, isobloom_identity identity) {
  bool is_stump = from->ended && from->size > 0 && from->size <= 2 &&
                  memcmp(from->bytes, "\x1F\x8B", from->size) == 0;
  return is_stump || is_content(identity, "gzip");
}

flow input_start(input_stream *from, size_t least, bool may_unpack, isobloom_identity *identity) {
  flow next = identify(from, least, identity);
  if (next != FLOW_ON || !may_unpack || !is_gzip(from, *identity)) {
    return next;
  }
  from->gzip = os_gzip_open();
  if (!from->gzip) {
    return flow_if(fail("out of memory"));
  }
  memcpy(from->packed, from->bytes, from->size);
  from->unpacking =
      (os_buffers){.input = from->packed, .input_size = from->size, .is_last = from->ended};
  from->size = 0;
  from->ended = false;
  return identify(from, least, identity);
}

void input_end(input_stream *from) {
  os_gzip_close(from->gzip);
}

bool is_content(isobloom_identity identity, const char *content) {
  return identity.content && strcmp(identity.content, content) == 0;
}
