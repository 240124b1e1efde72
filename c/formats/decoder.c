/* The streaming decoder of every format. */

#include "filter/filter.h"
#include "formats/formats.h"

isobloom_status ibf_decoder_start(ibf_decoder *decoder, const isobloom_options *given,
                                  uint64_t length, isobloom_error *error) {
  isobloom_options options = ibf_options_or_defaults(given);
  memset(decoder, 0, offsetof(ibf_decoder, buffer));
  decoder->length = length;
  decoder->max_bytes = options.max_bytes;
  decoder->hex = options.hex;
  decoder->ignore_case = options.ignore_case;
  decoder->headers.header.kind = IBF_CLASSIC;
  ibf_checksum_start(&decoder->checksum);
  IBF_TRY(ibf_find_name(ibf_format_name, "format", options.format, &decoder->format, error));
  IBF_TRY(ibf_find_name(ibf_key_type_name, "keyType", options.key_type, &decoder->key_type, error));
  decoder->format_was_given = decoder->format != 0;
  if (decoder->format == IBF_FORMAT_RAW) {
    if (!options.scheme || options.bits == 0) {
      return ibf_fail(error, ISOBLOOM_WRONG_TYPE,
                      "`format` raw needs `scheme`, `bits` and `hashes`");
    }
    options.ignore_case = ISOBLOOM_UNSET;
    IBF_TRY(ibf_plan(&options, &decoder->headers.header, error));
  } else if (options.scheme || options.kind || options.bits || options.hashes || options.seed) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE,
                    "`scheme`, `bits`, `hashes`, `kind` and `seed` go only with `format` raw");
  }
  decoder->headers.header.key_type = IBF_UNKNOWN_KEYS;
  decoder->headers.header.added = IBF_ADDED_UNKNOWN;
  return ISOBLOOM_OK;
}

static bool input_ended(const ibf_decoder *decoder) {
  return decoder->input.is_last && decoder->input.size == 0;
}

static isobloom_status refill(ibf_decoder *decoder, isobloom_error *error) {
  decoder->buffered -= decoder->spent;
  memmove(decoder->buffer, decoder->buffer + decoder->spent, decoder->buffered);
  decoder->spent = 0;
  ibf_input *input = &decoder->input;
  if (decoder->hex) {
    if (decoder->hex_reader.offset == 0) {
      IBF_TRY(ibf_rule_out_other_content(&(ibf_sample){input->bytes, input->size, ISOBLOOM_UNKNOWN},
                                         error));
    }
    return ibf_hex_read(&decoder->hex_reader, input, decoder->buffer, sizeof decoder->buffer,
                        &decoder->buffered, error);
  }
  size_t size = IBF_MIN(input->size, sizeof decoder->buffer - decoder->buffered);
  if (size > 0) {
    memcpy(decoder->buffer + decoder->buffered, input->bytes, size);
    decoder->buffered += size;
    input->bytes += size;
    input->size -= size;
  }
  return ISOBLOOM_OK;
}

static isobloom_status truncated(const ibf_decoder *decoder, uint64_t length,
                                 isobloom_error *error) {
  return ibf_fail(error, ISOBLOOM_TRUNCATED, "the file is truncated: it has %llu of its %llu bytes",
                  (ibf_llu)length, (ibf_llu)decoder->file_bytes);
}

static isobloom_status overlong(const ibf_decoder *decoder, isobloom_error *error) {
  const ibf_format *format = ibf_formats[decoder->format];
  ibf_error_set(error, "the file is too long: the filter ends after %llu bytes, and more follow",
                (ibf_llu)decoder->file_bytes);
  if (format->trailer == IBF_CONTAINER_GOES_ON) {
    ibf_error_append(error, " (with `format` %s, loading stops there)", format->name);
  }
  return ISOBLOOM_CORRUPT;
}

/* The input's length after decoding any hex, or ISOBLOOM_UNKNOWN. */
static uint64_t exact_length(const ibf_decoder *decoder) {
  if (input_ended(decoder)) {
    return decoder->buffered;
  }
  return decoder->hex ? ISOBLOOM_UNKNOWN : decoder->length;
}

static isobloom_status check_length(const ibf_decoder *decoder, isobloom_error *error) {
  uint64_t exact = exact_length(decoder);
  /* Hex may hold white space, so its length is only a bound. */
  uint64_t at_most = IBF_MIN(exact, decoder->hex ? decoder->length - decoder->length / 2 : exact);
  if (at_most < decoder->file_bytes) {
    return truncated(decoder, at_most, error);
  }
  uint64_t at_least = exact == ISOBLOOM_UNKNOWN ? decoder->buffered : exact;
  if (at_least > decoder->file_bytes && decoder->trailer == IBF_NOTHING_FOLLOWS) {
    return overlong(decoder, error);
  }
  return ISOBLOOM_OK;
}

/* ISOBLOOM_TRUNCATED, with no message, is input that ends inside the head. */
static isobloom_status parse_head(ibf_decoder *decoder, const ibf_sample *sample,
                                  isobloom_error *error) {
  IBF_TRY(ibf_recognise(sample, &decoder->format, error));
  const ibf_format *format = ibf_formats[decoder->format];
  bool may_go_on = decoder->format_was_given || format->trailer != IBF_CONTAINER_GOES_ON;
  decoder->trailer = may_go_on ? format->trailer : IBF_NOTHING_FOLLOWS;
  ibf_header *header = &decoder->headers.header;
  ibf_head head = {sample->bytes, sample->size, 0};
  isobloom_error cause;
  isobloom_status status = ibf_read_head(format, &head, header, &cause);
  if (status == ISOBLOOM_TRUNCATED) {
    return status;
  }
  bool was_read = status == ISOBLOOM_OK;
  status = was_read ? ibf_header_check(header, ISOBLOOM_CORRUPT, &cause) : status;
  if (status != ISOBLOOM_OK) {
    if (ibf_has_signature(format)) {
      ibf_error_set(error, "%s", was_read ? "the file is damaged: " : "");
    } else {
      ibf_error_set(error, "the input does not look like %s: ", format->title);
    }
    ibf_error_append_fields(error, &cause);
    return status;
  }
  if (ibf_kind_of(header)->can_overfill && header->capacity == 0 && header->error_rate > 0) {
    ibf_mark_fitted(header);
  }
  decoder->spent = head.used;
  decoder->file_bytes = ibf_file_bytes(format, header, head.used);
  return ISOBLOOM_OK;
}

static isobloom_status settle_key_rules(ibf_decoder *decoder, isobloom_error *error) {
  bool ignores_case = decoder->headers.header.ignore_case;
  if (decoder->ignore_case == (ignores_case ? ISOBLOOM_NO : ISOBLOOM_YES)) {
    return ibf_fail(error, ISOBLOOM_INCOMPATIBLE, "the filter was built %s `ignoreCase`",
                    ignores_case ? "with" : "without");
  }
  uint8_t *stored = &decoder->headers.header.key_type;
  if (*stored == IBF_UNKNOWN_KEYS) {
    bool is_text =
        decoder->key_type == IBF_UNKNOWN_KEYS && ibf_formats[decoder->format]->holds_text;
    *stored = is_text ? IBF_TEXT_KEYS : decoder->key_type;
  } else if (decoder->key_type != IBF_UNKNOWN_KEYS && decoder->key_type != *stored) {
    return ibf_fail(error, ISOBLOOM_INCOMPATIBLE, "`keyType` is %s, but the file's key type is %s",
                    ibf_key_type_name(decoder->key_type), ibf_key_type_name(*stored));
  }
  return ISOBLOOM_OK;
}

/* Whether the input is hex although the caller did not say so. Raw input never counts, since any
 * bytes are a raw filter. With no format given, the decoded bytes need a signature, since a list of
 * numbers is valid hex too. */
static bool is_unannounced_hex(const ibf_decoder *decoder) {
  if (decoder->hex || decoder->format == IBF_FORMAT_RAW ||
      !ibf_starts_as_hex(decoder->buffer, decoder->buffered)) {
    return false;
  }
  uint8_t bytes[IBF_RECOGNITION_BYTES];
  size_t size = ibf_hex_peek(decoder->buffer, IBF_MIN(decoder->buffered, sizeof bytes), bytes);
  return (decoder->format != 0 && !ibf_has_signature(ibf_formats[decoder->format])) ||
         ibf_format_by_signature(bytes, size, IBF_MATCH) != 0;
}

/* Decodes the buffer in place, which is safe since two digits give one byte. */
static isobloom_status switch_to_hex(ibf_decoder *decoder, isobloom_error *error) {
  ibf_input digits = {decoder->buffer, decoder->buffered, input_ended(decoder)};
  decoder->hex = true;
  decoder->buffered = 0;
  return ibf_hex_read(&decoder->hex_reader, &digits, decoder->buffer, sizeof decoder->buffer,
                      &decoder->buffered, error);
}

static isobloom_status decoder_read_head(ibf_decoder *decoder, ibf_event *event,
                                         isobloom_error *error) {
  if ((input_ended(decoder) || decoder->buffered >= IBF_RECOGNITION_BYTES) &&
      is_unannounced_hex(decoder)) {
    IBF_TRY(switch_to_hex(decoder, error));
  }
  bool more_may_come = !input_ended(decoder) && decoder->buffered < IBF_MAX_HEAD_BYTES;
  if (more_may_come && decoder->buffered < IBF_RECOGNITION_BYTES) {
    return ISOBLOOM_OK;
  }
  ibf_sample sample = {decoder->buffer, decoder->buffered, exact_length(decoder)};
  isobloom_status status = parse_head(decoder, &sample, error);
  if (status == ISOBLOOM_TRUNCATED && more_may_come) {
    return ISOBLOOM_OK;
  }
  if (status == ISOBLOOM_TRUNCATED) {
    ibf_error_set(error, "the file is %s: it ends after %u bytes, inside its header",
                  decoder->buffered ? "truncated" : "empty", (unsigned)decoder->buffered);
  }
  status = status == ISOBLOOM_OK ? check_length(decoder, error) : status;
  if (status != ISOBLOOM_OK) {
    IBF_TRY(ibf_rule_out_mixup(&sample, decoder->format, error));
    return status;
  }
  IBF_TRY(ibf_check_limit(ibf_payload_bytes(&decoder->headers.header), decoder->max_bytes, error));
  IBF_TRY(settle_key_rules(decoder, error));
  IBF_TRY(ibf_format_check(ibf_formats[decoder->format], &decoder->headers.header, error));
  ibf_checksum_update(&decoder->checksum, decoder->buffer, decoder->spent);
  *event = IBF_HAS_HEADER;
  return ISOBLOOM_OK;
}

/* `missing` counts from the start of the buffer to the end of the file. */
static isobloom_status await_input(const ibf_decoder *decoder, uint64_t missing,
                                   isobloom_error *error) {
  return input_ended(decoder)
             ? truncated(decoder, decoder->file_bytes - missing + decoder->buffered, error)
             : ISOBLOOM_OK;
}

static isobloom_status read_piece(ibf_decoder *decoder, uint64_t left, ibf_event *event,
                                  isobloom_error *error) {
  const ibf_format *format = ibf_formats[decoder->format];
  const ibf_header *header = &decoder->headers.header;
  uint8_t *bytes = decoder->buffer;
  size_t ready = IBF_MIN(decoder->buffered, IBF_PIECE_BYTES);
  uint64_t needed = left + (format->big_endian_words ? ibf_padding_bytes(format, header) : 0);
  size_t size = ready >= needed ? (size_t)left : ready / 8 * 8;
  if (size == 0) {
    return await_input(decoder, left + ibf_tail_bytes(format, header), error);
  }
  if (format->checksummed) {
    ibf_checksum_update(&decoder->checksum, bytes, size);
  }
  if (format->big_endian_words) {
    ibf_reverse_words(bytes, size);
  }
  /* Of several layers, only the first can end inside a byte. */
  uint64_t bits = header->layer_count > 0 ? decoder->headers.layers[0].bits : header->bits;
  uint64_t last = bits / 8 - decoder->payload_read;
  if (last < size && !ibf_kind_of(header)->has_counters && bits % 8 != 0) {
    uint8_t used = (uint8_t)((1 << bits % 8) - 1);
    decoder->unused_bits_set = bytes[last] > used;
    bytes[last] &= used;
  }
  decoder->piece = (ibf_piece){decoder->payload_read, bytes, size};
  decoder->payload_read += size;
  decoder->spent = size;
  *event = IBF_HAS_PIECE;
  return ISOBLOOM_OK;
}

/* Hands out the bytes after the filter's padding, which stays in the buffer to be checked at the
 * end. */
static isobloom_status read_attachment(ibf_decoder *decoder, size_t tail, ibf_event *event,
                                       isobloom_error *error) {
  size_t size = decoder->buffered - tail;
  decoder->piece = (ibf_piece){decoder->attachment_read, decoder->buffer + tail, size};
  decoder->attachment_read += size;
  decoder->buffered = tail;
  *event = IBF_HAS_ATTACHMENT;
  if (decoder->attachment_read > decoder->max_bytes - decoder->payload_read) {
    return ibf_fail(error, ISOBLOOM_TOO_LARGE,
                    "the filter is too large: with its attached data it is over `maxBytes`, %llu",
                    (ibf_llu)decoder->max_bytes);
  }
  return ISOBLOOM_OK;
}

static isobloom_status read_tail(ibf_decoder *decoder, ibf_event *event, isobloom_error *error) {
  const ibf_format *format = ibf_formats[decoder->format];
  size_t tail = ibf_tail_bytes(format, &decoder->headers.header);
  bool goes_on = decoder->buffered > tail;
  if (goes_on && decoder->trailer == IBF_NOTHING_FOLLOWS) {
    return overlong(decoder, error);
  }
  if (goes_on && decoder->trailer == IBF_ATTACHMENT_FOLLOWS) {
    return read_attachment(decoder, tail, event, error);
  }
  decoder->buffered = IBF_MIN(decoder->buffered, tail);
  /* Hex is read to its end, so that a bad digit counts wherever the chunks are cut. */
  bool stops = goes_on && decoder->trailer == IBF_CONTAINER_GOES_ON && !decoder->hex;
  if (decoder->buffered < tail || !(stops || input_ended(decoder))) {
    return await_input(decoder, tail, error);
  }
  size_t padding = ibf_padding_bytes(format, &decoder->headers.header);
  ibf_checksum_update(&decoder->checksum, decoder->buffer, padding);
  if (format->checksummed &&
      ibf_read64(decoder->buffer + padding) != ibf_checksum_finish(&decoder->checksum)) {
    return ibf_fail(error, ISOBLOOM_CORRUPT, "the file is damaged: its checksum is wrong");
  }
  for (size_t i = 0; i < padding; i++) {
    decoder->unused_bits_set |= decoder->buffer[i] != 0;
  }
  if (decoder->unused_bits_set && !format->allows_unused_bits) {
    return ibf_fail(error, ISOBLOOM_CORRUPT, "the file is damaged: unused bits at its end are set");
  }
  *event = IBF_FINISHED;
  return ISOBLOOM_OK;
}

isobloom_status ibf_decoder_step(ibf_decoder *decoder, ibf_event *event, isobloom_error *error) {
  *event = IBF_NEEDS_INPUT;
  do {
    IBF_TRY(refill(decoder, error));
    uint64_t size = decoder->file_bytes > 0 ? ibf_payload_bytes(&decoder->headers.header) : 0;
    uint64_t left = size - decoder->payload_read;
    if (decoder->file_bytes == 0) {
      IBF_TRY(decoder_read_head(decoder, event, error));
    } else if (left > 0) {
      IBF_TRY(read_piece(decoder, left, event, error));
    } else {
      IBF_TRY(read_tail(decoder, event, error));
    }
  } while (*event == IBF_NEEDS_INPUT && decoder->input.size > 0);
  return ISOBLOOM_OK;
}

isobloom_status ibf_decoder_head_only(ibf_decoder *decoder, isobloom_error *error) {
  decoder->max_bytes = UINT64_MAX;
  ibf_event event;
  IBF_TRY(ibf_decoder_step(decoder, &event, error));
  if (decoder->hex) {
    return ibf_fail(error, ISOBLOOM_UNSUPPORTED,
                    "only a binary file can be opened: load a filter that is written as hex");
  }
  if (event != IBF_HAS_HEADER) {
    return ibf_fail(error, ISOBLOOM_TRUNCATED, "the file is truncated: it ends inside its header");
  }
  return ISOBLOOM_OK;
}
