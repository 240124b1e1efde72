/* A format is a head, the payload, and perhaps padding and a checksum. It only translates its
 * head: the one decoder and the one encoder do the rest. */
#pragma once

#include "core/header.h"

/* No head is longer. */
enum { IBF_MAX_HEAD_BYTES = 128 };

typedef enum ibf_match { IBF_NO_MATCH, IBF_MATCH_SO_FAR, IBF_MATCH } ibf_match;

typedef struct ibf_format {
  const char *name;
  /* Whether the input starts with the signature. NULL if the format has none. */
  ibf_match (*match)(const uint8_t *bytes, size_t size);
  /* `header` starts as a classic filter of which nothing is known, and is checked afterwards.
   * ISOBLOOM_TRUNCATED asks for more bytes, and needs no message. */
  isobloom_status (*read_head)(const uint8_t *bytes, size_t size, ibf_header *header,
                               size_t *head_size, isobloom_error *error);
  /* `head` starts as zeros. ISOBLOOM_INCOMPATIBLE if the format cannot hold the filter. */
  isobloom_status (*write_head)(const ibf_header *header, uint8_t *head, size_t *head_size,
                                isobloom_error *error);
  bool big_endian_words;      /* each 8 bytes of the payload are reversed */
  bool pads_bits_to_words;    /* zeros fill a bit array, but not counters, to a multiple of 8 */
  bool checksummed;           /* it ends in the XXH3 of all before */
  bool allows_trailing_bytes; /* they are ignored */
  bool allows_unused_bits;    /* set bits past the last position are cleared on loading */
} ibf_format;

/* These ids are not stored anywhere. */
enum { IBF_FORMAT_ISOBLOOM = 1, IBF_FORMAT_RAW };

/* By id. */
extern const ibf_format *const ibf_formats[];

/* NULL for an id that is not in the table. */
const char *ibf_format_name(unsigned id);

ibf_match ibf_match_prefix(const uint8_t *bytes, size_t size, const char *prefix,
                           size_t prefix_size);

/* The bytes between the payload and the checksum. */
static inline size_t ibf_padding_bytes(const ibf_format *format, const ibf_header *header) {
  bool pads = format->pads_bits_to_words && header->kind != IBF_COUNTING;
  return pads ? (size_t)((0 - ibf_payload_bytes(header)) % 8) : 0;
}

/* All bytes after the payload. */
static inline size_t ibf_tail_bytes(const ibf_format *format, const ibf_header *header) {
  return ibf_padding_bytes(format, header) + (format->checksummed ? 8 : 0);
}

void ibf_reverse_words(uint8_t *bytes, size_t size);

/* The decoder and the encoder pass a payload on in pieces of at most this size. */
enum { IBF_PIECE_BYTES = 1 << 16 };

typedef struct ibf_piece {
  uint64_t offset; /* in the payload */
  uint8_t *bytes;
  size_t size;
} ibf_piece;
