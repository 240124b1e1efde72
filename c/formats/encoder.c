/* The streaming encoder of every format. */
#include "formats/formats.h"

static void ask_for_piece(ibf_encoder *encoder, uint64_t offset) {
  uint64_t end = encoder->in_attachment ? encoder->attachment_bytes
                                        : ibf_payload_bytes(&encoder->headers.header);
  encoder->piece = (ibf_piece){offset, encoder->buffer + IBF_MAX_HEAD_BYTES,
                               (size_t)IBF_MIN(end - offset, IBF_PIECE_BYTES)};
}

isobloom_status ibf_encoder_start(ibf_encoder *encoder, const ibf_header *header,
                                  const char *format_name, bool hex, uint64_t attachment_bytes,
                                  isobloom_error *error) {
  memset(encoder, 0, offsetof(ibf_encoder, buffer));
  memcpy(&encoder->headers, header, ibf_headers_bytes(header));
  encoder->hex = hex;
  IBF_TRY(ibf_find_format(format_name, &encoder->format, error));
  const ibf_format *format = ibf_formats[encoder->format];
  IBF_TRY(ibf_format_check(format, header, error));
  encoder->head_size = ibf_write_head(format, header, encoder->buffer);
  ask_for_piece(encoder, 0);
  memmove(encoder->piece.bytes - encoder->head_size, encoder->buffer, encoder->head_size);
  encoder->attachment_bytes = format->trailer == IBF_ATTACHMENT_FOLLOWS ? attachment_bytes : 0;
  uint64_t size = ibf_file_bytes(format, header, encoder->head_size) + encoder->attachment_bytes;
  encoder->total_bytes = hex ? 2 * size : size;
  ibf_checksum_start(&encoder->checksum);
  return ISOBLOOM_OK;
}

void ibf_encoder_step(ibf_encoder *encoder) {
  const ibf_format *format = ibf_formats[encoder->format];
  ibf_piece piece = encoder->piece;
  ask_for_piece(encoder, piece.offset + piece.size);
  bool ends_payload = encoder->piece.size == 0 && !encoder->in_attachment;
  if (ends_payload) {
    encoder->in_attachment = true;
    ask_for_piece(encoder, 0);
  }
  size_t padding = ends_payload ? ibf_padding_bytes(format, &encoder->headers.header) : 0;
  memset(piece.bytes + piece.size, 0, padding);
  if (format->big_endian_words) {
    ibf_reverse_words(piece.bytes, piece.size);
  }
  uint8_t *bytes = piece.bytes - encoder->head_size;
  size_t size = encoder->head_size + piece.size + padding;
  encoder->head_size = 0;
  encoder->finished = encoder->piece.size == 0;
  if (format->checksummed) {
    ibf_checksum_update(&encoder->checksum, bytes, size);
    if (ends_payload) {
      ibf_write64(bytes + size, ibf_checksum_finish(&encoder->checksum));
      size += 8;
    }
  }
  if (encoder->hex) {
    ibf_hex_write(bytes, size, encoder->digits);
  }
  encoder->output = encoder->hex ? encoder->digits : bytes;
  encoder->output_size = encoder->hex ? 2 * size : size;
}
