#include "formats/head.h"

#include "base/error.h"

ibf_match ibf_match_prefix(const uint8_t *bytes, size_t size, const char *prefix,
                           size_t prefix_size) {
  if (size > 0 && memcmp(bytes, prefix, IBF_MIN(size, prefix_size)) != 0) {
    return IBF_NO_MATCH;
  }
  return size < prefix_size ? IBF_MATCH_SO_FAR : IBF_MATCH;
}

isobloom_status ibf_support(bool supported, const char *field, uint64_t value,
                            isobloom_error *error) {
  return supported ? ISOBLOOM_OK
                   : ibf_fail(error, ISOBLOOM_UNSUPPORTED, "the file's %s, %llu, is not supported",
                              field, (ibf_llu)value);
}

isobloom_status ibf_expect(bool sound, const char *field, isobloom_error *error) {
  return sound ? ISOBLOOM_OK
               : ibf_fail(error, ISOBLOOM_CORRUPT, "the file is damaged: its %s is wrong", field);
}

isobloom_status ibf_expect_length(bool sound, isobloom_error *error) {
  return sound ? ISOBLOOM_OK : ibf_fail(error, ISOBLOOM_CORRUPT, "its length is wrong");
}

isobloom_status ibf_take_bits(uint64_t bits, ibf_header *header, isobloom_error *error) {
  header->bits = bits;
  return ibf_support(bits <= ibf_schemes[header->scheme]->max_bits, "number of bits", bits, error);
}

isobloom_status ibf_take_hashes(uint64_t hashes, ibf_header *header, isobloom_error *error) {
  header->hashes = (uint8_t)hashes;
  return ibf_support(hashes <= IBF_MAX_HASHES, "number of hashes", hashes, error);
}
