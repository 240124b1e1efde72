/* Counting and combining bit arrays. Wasm compiles these loops with vectors. */
#include "kinds/kinds.h"

void ibf_bits_tally(const ibf_header *header, const uint8_t *bytes, size_t size, ibf_tally *tally) {
  (void)header;
  uint64_t count = 0;
  size_t i = 0;
  for (; size - i >= 8; i += 8) {
    count += (uint64_t)__builtin_popcountll(ibf_read64(bytes + i));
  }
  for (; i < size; i++) {
    count += (uint64_t)__builtin_popcount(bytes[i]);
  }
  tally->set_bits += count;
}

void ibf_bits_combine(uint8_t *bytes, const uint8_t *other, size_t size, ibf_operation operation) {
  if (operation == IBF_UNION) {
    for (size_t i = 0; i < size; i++) {
      bytes[i] |= other[i];
    }
  } else {
    for (size_t i = 0; i < size; i++) {
      bytes[i] &= other[i];
    }
  }
}
