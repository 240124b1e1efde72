/* What WriteTo of Go's bits-and-blooms/bloom writes, all big-endian: the bits, the hashes, and a
 * bit set, which is its own length and its words. */
#include "base/error.h"
#include "formats/head.h"

enum { HASHES_AT = 8, SET_BITS_AT = 16, HEAD_BYTES = 24 };

static isobloom_status read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                 size_t *head_size, isobloom_error *error) {
  if (size < HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  header->scheme = IBF_SCHEME_BITS_AND_BLOOMS;
  *head_size = HEAD_BYTES;
  IBF_TRY(ibf_take_bits(ibf_read64_big(bytes), header, error));
  /* The set of a filter that FromWithM made runs on to the end of its last word. */
  uint64_t set_bits = ibf_read64_big(bytes + SET_BITS_AT);
  IBF_TRY(ibf_expect_length(set_bits == header->bits || set_bits == (header->bits + 63) / 64 * 64,
                            error));
  return ibf_take_hashes(ibf_read64_big(bytes + HASHES_AT), header, error);
}

static size_t write_head(const ibf_header *header, uint8_t *head) {
  ibf_write64_big(head, header->bits);
  ibf_write64_big(head + HASHES_AT, header->hashes);
  ibf_write64_big(head + SET_BITS_AT, header->bits);
  return HEAD_BYTES;
}

const ibf_format ibf_format_bits_and_blooms = {
    .name = "bits-and-blooms",
    .title = "a Go bits-and-blooms file",
    .read_head = read_head,
    .write_head = write_head,
    .kinds = IBF_ID(IBF_CLASSIC),
    .schemes = IBF_ID(IBF_SCHEME_BITS_AND_BLOOMS),
    .usual_scheme = IBF_SCHEME_BITS_AND_BLOOMS,
    .big_endian_words = true,
    .pads_bits_to_words = true,
    .allows_unused_bits = true,
};
