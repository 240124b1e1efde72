/* Other systems' formats that have no signature, so that the user must name them. */

#include "formats/formats.h"

/* --- The file of Jennifer's bloom.j: the bits and the hashes, big-endian, then the bit array. */

enum { JENNIFER_HASHES_AT = 4, JENNIFER_HEAD_BYTES = 8 };

static isobloom_status jennifer_read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                          size_t *head_size, isobloom_error *error) {
  if (size < JENNIFER_HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  header->scheme = IBF_SCHEME_JENNIFER;
  header->bits = ibf_read32_big(bytes);
  *head_size = JENNIFER_HEAD_BYTES;
  return ibf_take_hashes(ibf_read32_big(bytes + JENNIFER_HASHES_AT), header, error);
}

static size_t jennifer_write_head(const ibf_header *header, uint8_t *head) {
  ibf_write32_big(head, (uint32_t)header->bits);
  ibf_write32_big(head + JENNIFER_HASHES_AT, header->hashes);
  return JENNIFER_HEAD_BYTES;
}

const ibf_format ibf_format_jennifer = {
    .name = "jennifer",
    .title = "a Jennifer file",
    .read_head = jennifer_read_head,
    .write_head = jennifer_write_head,
    .kinds = IBF_ID(IBF_CLASSIC),
    .schemes = IBF_ID(IBF_SCHEME_JENNIFER),
    .default_scheme = IBF_SCHEME_JENNIFER,
    .holds_text = true,
    .allows_unused_bits = true,
};

/* --- What Guava's BloomFilter.writeTo writes: a strategy, the hashes, and a counted array of
 * longs. */

enum { GUAVA_HASHES_AT = 1, GUAVA_WORDS_AT = 2, GUAVA_HEAD_BYTES = 6 };

enum { GUAVA_STRATEGY_32, GUAVA_STRATEGY_64 };

static isobloom_status guava_read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                       size_t *head_size, isobloom_error *error) {
  if (size < GUAVA_HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  IBF_TRY(ibf_require_supported(bytes[0] <= GUAVA_STRATEGY_64, "strategy", bytes[0], error));
  uint64_t words = ibf_read32_big(bytes + GUAVA_WORDS_AT);
  IBF_TRY(ibf_require_length(words <= INT32_MAX, error));
  header->scheme = bytes[0] == GUAVA_STRATEGY_64 ? IBF_SCHEME_GUAVA : IBF_SCHEME_GUAVA_32;
  header->hashes = bytes[GUAVA_HASHES_AT];
  *head_size = GUAVA_HEAD_BYTES;
  return ibf_take_bits(64 * words, header, error);
}

static size_t guava_write_head(const ibf_header *header, uint8_t *head) {
  head[0] = header->scheme == IBF_SCHEME_GUAVA ? GUAVA_STRATEGY_64 : GUAVA_STRATEGY_32;
  head[GUAVA_HASHES_AT] = header->hashes;
  ibf_write32_big(head + GUAVA_WORDS_AT, (uint32_t)(header->bits / 64));
  return GUAVA_HEAD_BYTES;
}

const ibf_format ibf_format_guava = {
    .name = "guava",
    .title = "a Guava file",
    .read_head = guava_read_head,
    .write_head = guava_write_head,
    .kinds = IBF_ID(IBF_CLASSIC),
    .schemes = IBF_ID(IBF_SCHEME_GUAVA) | IBF_ID(IBF_SCHEME_GUAVA_32),
    .default_scheme = IBF_SCHEME_GUAVA,
    .bits_below_power = 37,
    .big_endian_words = true,
};

/* --- What Spark's BloomFilter.writeTo writes, all big-endian: a version, the hashes, from version
 * 2 on a seed, and a counted array of longs. */

enum { SPARK_HASHES_AT = 4, SPARK_SEED_AT = 8, SPARK_V1_HEAD_BYTES = 12, SPARK_V2_HEAD_BYTES = 16 };

static isobloom_status spark_read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                       size_t *head_size, isobloom_error *error) {
  if (size < SPARK_V1_HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  uint32_t version = ibf_read32_big(bytes);
  IBF_TRY(ibf_require_supported(version == 1 || version == 2, "version", version, error));
  *head_size = version == 1 ? SPARK_V1_HEAD_BYTES : SPARK_V2_HEAD_BYTES;
  if (size < *head_size) {
    return ISOBLOOM_TRUNCATED;
  }
  uint64_t words = ibf_read32_big(bytes + *head_size - 4);
  IBF_TRY(ibf_require_length(words <= INT32_MAX, error));
  header->scheme = version == 1 ? IBF_SCHEME_SPARK_V1 : IBF_SCHEME_SPARK_V2;
  header->seed = version == 1 ? 0 : ibf_read32_big(bytes + SPARK_SEED_AT);
  header->bits = 64 * words;
  return ibf_take_hashes(ibf_read32_big(bytes + SPARK_HASHES_AT), header, error);
}

static size_t spark_write_head(const ibf_header *header, uint8_t *head) {
  bool is_v1 = header->scheme == IBF_SCHEME_SPARK_V1;
  size_t size = is_v1 ? SPARK_V1_HEAD_BYTES : SPARK_V2_HEAD_BYTES;
  ibf_write32_big(head, is_v1 ? 1 : 2);
  ibf_write32_big(head + SPARK_HASHES_AT, header->hashes);
  if (!is_v1) {
    ibf_write32_big(head + SPARK_SEED_AT, (uint32_t)header->seed);
  }
  ibf_write32_big(head + size - 4, (uint32_t)(header->bits / 64));
  return size;
}

const ibf_format ibf_format_spark = {
    .name = "spark",
    .title = "a Spark file",
    .read_head = spark_read_head,
    .write_head = spark_write_head,
    .kinds = IBF_ID(IBF_CLASSIC),
    .schemes = IBF_ID(IBF_SCHEME_SPARK_V1) | IBF_ID(IBF_SCHEME_SPARK_V2),
    .default_scheme = IBF_SCHEME_SPARK_V2,
    .bits_below_power = 37,
    .seed_bits = 32,
    .widens_integers = true,
    .big_endian_words = true,
};

/* --- What WriteTo of Go's bits-and-blooms/bloom writes, all big-endian: the bits, the hashes, and
 * a bit set, which is its own length and its words. */

enum { GO_HASHES_AT = 8, GO_SET_BITS_AT = 16, GO_HEAD_BYTES = 24 };

static isobloom_status go_read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                    size_t *head_size, isobloom_error *error) {
  if (size < GO_HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  header->scheme = IBF_SCHEME_BITS_AND_BLOOMS;
  *head_size = GO_HEAD_BYTES;
  IBF_TRY(ibf_take_bits(ibf_read64_big(bytes), header, error));
  /* The set of a filter that FromWithM made runs on to the end of its last word. */
  uint64_t set_bits = ibf_read64_big(bytes + GO_SET_BITS_AT);
  IBF_TRY(ibf_require_length(set_bits == header->bits || set_bits == (header->bits + 63) / 64 * 64,
                             error));
  return ibf_take_hashes(ibf_read64_big(bytes + GO_HASHES_AT), header, error);
}

static size_t go_write_head(const ibf_header *header, uint8_t *head) {
  ibf_write64_big(head, header->bits);
  ibf_write64_big(head + GO_HASHES_AT, header->hashes);
  ibf_write64_big(head + GO_SET_BITS_AT, header->bits);
  return GO_HEAD_BYTES;
}

const ibf_format ibf_format_bits_and_blooms = {
    .name = "bits-and-blooms",
    .title = "a Go bits-and-blooms file",
    .read_head = go_read_head,
    .write_head = go_write_head,
    .kinds = IBF_ID(IBF_CLASSIC),
    .schemes = IBF_ID(IBF_SCHEME_BITS_AND_BLOOMS),
    .default_scheme = IBF_SCHEME_BITS_AND_BLOOMS,
    .big_endian_words = true,
    .pads_bits_to_words = true,
    .allows_unused_bits = true,
};

/* --- The file of DCSO's bloom and flor: six little-endian words, the bit array, and then any data
 * that its owner attached. */

enum {
  DCSO_CAPACITY_AT = 8,
  DCSO_ERROR_RATE_AT = 16,
  DCSO_HASHES_AT = 24,
  DCSO_BITS_AT = 32,
  DCSO_ADDED_AT = 40,
  DCSO_HEAD_BYTES = 48,
};

enum { DCSO_VERSION = 1 };

static isobloom_status dcso_read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                      size_t *head_size, isobloom_error *error) {
  /* This comes first, since another system's whole file can be shorter than this head. */
  uint64_t version = size >= DCSO_CAPACITY_AT ? ibf_read64(bytes) : DCSO_VERSION;
  IBF_TRY(ibf_require_supported(version == DCSO_VERSION, "version", version, error));
  if (size < DCSO_HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  header->scheme = IBF_SCHEME_DCSO;
  header->capacity = ibf_read64(bytes + DCSO_CAPACITY_AT);
  header->error_rate = ibf_read_double(bytes + DCSO_ERROR_RATE_AT);
  header->added = IBF_MIN(ibf_read64(bytes + DCSO_ADDED_AT), IBF_ADDED_UNKNOWN);
  *head_size = DCSO_HEAD_BYTES;
  IBF_TRY(ibf_take_bits(ibf_read64(bytes + DCSO_BITS_AT), header, error));
  return ibf_take_hashes(ibf_read64(bytes + DCSO_HASHES_AT), header, error);
}

static size_t dcso_write_head(const ibf_header *header, uint8_t *head) {
  head[0] = DCSO_VERSION;
  ibf_write64(head + DCSO_CAPACITY_AT, header->capacity);
  ibf_write_double(head + DCSO_ERROR_RATE_AT, header->error_rate);
  head[DCSO_HASHES_AT] = header->hashes;
  ibf_write64(head + DCSO_BITS_AT, header->bits);
  ibf_write64(head + DCSO_ADDED_AT, ibf_knows_added(header) ? header->added : 0);
  return DCSO_HEAD_BYTES;
}

const ibf_format ibf_format_dcso = {
    .name = "dcso",
    .title = "a DCSO file",
    .read_head = dcso_read_head,
    .write_head = dcso_write_head,
    .kinds = IBF_ID(IBF_CLASSIC),
    .schemes = IBF_ID(IBF_SCHEME_DCSO),
    .default_scheme = IBF_SCHEME_DCSO,
    .trailer = IBF_ATTACHMENT_FOLLOWS,
    .pads_bits_to_words = true,
    .holds_text = true,
    .allows_unused_bits = true,
};
