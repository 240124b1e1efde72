#include "core/classic.h"

static void add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                uint8_t *were_absent) {
  uint8_t *payload = filter->payload;
  uint64_t bits = filter->header.bits;
  unsigned hashes = filter->header.hashes;
  for (size_t key = 0; key < count; key++) {
    were_absent[key] = ibf_classic_set(payload, bits, hashes, digests[key]);
  }
}

/* Each round tests two bits of the keys that are still in the running, then drops the failures.
 * Neither loop has a branch to mispredict, and both are short enough for wasm's few registers. */
static void has(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
                uint8_t *present) {
  const uint8_t *payload = filter->payload;
  uint64_t bits = filter->header.bits;
  ibf_digest states[IBF_BATCH_KEYS];
  uint16_t running[IBF_BATCH_KEYS] = {0};
  bool odd = filter->header.hashes % 2;
  for (size_t key = 0; key < count; key++) {
    ibf_digest state = digests[key];
    present[key] = odd ? ibf_classic_all_set(payload, bits, 1, &state) : 1;
    states[key] = state;
    running[key] = (uint16_t)key;
  }
  for (unsigned rounds = filter->header.hashes / 2; rounds > 0; rounds--) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
      uint16_t key = running[i];
      running[kept] = key;
      kept += present[key];
    }
    count = kept;
    for (size_t i = 0; i < count; i++) {
      size_t key = running[i];
      ibf_digest state = states[key];
      present[key] = ibf_classic_all_set(payload, bits, 2, &state);
      states[key].low = state.low;
    }
  }
}

const ibf_prober ibf_classic = {add, has};
