/* Our own format, as docs/format.md lays it out. */
#include "formats/formats.h"

enum {
  VERSION_AT = 8,
  KIND_AT = 10,
  SCHEME_AT = 11,
  HASHES_AT = 12,
  KEY_TYPE_AT = 13,
  FLAGS_AT = 14,
  LAYERS_AT = 15,
  BITS_AT = 16,
  SEED_AT = 24,
  CAPACITY_AT = 32,
  ERROR_RATE_AT = 40,
  ADDED_AT = 48,
  CHECKSUM_AT = 56,
  HEAD_BYTES = 64,
};

enum { VERSION = 1, IGNORES_CASE = 1, HAS_UNEVEN_LAYER = 2, IS_EXACT = 4 };

/* A kind with extras has an extension after the head: those, its layers, and another checksum. */
enum { EXTRAS_BYTES = 16 };

/* A layer starts with its bits. */
enum {
  LAYER_HASHES_AT = 8,
  LAYER_CAPACITY_AT = 16,
  LAYER_ERROR_RATE_AT = 24,
  LAYER_ADDED_AT = 32,
  LAYER_OPENED_AT = 40,
  LAYER_TOUCHED_AT = 48,
};

static size_t extended_size(const ibf_header *header) {
  return HEAD_BYTES + EXTRAS_BYTES + (size_t)header->layer_count * IBF_STORED_LAYER_BYTES + 8;
}

/* Each flag makes a release that lacks the feature refuse the file as UNSUPPORTED, where it would
 * otherwise misread it or call it damaged. A first layer is uneven if it was a filter of its own.
 */
static uint8_t flags_of(const ibf_header *header) {
  bool is_uneven = header->layer_count > 0 && header->bits % IBF_LAYER_WORD_BITS != 0;
  return (uint8_t)((header->ignore_case ? IGNORES_CASE : 0) | (is_uneven ? HAS_UNEVEN_LAYER : 0) |
                   (header->is_exact ? IS_EXACT : 0));
}

static isobloom_status require_known(bool known, const char *field, unsigned value,
                                     isobloom_error *error) {
  if (!known) {
    return ibf_fail(error, ISOBLOOM_UNSUPPORTED, "the file has %s %u: a newer isobloom is needed",
                    field, value);
  }
  return ISOBLOOM_OK;
}

static isobloom_status read_layers(const uint8_t *bytes, ibf_headers *headers,
                                   isobloom_error *error) {
  bool is_sound = true;
  for (size_t i = 0; i < headers->header.layer_count; i++, bytes += IBF_STORED_LAYER_BYTES) {
    ibf_header *layer = &headers->layers[i];
    *layer = (ibf_header){0};
    layer->bits = ibf_read64(bytes);
    layer->hashes = bytes[LAYER_HASHES_AT];
    layer->capacity = ibf_read64(bytes + LAYER_CAPACITY_AT);
    layer->error_rate = ibf_double_of(ibf_read64(bytes + LAYER_ERROR_RATE_AT));
    layer->added = ibf_read64(bytes + LAYER_ADDED_AT);
    layer->opened = ibf_read64(bytes + LAYER_OPENED_AT);
    layer->touched = ibf_read64(bytes + LAYER_TOUCHED_AT);
    is_sound &= ibf_read64(bytes + LAYER_HASHES_AT) == layer->hashes;
  }
  return ibf_require_valid(is_sound && ibf_kind_of(&headers->header)->load_layers(headers),
                           "table of layers", error);
}

static isobloom_status read_extension(const uint8_t *bytes, size_t size, ibf_header *header,
                                      isobloom_error *error) {
  size_t end = extended_size(header);
  if (size < end) {
    return ISOBLOOM_TRUNCATED;
  }
  IBF_TRY(ibf_require_valid(ibf_read64(bytes + end - 8) == ibf_xxh3(bytes, end - 8),
                            "header's checksum", error));
  header->extras[0] = ibf_read64(bytes + HEAD_BYTES);
  header->extras[1] = ibf_read64(bytes + HEAD_BYTES + 8);
  return ibf_kind_of(header)->max_layers
             ? read_layers(bytes + HEAD_BYTES + EXTRAS_BYTES, (ibf_headers *)header, error)
             : ISOBLOOM_OK;
}

static isobloom_status own_read_head(ibf_head *head, ibf_header *header, isobloom_error *error) {
  const uint8_t *bytes = head->bytes;
  if (head->size < HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  unsigned version = ibf_read16(bytes + VERSION_AT);
  IBF_TRY(require_known(version == VERSION, "format version", version, error));
  IBF_TRY(ibf_require_valid(ibf_read64(bytes + CHECKSUM_AT) == ibf_xxh3(bytes, CHECKSUM_AT),
                            "header's checksum", error));
  uint64_t added = ibf_read64(bytes + ADDED_AT);
  *header = (ibf_header){
      .kind = bytes[KIND_AT],
      .scheme = bytes[SCHEME_AT],
      .hashes = bytes[HASHES_AT],
      .key_type = bytes[KEY_TYPE_AT],
      .ignore_case = bytes[FLAGS_AT] & IGNORES_CASE,
      .layer_count = bytes[LAYERS_AT],
      .bits = ibf_read64(bytes + BITS_AT),
      .seed = ibf_read64(bytes + SEED_AT),
      .capacity = ibf_read64(bytes + CAPACITY_AT),
      .error_rate = ibf_double_of(ibf_read64(bytes + ERROR_RATE_AT)),
      .added = added == ISOBLOOM_UNKNOWN ? IBF_ADDED_UNKNOWN : added,
  };
  IBF_TRY(require_known(ibf_kind_name(header->kind), "kind", header->kind, error));
  IBF_TRY(require_known(ibf_scheme_name(header->scheme), "scheme", header->scheme, error));
  IBF_TRY(require_known(header->key_type == IBF_UNKNOWN_KEYS || ibf_key_type_name(header->key_type),
                        "key type", header->key_type, error));
  const ibf_kind *kind = ibf_kind_of(header);
  header->is_exact = kind->can_be_exact && bytes[FLAGS_AT] & IS_EXACT;
  IBF_TRY(require_known(bytes[FLAGS_AT] == flags_of(header), "flags", bytes[FLAGS_AT], error));

  IBF_TRY(require_known(header->layer_count <= kind->max_layers, "layer count", header->layer_count,
                        error));
  if (added > IBF_MAX_COUNT && added != ISOBLOOM_UNKNOWN) {
    return ibf_fail(error, ISOBLOOM_CORRUPT,
                    "the file is damaged: added must be below 2^53, not %llu", (ibf_llu)added);
  }
  head->used = kind->has_extras ? extended_size(header) : HEAD_BYTES;
  return kind->has_extras ? read_extension(bytes, head->size, header, error) : ISOBLOOM_OK;
}

static size_t write_extension(const ibf_header *header, uint8_t *head) {
  ibf_write64(head + HEAD_BYTES, header->extras[0]);
  ibf_write64(head + HEAD_BYTES + 8, header->extras[1]);
  uint8_t *bytes = head + HEAD_BYTES + EXTRAS_BYTES;
  for (size_t i = 0; i < header->layer_count; i++, bytes += IBF_STORED_LAYER_BYTES) {
    const ibf_header *layer = &((const ibf_headers *)header)->layers[i];
    ibf_write64(bytes, layer->bits);
    ibf_write64(bytes + LAYER_HASHES_AT, layer->hashes);
    ibf_write64(bytes + LAYER_CAPACITY_AT, layer->capacity);
    ibf_write64(bytes + LAYER_ERROR_RATE_AT, ibf_pattern_of(layer->error_rate));
    ibf_write64(bytes + LAYER_ADDED_AT, layer->added);
    ibf_write64(bytes + LAYER_OPENED_AT, layer->opened);
    ibf_write64(bytes + LAYER_TOUCHED_AT, layer->touched);
  }
  ibf_write64(bytes, ibf_xxh3(head, (size_t)(bytes - head)));
  return extended_size(header);
}

static void own_write_head(const ibf_header *header, uint8_t **at) {
  uint8_t *head = *at - VERSION_AT; /* the checksums cover the magic */
  ibf_write16(head + VERSION_AT, VERSION);
  head[KIND_AT] = header->kind;
  head[SCHEME_AT] = header->scheme;
  head[HASHES_AT] = header->hashes;
  head[KEY_TYPE_AT] = header->key_type;
  head[FLAGS_AT] = flags_of(header);
  head[LAYERS_AT] = header->layer_count;
  ibf_write64(head + BITS_AT, header->bits);
  ibf_write64(head + SEED_AT, header->seed);
  ibf_write64(head + CAPACITY_AT, header->is_fitted ? 0 : header->capacity);
  ibf_write64(head + ERROR_RATE_AT, ibf_pattern_of(header->error_rate));
  ibf_write64(head + ADDED_AT, ibf_known_added(header));
  ibf_write64(head + CHECKSUM_AT, ibf_xxh3(head, CHECKSUM_AT));
  *at = head + (ibf_kind_of(header)->has_extras ? write_extension(header, head) : HEAD_BYTES);
}

const ibf_format ibf_format_isobloom = {
    .name = "isobloom",
    .title = "an isobloom file",
    .magic = "\x89IBF\r\n\x1A\n",
    .read_head = own_read_head,
    .write_head = own_write_head,
    .holds_all = true,
    .checksummed = true,
};
