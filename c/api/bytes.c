/* The public calls that load a filter from bytes or chunks, and dump it to them. */
#include <stdlib.h>

#include "api/api.h"
#include "formats/formats.h"

typedef struct loader {
  ibf_decoder decoder;
  isobloom_source *source;
  void *context;
  uint8_t chunk[IBF_PIECE_BYTES];
} loader;

/* With no `filter`, it only checks the input. */
static isobloom_status decode(loader *job, isobloom_filter **filter, isobloom_error *error) {
  ibf_decoder *decoder = &job->decoder;
  for (ibf_event event = IBF_NEEDS_INPUT; event != IBF_FINISHED;) {
    IBF_TRY(ibf_decoder_step(decoder, &event, error));
    if (event == IBF_NEEDS_INPUT) {
      size_t size = 0;
      if (!job->source(job->context, job->chunk, sizeof job->chunk, &size)) {
        return ibf_fail(error, ISOBLOOM_IO_ERROR, "reading the filter failed");
      }
      decoder->input = (ibf_input){job->chunk, size, size == 0};
    } else if (filter && event == IBF_HAS_HEADER) {
      IBF_TRY(ibf_storage_create(&decoder->headers.header, decoder->max_bytes, IBF_SEGMENT_SHIFT,
                                 filter, error));
      ibf_storage_of(*filter)->format = ibf_format_name(decoder->format);
    } else if (filter && event == IBF_HAS_PIECE) {
      ibf_payload_write(*filter, decoder->piece);
    } else if (filter && event == IBF_HAS_ATTACHMENT) {
      IBF_TRY(ibf_storage_attach(*filter, decoder->piece, error));
    }
  }
  return ISOBLOOM_OK;
}

/* Decodes `first`, and then chunks from `source` unless `first` is the last. */
static isobloom_status load(ibf_input first, isobloom_source *source, void *context,
                            uint64_t length, const isobloom_options *options,
                            isobloom_filter **filter, isobloom_error *error) {
  *filter = NULL;
  loader *job = malloc(sizeof *job);
  if (!job) {
    return ibf_out_of_memory(sizeof *job, error);
  }
  job->source = source;
  job->context = context;
  isobloom_status status = ibf_decoder_start(&job->decoder, options, length, error);
  if (status == ISOBLOOM_OK) {
    job->decoder.input = first;
    status = decode(job, filter, error);
  }
  /* If a stream's header claimed more than follows, the right error is that it is truncated. */
  if (status == ISOBLOOM_OUT_OF_MEMORY && length == ISOBLOOM_UNKNOWN) {
    isobloom_status rest = decode(job, NULL, error);
    status = rest == ISOBLOOM_OK ? status : rest;
  }
  int cause = errno;
  free(job);
  errno = cause;
  return ibf_free_if_failed(status, filter);
}

isobloom_status isobloom_load(const void *bytes, size_t size, const isobloom_options *options,
                              isobloom_filter **filter, isobloom_error *error) {
  return load((ibf_input){bytes, size, true}, NULL, NULL, size, options, filter, error);
}

isobloom_status isobloom_load_chunks(isobloom_source *source, void *context, uint64_t length,
                                     const isobloom_options *options, isobloom_filter **filter,
                                     isobloom_error *error) {
  return load((ibf_input){0}, source, context, length, options, filter, error);
}

static isobloom_status drain_encoder(const isobloom_filter *filter, ibf_encoder *encoder,
                                     isobloom_sink *sink, void *context, isobloom_error *error) {
  while (!encoder->finished) {
    ibf_piece piece = encoder->piece;
    if (encoder->in_attachment) {
      memcpy(piece.bytes, ibf_storage_of(filter)->attachment.bytes + piece.offset, piece.size);
    } else {
      ibf_payload_read(filter, piece);
    }
    ibf_encoder_step(encoder);
    if (!sink(context, encoder->output, encoder->output_size)) {
      return ibf_fail(error, ISOBLOOM_IO_ERROR, "writing the filter failed");
    }
  }
  return ISOBLOOM_OK;
}

/* Sets `size`, and gives that many bytes to `sink` unless it is NULL. */
static isobloom_status encode(const isobloom_filter *filter, const char *format, bool hex,
                              isobloom_sink *sink, void *context, uint64_t capacity, uint64_t *size,
                              isobloom_error *error) {
  ibf_headers headers;
  ibf_filter_headers(filter, &headers);
  ibf_encoder *encoder = malloc(sizeof *encoder);
  size_t attached = ibf_storage_of(filter)->attachment.size;
  isobloom_status status =
      encoder ? ibf_encoder_start(encoder, &headers.header, format, hex, attached, error)
              : ibf_out_of_memory(sizeof *encoder, error);
  *size = status == ISOBLOOM_OK ? encoder->total_bytes : 0;
  if (status == ISOBLOOM_OK && sink) {
    status = *size <= capacity ? drain_encoder(filter, encoder, sink, context, error)
                               : ibf_fail(error, ISOBLOOM_TOO_LARGE,
                                          "the dump takes %llu bytes, and the buffer has %llu",
                                          (ibf_llu)*size, (ibf_llu)capacity);
  }
  int cause = errno;
  free(encoder);
  errno = cause;
  return status;
}

isobloom_status isobloom_dump_chunks(const isobloom_filter *filter, const char *format, bool hex,
                                     isobloom_sink *sink, void *context, isobloom_error *error) {
  return encode(filter, format, hex, sink, context, UINT64_MAX, &(uint64_t){0}, error);
}

static bool write_to_memory(void *context, const void *bytes, size_t size) {
  uint8_t **cursor = context;
  memcpy(*cursor, bytes, size);
  *cursor += size;
  return true;
}

isobloom_status isobloom_dump(const isobloom_filter *filter, const char *format, bool hex,
                              void *buffer, size_t capacity, uint64_t *size,
                              isobloom_error *error) {
  uint8_t *cursor = buffer;
  return encode(filter, format, hex, buffer ? write_to_memory : NULL, &cursor, capacity, size,
                error);
}
