/* Hash schemes: from a key's bytes to a digest, and from a digest to bit positions. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* --- From a capacity and an error rate to a size. The formulas are part of the format: every build
 * must round alike, so none may be rearranged. */

/* Whole numbers, held as doubles since they may exceed every integer type before they are checked.
 */
typedef struct ibf_size {
  double bits, hashes;
} ibf_size;

typedef ibf_size ibf_sizer(double capacity, double error_rate);

ibf_sizer ibf_size_optimal, ibf_size_textbook, ibf_size_blocked;

/* As other systems size: with both figures rounded up, and as Guava and Spark do. */
ibf_sizer ibf_size_rounded_up, ibf_size_as_guava;

#define IBF_LN_2 0.6931471805599453

/* What the textbook formula gives before any rounding. */
double ibf_ideal_bits(double capacity, double error_rate);

/* The error rate of a blocked filter with this mean number of keys in a block. */
double ibf_blocked_error_rate(double mean_keys);

/* The values of the option `sizing`. Any other has the name NULL. */
enum { IBF_OPTIMAL = 1, IBF_TEXTBOOK, IBF_COMPATIBLE };
const char *ibf_sizing_name(unsigned id);

/* --- A scheme is the rule from a key's bytes to its positions, by way of a digest. The digest is
 * the seam that lets keys be hashed in one place and probed in another. */

enum { IBF_MAX_HASHES = 255 };
#define IBF_MAX_BITS (UINT64_C(1) << 48)

typedef struct ibf_digest {
  uint64_t low, high;
  uint64_t more[2]; /* for the rare scheme that needs over 128 bits */
} ibf_digest;

static inline ibf_digest ibf_digest_of(uint64_t low, uint64_t high) {
  return (ibf_digest){.low = low, .high = high};
}

/* An assignment, for a hot loop. GCC would copy the struct through the stack, and stall there. */
static inline void ibf_digest_put(ibf_digest *place, ibf_digest digest) {
  place->low = digest.low;
  place->high = digest.high;
  place->more[0] = digest.more[0];
  place->more[1] = digest.more[1];
}

typedef struct ibf_scheme {
  const char *name;
  ibf_digest (*digest)(const uint8_t *key, size_t size, uint64_t seed);
  void (*positions)(ibf_digest digest, uint64_t bits, unsigned hashes, uint64_t *positions);
  ibf_sizer *size; /* as its own system sizes a filter; NULL if that is optimal */
  uint64_t max_bits;
  uint64_t reachable_bits; /* if not 0: no position is this high, so sizing must stay below */
  uint64_t max_sized_bits; /* if not 0: the most that its own system makes and reads */
  uint64_t default_seed;   /* of a new filter that is given none */
  uint8_t unit_shift;      /* its bits come in units of 2 to this power */
  bool seeded;
  bool in_blocks;      /* a key's positions lie in one block */
  bool own_surrogates; /* its system does not hash a lone surrogate as U+FFFD */
  bool utf16_text;     /* text is hashed as UTF-16LE */
} ibf_scheme;

/* These ids are stored in files. */
enum {
  IBF_SCHEME_XXH128 = 1,
  IBF_SCHEME_PARQUET,
  IBF_SCHEME_MURMUR3,
  IBF_SCHEME_JENNIFER,
  IBF_SCHEME_LIBBLOOM,
  IBF_SCHEME_GUAVA,
  IBF_SCHEME_GUAVA_32,
  IBF_SCHEME_MEZIANTOU_XXH128,
  IBF_SCHEME_MEZIANTOU_XXH64,
  IBF_SCHEME_MEZIANTOU_XXH32,
  IBF_SCHEME_MEZIANTOU_XXH3,
  IBF_SCHEME_SPARK_V1,
  IBF_SCHEME_SPARK_V2,
  IBF_SCHEME_BITS_AND_BLOOMS,
  IBF_SCHEME_DCSO,
  IBF_SCHEME_BLOOM_FILTERS,
  IBF_SCHEME_BLOOMFILTER,
  IBF_SCHEME_XXH3,
};

/* By id. */
extern const ibf_scheme *const ibf_schemes[];

/* NULL for an id that is not in the table. */
const char *ibf_scheme_name(unsigned id);

/* --- floor(x * range / 2^64): maps a hash onto a range without a division. */

#if defined(__SIZEOF_INT128__) && !defined(__wasm__)

static inline uint64_t ibf_scale(uint64_t x, uint64_t range) {
  return (uint64_t)(__extension__(unsigned __int128) x * range >> 64);
}

/* Callers keep the result in a size_t, which has 32 bits on x32. */
#define IBF_SCALE_FAST_LIMIT SIZE_MAX
#define ibf_scale_fast ibf_scale

#else

static inline uint64_t ibf_scale(uint64_t x, uint64_t range) {
  uint64_t x_low = (uint32_t)x;
  uint64_t range_low = (uint32_t)range;
  uint64_t upper = (x >> 32) * range_low + (x_low * range_low >> 32);
  uint64_t lower = x_low * (range >> 32) + (uint32_t)upper;
  return (x >> 32) * (range >> 32) + (upper >> 32) + (lower >> 32);
}

/* With no 128-bit product, a range up to this takes one or two multiplications, not four. */
#define IBF_SCALE_FAST_LIMIT (UINT64_C(1) << 32)

/* In a range of more bits than this, a carry is possible too often to predict. */
enum { IBF_RARE_CARRY_BITS = 26 };

static inline size_t ibf_scale_fast(uint64_t x, uint64_t range) {
  uint64_t product = (x >> 32) * range;
  /* The low half of `x` adds less than `range`, so it counts only where that could carry. */
  uint32_t no_carry_up_to = range >> IBF_RARE_CARRY_BITS ? 0 : (uint32_t)(0 - range);
  if ((uint32_t)product > no_carry_up_to) {
    /* Without an effect here, the C compiler would always multiply and then choose, and V8 would
     * put off the caller's reads of the filter until it had found every position. */
    static const volatile uint8_t effect;
    (void)effect;
    product += (uint32_t)x * range >> 32;
  }
  return (size_t)(product >> 32);
}

#endif

/* --- The library's calls to xxHash. Its own symbols stay static, so that a program can link
 * another xxHash beside it. */

ibf_digest ibf_xxh128(const uint8_t *bytes, size_t size, uint64_t seed);

/* XXH64 and the 64-bit XXH3, in `low`. */
ibf_digest ibf_xxh64(const uint8_t *bytes, size_t size, uint64_t seed);
ibf_digest ibf_xxh3_seeded(const uint8_t *bytes, size_t size, uint64_t seed);

/* What ibf_xxh128 calls for this many bytes or more. */
enum { IBF_XXH128_LONG_BYTES = 129 };
ibf_digest ibf_xxh128_long(const uint8_t *bytes, size_t size, uint64_t seed);

uint32_t ibf_xxh32(const uint8_t *bytes, size_t size, uint32_t seed);

/* The 64-bit XXH3, with seed 0. */
uint64_t ibf_xxh3(const uint8_t *bytes, size_t size);

/* The same, of bytes that come in pieces. It must not move in between. */
typedef struct ibf_checksum {
  uint8_t state[640];
} ibf_checksum;

void ibf_checksum_start(ibf_checksum *checksum);
void ibf_checksum_update(ibf_checksum *checksum, const uint8_t *bytes, size_t size);
uint64_t ibf_checksum_finish(ibf_checksum *checksum);

/* --- The default scheme. Its positions are a state that starts at the digest's low half, scaled.
 */

/* With the usual low + i * high, small filters miss their error rate up to 49 times over. */
static inline uint64_t ibf_xxh128_step(uint64_t state, uint64_t high) {
  return state * UINT64_C(0xD1342543DE82EF95) + high;
}

/* --- Parquet's split-block scheme: half of a hash picks a block, the other a bit in each word.
 */

enum { IBF_BLOCK_SHIFT = 8, IBF_BLOCK_BITS = 256, IBF_BLOCK_BYTES = 32, IBF_BLOCK_HASHES = 8 };

/* Arrow and parquet-java write and read no larger filter. */
enum { IBF_PARQUET_MAX_BYTES = 128 << 20 };

#define IBF_PARQUET_SALTS_LOW 0x47B6137B, 0x44974D91, 0x8824AD5B, 0xA2B7289D
#define IBF_PARQUET_SALTS_HIGH 0x705495C7, 0x2DF1424B, 0x9EFC4947, 0x5C6BFB31

static const uint32_t ibf_parquet_salts[] = {IBF_PARQUET_SALTS_LOW, IBF_PARQUET_SALTS_HIGH};

static inline uint64_t ibf_parquet_block(uint64_t hash, uint64_t bits) {
  return (hash >> 32) * (bits / IBF_BLOCK_BITS) >> 32;
}

static inline uint32_t ibf_parquet_bit(uint32_t hash, size_t word) {
  return hash * ibf_parquet_salts[word] >> 27;
}

/* --- The MurmurHash functions that other systems' schemes start from. */

/* The seed that both libbloom and the plain murmur3 filter use. */
#define IBF_MURMUR_SEED UINT32_C(0x9747B28C)

uint32_t ibf_murmur2(const uint8_t *bytes, size_t size, uint32_t seed);

/* MurmurHash3 x86-32. */
uint32_t ibf_murmur3_32(const uint8_t *bytes, size_t size, uint32_t seed);

/* Spark's variant of MurmurHash3 x86-32, which mixes in each trailing byte as a signed word. */
uint32_t ibf_murmur3_32_bytewise_rest(const uint8_t *bytes, size_t size, uint32_t seed);

/* MurmurHash3 x64-128, with its first half in `low`. */
ibf_digest ibf_murmur3_128(const uint8_t *bytes, size_t size, uint64_t seed);

/* The same, and in `more` the hash of the bytes with a byte of 1 appended. */
ibf_digest ibf_murmur3_128_and_extended(const uint8_t *bytes, size_t size, uint64_t seed);

/* The first two 32-bit words of SHA-256 (FIPS 180-4), in `low` and `high`. It has no seed. */
ibf_digest ibf_sha256_start(const uint8_t *bytes, size_t size, uint64_t seed);

/* --- libbloom. */

/* The bits for each key, rounded as libbloom does. Its file stores this figure too. */
double ibf_libbloom_bits_per_key(double error_rate);
