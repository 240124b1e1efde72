/* What js/src/lite calls. An instance serves one filter, and JavaScript owns all of its memory past
 * the first page. A call that can fail returns what ibf_lite_sort gives. */
#include "kinds/classic/inlined.h"
#include "kinds/kind.h"
#include "kinds/static/lookup.h"
#include "lite/error.h"
#include "lite/file.h"
#include "wasm/export.h"
#include "wasm/tagged_key.h"

static ibf_lookup lookup;

/* Room for converting the key follows its bytes. */
const char *EXPORT(digest)(ibf_digest *digest, uint8_t *bytes, uint32_t tag) {
  isobloom_key key = tagged_key(bytes, tag);
  return ibf_lite_sort(
      ibf_key_convert_and_digest(&lookup.header, key, bytes + key.size, digest, &ibf_lite_error));
}

/* For a whole file, of at most 2^32 bits. */

const char *EXPORT(load)(const uint8_t *file, size_t size) {
  return ibf_lite_sort(ibf_lite_load(file, size, &lookup, &ibf_lite_error));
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

const char *EXPORT(open)(const uint8_t *start, size_t size) {
  return ibf_lite_sort(ibf_lite_open(start, size, &lookup, &ibf_lite_error));
}

uint32_t EXPORT(shardBytes)(void) {
  return (uint32_t)lookup.header.shard_bytes;
}

double EXPORT(shardOffset)(const ibf_digest *digest) {
  return (double)ibf_lookup_offset(&lookup, digest);
}

const char *EXPORT(checkShard)(const ibf_digest *digest, const uint8_t *shard, size_t size) {
  return ibf_lite_sort(ibf_lookup_check(&lookup, digest, shard, size, &ibf_lite_error));
}

bool EXPORT(shardHas)(const ibf_digest *digest, const uint8_t *shard) {
  return ibf_lookup_has(&lookup, digest, shard);
}
