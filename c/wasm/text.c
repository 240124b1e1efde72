/* A short string comes as its UTF-16 code units, since storing those is the least work that
 * JavaScript can do for each character. Here they become UTF-8. */
#include <wasm_simd128.h>

#include "wasm/export.h"

#define EACH_LANE(value)                                                                           \
  { value, value, value, value }

/* Variables, which V8 loads in one instruction. It builds a vector constant in four. */
struct {
  __i32x4 places, one_byte_limit, two_byte_limit, surrogate;
  __i32x4 markers, second_bits, third_bits, lead_of_two;
} ibf_text_vectors = {
    .places = {0, 1, 2, 3},
    .one_byte_limit = EACH_LANE(0x7F),
    .two_byte_limit = EACH_LANE(0x7FF),
    .surrogate = EACH_LANE(0xD800 >> 11),
    .markers = EACH_LANE(0x8080E0),
    .second_bits = EACH_LANE(0x3F00),
    .third_bits = EACH_LANE(0x3F0000),
    .lead_of_two = EACH_LANE(0x40),
};
#define V ibf_text_vectors

/* Masks pick each character's form, since a branch would be mispredicted at every accent. */
__attribute__((noinline)) static int encode_any(const uint16_t *units, int count,
                                                uint8_t *restrict utf8) {
  __i32x4 has_surrogate = {0};
  uint8_t *end = utf8;
  for (; count > 0; count -= 4, units += 4) {
    /* A lane past the last unit becomes one zero byte, which is taken off below. */
    __i32x4 unit = wasm_u32x4_load16x4(units) & (V.places < count);
    __i32x4 needs_two = unit > V.one_byte_limit;
    __i32x4 needs_three = unit > V.two_byte_limit;
    __i32x4 three =
        V.markers | unit >> 12 | (unit << 2 & V.second_bits) | (unit << 16 & V.third_bits);
    __i32x4 two = three >> 8 | V.lead_of_two;
    v128_t bytes =
        wasm_v128_bitselect(three, wasm_v128_bitselect(two, unit, needs_two), needs_three);
    __i32x4 minus_extra = needs_two + needs_three;
    has_surrogate |= unit >> 11 == V.surrogate;
    wasm_v128_store32_lane(end, bytes, 0);
    end -= minus_extra[0];
    wasm_v128_store32_lane(end + 1, bytes, 1);
    end -= minus_extra[1];
    wasm_v128_store32_lane(end + 2, bytes, 2);
    end -= minus_extra[2];
    wasm_v128_store32_lane(end + 3, bytes, 3);
    end += 4 - minus_extra[3];
  }
  return wasm_v128_any_true(has_surrogate) ? FAILED : (int)(end - utf8) + count;
}

/* Writes 16 units as a byte each, and returns a bit for each that is ASCII, other than NUL. */
static inline uint32_t narrow(const uint16_t *units, uint8_t *utf8) {
  v128_t bytes = wasm_u8x16_narrow_i16x8(wasm_v128_load(units), wasm_v128_load(units + 8));
  wasm_v128_store(utf8, bytes);
  return wasm_i8x16_bitmask(wasm_i8x16_gt(bytes, wasm_i8x16_splat(0)));
}

/* Takes up to 32 units, and returns their size as UTF-8, or FAILED if one is a surrogate. It reads
 * all 32, and may write up to 100 bytes. */
int EXPORT(encodeUnits)(const uint16_t *units, int count, uint8_t *utf8) {
  uint64_t is_ascii = narrow(units, utf8) | narrow(units + 16, utf8 + 16) << 16;
  return __builtin_ctzll(~is_ascii) >= count ? count : encode_any(units, count, utf8);
}
