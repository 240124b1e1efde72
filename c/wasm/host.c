/* The core's host in wasm: payloads in one memory or in several, and the scratch space. */

#include "wasm/export.h"
#include "wasm/scratch.h"

/* --- Payloads in wasm memories. JavaScript holds each segment, under a handle. */

/* All imports take the same four numbers, and ignore those that they have no use for. At the start,
 * V8 compiles a stub for each signature. */
#define HOST_CALL(type, name)                                                                      \
  type IMPORT(name)(uint32_t handle, size_t size, void *bytes, size_t offset)

/* Allocates a segment and returns its handle, or 0 if memory ran out. Handles are consecutive. */
HOST_CALL(uint32_t, allocate);
HOST_CALL(int, release);
/* NULL if the segment is in another memory. */
HOST_CALL(uint8_t *, locate);
HOST_CALL(int, read);
HOST_CALL(int, write);

enum { ADD, HAS, COUNT, REMOVE };

/* JavaScript copies the request to the segment's memory, calls `serve` there, and copies it back.
 */
HOST_CALL(int, send);

void EXPORT(serve)(uint8_t *segment, ibf_segment_request *request) {
  isobloom_filter part = {.header = request->header,
                          .segments = {&segment, request->segment, 1, request->shift}};
  part.payload =
      ibf_segments_needed(&part.segments, ibf_payload_bytes(&part.header)) == 1 ? segment : NULL;
  const ibf_prober *prober = ibf_layer_prober(&part);
  if (request->task == ADD) {
    prober->add(&part, request->digests, request->count, request->answers);
  } else if (request->task == HAS) {
    prober->has(&part, request->digests, request->count, request->answers);
  } else if (request->task == COUNT) {
    request->answers[0] = (uint8_t)prober->count(&part, request->digests);
  } else {
    prober->remove(&part, request->digests);
  }
}

/* Sends the request to every segment. An add reports a key absent if any segment does. A lookup or
 * a count takes the minimum. */
static void ask_all(const isobloom_filter *layer, uint32_t task, const ibf_digest *digests,
                    size_t count, uint8_t *answers) {
  ibf_segment_request request;
  request.header = layer->header;
  request.task = task;
  request.shift = layer->segments.shift;
  request.count = count;
  memcpy(request.digests, digests, count * sizeof *digests);
  memset(request.answers, 0, count);
  memset(answers, task == ADD ? 0 : UINT8_MAX, count);
  size_t segments = ibf_segments_needed(&layer->segments, ibf_payload_bytes(&layer->header));
  for (request.segment = 0; request.segment < segments; request.segment++) {
    send_import(layer->handle + request.segment,
                offsetof(ibf_segment_request, digests) + count * sizeof *digests, &request, 0);
    for (size_t i = 0; i < count; i++) {
      answers[i] =
          task == ADD ? answers[i] | request.answers[i] : IBF_MIN(answers[i], request.answers[i]);
    }
  }
}

static size_t remote_add(isobloom_filter *layer, const ibf_digest *digests, size_t count,
                         uint8_t *were_absent) {
  ask_all(layer, ADD, digests, count, were_absent);
  return count;
}

static void remote_has(const isobloom_filter *layer, const ibf_digest *digests, size_t count,
                       uint8_t *present) {
  ask_all(layer, HAS, digests, count, present);
}

static unsigned count_key(const isobloom_filter *layer, const ibf_digest *digest) {
  uint8_t count;
  ask_all(layer, COUNT, digest, 1, &count);
  return count;
}

static void remove_key(isobloom_filter *layer, const ibf_digest *digest) {
  uint8_t unused;
  ask_all(layer, REMOVE, digest, 1, &unused);
}

static const ibf_prober remote_prober = {
    .add = remote_add, .has = remote_has, .count = count_key, .remove = remove_key};

isobloom_status ibf_host_provide(isobloom_filter *filter, uint64_t size, isobloom_error *error) {
  for (uint64_t offset = 0, run; offset < size; offset += run) {
    run = ibf_segments_run(&filter->segments, offset, size);
    uint32_t handle = allocate_import(0, (size_t)run, NULL, 0);
    if (handle == 0) {
      ibf_host_release(filter, offset);
      return ibf_out_of_memory(size, error);
    }
    filter->handle = offset == 0 ? handle : filter->handle;
  }
  bool is_one_segment = ibf_segments_needed(&filter->segments, size) == 1;
  filter->payload = is_one_segment ? locate_import(filter->handle, 0, NULL, 0) : NULL;
  filter->prober = filter->payload ? NULL : &remote_prober;
  return ISOBLOOM_OK;
}

void ibf_host_release(isobloom_filter *filter, uint64_t size) {
  for (uint32_t i = 0; i < ibf_segments_needed(&filter->segments, size); i++) {
    release_import(filter->handle + i, 0, NULL, 0);
  }
}

static uint32_t handle_at(const isobloom_filter *filter, uint64_t offset) {
  return filter->handle + (uint32_t)(offset >> filter->segments.shift);
}

ibf_piece ibf_host_borrow(const isobloom_filter *filter, uint64_t offset, size_t size) {
  if (filter->payload) {
    return (ibf_piece){offset, filter->payload + offset, size};
  }
  ibf_piece piece = {offset, SCRATCH->borrowed,
                     IBF_MIN(size, IBF_INPUT_BYTES - (size_t)offset % IBF_INPUT_BYTES)};
  read_import(handle_at(filter, offset), piece.size, piece.bytes,
              ibf_segments_within(&filter->segments, offset));
  return piece;
}

void ibf_host_write_back(isobloom_filter *filter, ibf_piece piece) {
  if (!filter->payload) {
    write_import(handle_at(filter, piece.offset), piece.size, piece.bytes,
                 ibf_segments_within(&filter->segments, piece.offset));
  }
}

#define SHARE_PLACE(name, field) SHARE(name, IBF_SCRATCH_AT + offsetof(ibf_scratch, field))

SHARE_PLACE(OPTIONS, options);
SHARE_PLACE(STRINGS, strings);
SHARE_PLACE(RESULT, result);
SHARE_PLACE(TALLY, tally);
SHARE_PLACE(HEADER, headers);
SHARE_PLACE(ANSWERS, answers);
SHARE_PLACE(TAGS, tags);
SHARE_PLACE(DIGESTS, digests);
SHARE_PLACE(INPUT, input);
SHARE_PLACE(ROOM, room);
SHARE_PLACE(SEGMENT_REQUEST, request);
SHARE_PLACE(JOB, job);

/* The rest of a memory is for the allocator. */
SHARE(HEAP, (IBF_SCRATCH_AT + sizeof(ibf_scratch) + 0xFFFF) & ~0xFFFFU);

SHARE(INPUT_BYTES, IBF_INPUT_BYTES);
SHARE(STRING_BYTES, IBF_STRING_BYTES);
