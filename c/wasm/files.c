/* The exports on files. JavaScript reads the leading fields of a decoder and of an encoder. */
#include "formats/decoder.h"
#include "formats/encoder.h"
#include "wasm/export.h"

LAYOUT(IBF_PIECE_BYTES == 64 << 10 && sizeof(ibf_piece) == 16);
LAYOUT(sizeof(ibf_decoder) <= 68 << 10 && sizeof(ibf_encoder) <= 196 << 10);
LAYOUT(offsetof(ibf_decoder, piece) == 48 && offsetof(ibf_decoder, file_bytes) == 64);
LAYOUT(offsetof(ibf_encoder, piece) == 48 && offsetof(ibf_encoder, total_bytes) == 64);
LAYOUT(offsetof(ibf_encoder, output) == 72 && offsetof(ibf_encoder, output_size) == 76);

/* A negative `length` is unknown. */
int EXPORT(startDecoder)(ibf_decoder *decoder, const isobloom_options *options, double length) {
  uint64_t known = length < 0 ? ISOBLOOM_UNKNOWN : (uint64_t)length;
  return outcome(ibf_decoder_start(decoder, options, known, FAILURE));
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
                         const isobloom_options *options) {
  return outcome(ibf_encoder_start(encoder, header, options->format, options->hex, FAILURE));
}

void EXPORT(stepEncoder)(ibf_encoder *encoder) {
  ibf_encoder_step(encoder);
}
