/* Other systems' formats that start with a signature. */

#include "filter/filter.h"
#include "formats/formats.h"

/* --- The file of Meziantou.Framework.BloomFilters. Its kind ids are ours, and its first four hash
 * ids are in the order of our schemes. */

enum {
  MEZIANTOU_VERSION_AT = 4,
  MEZIANTOU_KIND_AT = 6,
  MEZIANTOU_HASH_AT = 7,
  MEZIANTOU_DERIVATION_AT = 8,
  MEZIANTOU_BYTE_ORDER_AT = 10,
  MEZIANTOU_RESERVED_AT = 11,
  MEZIANTOU_HASHES_AT = 12,
  MEZIANTOU_BITS_AT = 16,
  MEZIANTOU_LENGTH_AT = 24,
  MEZIANTOU_HEAD_BYTES = 32,
};

enum { MEZIANTOU_VERSION = 1, MEZIANTOU_DERIVATION = 1, MEZIANTOU_LITTLE_ENDIAN_KEYS = 1 };
enum { MEZIANTOU_XXH128 = 1, MEZIANTOU_CRC64 = 5, MEZIANTOU_CRC32, MEZIANTOU_ADLER32 };

static const char MEZIANTOU_MAGIC[4] = {'M', 'Z', 'B', 'F'};

extern const ibf_format ibf_format_meziantou;

static ibf_match meziantou_match(const uint8_t *bytes, size_t size) {
  return ibf_match_prefix(bytes, size, MEZIANTOU_MAGIC, sizeof MEZIANTOU_MAGIC);
}

static uint64_t padded_length(const ibf_header *header) {
  return ibf_payload_bytes(header) + ibf_padding_bytes(&ibf_format_meziantou, header);
}

static isobloom_status read_variant(const uint8_t *bytes, ibf_header *header,
                                    isobloom_error *error) {
  static const char refused_hashes[][16] = {"Crc64 hash", "Crc32 hash", "Adler32 hash"};
  uint8_t kind = bytes[MEZIANTOU_KIND_AT];
  uint8_t hash = bytes[MEZIANTOU_HASH_AT];
  if (kind == IBF_BLOCKED || (hash >= MEZIANTOU_CRC64 && hash <= MEZIANTOU_ADLER32)) {
    return ibf_fail(error, ISOBLOOM_UNSUPPORTED, "Meziantou's %s is not supported",
                    kind == IBF_BLOCKED ? "blocked kind" : refused_hashes[hash - MEZIANTOU_CRC64]);
  }
  header->kind = kind;
  header->scheme = (uint8_t)(hash - MEZIANTOU_XXH128 + IBF_SCHEME_MEZIANTOU_XXH128);
  IBF_TRY(ibf_require_supported(kind == IBF_CLASSIC || kind == IBF_COUNTING, "kind", kind, error));
  return ibf_require_supported(hash >= MEZIANTOU_XXH128 && hash < MEZIANTOU_CRC64, "hash", hash,
                               error);
}

static isobloom_status meziantou_read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                           size_t *head_size, isobloom_error *error) {
  if (size < MEZIANTOU_HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  unsigned version = ibf_read16(bytes + MEZIANTOU_VERSION_AT);
  unsigned derivation = ibf_read16(bytes + MEZIANTOU_DERIVATION_AT);
  unsigned order = bytes[MEZIANTOU_BYTE_ORDER_AT];
  IBF_TRY(ibf_require_supported(version == MEZIANTOU_VERSION, "version", version, error));
  IBF_TRY(ibf_require_supported(derivation == MEZIANTOU_DERIVATION, "derivation version",
                                derivation, error));
  IBF_TRY(ibf_require_supported(order == MEZIANTOU_LITTLE_ENDIAN_KEYS, "byte order", order, error));
  IBF_TRY(read_variant(bytes, header, error));
  header->bits = ibf_read64(bytes + MEZIANTOU_BITS_AT);
  *head_size = MEZIANTOU_HEAD_BYTES;
  IBF_TRY(ibf_require_valid(bytes[MEZIANTOU_RESERVED_AT] == 0, "reserved byte", error));
  IBF_TRY(ibf_require_valid(ibf_read64(bytes + MEZIANTOU_LENGTH_AT) == padded_length(header),
                            "length", error));
  return ibf_take_hashes(ibf_read32(bytes + MEZIANTOU_HASHES_AT), header, error);
}

static size_t meziantou_write_head(const ibf_header *header, uint8_t *head) {
  memcpy(head, MEZIANTOU_MAGIC, sizeof MEZIANTOU_MAGIC);
  head[MEZIANTOU_VERSION_AT] = MEZIANTOU_VERSION;
  head[MEZIANTOU_KIND_AT] = header->kind;
  head[MEZIANTOU_HASH_AT] =
      (uint8_t)(header->scheme - IBF_SCHEME_MEZIANTOU_XXH128 + MEZIANTOU_XXH128);
  head[MEZIANTOU_DERIVATION_AT] = MEZIANTOU_DERIVATION;
  head[MEZIANTOU_BYTE_ORDER_AT] = MEZIANTOU_LITTLE_ENDIAN_KEYS;
  head[MEZIANTOU_HASHES_AT] = header->hashes;
  ibf_write64(head + MEZIANTOU_BITS_AT, header->bits);
  ibf_write64(head + MEZIANTOU_LENGTH_AT, padded_length(header));
  return MEZIANTOU_HEAD_BYTES;
}

const ibf_format ibf_format_meziantou = {
    .name = "meziantou",
    .title = "a Meziantou file",
    .match = meziantou_match,
    .read_head = meziantou_read_head,
    .write_head = meziantou_write_head,
    .kinds = IBF_ID(IBF_CLASSIC) | IBF_ID(IBF_COUNTING),
    .schemes = IBF_ID(IBF_SCHEME_MEZIANTOU_XXH128) | IBF_ID(IBF_SCHEME_MEZIANTOU_XXH64) |
               IBF_ID(IBF_SCHEME_MEZIANTOU_XXH32) | IBF_ID(IBF_SCHEME_MEZIANTOU_XXH3),
    .default_scheme = IBF_SCHEME_MEZIANTOU_XXH128,
    .pads_bits_to_words = true,
    .checksummed = true,
};

/* --- What libbloom 2's bloom_save writes on a 64-bit little-endian machine: its struct, as it is.
 */

enum {
  LIBBLOOM_STRUCT_SIZE_AT = 9,
  LIBBLOOM_CAPACITY_AT = 11,
  LIBBLOOM_BITS_AT = 19,
  LIBBLOOM_BYTES_AT = 27,
  LIBBLOOM_HASHES_AT = 35,
  LIBBLOOM_ERROR_RATE_AT = 43,
  LIBBLOOM_READY_AT = 51,
  LIBBLOOM_VERSION_AT = 52,
  LIBBLOOM_BITS_PER_KEY_AT = 59,
  LIBBLOOM_HEAD_BYTES = 75,
};

enum { LIBBLOOM_STRUCT_SIZE = 64, LIBBLOOM_VERSION = 2 };

static const char LIBBLOOM_MAGIC[] = "libbloom2";

static ibf_match libbloom_match(const uint8_t *bytes, size_t size) {
  return ibf_match_prefix(bytes, size, LIBBLOOM_MAGIC, sizeof LIBBLOOM_MAGIC - 1);
}

static isobloom_status libbloom_read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                          size_t *head_size, isobloom_error *error) {
  if (size < LIBBLOOM_HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  unsigned struct_size = ibf_read16(bytes + LIBBLOOM_STRUCT_SIZE_AT);
  IBF_TRY(ibf_require_supported(struct_size == LIBBLOOM_STRUCT_SIZE, "struct size", struct_size,
                                error));
  IBF_TRY(ibf_require_supported(bytes[LIBBLOOM_VERSION_AT] == LIBBLOOM_VERSION, "version",
                                bytes[LIBBLOOM_VERSION_AT], error));
  header->scheme = IBF_SCHEME_LIBBLOOM;
  header->hashes = bytes[LIBBLOOM_HASHES_AT];
  header->capacity = ibf_read32(bytes + LIBBLOOM_CAPACITY_AT);
  header->error_rate = ibf_read_double(bytes + LIBBLOOM_ERROR_RATE_AT);
  *head_size = LIBBLOOM_HEAD_BYTES;
  IBF_TRY(ibf_take_bits(ibf_read64(bytes + LIBBLOOM_BITS_AT), header, error));
  return ibf_require_valid(ibf_read64(bytes + LIBBLOOM_BYTES_AT) == ibf_payload_bytes(header),
                           "length", error);
}

/* bloom_merge takes an equal capacity and error rate to mean equal bits and hashes, and would lose
 * every key of a filter that had those figures beside another size. */
static bool has_own_size(const ibf_header *header, uint64_t capacity) {
  if (capacity == 0 || capacity > UINT32_MAX || header->error_rate == 0) {
    return false;
  }
  ibf_size own = ibf_schemes[header->scheme]->size((double)capacity, header->error_rate);
  return own.bits == (double)header->bits && own.hashes == header->hashes;
}

static size_t libbloom_write_head(const ibf_header *header, uint8_t *head) {
  memcpy(head, LIBBLOOM_MAGIC, sizeof LIBBLOOM_MAGIC - 1);
  head[LIBBLOOM_STRUCT_SIZE_AT] = LIBBLOOM_STRUCT_SIZE;
  ibf_write64(head + LIBBLOOM_BITS_AT, header->bits);
  ibf_write64(head + LIBBLOOM_BYTES_AT, ibf_payload_bytes(header));
  head[LIBBLOOM_HASHES_AT] = header->hashes;
  head[LIBBLOOM_READY_AT] = 1;
  head[LIBBLOOM_VERSION_AT] = LIBBLOOM_VERSION;
  uint64_t capacity = ibf_capacity_in_own_system(header);
  if (has_own_size(header, capacity)) {
    ibf_write32(head + LIBBLOOM_CAPACITY_AT, (uint32_t)capacity);
    ibf_write_double(head + LIBBLOOM_ERROR_RATE_AT, header->error_rate);
    ibf_write_double(head + LIBBLOOM_BITS_PER_KEY_AT,
                     ibf_libbloom_bits_per_key(header->error_rate));
  }
  return LIBBLOOM_HEAD_BYTES;
}

const ibf_format ibf_format_libbloom = {
    .name = "libbloom",
    .title = "a libbloom file",
    .match = libbloom_match,
    .read_head = libbloom_read_head,
    .write_head = libbloom_write_head,
    .kinds = IBF_ID(IBF_CLASSIC),
    .schemes = IBF_ID(IBF_SCHEME_LIBBLOOM),
    .trailer = IBF_LEFTOVERS_FOLLOW, /* bloom_save does not truncate an older, longer file */
    .default_scheme = IBF_SCHEME_LIBBLOOM,
    .allows_unused_bits = true,
};

/* --- A column chunk's filter in a Parquet file: a BloomFilterHeader in Thrift's compact protocol,
 * then the bit array. */

enum {
  PARQUET_LENGTH_FIELD = 0x15,
  PARQUET_STRUCT_FIELD = 0x1C,
  PARQUET_MAX_VARINT_BYTES = 5,
  PARQUET_MORE = 0x80
};

/* The fields after the length: split blocks, xxHash, no compression, and the header's end. */
static const uint8_t PARQUET_CHOICES[] = {0x1C, 0x1C, 0, 0, 0x1C, 0x1C, 0, 0, 0x1C, 0x1C, 0, 0, 0};

/* Reads the varint at offset 1, and returns the offset after it: past `size` if it is cut. */
static size_t read_varint(const uint8_t *bytes, size_t size, uint64_t *value) {
  size_t at = 1;
  for (*value = 0; at < size; at++) {
    *value |= (uint64_t)(bytes[at] % PARQUET_MORE) << 7 * (at - 1);
    if (bytes[at] < PARQUET_MORE || at == PARQUET_MAX_VARINT_BYTES) {
      break;
    }
  }
  return at + 1;
}

static ibf_match parquet_match(const uint8_t *bytes, size_t size) {
  /* A Jennifer file of some 350 million bits can start the same. Its zeros tell it apart. */
  bool is_jennifer = size >= 8 && ibf_read32_big(bytes + 4) <= IBF_MAX_HASHES;
  if (is_jennifer || (size > 0 && bytes[0] != PARQUET_LENGTH_FIELD)) {
    return IBF_NO_MATCH;
  }
  uint64_t value;
  size_t end = read_varint(bytes, size, &value);
  if (end >= size) {
    return IBF_MATCH_SO_FAR;
  }
  return bytes[end - 1] < PARQUET_MORE && bytes[end] == PARQUET_STRUCT_FIELD ? IBF_MATCH
                                                                             : IBF_NO_MATCH;
}

static isobloom_status parquet_read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                         size_t *head_size, isobloom_error *error) {
  uint64_t twice_length;
  size_t end = read_varint(bytes, size, &twice_length);
  *head_size = end + sizeof PARQUET_CHOICES;
  if (size < *head_size) {
    return ISOBLOOM_TRUNCATED;
  }
  if (memcmp(bytes + end, PARQUET_CHOICES, sizeof PARQUET_CHOICES) != 0) {
    return ibf_fail(error, ISOBLOOM_UNSUPPORTED,
                    "the file's algorithm, hash or compression is not supported");
  }
  header->kind = IBF_BLOCKED;
  header->scheme = IBF_SCHEME_PARQUET;
  header->hashes = IBF_BLOCK_HASHES;
  header->bits = twice_length * 4;
  return ibf_require_valid(twice_length % (2 * IBF_BLOCK_BYTES) == 0 && twice_length <= UINT32_MAX,
                           "length", error);
}

static size_t parquet_write_head(const ibf_header *header, uint8_t *head) {
  size_t at = 0;
  head[at++] = PARQUET_LENGTH_FIELD;
  for (uint64_t rest = header->bits / 4; rest > 0; rest /= PARQUET_MORE) {
    head[at++] = (uint8_t)(rest >= PARQUET_MORE ? rest | PARQUET_MORE : rest);
  }
  memcpy(head + at, PARQUET_CHOICES, sizeof PARQUET_CHOICES);
  return at + sizeof PARQUET_CHOICES;
}

static bool warn(const ibf_header *header, isobloom_error *warning) {
  uint64_t bytes = ibf_payload_bytes(header);
  if (bytes > IBF_PARQUET_MAX_BYTES) {
    ibf_error_set(warning, "Arrow and parquet-java refuse a Parquet filter of over 128 MiB");
  } else if ((bytes & (bytes - 1)) != 0) {
    ibf_error_set(warning, "Arrow refuses a Parquet filter whose size is not a power of two");
  } else {
    return false;
  }
  ibf_error_append(warning, ", and this one has %llu bytes: build it with `sizing` compatible",
                   (ibf_llu)bytes);
  return true;
}

const ibf_format ibf_format_parquet = {
    .name = "parquet",
    .title = "a Parquet filter",
    .match = parquet_match,
    .read_head = parquet_read_head,
    .write_head = parquet_write_head,
    .warn = warn,
    .kinds = IBF_ID(IBF_BLOCKED),
    .schemes = IBF_ID(IBF_SCHEME_PARQUET),
    .trailer = IBF_CONTAINER_GOES_ON, /* older writers record no length for a filter */
    .default_scheme = IBF_SCHEME_PARQUET,
    .bits_below_power = 34,
};
