#pragma once

#include <stddef.h>
#include <stdint.h>

/* SHA-256 (FIPS 180-4). The hash's bytes are those of `words`, each big-endian. */
void ibf_sha256(const uint8_t *bytes, size_t size, uint32_t words[8]);
