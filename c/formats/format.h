/* A format is a head, the payload, and perhaps padding and a checksum. It only translates its
 * head: the one decoder and the one encoder do the rest. */
#pragma once

#include "base/bytes.h"
#include "kinds/kind.h"

/* No head is longer: without layers, and with every layer. */
enum { IBF_MAX_BARE_HEAD_BYTES = 128, IBF_STORED_LAYER_BYTES = 56 };
enum { IBF_MAX_HEAD_BYTES = IBF_MAX_BARE_HEAD_BYTES + IBF_STORED_LAYER_BYTES * IBF_MAX_LAYERS };

typedef enum ibf_match { IBF_NO_MATCH, IBF_MATCH_SO_FAR, IBF_MATCH } ibf_match;

/* What may follow the filter in the input. */
typedef enum ibf_sequel {
  IBF_NOTHING_FOLLOWS,
  IBF_LEFTOVERS_FOLLOW,  /* they are ignored */
  IBF_CONTAINER_GOES_ON, /* it is not read, provided that the user named the format */
  IBF_ATTACHMENT_FOLLOWS /* its owner's data, which is kept */
} ibf_sequel;

/* Of kinds or of schemes. */
typedef uint32_t ibf_id_set;
#define IBF_ID(id) (UINT32_C(1) << (id))

typedef struct ibf_format {
  const char *name;
  const char *title; /* completes "the input looks like" */
  /* Whether the input starts with the signature. NULL if the format has none. */
  ibf_match (*match)(const uint8_t *bytes, size_t size);
  /* `header` starts an outline, as a classic filter of which nothing is known. It is checked later.
   * ISOBLOOM_TRUNCATED asks for more bytes, and needs no message. */
  isobloom_status (*read_head)(const uint8_t *bytes, size_t size, ibf_header *header,
                               size_t *head_size, isobloom_error *error);
  /* Returns the size of `head`, which starts as zeros. */
  size_t (*write_head)(const ibf_header *header, uint8_t *head);
  /* Whether some of its own readers would refuse the file, and why. NULL if none would. */
  bool (*warn)(const ibf_header *header, isobloom_error *warning);
  /* What it can hold. Left out, it holds any filter that its head has room for. */
  ibf_id_set kinds, schemes;
  ibf_sequel sequel;
  uint8_t usual_scheme;     /* that of a new filter in its own system */
  uint8_t seed_bits;        /* with `kinds`: the room that it has for a seed */
  bool holds_all;           /* its head has room for `ignore_case`, and for extras and layers */
  uint8_t bits_below_power; /* if not 0: `bits` is below 2 to this power */
  bool holds_text;          /* its system takes only strings */
  bool widens_integers;     /* its system hashes every integer as 8 bytes */
  bool big_endian_words;    /* each 8 bytes of the padded payload are reversed */
  bool pads_bits_to_words;  /* zeros fill a bit array, but not counters, to a multiple of 8 */
  bool checksummed;         /* it ends in the XXH3 of all before */
  bool allows_unused_bits;  /* set bits past the last position are cleared on loading */
} ibf_format;

/* These ids are not stored anywhere. */
enum { IBF_FORMAT_ISOBLOOM = 1, IBF_FORMAT_RAW };

/* By id. */
extern const ibf_format *const ibf_formats[];

/* NULL for an id that is not in the table. */
const char *ibf_format_name(unsigned id);

/* The format to write: NULL is ours. */
isobloom_status ibf_find_format(const char *name, uint8_t *id, isobloom_error *error);

static inline bool ibf_format_lists(const ibf_format *format, unsigned kind, unsigned scheme) {
  return format->kinds & IBF_ID(kind) && format->schemes & IBF_ID(scheme);
}

/* ISOBLOOM_INCOMPATIBLE, saying what is needed, if the format cannot hold the filter. */
isobloom_status ibf_format_check(const ibf_format *format, const ibf_header *header,
                                 isobloom_error *error);

/* The bytes between the payload and the checksum. */
static inline size_t ibf_padding_bytes(const ibf_format *format, const ibf_header *header) {
  bool pads = format->pads_bits_to_words && !ibf_kind_of(header)->has_counters;
  return pads ? (size_t)((0 - ibf_payload_bytes(header)) % 8) : 0;
}

/* All bytes after the payload. */
static inline size_t ibf_tail_bytes(const ibf_format *format, const ibf_header *header) {
  return ibf_padding_bytes(format, header) + (format->checksummed ? 8 : 0);
}

static inline uint64_t ibf_file_bytes(const ibf_format *format, const ibf_header *header,
                                      size_t head_size) {
  return head_size + ibf_payload_bytes(header) + ibf_tail_bytes(format, header);
}

/* It takes in all of a last word that `size` ends inside. */
void ibf_reverse_words(uint8_t *bytes, size_t size);

/* The decoder and the encoder pass a payload on in pieces of at most this size. */
#ifndef IBF_PIECE_BYTES
#define IBF_PIECE_BYTES (1 << 16)
#endif
