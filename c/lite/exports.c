/* The core of isobloom/lite: checking a file, and the exports that ask it. */
#include <stdarg.h>

#include "formats/formats.h"
#include "kinds/classic/classic.h"
#include "kinds/static/static.h"
#include "wasm/export.h"

/* A placeholder for the core to fill. The message goes to JavaScript as it is set. */
static isobloom_error failure;

/* All that is known of the filter. JavaScript swaps it, so that small filters share an instance. */
static ibf_lookup lookup;

/* JavaScript puts a message together in a tenth of the code that base/error.c becomes. */
void IMPORT(describe)(const char *format, va_list arguments);

/* The parentheses keep the macro of prelude.h away. */
void(ibf_error_set)(isobloom_error *error, const char *format, ...) {
  (void)error;
  va_list arguments;
  va_start(arguments, format);
  describe_import(format, arguments);
  va_end(arguments);
}

/* The class of the error in JavaScript, or else its `code`. NULL for ISOBLOOM_OK. */
static const char *code_of(isobloom_status status) {
  static const char *const codes[] = {LITE_ERROR_CODES};
  return codes[status];
}

/* --- Checking a file of our own format that is at hand in one piece. The decoder would bring in
 * every other format, and hex. */

#define MAIN_ENTRY "Filter.load from \"isobloom\""

static isobloom_status refuse_filter(void) {
  return ibf_fail(&failure, ISOBLOOM_UNSUPPORTED,
                  "isobloom/lite reads only a binary isobloom file, classic or static, with the "
                  "default scheme: use " MAIN_ENTRY);
}

static isobloom_status refuse_other(const uint8_t *bytes, size_t size) {
  /* Our own format as hex, and Meziantou's, libbloom's and Parquet's. */
  static const char other_filters[][5] = {"8949", "MZBF", "libb", "\x15"};
  for (size_t i = 0; i < IBF_COUNT(other_filters); i++) {
    if (ibf_match_prefix(bytes, size, other_filters[i]) == IBF_MATCH) {
      return refuse_filter();
    }
  }
  return ibf_fail(&failure, ISOBLOOM_NOT_A_FILTER, "not a filter: %s",
                  bytes[0] == '<'    ? "it looks like HTML: check its address"
                  : bytes[0] == 0x1F ? "it looks like gzip: decompress it first"
                                     : "it has no signature (for another format, use " MAIN_ENTRY
                                       ")");
}

static isobloom_status truncated(size_t size) {
  return ibf_fail(&failure, ISOBLOOM_TRUNCATED, "the file is truncated: it has only %u bytes",
                  (unsigned)size);
}

/* A filter of another kind, scheme or format is ISOBLOOM_UNSUPPORTED. */
static isobloom_status read_head(const uint8_t *bytes, size_t size) {
  if (ibf_match_prefix(bytes, size, ibf_format_isobloom.magic) == IBF_NO_MATCH) {
    return refuse_other(bytes, size);
  }
  ibf_head head = {bytes, size, strlen(ibf_format_isobloom.magic)};
  isobloom_status status = ibf_format_isobloom.read_head(&head, &lookup.header, NULL);
  if (status == ISOBLOOM_TRUNCATED) {
    return truncated(size);
  }
  if (status == ISOBLOOM_UNSUPPORTED) {
    return refuse_filter();
  }
  if (status != ISOBLOOM_OK ||
      ibf_header_check(&lookup.header, ISOBLOOM_CORRUPT, NULL) != ISOBLOOM_OK) {
    return ibf_require_valid(false, "header", &failure);
  }
  lookup.head_size = (uint32_t)head.used;
  return ISOBLOOM_OK;
}

static isobloom_status check_file(const uint8_t *bytes, size_t size) {
  IBF_TRY(read_head(bytes, size));
  size_t checksum_at = size - sizeof(uint64_t);
  uint64_t payload_end = lookup.head_size + ibf_payload_bytes(&lookup.header);
  if (checksum_at != payload_end) {
    return checksum_at < payload_end ? truncated(size)
                                     : ibf_require_valid(false, "length", &failure);
  }
  if (ibf_read64(bytes + checksum_at) != ibf_xxh3(bytes, checksum_at)) {
    return ibf_require_valid(false, "checksum", &failure);
  }
  unsigned bits_in_last_byte = (unsigned)(lookup.header.bits - 1) % 8 + 1;
  return bytes[checksum_at - 1] >> bits_in_last_byte
             ? ibf_require_valid(false, "last byte", &failure)
             : ISOBLOOM_OK;
}

/* --- What js/src/lite calls. JavaScript owns all of an instance's memory past the first page.
 * A call that can fail returns what code_of gives. */

ibf_lookup *EXPORT(lookup)(void) {
  return &lookup;
}

/* `tag` is the key's size and form. Room for converting the key follows its bytes. */
const char *EXPORT(digest)(ibf_digest *digest, uint8_t *bytes, uint32_t tag) {
  isobloom_key key = tagged_key(bytes, tag);
  isobloom_status status = ibf_key_convert(&lookup.header, &key, bytes + key.size, &failure);
  if (status == ISOBLOOM_OK) {
    *digest = ibf_key_digest(&lookup.header, key);
  }
  return code_of(status);
}

/* For a whole file, of at most 2^32 bits. */

const char *EXPORT(load)(const uint8_t *file, size_t size) {
  return code_of(check_file(file, size));
}

bool EXPORT(has)(const ibf_digest *digest, const uint8_t *file) {
  const ibf_header *header = &lookup.header;
  if (!ibf_kind_of(header)->is_bit_array) {
    return ibf_lookup_has(&lookup, digest, file + ibf_lookup_offset(&lookup, digest));
  }
  uint64_t positions[IBF_MAX_HASHES];
  ibf_schemes[header->scheme]->positions(*digest, header->bits, header->hashes, positions);
  const uint8_t *payload = file + lookup.head_size;
  unsigned all_set = 1;
  for (unsigned i = 0; i < header->hashes; i++) {
    all_set &= ibf_inlined_get_bit(payload, (size_t)positions[i]);
  }
  return all_set;
}

/* For a file that is read a shard at a time. */

/* Checks only the head, which must be a static filter's. */
const char *EXPORT(open)(const uint8_t *start, size_t size) {
  isobloom_status status = read_head(start, size);
  if (status == ISOBLOOM_OK) {
    status = ibf_lookup_start(&lookup, &lookup.header, lookup.head_size, &failure);
  }
  return code_of(status);
}

uint32_t EXPORT(shardBytes)(void) {
  return (uint32_t)lookup.header.shard_bytes;
}

double EXPORT(shardOffset)(const ibf_digest *digest) {
  return (double)ibf_lookup_offset(&lookup, digest);
}

const char *EXPORT(checkShard)(const ibf_digest *digest, const uint8_t *shard, size_t size) {
  return code_of(ibf_lookup_check(&lookup, digest, shard, size, &failure));
}

bool EXPORT(shardHas)(const ibf_digest *digest, const uint8_t *shard) {
  return ibf_lookup_has(&lookup, digest, shard);
}
