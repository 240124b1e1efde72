/* JavaScript hands a key over as its bytes and a tag: its size times 4, plus its form. */
#pragma once

#include "base/bytes.h"
#include "keys/key.h"

static inline isobloom_key tagged_key(const uint8_t *bytes, uint32_t tag) {
  isobloom_key key = {{bytes}, tag / 4, tag % 4};
  if (ibf_key_is_integer(key)) {
    key.integer = ibf_read64(bytes);
  }
  return key;
}
