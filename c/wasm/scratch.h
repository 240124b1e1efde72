/* The memory through which JavaScript and the core pass things to each other. */
#pragma once

#include "formats/formats.h"

/* --- Probing a payload whose segments lie in other memories. JavaScript carries a request to each
 * segment and back, and the answers are put together here. */

typedef struct ibf_segment_request {
  ibf_header header;
  uint32_t task, segment, shift, count;
  uint8_t answers[IBF_BATCH_KEYS];
  ibf_digest digests[IBF_BATCH_KEYS];
} ibf_segment_request;

/* --- The space through which JavaScript passes things in and out. Nothing in it outlasts a
 * synchronous step, so none of the user's code may run between filling it and using it. */

enum { IBF_INPUT_BYTES = 1 << 16, IBF_STRING_BYTES = 512, IBF_STRINGS = 8 };

typedef struct ibf_scratch {
  _Alignas(64) uint8_t answers[IBF_BATCH_KEYS];
  uint32_t tags[IBF_BATCH_KEYS];
  ibf_digest digests[IBF_BATCH_KEYS];
  uint8_t input[IBF_INPUT_BYTES]; /* keys and chunks on their way in */
  uint8_t room[IBF_ROOM_FACTOR * IBF_INPUT_BYTES];
  uint8_t borrowed[IBF_INPUT_BYTES]; /* a piece of a segment in another memory */
  isobloom_options options;
  char strings[IBF_STRINGS][IBF_STRING_BYTES]; /* that options point to */
  uint64_t result[64];                         /* any small struct */
  ibf_tally tally;
  isobloom_key key; /* that `probe` converts */
  bool answer;
  ibf_headers headers;
  ibf_segment_request request;
  union {
    ibf_decoder decoder;
    ibf_encoder encoder;
  } job;
} ibf_scratch;

/* Above the stack and the data, for which tools/wasm.mk sets this. */
#define SCRATCH ((ibf_scratch *)IBF_SCRATCH_AT)
