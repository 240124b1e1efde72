/* What the fuzzers share. FUZZ_TARGET names the reader to try, and FUZZ_CORPUS a folder for seeds.
 */
#pragma once

#include "isobloom.h"

/* Stops the run, and libFuzzer keeps the input. Unlike assert, it cannot be compiled out. */
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

/* Each fuzzer defines these two. The first calls fuzz_save_seed with sound inputs. */
void fuzz_set_up(const char *target);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

void fuzz_save_seed(const void *bytes, size_t size);

/* A copy that ends where its allocation does, so that ASan sees a read past it. */
uint8_t *fuzz_copy(const void *bytes, size_t size);

/* Where the second checksum of a static or growing filter's head lies. */
static inline size_t fuzz_extension_end(const uint8_t *file) {
  return 80 + (size_t)56 * file[15];
}

/* Mends the checksums, or no mutation would get past them. Only our own format has any in its head.
 */
void fuzz_reseal(uint8_t *file, size_t size, bool is_own_format);

/* Cuts an input into chunks. Their sizes are random, and the same for the same input. */
typedef struct fuzz_cutter {
  const uint8_t *bytes;
  size_t left, largest;
  uint64_t random;
} fuzz_cutter;

fuzz_cutter fuzz_cutter_start(const uint8_t *bytes, size_t size);
/* The next chunk, of 1 to `limit` bytes. Its `size` is 0 at the end. */
const uint8_t *fuzz_cut(fuzz_cutter *cutter, size_t limit, size_t *size);
