/* The kind and scheme tables of isobloom/lite, with only what a lookup needs. The linker then drops
 * the rest of the core. */
#include <stdint.h>

#include "kinds/static/static.h"

static isobloom_status check(const ibf_header *header, isobloom_status fault,
                             isobloom_error *error) {
  (void)error;
  return header->kind == IBF_STATIC ? ibf_shards_check(header, fault, NULL)
                                    : ibf_bloom_check(header, fault, NULL);
}

const ibf_kind ibf_lite_classic = {
    .default_scheme = IBF_SCHEME_XXH128, .is_bit_array = true, .check = check};
const ibf_kind ibf_lite_static = {
    .default_scheme = IBF_SCHEME_XXH128, .has_extras = true, .is_solved = true, .check = check};

const ibf_kind *const ibf_kinds[] = {
    [IBF_CLASSIC] = &ibf_lite_classic, [IBF_STATIC] = &ibf_lite_static};

const char *ibf_kind_name(unsigned id) {
  return id == IBF_CLASSIC ? "classic" : id == IBF_STATIC ? "static" : NULL;
}

extern const ibf_scheme ibf_scheme_xxh128;

/* No header has id 0. With the same row there, the compiler knows the row without the id. */
const ibf_scheme *const ibf_schemes[] = {&ibf_scheme_xxh128, [IBF_SCHEME_XXH128] =
                                                                 &ibf_scheme_xxh128};

const char *ibf_scheme_name(unsigned id) {
  return id == IBF_SCHEME_XXH128 ? ibf_scheme_xxh128.name : NULL;
}

/* --- JavaScript has no 64-bit division. wasm2js calls functions of these names for it, and brings
 * its own, three times as long, only if the module has none. */

#define REPLACES(name) __attribute__((noinline, export_name(#name))) name

/* No divisor here has its top bit set, so the remainder cannot overflow. */
uint64_t REPLACES(__wasm_i64_udiv)(uint64_t dividend, uint64_t divisor) {
  uint64_t remainder = 0;
  for (int i = 0; i < 64; i++) {
    remainder = remainder << 1 | dividend >> 63;
    dividend <<= 1;
    if (remainder >= divisor) {
      remainder -= divisor;
      dividend |= 1;
    }
  }
  return dividend;
}

uint64_t REPLACES(__wasm_i64_urem)(uint64_t dividend, uint64_t divisor) {
  return dividend - __wasm_i64_udiv(dividend, divisor) * divisor;
}
