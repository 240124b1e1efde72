/* What Spark's BloomFilter.writeTo writes, all big-endian: a version, the hashes, from version 2 on
 * a seed, and a counted array of longs. */
#include "base/error.h"
#include "formats/head.h"

enum { HASHES_AT = 4, SEED_AT = 8, V1_HEAD_BYTES = 12, V2_HEAD_BYTES = 16 };

static isobloom_status read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                 size_t *head_size, isobloom_error *error) {
  if (size < V1_HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  uint32_t version = ibf_read32_big(bytes);
  IBF_TRY(ibf_support(version == 1 || version == 2, "version", version, error));
  *head_size = version == 1 ? V1_HEAD_BYTES : V2_HEAD_BYTES;
  if (size < *head_size) {
    return ISOBLOOM_TRUNCATED;
  }
  uint64_t words = ibf_read32_big(bytes + *head_size - 4);
  IBF_TRY(ibf_expect_length(words <= INT32_MAX, error));
  header->scheme = version == 1 ? IBF_SCHEME_SPARK_V1 : IBF_SCHEME_SPARK_V2;
  header->seed = version == 1 ? 0 : ibf_read32_big(bytes + SEED_AT);
  header->bits = 64 * words;
  return ibf_take_hashes(ibf_read32_big(bytes + HASHES_AT), header, error);
}

static size_t write_head(const ibf_header *header, uint8_t *head) {
  bool is_v1 = header->scheme == IBF_SCHEME_SPARK_V1;
  size_t size = is_v1 ? V1_HEAD_BYTES : V2_HEAD_BYTES;
  ibf_write32_big(head, is_v1 ? 1 : 2);
  ibf_write32_big(head + HASHES_AT, header->hashes);
  if (!is_v1) {
    ibf_write32_big(head + SEED_AT, (uint32_t)header->seed);
  }
  ibf_write32_big(head + size - 4, (uint32_t)(header->bits / 64));
  return size;
}

const ibf_format ibf_format_spark = {
    .name = "spark",
    .title = "a Spark file",
    .read_head = read_head,
    .write_head = write_head,
    .kinds = IBF_ID(IBF_CLASSIC),
    .schemes = IBF_ID(IBF_SCHEME_SPARK_V1) | IBF_ID(IBF_SCHEME_SPARK_V2),
    .usual_scheme = IBF_SCHEME_SPARK_V2,
    .bits_below_power = 37,
    .seed_bits = 32,
    .widens_integers = true,
    .big_endian_words = true,
};
