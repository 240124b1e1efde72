/* The file of Jennifer's bloom.j: the bits and the hashes, big-endian, then the bit array. */
#include "base/error.h"
#include "formats/head.h"

enum { HASHES_AT = 4, HEAD_BYTES = 8 };

static isobloom_status read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                 size_t *head_size, isobloom_error *error) {
  if (size < HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  header->scheme = IBF_SCHEME_JENNIFER;
  header->bits = ibf_read32_big(bytes);
  *head_size = HEAD_BYTES;
  return ibf_take_hashes(ibf_read32_big(bytes + HASHES_AT), header, error);
}

static size_t write_head(const ibf_header *header, uint8_t *head) {
  ibf_write32_big(head, (uint32_t)header->bits);
  ibf_write32_big(head + HASHES_AT, header->hashes);
  return HEAD_BYTES;
}

const ibf_format ibf_format_jennifer = {
    .name = "jennifer",
    .title = "a Jennifer file",
    .read_head = read_head,
    .write_head = write_head,
    .kinds = IBF_ID(IBF_CLASSIC),
    .schemes = IBF_ID(IBF_SCHEME_JENNIFER),
    .usual_scheme = IBF_SCHEME_JENNIFER,
    .holds_text = true,
    .allows_unused_bits = true,
};
