/* A column chunk's filter in a Parquet file: a BloomFilterHeader in Thrift's compact protocol,
 * then the bit array. */
#include "schemes/parquet.h"
#include "base/error.h"
#include "formats/head.h"

enum { LENGTH_FIELD = 0x15, STRUCT_FIELD = 0x1C, MAX_VARINT_BYTES = 5, MORE = 0x80 };

/* The fields after the length: split blocks, xxHash, no compression, and the header's end. */
static const uint8_t CHOICES[] = {0x1C, 0x1C, 0, 0, 0x1C, 0x1C, 0, 0, 0x1C, 0x1C, 0, 0, 0};

/* Reads the varint at offset 1, and returns the offset after it: past `size` if it is cut. */
static size_t read_varint(const uint8_t *bytes, size_t size, uint64_t *value) {
  size_t at = 1;
  for (*value = 0; at < size; at++) {
    *value |= (uint64_t)(bytes[at] % MORE) << 7 * (at - 1);
    if (bytes[at] < MORE || at == MAX_VARINT_BYTES) {
      break;
    }
  }
  return at + 1;
}

static ibf_match match(const uint8_t *bytes, size_t size) {
  /* A Jennifer file of some 350 million bits can start the same. Its zeros tell it apart. */
  bool is_jennifer = size >= 8 && ibf_read32_big(bytes + 4) <= IBF_MAX_HASHES;
  if (is_jennifer || (size > 0 && bytes[0] != LENGTH_FIELD)) {
    return IBF_NO_MATCH;
  }
  uint64_t value;
  size_t end = read_varint(bytes, size, &value);
  if (end >= size) {
    return IBF_MATCH_SO_FAR;
  }
  return bytes[end - 1] < MORE && bytes[end] == STRUCT_FIELD ? IBF_MATCH : IBF_NO_MATCH;
}

static isobloom_status read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                 size_t *head_size, isobloom_error *error) {
  uint64_t twice_length;
  size_t end = read_varint(bytes, size, &twice_length);
  *head_size = end + sizeof CHOICES;
  if (size < *head_size) {
    return ISOBLOOM_TRUNCATED;
  }
  if (memcmp(bytes + end, CHOICES, sizeof CHOICES) != 0) {
    return ibf_fail(error, ISOBLOOM_UNSUPPORTED,
                    "the file's algorithm, hash or compression is not supported");
  }
  header->kind = IBF_BLOCKED;
  header->scheme = IBF_SCHEME_PARQUET;
  header->hashes = IBF_BLOCK_HASHES;
  header->bits = twice_length * 4;
  return ibf_expect(twice_length % (2 * IBF_BLOCK_BYTES) == 0 && twice_length <= UINT32_MAX,
                    "length", error);
}

static size_t write_head(const ibf_header *header, uint8_t *head) {
  size_t at = 0;
  head[at++] = LENGTH_FIELD;
  for (uint64_t rest = header->bits / 4; rest > 0; rest /= MORE) {
    head[at++] = (uint8_t)(rest >= MORE ? rest | MORE : rest);
  }
  memcpy(head + at, CHOICES, sizeof CHOICES);
  return at + sizeof CHOICES;
}

static bool warn(const ibf_header *header, isobloom_error *warning) {
  uint64_t bytes = ibf_payload_bytes(header);
  if (bytes > IBF_PARQUET_MOST_BYTES) {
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
    .match = match,
    .read_head = read_head,
    .write_head = write_head,
    .warn = warn,
    .kinds = IBF_ID(IBF_BLOCKED),
    .schemes = IBF_ID(IBF_SCHEME_PARQUET),
    .sequel = IBF_CONTAINER_GOES_ON, /* older writers record no length for a filter */
    .usual_scheme = IBF_SCHEME_PARQUET,
    .bits_below_power = 34,
};
