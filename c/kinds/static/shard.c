/* Checking shards, and asking a file one shard at a time. isobloom/lite has this too. */

#include "kinds/static/probe.h"

isobloom_status ibf_shards_check(const ibf_header *header, isobloom_status fault,
                                 isobloom_error *error) {
  uint64_t size = header->shard_bytes;
  bool is_valid_size = size > IBF_SHARD_WORDS_AT && size <= IBF_MAX_SHARD_BYTES && size % 8 == 0 &&
                       (header->is_exact ? header->bits <= UINT64_C(8) << IBF_SEGMENT_SHIFT
                                         : header->bits <= UINT64_C(8) << IBF_FITTED_SHIFT ||
                                               (size & (size - 1)) == 0);
  if (!is_valid_size || header->bits == 0 || header->bits > IBF_MAX_BITS ||
      header->bits % (8 * size) != 0 || header->hashes != 1) {
    return ibf_fail(error, fault, "`bits` %llu and `hashes` %u do not suit shards of %llu bytes",
                    (ibf_llu)header->bits, header->hashes, (ibf_llu)size);
  }
  return ISOBLOOM_OK;
}

uint64_t ibf_shard_checksum(const uint8_t *shard, uint32_t shard_bytes, uint64_t identity,
                            uint64_t index) {
  uint8_t place[16];
  ibf_write64(place, identity);
  ibf_write64(place + 8, index);
  ibf_checksum checksum;
  ibf_checksum_start(&checksum);
  ibf_checksum_update(&checksum, place, sizeof place);
  ibf_checksum_update(&checksum, shard + IBF_SHARD_KEYS_AT, shard_bytes - IBF_SHARD_KEYS_AT);
  return ibf_checksum_finish(&checksum);
}

isobloom_status ibf_lookup_start(ibf_lookup *lookup, const ibf_header *header, size_t head_size,
                                 isobloom_error *error) {
  if (header->kind != IBF_STATIC) {
    return ibf_fail(error, ISOBLOOM_UNSUPPORTED,
                    "only a static filter can be opened: load a %s one",
                    ibf_kind_name(header->kind));
  }
  *lookup = (ibf_lookup){*header, (uint32_t)head_size};
  return ISOBLOOM_OK;
}

static uint64_t index_of(const ibf_lookup *lookup, const ibf_digest *digest) {
  return ibf_shard_index(*digest, ibf_shard_count(&lookup->header));
}

uint64_t ibf_lookup_offset(const ibf_lookup *lookup, const ibf_digest *digest) {
  return lookup->head_size + index_of(lookup, digest) * lookup->header.shard_bytes;
}

isobloom_status ibf_lookup_check(const ibf_lookup *lookup, const ibf_digest *digest,
                                 const uint8_t *shard, size_t size, isobloom_error *error) {
  uint32_t expected = (uint32_t)lookup->header.shard_bytes;
  bool is_short = size < expected;
  if (!is_short &&
      ibf_read64(shard + IBF_SHARD_CHECKSUM_AT) ==
          ibf_shard_checksum(shard, expected, lookup->header.identity, index_of(lookup, digest))) {
    return ISOBLOOM_OK;
  }
  return ibf_fail(error, is_short ? ISOBLOOM_TRUNCATED : ISOBLOOM_CORRUPT,
                  "the file is %s, or was replaced after it was opened: its shard at byte %llu %s",
                  is_short ? "truncated" : "damaged", (ibf_llu)ibf_lookup_offset(lookup, digest),
                  is_short ? "is cut short" : "has the wrong checksum");
}

bool ibf_lookup_has(const ibf_lookup *lookup, const ibf_digest *digest, const uint8_t *shard) {
  return ibf_shard_has(shard, (uint32_t)lookup->header.shard_bytes, lookup->header.is_exact,
                       *digest);
}
