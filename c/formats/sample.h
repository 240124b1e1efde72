/* The first bytes of an input, by which it is told. */
#pragma once

#include "isobloom.h"

/* Enough for every signature, and to tell what else the input may be. */
enum { IBF_RECOGNITION_BYTES = 64 };

/* The start of an input. It is shorter than IBF_RECOGNITION_BYTES only if that is all. */
typedef struct ibf_sample {
  const uint8_t *bytes;
  size_t size;
  uint64_t length; /* of the whole input, or ISOBLOOM_UNKNOWN */
} ibf_sample;
