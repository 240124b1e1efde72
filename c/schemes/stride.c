#include "schemes/stride.h"

void ibf_stride_positions(ibf_digest digest, uint64_t bits, unsigned hashes, uint64_t *positions) {
  uint64_t position = digest.low % bits;
  uint64_t stride = digest.high % bits;
  for (unsigned i = 0; i < hashes; i++) {
    positions[i] = position;
    position += stride;
    position -= position >= bits ? bits : 0;
  }
}
