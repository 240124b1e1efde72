/* Our own format, as docs/format.md lays it out. */
#include "formats/formats.h"

enum { MAGIC_BYTES = 8, HEAD_BYTES = 64 };

enum { VERSION = 1, IGNORES_CASE = 1, HAS_UNEVEN_LAYER = 2, IS_EXACT = 4 };

/* A kind with extras has an extension after the head: those, its layers, and another checksum. */
enum { EXTRAS_BYTES = 16 };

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

/* Checks the checksum of all before it, with which the head's first `size` bytes end. */
static isobloom_status check_sum(const ibf_head *head, size_t size, isobloom_error *error) {
  return ibf_require_valid(ibf_read64(head->bytes + size - 8) == ibf_xxh3(head->bytes, size - 8),
                           "header's checksum", error);
}

static isobloom_status read_layers(ibf_head *head, ibf_headers *headers, isobloom_error *error) {
  bool is_sound = true;
  for (size_t i = 0; i < headers->header.layer_count; i++) {
    ibf_header *layer = &headers->layers[i];
    *layer = (ibf_header){.bits = ibf_take(head, 8)};
    layer->hashes = (uint8_t)ibf_take(head, 1);
    is_sound &= ibf_take(head, 7) == 0;
    layer->capacity = ibf_take(head, 8);
    layer->error_rate = ibf_double_of(ibf_take(head, 8));
    layer->added = ibf_take(head, 8);
    layer->opened = ibf_take(head, 8);
    layer->touched = ibf_take(head, 8);
  }
  return ibf_require_valid(is_sound && ibf_kind_of(&headers->header)->load_layers(headers),
                           "table of layers", error);
}

static isobloom_status read_extension(ibf_head *head, ibf_header *header, isobloom_error *error) {
  size_t end = extended_size(header);
  if (head->size < end) {
    return ISOBLOOM_TRUNCATED;
  }
  IBF_TRY(check_sum(head, end, error));
  header->extras[0] = ibf_take(head, 8);
  header->extras[1] = ibf_take(head, 8);
  if (ibf_kind_of(header)->max_layers) {
    IBF_TRY(read_layers(head, (ibf_headers *)header, error));
  }
  head->used = end;
  return ISOBLOOM_OK;
}

static isobloom_status own_read_head(ibf_head *head, ibf_header *header, isobloom_error *error) {
  if (head->size < HEAD_BYTES) {
    return ISOBLOOM_TRUNCATED;
  }
  unsigned version = (unsigned)ibf_take(head, 2);
  IBF_TRY(require_known(version == VERSION, "format version", version, error));
  IBF_TRY(check_sum(head, HEAD_BYTES, error));
  *header = (ibf_header){.kind = (uint8_t)ibf_take(head, 1)};
  header->scheme = (uint8_t)ibf_take(head, 1);
  header->hashes = (uint8_t)ibf_take(head, 1);
  header->key_type = (uint8_t)ibf_take(head, 1);
  uint8_t flags = (uint8_t)ibf_take(head, 1);
  header->layer_count = (uint8_t)ibf_take(head, 1);
  header->bits = ibf_take(head, 8);
  header->seed = ibf_take(head, 8);
  header->capacity = ibf_take(head, 8);
  header->error_rate = ibf_double_of(ibf_take(head, 8));
  uint64_t added = ibf_take(head, 8);
  head->used = HEAD_BYTES;

  IBF_TRY(require_known(ibf_kind_name(header->kind), "kind", header->kind, error));
  IBF_TRY(require_known(ibf_scheme_name(header->scheme), "scheme", header->scheme, error));
  IBF_TRY(require_known(header->key_type == IBF_UNKNOWN_KEYS || ibf_key_type_name(header->key_type),
                        "key type", header->key_type, error));
  const ibf_kind *kind = ibf_kind_of(header);
  header->ignore_case = flags & IGNORES_CASE;
  header->is_exact = kind->is_solved && flags & IS_EXACT;
  IBF_TRY(require_known(flags == flags_of(header), "flags", flags, error));
  IBF_TRY(require_known(header->layer_count <= kind->max_layers, "layer count", header->layer_count,
                        error));
  if (added > IBF_MAX_COUNT && added != ISOBLOOM_UNKNOWN) {
    return ibf_fail(error, ISOBLOOM_CORRUPT,
                    "the file is damaged: added must be below 2^53, not %llu", (ibf_llu)added);
  }
  header->added = IBF_MIN(added, IBF_ADDED_UNKNOWN);
  return kind->has_extras ? read_extension(head, header, error) : ISOBLOOM_OK;
}

static void write_extension(const ibf_header *header, const uint8_t *start, uint8_t **at) {
  ibf_put(at, 8, header->extras[0]);
  ibf_put(at, 8, header->extras[1]);
  for (size_t i = 0; i < header->layer_count; i++) {
    const ibf_header *layer = &((const ibf_headers *)header)->layers[i];
    ibf_put(at, 8, layer->bits);
    ibf_put(at, 8, layer->hashes);
    ibf_put(at, 8, layer->capacity);
    ibf_put(at, 8, ibf_pattern_of(layer->error_rate));
    ibf_put(at, 8, layer->added);
    ibf_put(at, 8, layer->opened);
    ibf_put(at, 8, layer->touched);
  }
  ibf_put(at, 8, ibf_xxh3(start, (size_t)(*at - start)));
}

static void own_write_head(const ibf_header *header, uint8_t **at) {
  const uint8_t *start = *at - MAGIC_BYTES; /* the checksums cover the magic */
  ibf_put(at, 2, VERSION);
  ibf_put(at, 1, header->kind);
  ibf_put(at, 1, header->scheme);
  ibf_put(at, 1, header->hashes);
  ibf_put(at, 1, header->key_type);
  ibf_put(at, 1, flags_of(header));
  ibf_put(at, 1, header->layer_count);
  ibf_put(at, 8, header->bits);
  ibf_put(at, 8, header->seed);
  ibf_put(at, 8, header->is_fitted ? 0 : header->capacity);
  ibf_put(at, 8, ibf_pattern_of(header->error_rate));
  ibf_put(at, 8, ibf_known_added(header));
  ibf_put(at, 8, ibf_xxh3(start, (size_t)(*at - start)));
  if (ibf_kind_of(header)->has_extras) {
    write_extension(header, start, at);
  }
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
