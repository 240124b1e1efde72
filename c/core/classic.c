#include "core/classic.h"

#include <string.h>

static void add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                uint8_t *were_absent) {
  uint8_t *payload = filter->payload;
  uint64_t bits = filter->header.bits;
  unsigned hashes = filter->header.hashes;
  for (size_t key = 0; key < count; key++) {
    were_absent[key] = ibf_classic_set(payload, bits, hashes, digests[key]);
  }
}

/* A key that passed its first tests. */
typedef struct candidate {
  ibf_digest state;
  uint8_t *answer;
} candidate;

IBF_INLINE void test_candidates(const uint8_t *payload, uint64_t bits, unsigned hashes,
                                const candidate *next, const candidate *end) {
  for (; next < end; next++) {
    *next->answer = ibf_classic_test_rest(payload, bits, hashes, next->state);
  }
}

/* ibf_classic_test with no branch to mispredict: the first bits of every key, then the other bits
 * of those that passed. */
static void has(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
                uint8_t *present) {
  const uint8_t *payload = filter->payload;
  uint64_t bits = filter->header.bits;
  unsigned hashes = filter->header.hashes;
  if (hashes <= 3) {
    for (size_t key = 0; key < count; key++) {
      present[key] = ibf_classic_test_rest(payload, bits, hashes, digests[key]);
    }
    return;
  }
  memset(present, 0, count);
  candidate candidates[IBF_BATCH_KEYS];
  candidate *end = candidates;
  for (const uint8_t *stop = present + count; present < stop; present++) {
    ibf_digest state = *digests++;
    bool passes = ibf_classic_test_three(payload, bits, &state);
    *end = (candidate){state, present};
    end += passes;
  }
  /* The default error rate gives 7 hashes, and a constant count needs no inner loop. */
  if (hashes == 7) {
    test_candidates(payload, bits, 4, candidates, end);
  } else {
    test_candidates(payload, bits, hashes - 3, candidates, end);
  }
}

const ibf_prober ibf_classic = {add, has};
