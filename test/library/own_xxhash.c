/* A program that defines all of xxHash itself, and checks a filter's checksum with it. */
#define XXH_STATIC_LINKING_ONLY
#define XXH_IMPLEMENTATION
#include <isobloom.h>
#include <xxhash.h>

#include "../c/check.h"

int main(void) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.capacity = 10;
  isobloom_filter *filter;
  uint8_t file[256];
  uint64_t size;
  CHECK_OK(isobloom_create(&options, &filter, NULL));
  CHECK_OK(isobloom_add(filter, isobloom_text("ant", 3), NULL, NULL));
  CHECK_OK(isobloom_dump(filter, NULL, false, file, sizeof file, &size, NULL));
  isobloom_free(filter);
  uint64_t checksum = XXH3_64bits(file, (size_t)size - 8);
  for (unsigned i = 0; i < 8; i++) {
    CHECK(file[size - 8 + i] == (uint8_t)(checksum >> 8 * i));
  }
  return 0;
}
