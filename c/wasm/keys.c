/* The exports on keys. */
#include "filter/filter.h"
#include "wasm/export.h"
#include "wasm/scratch.h"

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

/* The keys lie end to end. Their tags and digests are in the scratch space. Returns how many came
 * before a bad one. */
size_t EXPORT(digest)(const ibf_header *header, const uint8_t *bytes, size_t count, uint8_t *room) {
  isobloom_key keys[IBF_BATCH_KEYS];
  for (size_t i = 0; i < count; i++) {
    keys[i] = tagged_key(bytes, SCRATCH->tags[i]);
    bytes += SCRATCH->tags[i] / 4;
  }
  size_t digested;
  outcome(ibf_digest_keys(header, keys, count, room, SCRATCH->digests, &digested, FAILURE));
  return digested;
}

/* UTF-8 cannot carry a lone surrogate here, so JavaScript must refuse it. */
bool EXPORT(hasOwnSurrogates)(const ibf_header *header) {
  return ibf_schemes[header->scheme]->own_surrogates;
}

/* Adds or looks up the scratch space's digests. Returns how many it took, as ibf_filter_add tells.
 */
int EXPORT(probeDigests)(isobloom_filter *filter, size_t count, bool adding) {
  if (!adding) {
    ibf_filter_has(filter, SCRATCH->digests, count, SCRATCH->answers);
    return (int)count;
  }
  size_t done;
  int result =
      outcome(ibf_filter_add(filter, SCRATCH->digests, count, SCRATCH->answers, &done, FAILURE));
  return result == FAILED ? FAILED : (int)done;
}

int EXPORT(countDigest)(const isobloom_filter *filter) {
  return outcome(ibf_filter_can(filter, ISOBLOOM_CAN_REMOVE, FAILURE))
             ? FAILED
             : (int)filter->prober->count(filter, SCRATCH->digests);
}

int EXPORT(removeDigest)(isobloom_filter *filter) {
  return outcome(ibf_filter_can(filter, ISOBLOOM_CAN_REMOVE, FAILURE))
             ? FAILED
             : ibf_filter_remove(filter, SCRATCH->digests);
}

/* Writes `hashes` positions for each digest, with no filter in memory. */
void EXPORT(positions)(const ibf_header *header, const ibf_digest *digests, size_t count,
                       uint64_t *positions) {
  for (size_t i = 0; i < count; i++, positions += header->hashes) {
    ibf_schemes[header->scheme]->positions(digests[i], header->bits, header->hashes, positions);
  }
}

/* --- One key. Its temporaries are in the scratch space, since a stack frame costs in wasm. */

__attribute__((noinline)) static int add_digest_of(isobloom_filter *filter, const uint8_t *bytes,
                                                   size_t size) {
  SCRATCH->digests[0] = ibf_digest_bytes(&filter->header, bytes, size);
  int done = probeDigests_export(filter, 1, true);
  return done == FAILED ? FAILED : done == 0 ? NO_ROOM : SCRATCH->answers[0];
}

/* Adds or looks up the key in `input`. An integer lies there as the very bytes that are hashed. */
int EXPORT(probe)(isobloom_filter *filter, uint32_t tag, bool adding) {
  const uint8_t *bytes = SCRATCH->input;
  size_t size = tag / 4;
  if (!(filter->plain_forms >> tag % 4 & 1)) {
    isobloom_key *key = &SCRATCH->key;
    *key = tagged_key(bytes, tag);
    if (outcome(ibf_key_convert(&filter->header, key, SCRATCH->room, FAILURE))) {
      return FAILED;
    }
    bool is_integer = ibf_key_is_integer(*key);
    bytes = is_integer ? (const uint8_t *)&key->integer : key->data;
    size = is_integer ? sizeof key->integer : key->size;
  }
  if (!adding) {
    filter->key_calls.has(filter, bytes, size, &SCRATCH->answer);
  } else if (filter->key_calls.add) {
    filter->key_calls.add(filter, bytes, size, &SCRATCH->answer);
  } else {
    return add_digest_of(filter, bytes, size);
  }
  return SCRATCH->answer;
}

/* As `positions`, for the one key in the scratch space's `input`, and to its `room`. */
int EXPORT(locate)(const ibf_header *header, uint32_t tag) {
  isobloom_key key = tagged_key(SCRATCH->input, tag);
  if (!(ibf_plain_forms(header) >> key.form & 1) &&
      outcome(ibf_key_convert(header, &key, SCRATCH->room, FAILURE))) {
    return FAILED;
  }
  ibf_schemes[header->scheme]->positions(ibf_key_digest(header, key), header->bits, header->hashes,
                                         (uint64_t *)(void *)SCRATCH->room);
  return 0;
}
