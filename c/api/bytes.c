/* The public calls that load a filter from bytes or chunks, and dump it to them. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "api/api.h"
#include "filter/filter.h"
#include "formats/formats.h"

/* --- The public calls that load a filter. */

typedef struct loader {
  ibf_decoder decoder;
  isobloom_source *source;
  void *context;
  uint8_t chunk[IBF_PIECE_BYTES];
} loader;

static isobloom_status load_read_chunk(loader *job, isobloom_error *error) {
  size_t size = 0;
  if (!job->source(job->context, job->chunk, sizeof job->chunk, &size)) {
    return ibf_fail(error, ISOBLOOM_IO_ERROR, "reading the filter failed");
  }
  job->decoder.input = (ibf_input){job->chunk, size, size == 0};
  return ISOBLOOM_OK;
}

/* Reads the rest of a stream after an allocation failed. If its header claimed more than follows,
 * the right error is that it is truncated, and not that memory ran out. */
static isobloom_status check_rest(loader *job, isobloom_error *error) {
  for (ibf_event event = IBF_HAS_HEADER; event != IBF_FINISHED;) {
    IBF_TRY(ibf_decoder_step(&job->decoder, &event, error));
    IBF_TRY(event == IBF_NEEDS_INPUT ? load_read_chunk(job, error) : ISOBLOOM_OK);
  }
  return ISOBLOOM_OUT_OF_MEMORY;
}

static isobloom_status decode(loader *job, isobloom_filter **filter, isobloom_error *error) {
  ibf_decoder *decoder = &job->decoder;
  for (;;) {
    ibf_event event;
    IBF_TRY(ibf_decoder_step(decoder, &event, error));
    switch (event) {
    case IBF_NEEDS_INPUT:
      IBF_TRY(load_read_chunk(job, error));
      break;
    case IBF_HAS_HEADER:
      IBF_TRY(ibf_storage_create(&decoder->headers.header, decoder->max_bytes, IBF_SEGMENT_SHIFT,
                                 filter, error));
      ibf_storage_set_format(*filter, ibf_format_name(decoder->format));
      break;
    case IBF_HAS_PIECE:
      ibf_payload_write(*filter, decoder->piece);
      break;
    case IBF_HAS_ATTACHMENT:
      IBF_TRY(ibf_storage_attach(*filter, decoder->piece, error));
      break;
    case IBF_FINISHED:
      return ISOBLOOM_OK;
    }
  }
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
    if (status == ISOBLOOM_OUT_OF_MEMORY && length == ISOBLOOM_UNKNOWN) {
      status = check_rest(job, error);
    }
  }
  int cause = errno;
  if (status != ISOBLOOM_OK) {
    isobloom_free(*filter);
    *filter = NULL;
  }
  free(job);
  errno = cause;
  return status;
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

/* --- The public calls that dump a filter. */

/* The caller frees `*encoder`, after a failure too. */
static isobloom_status start_dump(const isobloom_filter *filter, const char *format, bool hex,
                                  ibf_encoder **encoder, isobloom_error *error) {
  *encoder = malloc(sizeof **encoder);
  if (!*encoder) {
    return ibf_out_of_memory(sizeof **encoder, error);
  }
  ibf_headers headers;
  ibf_filter_headers(filter, &headers);
  IBF_TRY(ibf_encoder_start(*encoder, &headers.header, format, hex, error));
  ibf_encoder_attach(*encoder, ibf_storage_attachment(filter).size);
  return ISOBLOOM_OK;
}

static isobloom_status drain_encoder(const isobloom_filter *filter, ibf_encoder *encoder,
                                     isobloom_sink *sink, void *context, isobloom_error *error) {
  while (!encoder->finished) {
    ibf_piece piece = encoder->piece;
    if (encoder->in_attachment) {
      memcpy(piece.bytes, ibf_storage_attachment(filter).bytes + piece.offset, piece.size);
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

isobloom_status isobloom_dump_chunks(const isobloom_filter *filter, const char *format, bool hex,
                                     isobloom_sink *sink, void *context, isobloom_error *error) {
  ibf_encoder *encoder;
  isobloom_status status = start_dump(filter, format, hex, &encoder, error);
  if (status == ISOBLOOM_OK) {
    status = drain_encoder(filter, encoder, sink, context, error);
  }
  int cause = errno;
  free(encoder);
  errno = cause;
  return status;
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
  ibf_encoder *encoder;
  isobloom_status status = start_dump(filter, format, hex, &encoder, error);
  *size = status == ISOBLOOM_OK ? encoder->total_bytes : 0;
  if (status == ISOBLOOM_OK && buffer) {
    uint8_t *cursor = buffer;
    status = *size <= capacity ? drain_encoder(filter, encoder, write_to_memory, &cursor, error)
                               : ibf_fail(error, ISOBLOOM_TOO_LARGE,
                                          "the dump takes %llu bytes, and the buffer has %llu",
                                          (ibf_llu)*size, (ibf_llu)capacity);
  }
  free(encoder);
  return status;
}
