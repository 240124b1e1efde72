/* The exports on options and on headers, with no payload. */
#include "filter/filter.h"
#include "wasm/export.h"

#define SHARE_OPTION(name, field) SHARE_FIELD(OPTION_FIELDS, name, isobloom_options, field)
SHARE_OPTION(kind, kind);
SHARE_OPTION(keyType, key_type);
SHARE_OPTION(scheme, scheme);
SHARE_OPTION(sizing, sizing);
SHARE_OPTION(format, format);
SHARE_OPTION(hex, hex);
SHARE_OPTION(capacity, capacity);
SHARE_OPTION(errorRate, error_rate);
SHARE_OPTION(bits, bits);
SHARE_OPTION(hashes, hashes);
SHARE_OPTION(seed, seed);
SHARE_OPTION(maxBytes, max_bytes);
SHARE_OPTION(window, window);
SHARE_OPTION(ignoreCase, ignore_case);
SHARE(YES, ISOBLOOM_YES);
SHARE(NO, ISOBLOOM_NO);

SHARE_FIELD(SHAPE, kind, isobloom_shape, kind);
SHARE_FIELD(SHAPE, keyType, isobloom_shape, key_type);
SHARE_FIELD(SHAPE, scheme, isobloom_shape, scheme);
SHARE_FIELD(SHAPE, bits, isobloom_shape, bits);
SHARE_FIELD(SHAPE, hashes, isobloom_shape, hashes);
SHARE_BIGINT_FIELD(SHAPE, seed, isobloom_shape, seed);
SHARE_FIELD(SHAPE, capacity, isobloom_shape, capacity);
SHARE_FIELD(SHAPE, errorRate, isobloom_shape, error_rate);
SHARE_FIELD(SHAPE, byteLength, isobloom_shape, byte_length);
SHARE_FIELD(SHAPE, ignoreCase, isobloom_shape, ignore_case);
SHARE_FIELD(SHAPE, window, isobloom_shape, window);

SHARE_FIELD(STATS, added, isobloom_stats, added);
SHARE_FIELD(STATS, load, isobloom_stats, load);
SHARE_FIELD(STATS, setBits, isobloom_stats, set_bits);
SHARE_FIELD(STATS, fill, isobloom_stats, fill);
SHARE_FIELD(STATS, estimatedCount, isobloom_stats, estimated_count);
SHARE_FIELD(STATS, estimatedErrorRate, isobloom_stats, estimated_error_rate);

SHARE(MAX_HASHES, IBF_MAX_HASHES);
SHARE(HEADER_BYTES, sizeof(ibf_header));
SHARE_FIELD(HEADER_FIELDS, added, ibf_header, added);
SHARE(LEAST_UNKNOWN_COUNT, IBF_MAX_COUNT + 1);
SHARE(TALLY_BYTES, sizeof(ibf_tally));
SHARE_FIELD(TALLY_FIELDS, setBits, ibf_tally, set_bits);

void EXPORT(defaultOptions)(isobloom_options *options) {
  *options = (isobloom_options)ISOBLOOM_OPTIONS_INIT;
}

int EXPORT(plan)(const isobloom_options *options, ibf_header *header) {
  return outcome(ibf_plan(options, header, FAILURE));
}

int EXPORT(planEmpty)(const isobloom_options *options, ibf_header *header) {
  return outcome(ibf_plan_empty(options, header, FAILURE));
}

void EXPORT(shape)(const ibf_header *header, isobloom_shape *result) {
  *result = ibf_header_shape(header);
}

size_t EXPORT(headersBytes)(const ibf_header *header) {
  return ibf_headers_bytes(header);
}

int EXPORT(checkCombinable)(const ibf_header *header, const ibf_header *other) {
  return outcome(ibf_combine_check(header, other, FAILURE));
}

bool EXPORT(sizeChosen)(const ibf_header *header) {
  return ibf_header_shape(header).size_chosen;
}

/* A plain bit array can be stored elsewhere, as in Redis, and read while keys are added. */
bool EXPORT(isBitArray)(const ibf_header *header) {
  return ibf_kind_of(header)->is_bit_array;
}

/* Whether its statistics need a tally of more than the set bits. */
bool EXPORT(needsWholeTally)(const ibf_header *header) {
  return ibf_schemes[header->scheme]->in_blocks;
}

void EXPORT(tally)(const ibf_header *header, const uint8_t *bytes, size_t size, ibf_tally *tally) {
  ibf_kind_of(header)->tally(header, bytes, size, tally);
}

void EXPORT(tallyStats)(const ibf_header *header, const ibf_tally *tally, isobloom_stats *stats) {
  *stats = ibf_tally_stats(header, tally);
}
