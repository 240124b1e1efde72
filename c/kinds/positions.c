/* The general prober, which asks the scheme for a list of positions. */

#include "kinds/kinds.h"

unsigned ibf_find_bit_refs(const isobloom_filter *filter, const ibf_digest *digest,
                           ibf_bit_ref *refs) {
  const ibf_header *header = &filter->header;
  uint64_t positions[IBF_MAX_HASHES];
  ibf_schemes[header->scheme]->positions(*digest, header->bits, header->hashes, positions);
  bool counters = ibf_kind_of(header)->has_counters;
  unsigned count = 0;
  for (unsigned i = 0; i < header->hashes; i++) {
    uint8_t *byte = ibf_payload_find(filter, positions[i] >> (counters ? 0 : 3));
    refs[count] = (ibf_bit_ref){byte, (uint8_t)(counters ? 0xFF : 1 << positions[i] % 8)};
    count += byte != NULL;
  }
  return count;
}

static unsigned find_refs_ahead(const isobloom_filter *filter, const ibf_digest *digests,
                                size_t key, size_t count, ibf_bit_ref *refs) {
  uint64_t bytes = filter->header.bits / (ibf_kind_of(&filter->header)->has_counters ? 1 : 8);
  for (size_t next = key, end = ibf_prefetch_end(bytes, key, count); next < end; next++) {
    for (unsigned i = 0, held = ibf_find_bit_refs(filter, &digests[next], refs); i < held; i++) {
      ibf_prefetch(refs[i].byte);
    }
  }
  return ibf_find_bit_refs(filter, &digests[key], refs);
}

size_t ibf_positions_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                         uint8_t *were_absent) {
  bool counters = ibf_kind_of(&filter->header)->has_counters;
  for (size_t key = 0; key < count; key++) {
    ibf_bit_ref refs[IBF_MAX_HASHES];
    unsigned held = find_refs_ahead(filter, digests, key, count, refs);
    bool absent = false;
    for (unsigned i = 0; i < held; i++) {
      absent |= (*refs[i].byte & refs[i].mask) == 0;
      *refs[i].byte = counters ? ibf_raise(*refs[i].byte) : *refs[i].byte | refs[i].mask;
    }
    were_absent[key] = absent;
  }
  return count;
}

void ibf_positions_has(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
                       uint8_t *present) {
  for (size_t key = 0; key < count; key++) {
    ibf_bit_ref refs[IBF_MAX_HASHES];
    unsigned held = find_refs_ahead(filter, digests, key, count, refs);
    bool all_set = true;
    /* Stopping only at every fourth bit lets the cache misses of a group overlap. */
    for (unsigned i = 0; i < held && (all_set || i % 4 != 0); i++) {
      all_set &= (*refs[i].byte & refs[i].mask) != 0;
    }
    present[key] = all_set;
  }
}

const ibf_prober ibf_positions_prober = {.add = ibf_positions_add, .has = ibf_positions_has};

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
        ibf_prefetch(ibf_payload_find(filter, positions[found] / 8));
      }
    }
    for (size_t i = 0; i < found; i++) {
      __atomic_fetch_or(ibf_payload_find(filter, positions[i] / 8),
                        (uint8_t)(1U << positions[i] % 8), __ATOMIC_RELAXED);
    }
  }
}
