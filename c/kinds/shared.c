#include "kinds/shared.h"

#include "kinds/fetch.h"

/* An atomic write waits for its byte, so a group's bytes are all fetched first. */
void ibf_shared_add(isobloom_filter *filter, const ibf_digest *digests, size_t count) {
  const ibf_header *header = &filter->header;
  const ibf_scheme *scheme = ibf_schemes[header->scheme];
  for (size_t key = 0; key < count;) {
    uint64_t positions[IBF_MAX_HASHES];
    size_t found = 0;
    for (; key < count && found + header->hashes <= IBF_COUNT(positions); key++) {
      scheme->positions(digests[key], header->bits, header->hashes, positions + found);
      for (size_t end = found + header->hashes; found < end; found++) {
        ibf_fetch(ibf_payload_find(filter, positions[found] / 8));
      }
    }
    for (size_t i = 0; i < found; i++) {
      __atomic_fetch_or(ibf_payload_find(filter, positions[i] / 8),
                        (uint8_t)(1U << positions[i] % 8), __ATOMIC_RELAXED);
    }
  }
}
