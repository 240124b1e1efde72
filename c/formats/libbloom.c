/* What libbloom 2's bloom_save writes on a 64-bit little-endian machine: its struct, as it is. */
#include "schemes/libbloom.h"
#include "base/error.h"
#include "core/fit.h"
#include "formats/head.h"

enum {
  STRUCT_SIZE_AT = 9,
  CAPACITY_AT = 11,
  BITS_AT = 19,
  BYTES_AT = 27,
  HASHES_AT = 35,
  ERROR_RATE_AT = 43,
  READY_AT = 51,
  VERSION_AT = 52,
  BITS_PER_KEY_AT = 59,
  HEAD_BYTES = 75,
};

enum { STRUCT_SIZE = 64, VERSION = 2 };

static const char MAGIC[] = "libbloom2";

static ibf_match match(const uint8_t *bytes, size_t size) {
  return ibf_match_prefix(bytes, size, MAGIC, sizeof MAGIC - 1);
}

static isobloom_status read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                 size_t *head_size, isobloom_error *error) {
  if (size < HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  unsigned struct_size = ibf_read16(bytes + STRUCT_SIZE_AT);
  IBF_TRY(ibf_support(struct_size == STRUCT_SIZE, "struct size", struct_size, error));
  IBF_TRY(ibf_support(bytes[VERSION_AT] == VERSION, "version", bytes[VERSION_AT], error));
  header->scheme = IBF_SCHEME_LIBBLOOM;
  header->hashes = bytes[HASHES_AT];
  header->capacity = ibf_read32(bytes + CAPACITY_AT);
  header->error_rate = ibf_read_double(bytes + ERROR_RATE_AT);
  *head_size = HEAD_BYTES;
  IBF_TRY(ibf_take_bits(ibf_read64(bytes + BITS_AT), header, error));
  return ibf_expect(ibf_read64(bytes + BYTES_AT) == ibf_payload_bytes(header), "length", error);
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

static size_t write_head(const ibf_header *header, uint8_t *head) {
  memcpy(head, MAGIC, sizeof MAGIC - 1);
  head[STRUCT_SIZE_AT] = STRUCT_SIZE;
  ibf_write64(head + BITS_AT, header->bits);
  ibf_write64(head + BYTES_AT, ibf_payload_bytes(header));
  head[HASHES_AT] = header->hashes;
  head[READY_AT] = 1;
  head[VERSION_AT] = VERSION;
  uint64_t capacity = ibf_capacity_in_own_system(header);
  if (has_own_size(header, capacity)) {
    ibf_write32(head + CAPACITY_AT, (uint32_t)capacity);
    ibf_write_double(head + ERROR_RATE_AT, header->error_rate);
    ibf_write_double(head + BITS_PER_KEY_AT, ibf_libbloom_bits_per_key(header->error_rate));
  }
  return HEAD_BYTES;
}

const ibf_format ibf_format_libbloom = {
    .name = "libbloom",
    .title = "a libbloom file",
    .match = match,
    .read_head = read_head,
    .write_head = write_head,
    .kinds = IBF_ID(IBF_CLASSIC),
    .schemes = IBF_ID(IBF_SCHEME_LIBBLOOM),
    .sequel = IBF_LEFTOVERS_FOLLOW, /* bloom_save does not truncate an older, longer file */
    .usual_scheme = IBF_SCHEME_LIBBLOOM,
    .allows_unused_bits = true,
};
