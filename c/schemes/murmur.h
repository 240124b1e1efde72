/* The MurmurHash functions that other systems' schemes start from. */
#pragma once

#include "schemes/scheme.h"

/* The seed that both libbloom and the plain murmur3 filter use. */
#define IBF_MURMUR_SEED UINT32_C(0x9747B28C)

uint32_t ibf_murmur2(const uint8_t *bytes, size_t size, uint32_t seed);

/* MurmurHash3 x86-32. */
uint32_t ibf_murmur3_32(const uint8_t *bytes, size_t size, uint32_t seed);

/* MurmurHash3 x64-128, with its first half in `low`. */
ibf_digest ibf_murmur3_128(const uint8_t *bytes, size_t size, uint64_t seed);
