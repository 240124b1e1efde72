#include "keys/keys.h"
#include "kinds/blocked/blocked.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

/* V8 builds a vector constant anew at each use, in four instructions. These are variables, which
 * are loaded once, before a loop. */
struct {
  __u32x4 salts[2], each_byte, byte_starts;
  __u64x2 bit_table;
} ibf_block_vectors = {
    {{IBF_PARQUET_SALTS_LOW}, {IBF_PARQUET_SALTS_HIGH}},
    {0x01010101, 0x01010101, 0x01010101, 0x01010101},
    {0x18100800, 0x18100800, 0x18100800, 0x18100800},
    {0x8040201008040201, 0},
};

/* Wasm cannot shift each lane by its own count. So each byte of a lane looks up its share of
 * 1 << bit in a table, where an index that is out of range gives 0. */
static inline v128_t masks_of(uint32_t hash, size_t half) {
  v128_t products = wasm_i32x4_mul(wasm_u32x4_splat(hash), (v128_t)ibf_block_vectors.salts[half]);
  v128_t in_each_byte =
      wasm_i32x4_mul(wasm_u32x4_shr(products, 27), (v128_t)ibf_block_vectors.each_byte);
  v128_t within_byte = wasm_v128_xor(in_each_byte, (v128_t)ibf_block_vectors.byte_starts);
  return wasm_i8x16_swizzle((v128_t)ibf_block_vectors.bit_table, within_byte);
}

static inline bool simd_test(const uint8_t *block, uint32_t hash) {
  /* A lane of a mask has one bit, so the lane is 0 where that bit is clear. */
  v128_t low = wasm_v128_and(masks_of(hash, 0), wasm_v128_load(block));
  v128_t high = wasm_v128_and(masks_of(hash, 1), wasm_v128_load(block + 16));
  return wasm_i32x4_all_true(wasm_u32x4_min(low, high));
}

static inline bool simd_set(uint8_t *block, uint32_t hash) {
  bool was_present = simd_test(block, hash);
  wasm_v128_store(block, wasm_v128_or(wasm_v128_load(block), masks_of(hash, 0)));
  wasm_v128_store(block + 16, wasm_v128_or(wasm_v128_load(block + 16), masks_of(hash, 1)));
  return !was_present;
}

static isobloom_status wasm_has_key(const isobloom_filter *filter, const uint8_t *key, size_t size,
                                    bool *present) {
  uint64_t hash = ibf_digest_bytes(&filter->header, key, size).low;
  const uint8_t *block = filter->payload + ibf_blocked_offset(hash, filter->header.bits);
  *present = simd_test(block, (uint32_t)hash);
  return ISOBLOOM_OK;
}

static const ibf_key_calls *wasm_key_calls(const isobloom_filter *filter) {
  static const ibf_key_calls calls = {.has = wasm_has_key};
  return filter->payload ? &calls : NULL;
}

IBF_BLOCKED_PROBER(ibf_blocked_wasm, , simd_set, simd_test, wasm_key_calls);
#endif
