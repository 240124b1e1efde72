/* The exports on files. A decoder and an encoder each start with an ibf_headers. */

#include "formats/formats.h"
#include "kinds/static/static.h"
#include "wasm/export.h"

SHARE(DECODER_BYTES, sizeof(ibf_decoder));
SHARE(DECODER_PIECE, offsetof(ibf_decoder, piece));
SHARE_FIELD(DECODER, fileBytes, ibf_decoder, file_bytes);
SHARE(NEEDS_INPUT, IBF_NEEDS_INPUT);
SHARE(HAS_PIECE, IBF_HAS_PIECE);
SHARE(HAS_ATTACHMENT, IBF_HAS_ATTACHMENT);
SHARE(FINISHED, IBF_FINISHED);

SHARE(ENCODER_BYTES, sizeof(ibf_encoder));
SHARE(ENCODER_PIECE, offsetof(ibf_encoder, piece));
SHARE_FIELD(ENCODER, totalBytes, ibf_encoder, total_bytes);
SHARE_FIELD(ENCODER, output, ibf_encoder, output);
SHARE_FIELD(ENCODER, outputSize, ibf_encoder, output_size);
SHARE_FIELD(ENCODER, finished, ibf_encoder, finished);
SHARE_FIELD(ENCODER, inAttachment, ibf_encoder, in_attachment);

int EXPORT(startDecoder)(ibf_decoder *decoder, const isobloom_options *options, double length) {
  return outcome(ibf_decoder_start(decoder, options, length_of(length), FAILURE));
}

void EXPORT(feedDecoder)(ibf_decoder *decoder, const uint8_t *bytes, size_t size, bool is_last) {
  decoder->input = (ibf_input){bytes, size, is_last};
}

/* Returns an ibf_event. */
int EXPORT(stepDecoder)(ibf_decoder *decoder) {
  ibf_event event;
  return outcome(ibf_decoder_step(decoder, &event, FAILURE)) ? FAILED : (int)event;
}

int EXPORT(startEncoder)(ibf_encoder *encoder, const ibf_header *header,
                         const isobloom_options *options, double attachment_bytes) {
  return outcome(ibf_encoder_start(encoder, header, options->format, options->hex,
                                   (uint64_t)attachment_bytes, FAILURE));
}

void EXPORT(stepEncoder)(ibf_encoder *encoder) {
  ibf_encoder_step(encoder);
}

/* Writes the head that the filter has in our own format, and returns its size. */
size_t EXPORT(writeHead)(const ibf_header *header, uint8_t *head) {
  return ibf_write_head(ibf_formats[IBF_FORMAT_ISOBLOOM], header, head);
}

/* --- The exports that ask a static filter's file without loading it. */

SHARE(LOOKUP_BYTES, sizeof(ibf_lookup));
SHARE_FIELD(LOOKUP, shardBytes, ibf_lookup, header.shard_bytes);
SHARE(OPENING_BYTES, IBF_MAX_HEAD_BYTES);
SHARE(MAX_SHARD_BYTES, IBF_MAX_SHARD_BYTES);
_Static_assert(offsetof(ibf_lookup, header) == 0, "a lookup serves as a header");

int EXPORT(openLookup)(ibf_decoder *decoder, ibf_lookup *lookup) {
  if (outcome(ibf_decoder_head_only(decoder, FAILURE))) {
    return FAILED;
  }
  return outcome(ibf_lookup_start(lookup, &decoder->headers.header, decoder->spent, FAILURE));
}

double EXPORT(shardOffset)(const ibf_lookup *lookup, const ibf_digest *digest) {
  return (double)ibf_lookup_offset(lookup, digest);
}

/* `size` is at most that of a shard. */
int EXPORT(askShard)(const ibf_lookup *lookup, const ibf_digest *digest, uint8_t *shard,
                     size_t size) {
  if (outcome(ibf_lookup_check(lookup, digest, shard, size, FAILURE))) {
    return FAILED;
  }
  /* As a filter of one shard, since ibf_lookup_has would put a second probe in the bundle. */
  isobloom_filter alone = {.header = lookup->header, .payload = shard};
  alone.header.bits = 8 * (uint64_t)size;
  uint8_t answer;
  ibf_static_prober.has(&alone, digest, 1, &answer);
  return answer;
}
