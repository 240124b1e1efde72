/* Reading and writing a payload across its layers and segments. */
#include "filter/filter.h"

/* Finds the layer that holds a payload's `offset`, and makes `offset` relative to that layer. */
static isobloom_filter *find_layer(const isobloom_filter *filter, uint64_t *offset) {
  isobloom_filter *layer = filter->layers ? filter->layers : (isobloom_filter *)filter;
  for (; *offset >= ibf_payload_bytes(&layer->header); layer++) {
    *offset -= ibf_payload_bytes(&layer->header);
  }
  return layer;
}

ibf_piece ibf_payload_borrow(const isobloom_filter *filter, uint64_t offset, uint64_t end) {
  uint64_t within = offset;
  const isobloom_filter *layer = find_layer(filter, &within);
  uint64_t stop = IBF_MIN(within + (end - offset), ibf_payload_bytes(&layer->header));
  ibf_piece piece =
      ibf_host_borrow(layer, within, ibf_segments_run(&layer->segments, within, stop));
  piece.offset = offset;
  return piece;
}

void ibf_payload_write_back(isobloom_filter *filter, ibf_piece piece) {
  isobloom_filter *layer = find_layer(filter, &piece.offset);
  ibf_host_write_back(layer, piece);
}

void ibf_payload_read(const isobloom_filter *filter, ibf_piece target) {
  IBF_FOR_PIECES(piece, filter, target.offset, target.offset + target.size) {
    memcpy(target.bytes + (piece.offset - target.offset), piece.bytes, piece.size);
  }
}

void ibf_payload_write(isobloom_filter *filter, ibf_piece source) {
  IBF_FOR_PIECES(piece, filter, source.offset, source.offset + source.size) {
    memcpy(piece.bytes, source.bytes + (piece.offset - source.offset), piece.size);
    ibf_payload_write_back(filter, piece);
  }
}

/* Wasm's memcmp goes a byte at a time, while this loop is vectorised. */
bool ibf_payload_equals(const isobloom_filter *filter, ibf_piece other) {
  uint8_t difference = 0;
  IBF_FOR_PIECES(piece, filter, other.offset, other.offset + other.size) {
    const uint8_t *bytes = other.bytes + (piece.offset - other.offset);
    for (size_t i = 0; i < piece.size; i++) {
      difference |= piece.bytes[i] ^ bytes[i];
    }
  }
  return difference == 0;
}
