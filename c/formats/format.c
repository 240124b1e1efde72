#include "formats/format.h"

#include "core/bytes.h"

ibf_match ibf_match_prefix(const uint8_t *bytes, size_t size, const char *prefix,
                           size_t prefix_size) {
  if (memcmp(bytes, prefix, IBF_MIN(size, prefix_size)) != 0) {
    return IBF_NO_MATCH;
  }
  return size < prefix_size ? IBF_MATCH_SO_FAR : IBF_MATCH;
}

void ibf_reverse_words(uint8_t *bytes, size_t size) {
  for (size_t i = 0; i < size; i += 8) {
    ibf_write64(bytes + i, __builtin_bswap64(ibf_read64(bytes + i)));
  }
}
