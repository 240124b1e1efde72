/* The file of DCSO's bloom and flor: six little-endian words, the bit array, and then any data that
 * its owner attached. */
#include "base/error.h"
#include "formats/head.h"

enum {
  CAPACITY_AT = 8,
  ERROR_RATE_AT = 16,
  HASHES_AT = 24,
  BITS_AT = 32,
  ADDED_AT = 40,
  HEAD_BYTES = 48,
};

enum { VERSION = 1 };

static isobloom_status read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                 size_t *head_size, isobloom_error *error) {
  /* This comes first, since another system's whole file can be shorter than this head. */
  uint64_t version = size >= CAPACITY_AT ? ibf_read64(bytes) : VERSION;
  IBF_TRY(ibf_support(version == VERSION, "version", version, error));
  if (size < HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  header->scheme = IBF_SCHEME_DCSO;
  header->capacity = ibf_read64(bytes + CAPACITY_AT);
  header->error_rate = ibf_read_double(bytes + ERROR_RATE_AT);
  header->added = IBF_MIN(ibf_read64(bytes + ADDED_AT), IBF_ADDED_UNKNOWN);
  *head_size = HEAD_BYTES;
  IBF_TRY(ibf_take_bits(ibf_read64(bytes + BITS_AT), header, error));
  return ibf_take_hashes(ibf_read64(bytes + HASHES_AT), header, error);
}

static size_t write_head(const ibf_header *header, uint8_t *head) {
  head[0] = VERSION;
  ibf_write64(head + CAPACITY_AT, header->capacity);
  ibf_write_double(head + ERROR_RATE_AT, header->error_rate);
  head[HASHES_AT] = header->hashes;
  ibf_write64(head + BITS_AT, header->bits);
  ibf_write64(head + ADDED_AT, ibf_knows_added(header) ? header->added : 0);
  return HEAD_BYTES;
}

const ibf_format ibf_format_dcso = {
    .name = "dcso",
    .title = "a DCSO file",
    .read_head = read_head,
    .write_head = write_head,
    .kinds = IBF_ID(IBF_CLASSIC),
    .schemes = IBF_ID(IBF_SCHEME_DCSO),
    .usual_scheme = IBF_SCHEME_DCSO,
    .sequel = IBF_ATTACHMENT_FOLLOWS,
    .pads_bits_to_words = true,
    .holds_text = true,
    .allows_unused_bits = true,
};
