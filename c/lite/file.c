#include "lite/file.h"

#include "base/bytes.h"
#include "base/error.h"
#include "formats/head.h"
#include "kinds/kind.h"
#include "schemes/xxhash_calls.h"

extern const ibf_format ibf_format_isobloom;

#define MAIN_ENTRY "Filter.load from \"isobloom\""

static isobloom_status refuse_filter(isobloom_error *error) {
  return ibf_fail(error, ISOBLOOM_UNSUPPORTED,
                  "isobloom/lite reads only a binary isobloom file, classic or static, with the "
                  "default scheme: use " MAIN_ENTRY);
}

static bool starts_with(const uint8_t *bytes, size_t size, const char *prefix) {
  for (size_t i = 0; prefix[i]; i++) {
    if (i == size || bytes[i] != (uint8_t)prefix[i]) {
      return false;
    }
  }
  return true;
}

static isobloom_status refuse_other(const uint8_t *bytes, size_t size, isobloom_error *error) {
  /* Our own format as hex, and Meziantou's, libbloom's and Parquet's. */
  static const char other_filters[][5] = {"8949", "MZBF", "libb", "\x15"};
  for (size_t i = 0; i < IBF_COUNT(other_filters); i++) {
    if (starts_with(bytes, size, other_filters[i])) {
      return refuse_filter(error);
    }
  }
  return ibf_fail(error, ISOBLOOM_NOT_A_FILTER, "not a filter: %s",
                  bytes[0] == '<'    ? "it looks like HTML: check its address"
                  : bytes[0] == 0x1F ? "it looks like gzip: decompress it first"
                                     : "it has no signature (for another format, use " MAIN_ENTRY
                                       ")");
}

static isobloom_status truncated(size_t size, isobloom_error *error) {
  return ibf_fail(error, ISOBLOOM_TRUNCATED, "the file is truncated: it has only %u bytes",
                  (unsigned)size);
}

static isobloom_status read_head(const uint8_t *bytes, size_t size, ibf_lookup *head,
                                 isobloom_error *error) {
  if (ibf_format_isobloom.match(bytes, size) == IBF_NO_MATCH) {
    return refuse_other(bytes, size, error);
  }
  size_t head_size;
  isobloom_status status =
      ibf_format_isobloom.read_head(bytes, size, &head->header, &head_size, NULL);
  if (status == ISOBLOOM_TRUNCATED) {
    return truncated(size, error);
  }
  if (status == ISOBLOOM_UNSUPPORTED) {
    return refuse_filter(error);
  }
  if (status != ISOBLOOM_OK ||
      ibf_header_check(&head->header, ISOBLOOM_CORRUPT, NULL) != ISOBLOOM_OK) {
    return ibf_expect(false, "header", error);
  }
  head->head_size = (uint32_t)head_size;
  return ISOBLOOM_OK;
}

isobloom_status ibf_lite_open(const uint8_t *bytes, size_t size, ibf_lookup *head,
                              isobloom_error *error) {
  IBF_TRY(read_head(bytes, size, head, error));
  return ibf_lookup_start(head, &head->header, head->head_size, error);
}

isobloom_status ibf_lite_load(const uint8_t *bytes, size_t size, ibf_lookup *head,
                              isobloom_error *error) {
  IBF_TRY(read_head(bytes, size, head, error));
  size_t checksum_at = size - sizeof(uint64_t);
  uint64_t payload_end = head->head_size + ibf_payload_bytes(&head->header);
  if (checksum_at != payload_end) {
    return checksum_at < payload_end ? truncated(size, error) : ibf_expect(false, "length", error);
  }
  if (ibf_read64(bytes + checksum_at) != ibf_xxh3(bytes, checksum_at)) {
    return ibf_expect(false, "checksum", error);
  }
  unsigned bits_in_last_byte = (unsigned)(head->header.bits - 1) % 8 + 1;
  return bytes[checksum_at - 1] >> bits_in_last_byte ? ibf_expect(false, "last byte", error)
                                                     : ISOBLOOM_OK;
}
