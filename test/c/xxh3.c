/* xxHash itself, for the tests' own readers and writers of files.
 *
 *   xxh3 SEED < INPUTS
 *
 * An input is its size, in 4 bytes, and then its bytes. For each it prints a line: XXH3_64bits, and
 * the low and the high half of XXH3_128bits_withSeed. */
#include <inttypes.h>

#include "base/base.h"
#include "check.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

int main(int argc, char **argv) {
  CHECK(argc == 2);
  uint64_t seed = strtoull(argv[1], NULL, 10);
  for (uint8_t prefix[4]; fread(prefix, sizeof prefix, 1, stdin) == 1;) {
    size_t size = ibf_read32(prefix);
    uint8_t *bytes = calloc(size + 1, 1);
    CHECK(bytes && fread(bytes, 1, size, stdin) == size);
    XXH128_hash_t wide = XXH3_128bits_withSeed(bytes, size, seed);
    printf("%" PRIu64 " %" PRIu64 " %" PRIu64 "\n", XXH3_64bits(bytes, size), wide.low64,
           wide.high64);
    free(bytes);
  }
  return 0;
}
