#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/base.h"
#include "schemes/schemes.h"
#include "types/types.h"

void fuzz_fail(const char *condition, const char *file, int line) {
  fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
  abort();
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
  (void)argc;
  (void)argv;
  const char *target = getenv("FUZZ_TARGET");
  REQUIRE(target && getenv("FUZZ_CORPUS"));
  fuzz_set_up(target);
  return 0;
}

void fuzz_save_seed(const void *bytes, size_t size) {
  static unsigned count;
  char path[4096];
  snprintf(path, sizeof path, "%s/seed-%u", getenv("FUZZ_CORPUS"), count++);
  FILE *file = fopen(path, "wb");
  REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

uint8_t *fuzz_copy(const void *bytes, size_t size) {
  uint8_t *copy = malloc(size); /* NOLINT(clang-analyzer-optin.portability.UnixAPI) */
  REQUIRE(copy);
  return memcpy(copy, bytes, size);
}

fuzz_cutter fuzz_cutter_start(const uint8_t *bytes, size_t size) {
  uint64_t random = ibf_xxh3(bytes, size);
  return (fuzz_cutter){bytes, size, (size_t)1 << random % 11, random};
}

const uint8_t *fuzz_cut(fuzz_cutter *cutter, size_t limit, size_t *size) {
  cutter->random = cutter->random * UINT64_C(6364136223846793005) + 1;
  size_t wanted = 1 + (size_t)(cutter->random >> 40) % IBF_MIN(cutter->largest, limit);
  *size = IBF_MIN(wanted, cutter->left);
  cutter->bytes += *size;
  cutter->left -= *size;
  return cutter->bytes - *size;
}

static void seal_at(uint8_t *file, size_t size, size_t offset) {
  if (size >= 8 && offset <= size - 8) {
    ibf_write64(file + offset, ibf_xxh3(file, offset));
  }
}

void fuzz_reseal(uint8_t *file, size_t size, bool is_own_format) {
  if (is_own_format && size >= 64) {
    seal_at(file, size, 56);
    if (file[10] == IBF_STATIC || file[10] == IBF_GROWING) {
      seal_at(file, size, fuzz_extension_end(file));
    }
  }
  seal_at(file, size, size - 8);
}
