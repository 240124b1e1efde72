/* What each format needs to read its head. */
#pragma once

#include "formats/format.h"

ibf_match ibf_match_prefix(const uint8_t *bytes, size_t size, const char *prefix,
                           size_t prefix_size);

/* A field that is not `supported` is ISOBLOOM_UNSUPPORTED, and one that is not `sound`
 * is ISOBLOOM_CORRUPT. */
isobloom_status ibf_support(bool supported, const char *field, uint64_t value,
                            isobloom_error *error);
isobloom_status ibf_expect(bool sound, const char *field, isobloom_error *error);
/* The same where there is no signature, so that the input may be sound and something else. */
isobloom_status ibf_expect_length(bool sound, isobloom_error *error);

/* For fields in which another system can go past our limits. The bits need the scheme set. */
isobloom_status ibf_take_bits(uint64_t bits, ibf_header *header, isobloom_error *error);
isobloom_status ibf_take_hashes(uint64_t hashes, ibf_header *header, isobloom_error *error);
