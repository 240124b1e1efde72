/* The exports on keys. */
#include "filter/filter.h"
#include "kinds/classic/classic.h"
#include "wasm/export.h"

SHARE(BATCH_KEYS, IBF_BATCH_KEYS);
SHARE(DIGEST_BYTES, sizeof(ibf_digest));
SHARE(MAX_KEY_BYTES, ISOBLOOM_MAX_KEY_BYTES);
SHARE(ROOM_FACTOR, IBF_ROOM_FACTOR);
SHARE(BYTES_FORM, ISOBLOOM_KEY_BYTES);
SHARE(INT64_TAG, 8 * 4 + ISOBLOOM_KEY_INT64);
SHARE(UINT64_TAG, 8 * 4 + ISOBLOOM_KEY_UINT64);
/* What `probe` gives for a key that a fitted filter can take only once it has changed its kind. */
enum { NO_ROOM = 2 };
SHARE(NO_ROOM, NO_ROOM);
_Static_assert(ISOBLOOM_KEY_TEXT == 0, "a string's tag is its size times 4");

/* The keys lie end to end. Returns how many came before a bad one. */
size_t EXPORT(digest)(const ibf_header *header, const uint8_t *bytes, const uint32_t *tags,
                      size_t count, uint8_t *room, ibf_digest *digests) {
  isobloom_key keys[IBF_BATCH_KEYS];
  for (size_t i = 0; i < count; i++) {
    keys[i] = tagged_key(bytes, tags[i]);
    bytes += tags[i] / 4;
  }
  size_t digested;
  outcome(ibf_digest_keys(header, keys, count, room, digests, &digested, FAILURE));
  return digested;
}

/* Returns how many it took, as ibf_filter_add tells. */
/* UTF-8 cannot carry a lone surrogate here, so JavaScript must refuse it. */
bool EXPORT(hasOwnSurrogates)(const ibf_header *header) {
  return ibf_schemes[header->scheme]->own_surrogates;
}

int EXPORT(addDigests)(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                       uint8_t *were_absent) {
  size_t done;
  return outcome(ibf_filter_add(filter, digests, count, were_absent, &done, FAILURE)) ? FAILED
                                                                                      : (int)done;
}

void EXPORT(hasDigests)(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
                        uint8_t *present) {
  ibf_filter_has(filter, digests, count, present);
}

int EXPORT(countDigest)(const isobloom_filter *filter, const ibf_digest *digest) {
  return outcome(ibf_filter_can(filter, ISOBLOOM_CAN_REMOVE, FAILURE))
             ? FAILED
             : (int)filter->prober->count(filter, digest);
}

int EXPORT(removeDigest)(isobloom_filter *filter, const ibf_digest *digest) {
  return outcome(ibf_filter_can(filter, ISOBLOOM_CAN_REMOVE, FAILURE))
             ? FAILED
             : ibf_filter_remove(filter, digest);
}

/* Writes `hashes` positions for each digest, with no filter in memory. */
void EXPORT(positions)(const ibf_header *header, const ibf_digest *digests, size_t count,
                       uint64_t *positions) {
  for (size_t i = 0; i < count; i++, positions += header->hashes) {
    ibf_schemes[header->scheme]->positions(digests[i], header->bits, header->hashes, positions);
  }
}

bool EXPORT(isInlined)(const isobloom_filter *filter) {
  return filter->prober == &ibf_inlined_prober || (filter->payload && filter->prober->has_one);
}

/* The next two add or look up one key. This is the common case alone, and leaves any other with
 * FAILED. An integer comes as the very bytes that are hashed. */
int EXPORT(probeInlined)(isobloom_filter *filter, const uint8_t *bytes, uint32_t tag, bool adding) {
  ibf_header *header = &filter->header;
  bool is_classic = filter->inlined_forms >> tag % 4 & 1;
  if (!is_classic && (adding || !(ibf_plain_forms(header) >> tag % 4 & 1))) {
    return FAILED;
  }
  ibf_digest digest = ibf_xxh128(bytes, tag / 4, header->seed);
  if (!is_classic) {
    return filter->prober->has_one(filter, digest.low, digest.high);
  }
  if (!adding) {
    return ibf_inlined_test(filter->payload, header->bits, header->hashes, digest);
  }
  if (header->is_fitted) {
    return FAILED;
  }
  header->added++;
  return ibf_inlined_set(filter->payload, header->bits, header->hashes, digest);
}

int EXPORT(probe)(isobloom_filter *filter, const uint8_t *bytes, uint32_t tag, uint8_t *room,
                  bool adding) {
  ibf_digest digest;
  if (outcome(ibf_key_digest(&filter->header, tagged_key(bytes, tag), room, &digest, FAILURE))) {
    return FAILED;
  }
  uint8_t answer;
  size_t done;
  if (!adding) {
    ibf_filter_has(filter, &digest, 1, &answer);
  } else if (outcome(ibf_filter_add(filter, &digest, 1, &answer, &done, FAILURE))) {
    return FAILED;
  } else if (done == 0) {
    return NO_ROOM;
  }
  return answer;
}
