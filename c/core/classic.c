#include "core/classic.h"

static void add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                uint8_t *were_absent) {
  uint8_t *payload = filter->plain_bits;
  uint64_t bits = filter->header.bits;
  unsigned hashes = filter->header.hashes;
  for (size_t key = 0; key < count; key++) {
    were_absent[key] = ibf_classic_set(payload, bits, hashes, digests[key]);
  }
}

/* Each round tests one bit of every key still in the running, and drops the failures without a
 * branch. So nothing is mispredicted, and the cache misses of a round overlap. */
static void has(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
                uint8_t *present) {
  const uint8_t *payload = filter->plain_bits;
  uint64_t bits = filter->header.bits;
  uint64_t states[IBF_BATCH_KEYS];
  uint32_t keys[IBF_BATCH_KEYS];
  size_t running = 0;
  for (uint32_t key = 0; key < count; key++) {
    present[key] = 0;
    keys[running] = key;
    states[running] = digests[key].low;
    running += ibf_classic_bit(payload, bits, digests[key].low);
  }
  for (unsigned round = 1; round < filter->header.hashes; round++) {
    size_t kept = 0;
    for (size_t i = 0; i < running; i++) {
      uint32_t key = keys[i];
      uint64_t state = ibf_xxh128_step(states[i], digests[key].high);
      keys[kept] = key;
      states[kept] = state;
      kept += ibf_classic_bit(payload, bits, state);
    }
    running = kept;
  }
  for (size_t i = 0; i < running; i++) {
    present[keys[i]] = 1;
  }
}

const ibf_prober ibf_classic = {add, has};
