/* The file of Meziantou.Framework.BloomFilters. Its kind ids are ours, and its first four hash ids
 * are in the order of our schemes. */
#include "base/error.h"
#include "formats/head.h"

enum {
  VERSION_AT = 4,
  KIND_AT = 6,
  HASH_AT = 7,
  DERIVATION_AT = 8,
  BYTE_ORDER_AT = 10,
  RESERVED_AT = 11,
  HASHES_AT = 12,
  BITS_AT = 16,
  LENGTH_AT = 24,
  HEAD_BYTES = 32,
};

enum { VERSION = 1, DERIVATION = 1, LITTLE_ENDIAN_KEYS = 1 };
enum { XXH128 = 1, CRC64 = 5, CRC32, ADLER32 };

static const char MAGIC[4] = {'M', 'Z', 'B', 'F'};

extern const ibf_format ibf_format_meziantou;

static ibf_match match(const uint8_t *bytes, size_t size) {
  return ibf_match_prefix(bytes, size, MAGIC, sizeof MAGIC);
}

static uint64_t padded_length(const ibf_header *header) {
  return ibf_payload_bytes(header) + ibf_padding_bytes(&ibf_format_meziantou, header);
}

static isobloom_status read_variant(const uint8_t *bytes, ibf_header *header,
                                    isobloom_error *error) {
  static const char refused_hashes[][16] = {"Crc64 hash", "Crc32 hash", "Adler32 hash"};
  uint8_t kind = bytes[KIND_AT];
  uint8_t hash = bytes[HASH_AT];
  if (kind == IBF_BLOCKED || (hash >= CRC64 && hash <= ADLER32)) {
    return ibf_fail(error, ISOBLOOM_UNSUPPORTED, "Meziantou's %s is not supported",
                    kind == IBF_BLOCKED ? "blocked kind" : refused_hashes[hash - CRC64]);
  }
  header->kind = kind;
  header->scheme = (uint8_t)(hash - XXH128 + IBF_SCHEME_MEZIANTOU_XXH128);
  IBF_TRY(ibf_support(kind == IBF_CLASSIC || kind == IBF_COUNTING, "kind", kind, error));
  return ibf_support(hash >= XXH128 && hash < CRC64, "hash", hash, error);
}

static isobloom_status read_head(const uint8_t *bytes, size_t size, ibf_header *header,
                                 size_t *head_size, isobloom_error *error) {
  if (size < HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  unsigned version = ibf_read16(bytes + VERSION_AT);
  unsigned derivation = ibf_read16(bytes + DERIVATION_AT);
  unsigned order = bytes[BYTE_ORDER_AT];
  IBF_TRY(ibf_support(version == VERSION, "version", version, error));
  IBF_TRY(ibf_support(derivation == DERIVATION, "derivation version", derivation, error));
  IBF_TRY(ibf_support(order == LITTLE_ENDIAN_KEYS, "byte order", order, error));
  IBF_TRY(read_variant(bytes, header, error));
  header->bits = ibf_read64(bytes + BITS_AT);
  *head_size = HEAD_BYTES;
  IBF_TRY(ibf_expect(bytes[RESERVED_AT] == 0, "reserved byte", error));
  IBF_TRY(ibf_expect(ibf_read64(bytes + LENGTH_AT) == padded_length(header), "length", error));
  return ibf_take_hashes(ibf_read32(bytes + HASHES_AT), header, error);
}

static size_t write_head(const ibf_header *header, uint8_t *head) {
  memcpy(head, MAGIC, sizeof MAGIC);
  head[VERSION_AT] = VERSION;
  head[KIND_AT] = header->kind;
  head[HASH_AT] = (uint8_t)(header->scheme - IBF_SCHEME_MEZIANTOU_XXH128 + XXH128);
  head[DERIVATION_AT] = DERIVATION;
  head[BYTE_ORDER_AT] = LITTLE_ENDIAN_KEYS;
  head[HASHES_AT] = header->hashes;
  ibf_write64(head + BITS_AT, header->bits);
  ibf_write64(head + LENGTH_AT, padded_length(header));
  return HEAD_BYTES;
}

const ibf_format ibf_format_meziantou = {
    .name = "meziantou",
    .title = "a Meziantou file",
    .match = match,
    .read_head = read_head,
    .write_head = write_head,
    .kinds = IBF_ID(IBF_CLASSIC) | IBF_ID(IBF_COUNTING),
    .schemes = IBF_ID(IBF_SCHEME_MEZIANTOU_XXH128) | IBF_ID(IBF_SCHEME_MEZIANTOU_XXH64) |
               IBF_ID(IBF_SCHEME_MEZIANTOU_XXH32) | IBF_ID(IBF_SCHEME_MEZIANTOU_XXH3),
    .usual_scheme = IBF_SCHEME_MEZIANTOU_XXH128,
    .pads_bits_to_words = true,
    .checksummed = true,
};
