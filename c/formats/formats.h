/* File formats: the row that describes one, and the decoder and encoder that serve them all. */
#pragma once

#include "kinds/kinds.h"

/* --- A format is a head, the payload, and perhaps padding and a checksum. It only translates its
 * head: the one decoder and the one encoder do the rest. */

/* The largest head: without layers, and with every layer. */
enum { IBF_MAX_BARE_HEAD_BYTES = 128, IBF_STORED_LAYER_BYTES = 56 };
enum { IBF_MAX_HEAD_BYTES = IBF_MAX_BARE_HEAD_BYTES + IBF_STORED_LAYER_BYTES * IBF_MAX_LAYERS };

typedef enum ibf_match { IBF_NO_MATCH, IBF_MATCH_SO_FAR, IBF_MATCH } ibf_match;

/* What may follow the filter in the input. */
typedef enum ibf_trailer {
  IBF_NOTHING_FOLLOWS,
  IBF_LEFTOVERS_FOLLOW,  /* they are ignored */
  IBF_CONTAINER_GOES_ON, /* it is not read, provided that the user named the format */
  IBF_ATTACHMENT_FOLLOWS /* its owner's data, which is kept */
} ibf_trailer;

/* A set of kind ids or of scheme ids, one bit each. */
typedef uint32_t ibf_id_set;
#define IBF_ID(id) (UINT32_C(1) << (id))

/* The start of an input, of which a head takes `used` bytes. That is over `size` if it is cut off.
 */
typedef struct ibf_head {
  const uint8_t *bytes;
  size_t size, used;
} ibf_head;

typedef struct ibf_format {
  const char *name;
  const char *title; /* completes "the input looks like" */
  /* A format's signature, if it has one: the text before its head, or else a test of that head. */
  const char *magic;
  ibf_match (*match)(const uint8_t *bytes, size_t size);
  /* See ibf_read_head. */
  isobloom_status (*read_head)(ibf_head *head, ibf_header *header, isobloom_error *error);
  /* See ibf_write_head. It moves `at` past what it writes. */
  void (*write_head)(const ibf_header *header, uint8_t **at);
  /* What it can hold, beside `default_scheme`. With no `kinds`, it holds any. */
  ibf_id_set kinds, other_schemes;
  ibf_trailer trailer;
  uint8_t default_scheme;   /* the scheme that the format's own system uses for a new filter */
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
extern const ibf_format ibf_format_isobloom;

/* NULL for an id that is not in the table. */
const char *ibf_format_name(unsigned id);

/* The format to write: NULL is ours. */
isobloom_status ibf_find_format(const char *name, uint8_t *id, isobloom_error *error);

static inline bool ibf_has_signature(const ibf_format *format) {
  return format->magic || format->match;
}

ibf_match ibf_match_prefix(const uint8_t *bytes, size_t size, const char *prefix);

/* These read and write a head's next field, of up to 8 bytes, little-endian. One past the input's
 * end is 0, which ibf_read_head sees. */
uint64_t ibf_take(ibf_head *head, size_t size);
void ibf_put(uint8_t **at, size_t size, uint64_t value);

/* `header` starts an ibf_headers, as a classic filter of which nothing is known. It is checked
 * later. ISOBLOOM_TRUNCATED asks for more bytes, and comes with no useful message. */
isobloom_status ibf_read_head(const ibf_format *format, ibf_head *head, ibf_header *header,
                              isobloom_error *error);

/* Returns the size of `head`, which has room for IBF_MAX_HEAD_BYTES. */
size_t ibf_write_head(const ibf_format *format, const ibf_header *header, uint8_t *head);

/* Fails with ISOBLOOM_CORRUPT, naming the field. */
isobloom_status ibf_require_valid(bool sound, const char *field, isobloom_error *error);

/* ISOBLOOM_INCOMPATIBLE, saying what is needed, if the format cannot hold the filter. */
isobloom_status ibf_format_check(const ibf_format *format, const ibf_header *header,
                                 isobloom_error *error);

/* Implements isobloom_dump_warning. */
bool ibf_dump_warning(const ibf_header *header, uint8_t format_id, isobloom_error *warning);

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

/* Reverses the bytes of each 64-bit word. `size` is rounded up to a whole word. */
void ibf_reverse_words(uint8_t *bytes, size_t size);

/* The decoder and the encoder pass a payload on in pieces of at most this size. */
#ifndef IBF_PIECE_BYTES
#define IBF_PIECE_BYTES (1 << 16)
#endif

/* --- Any format's bytes as hex digits. */

/* What is left of a chunk. */
typedef struct ibf_input {
  const uint8_t *bytes;
  size_t size;
  bool is_last;
} ibf_input;

/* Initialise it with zeros. */
typedef struct ibf_hex_reader {
  uint64_t offset;
  uint64_t digits;
  uint8_t previous; /* the last character */
  uint8_t high;     /* the value of a byte's first digit */
  uint8_t bom_bytes;
  bool prefixed;
} ibf_hex_reader;

/* Consumes input until `bytes` has `capacity` bytes, of which it has `*size` so far. */
isobloom_status ibf_hex_read(ibf_hex_reader *reader, ibf_input *input, uint8_t *bytes,
                             size_t capacity, size_t *size, isobloom_error *error);

/* Decodes the start of some text, up to any fault, and returns the number of bytes. */
size_t ibf_hex_peek(const uint8_t *text, size_t size, uint8_t *bytes);

/* Whether the first 64 bytes hold only what the reader takes. */
bool ibf_starts_as_hex(const uint8_t *text, size_t size);

void ibf_hex_write(const uint8_t *bytes, size_t size, uint8_t *digits);

/* --- Telling a format by its signature. Other input is never loaded on a guess. */

/* Enough for every signature, and to tell what else the input may be. */
enum { IBF_RECOGNITION_BYTES = 64 };

/* The start of an input. It is shorter than IBF_RECOGNITION_BYTES only if that is all. */
typedef struct ibf_sample {
  const uint8_t *bytes;
  size_t size;
  uint64_t length; /* of the whole input, or ISOBLOOM_UNKNOWN */
} ibf_sample;

/* The first format whose signature the bytes match at least so well, or 0. */
uint8_t ibf_format_by_signature(const uint8_t *bytes, size_t size, ibf_match least);

/* Sets `format` if it is 0, and otherwise checks its signature. ISOBLOOM_TRUNCATED, with no
 * message, is input that ends inside a signature. */
isobloom_status ibf_recognise(const ibf_sample *sample, uint8_t *format, isobloom_error *error);

/* Call it after a format with no signature failed to read the input. It fails with a better message
 * if the input is plainly something else. */
isobloom_status ibf_rule_out_mixup(const ibf_sample *sample, uint8_t format, isobloom_error *error);

/* ISOBLOOM_NOT_A_FILTER, with what to do, for markup and for what the table of signatures knows. */
isobloom_status ibf_rule_out_other_content(const ibf_sample *sample, isobloom_error *error);

/* --- The decoder holds no filter. It hands out the header and then the payload in pieces, for its
 * caller to store. The file is known to be valid only at IBF_FINISHED. */

typedef enum ibf_event {
  IBF_NEEDS_INPUT,
  IBF_HAS_HEADER,
  IBF_HAS_PIECE,
  IBF_FINISHED,      /* even if there is input left, which then is not the filter's */
  IBF_HAS_ATTACHMENT /* `piece` is the next of the data that is attached to the filter */
} ibf_event;

typedef struct ibf_decoder {
  ibf_headers headers; /* first, so that JavaScript can pass it on */
  ibf_piece piece;
  uint64_t file_bytes; /* by the header; 0 until that is read */
  ibf_input input;     /* the caller sets this at IBF_NEEDS_INPUT */
  uint64_t length, max_bytes;
  uint64_t payload_read, attachment_read;
  ibf_trailer trailer;
  uint8_t format, key_type;
  isobloom_choice ignore_case;
  bool hex, format_was_given;
  bool unused_bits_set;
  ibf_hex_reader hex_reader;
  ibf_checksum checksum;
  size_t buffered; /* how many bytes `buffer` has */
  size_t spent;    /* how many of those the last step handed out */
  uint8_t buffer[IBF_MAX(IBF_PIECE_BYTES, IBF_MAX_HEAD_BYTES)];
} ibf_decoder;

/* `length` is the whole input's, or ISOBLOOM_UNKNOWN. */
isobloom_status ibf_decoder_start(ibf_decoder *decoder, const isobloom_options *given,
                                  uint64_t length, isobloom_error *error);

isobloom_status ibf_decoder_step(ibf_decoder *decoder, ibf_event *event, isobloom_error *error);

/* Reads only the head, to ask a file without loading it. `decoder` is just started, and its input
 * is the file's first IBF_MAX_HEAD_BYTES, or all of a shorter file. The head is refused as loading
 * would refuse it, except that no size is too large. Afterwards `spent` is its size. */
isobloom_status ibf_decoder_head_only(ibf_decoder *decoder, isobloom_error *error);

/* --- The encoder holds no filter. Until `finished`, the caller copies `piece` of the payload in,
 * takes a step, and writes `output`. The checksum covers the copies, so a dump stays valid while
 * keys are added. */

enum { IBF_MAX_TAIL_BYTES = 16 };
enum { IBF_ENCODER_BYTES = IBF_MAX_HEAD_BYTES + IBF_PIECE_BYTES + IBF_MAX_TAIL_BYTES };

typedef struct ibf_encoder {
  ibf_headers headers; /* first, so that JavaScript can pass it on */
  ibf_piece piece;
  uint64_t total_bytes; /* of all the output */
  uint64_t attachment_bytes;
  const uint8_t *output;
  size_t output_size;
  size_t head_size; /* of a head that waits, just before the piece */
  uint8_t format;
  bool hex, finished;
  bool in_attachment; /* `piece` is one of the attachment, not of the payload */
  ibf_checksum checksum;
  uint8_t buffer[IBF_ENCODER_BYTES];
  uint8_t digits[2 * IBF_ENCODER_BYTES];
} ibf_encoder;

/* `header` starts an ibf_headers. A format with no place for attached data leaves it out. */
isobloom_status ibf_encoder_start(ibf_encoder *encoder, const ibf_header *header,
                                  const char *format_name, bool hex, uint64_t attachment_bytes,
                                  isobloom_error *error);

void ibf_encoder_step(ibf_encoder *encoder);
