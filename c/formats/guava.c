/* What Guava's BloomFilter.writeTo writes: a strategy, the hashes, and a counted array of longs. */
#include "base/error.h"
#include "formats/head.h"

enum { HASHES_AT = 1, WORDS_AT = 2, HEAD_BYTES = 6 };

enum { STRATEGY_32, STRATEGY_64 };

static isobloom_status read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                 size_t *head_size, isobloom_error *error) {
  if (size < HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  IBF_TRY(ibf_support(bytes[0] <= STRATEGY_64, "strategy", bytes[0], error));
  uint64_t words = ibf_read32_big(bytes + WORDS_AT);
  IBF_TRY(ibf_expect_length(words <= INT32_MAX, error));
  header->scheme = bytes[0] == STRATEGY_64 ? IBF_SCHEME_GUAVA : IBF_SCHEME_GUAVA_32;
  header->hashes = bytes[HASHES_AT];
  *head_size = HEAD_BYTES;
  return ibf_take_bits(64 * words, header, error);
}

static size_t write_head(const ibf_header *header, uint8_t *head) {
  head[0] = header->scheme == IBF_SCHEME_GUAVA ? STRATEGY_64 : STRATEGY_32;
  head[HASHES_AT] = header->hashes;
  ibf_write32_big(head + WORDS_AT, (uint32_t)(header->bits / 64));
  return HEAD_BYTES;
}

const ibf_format ibf_format_guava = {
    .name = "guava",
    .title = "a Guava file",
    .read_head = read_head,
    .write_head = write_head,
    .kinds = IBF_ID(IBF_CLASSIC),
    .schemes = IBF_ID(IBF_SCHEME_GUAVA) | IBF_ID(IBF_SCHEME_GUAVA_32),
    .usual_scheme = IBF_SCHEME_GUAVA,
    .bits_below_power = 37,
    .big_endian_words = true,
};
