/* The schemes of other systems, so that their filters can be read and written. Stored filters rely
 * on these positions, so they never change. The table of all schemes is at the end. */
#include <math.h>

#include "base/base.h"
#include "schemes/schemes.h"

/* The constants of the 64-bit Fowler-Noll-Vo hashes. */
#define IBF_FNV_START UINT64_C(0xCBF29CE484222325)
#define IBF_FNV_PRIME UINT64_C(0x100000001B3)

/* Position i is (low + i * high) mod bits, with no wrap before that. */
static void stride_positions(ibf_digest digest, uint64_t bits, unsigned hashes,
                             uint64_t *positions) {
  uint64_t position = digest.low % bits;
  uint64_t stride = digest.high % bits;
  for (unsigned i = 0; i < hashes; i++) {
    positions[i] = position;
    position += stride;
    position -= position >= bits ? bits : 0;
  }
}

/* Enhanced double hashing: the same plus (i^3 - i) / 6, for a low and a high of 32 bits. */
static void cubic_stride_positions(ibf_digest digest, uint64_t bits, unsigned hashes,
                                   uint64_t *positions) {
  for (uint64_t i = 0; i < hashes; i++) {
    positions[i] = (digest.low + i * digest.high + (i * i * i - i) / 6) % bits;
  }
}

/* In Java's ints, from the two halves of `low`. It starts one stride in, and inverts a negative. */
static void int_stride_positions(ibf_digest digest, uint64_t bits, unsigned hashes,
                                 uint64_t *positions) {
  uint32_t sum = (uint32_t)digest.low;
  for (unsigned i = 0; i < hashes; i++) {
    sum += (uint32_t)(digest.low >> 32);
    positions[i] = (sum > INT32_MAX ? ~sum : sum) % bits;
  }
}

/* --- The textbook scheme: double hashing from MurmurHash3 with two seeds. */

static ibf_digest murmur3_digest(const uint8_t *key, size_t size, uint64_t seed) {
  (void)seed;
  return ibf_digest_of(ibf_murmur3_32(key, size, 0), ibf_murmur3_32(key, size, IBF_MURMUR_SEED));
}

/* --- The scheme of Jennifer's bloom.j: SHA-256 gives a start, and a stride that is never 0. */

static void jennifer_positions(ibf_digest digest, uint64_t bits, unsigned hashes,
                               uint64_t *positions) {
  digest.high += digest.high % bits == 0;
  stride_positions(digest, bits, hashes, positions);
}

/* --- libbloom's scheme: MurmurHash2, and again with the first hash as its seed. */

static ibf_digest libbloom_digest(const uint8_t *key, size_t size, uint64_t seed) {
  (void)seed;
  uint32_t first = ibf_murmur2(key, size, IBF_MURMUR_SEED);
  return ibf_digest_of(first, ibf_murmur2(key, size, first));
}

double ibf_libbloom_bits_per_key(double error_rate) {
  return -ibf_log(error_rate) / 0.480453013918201;
}

/* libbloom multiplies as long doubles, so the product must not round up to a whole number. */
static ibf_size libbloom_size(double capacity, double error_rate) {
  double per_key = ibf_libbloom_bits_per_key(error_rate);
  uint64_t fraction = (uint64_t)((per_key - floor(per_key)) * 0x1p64);
  double bits = floor(per_key) * capacity + (double)ibf_scale(fraction, (uint64_t)capacity);
  return (ibf_size){fmax(1, bits), ceil(0.693147180559945 * per_key)};
}

/* --- Guava's two strategies: MURMUR128_MITZ_64, and the older MURMUR128_MITZ_32. */

static void guava_positions_64(ibf_digest digest, uint64_t bits, unsigned hashes,
                               uint64_t *positions) {
  for (unsigned i = 0; i < hashes; i++, digest.low += digest.high) {
    positions[i] = (digest.low & INT64_MAX) % bits;
  }
}

/* --- Spark's two versions. Both start from its variant of MurmurHash3, and again with the first
 * hash as its seed. Version 1 then goes on as Guava's older strategy does. */

static ibf_digest spark_digest(const uint8_t *key, size_t size, uint64_t seed) {
  uint32_t first = ibf_murmur3_32_bytewise_rest(key, size, (uint32_t)seed);
  uint32_t second = ibf_murmur3_32_bytewise_rest(key, size, first);
  return ibf_digest_of((uint64_t)second << 32 | first, 0);
}

static void spark_positions_v2(ibf_digest digest, uint64_t bits, unsigned hashes,
                               uint64_t *positions) {
  int64_t sum = (int64_t)(int32_t)digest.low * INT32_MAX;
  for (unsigned i = 0; i < hashes; i++) {
    sum += (int32_t)(digest.low >> 32);
    positions[i] = (uint64_t)(sum < 0 ? ~sum : sum) % bits;
  }
}

/* --- Meziantou.Framework.BloomFilters: one of four xxHash functions gives a start and a stride. */

#define GOLDEN_RATIO UINT64_C(0x9E3779B97F4A7C15)

static uint64_t splitmix64(uint64_t value) {
  value += GOLDEN_RATIO;
  value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
  value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
  return value ^ value >> 31;
}

static ibf_digest with_stride(uint64_t start) {
  return ibf_digest_of(start, splitmix64(start) | 1);
}

static ibf_digest digest_xxh128(const uint8_t *key, size_t size, uint64_t seed) {
  ibf_digest digest = ibf_xxh128(key, size, seed);
  return ibf_digest_of(digest.low, digest.high != 0 ? digest.high : GOLDEN_RATIO);
}

static ibf_digest digest_xxh64(const uint8_t *key, size_t size, uint64_t seed) {
  return with_stride(ibf_xxh64(key, size, seed).low);
}

static ibf_digest digest_xxh32(const uint8_t *key, size_t size, uint64_t seed) {
  return with_stride(splitmix64(ibf_xxh32(key, size, (uint32_t)seed)));
}

static ibf_digest digest_xxh3(const uint8_t *key, size_t size, uint64_t seed) {
  return with_stride(ibf_xxh3_seeded(key, size, seed).low);
}

static void meziantou_positions(ibf_digest digest, uint64_t bits, unsigned hashes,
                                uint64_t *positions) {
  for (unsigned i = 0; i < hashes; i++, digest.low += digest.high) {
    positions[i] = ibf_scale(digest.low, bits);
  }
}

/* --- Go's bits-and-blooms/bloom: MurmurHash3 of the key gives two starts, and of the key with a
 * byte of 1 after it two strides. */

static void go_positions(ibf_digest digest, uint64_t bits, unsigned hashes, uint64_t *positions) {
  for (unsigned i = 0; i < hashes; i++) {
    uint64_t start = i % 2 == 0 ? digest.low : digest.high;
    positions[i] = (start + i * digest.more[(i + 1) / 2 % 2]) % bits;
  }
}

/* --- DCSO's bloom and flor: FNV-1 seeds a generator, whose states are the positions. */

#define DCSO_MODULUS (UINT64_MAX - 58)
#define DCSO_MULTIPLIER (UINT64_MAX - 1468)

static ibf_digest dcso_digest(const uint8_t *key, size_t size, uint64_t seed) {
  (void)seed;
  uint64_t hash = IBF_FNV_START;
  for (size_t i = 0; i < size; i++) {
    hash = hash * IBF_FNV_PRIME ^ key[i];
  }
  return ibf_digest_of(hash % DCSO_MODULUS, 0);
}

static void dcso_positions(ibf_digest digest, uint64_t bits, unsigned hashes, uint64_t *positions) {
  for (unsigned i = 0; i < hashes; i++) {
    /* The product wraps at 64 bits first, as it does there. */
    digest.low = digest.low * DCSO_MULTIPLIER % DCSO_MODULUS;
    positions[i] = digest.low % bits;
  }
}

static ibf_size dcso_size(double capacity, double error_rate) {
  double bits = fmax(1, floor(ibf_ideal_bits(capacity, error_rate)));
  return (ibf_size){bits, ceil(IBF_LN_2 * bits / capacity)};
}

/* --- npm's bloom-filters, from 2.0.0 on: enhanced double hashing from XXH64 with two seeds. Its
 * hash library keeps only the low 32 bits of a seed, and of a hash. */

static ibf_digest bloom_filters_digest(const uint8_t *key, size_t size, uint64_t seed) {
  return ibf_digest_of((uint32_t)ibf_xxh64(key, size, (uint32_t)(seed + 1)).low,
                       (uint32_t)ibf_xxh64(key, size, (uint32_t)(seed + 2)).low);
}

/* --- npm's bloomfilter 1: enhanced double hashing from FNV-1a, which takes a UTF-16 unit at a
 * time. */

/* The package makes a string of any key, so bytes are read as UTF-8 too. A byte that is not UTF-8
 * stands for itself: as U+FFFD, most binary keys would be alike. */
static ibf_digest bloomfilter_digest(const uint8_t *key, size_t size, uint64_t seed) {
  (void)seed;
  uint64_t hash = IBF_FNV_START;
  for (size_t at = 0; at < size;) {
    const uint8_t *cursor = key + at;
    int32_t point = ibf_utf8_next(&cursor, key + size);
    uint32_t unit = point == IBF_NOT_UTF8 ? key[at] : (uint32_t)point;
    if (unit > 0xFFFF) {
      hash = (hash ^ ibf_high_surrogate(unit)) * IBF_FNV_PRIME;
      unit = ibf_low_surrogate(unit);
    }
    hash = (hash ^ unit) * IBF_FNV_PRIME;
    at = (size_t)(cursor - key);
  }
  return ibf_digest_of(hash, 0);
}

static uint64_t signed_modulo(uint32_t half, uint64_t bits) {
  int64_t rest = (int32_t)half % (int64_t)bits;
  return (uint64_t)(rest < 0 ? rest + (int64_t)bits : rest);
}

static void bloomfilter_positions(ibf_digest digest, uint64_t bits, unsigned hashes,
                                  uint64_t *positions) {
  uint64_t start = signed_modulo((uint32_t)(digest.low >> 32), bits);
  uint64_t stride = signed_modulo((uint32_t)digest.low, bits);
  cubic_stride_positions(ibf_digest_of(start, stride), bits, hashes, positions);
}

/* --- The table of all schemes. isobloom/lite has a smaller one. */

extern const ibf_scheme ibf_scheme_xxh128, ibf_scheme_parquet, ibf_scheme_xxh3;

#define MEZIANTOU_SCHEME(hash)                                                                     \
  {                                                                                                \
    .name = "meziantou-" #hash, .digest = digest_##hash, .positions = meziantou_positions,         \
    .max_bits = IBF_MAX_BITS, .own_surrogates = true, .utf16_text = true                           \
  }

const ibf_scheme *const ibf_schemes[] = {
    [IBF_SCHEME_XXH128] = &ibf_scheme_xxh128,
    [IBF_SCHEME_PARQUET] = &ibf_scheme_parquet,
    [IBF_SCHEME_MURMUR3] =
        &(const ibf_scheme){
            .name = "murmur3",
            .digest = murmur3_digest,
            .positions = stride_positions,
            .size = ibf_size_textbook,
            .max_bits = UINT32_MAX,
        },
    [IBF_SCHEME_JENNIFER] =
        &(const ibf_scheme){
            .name = "jennifer",
            .digest = ibf_sha256_start,
            .positions = jennifer_positions,
            .size = ibf_size_textbook,
            .max_bits = UINT32_MAX,
        },
    [IBF_SCHEME_LIBBLOOM] =
        &(const ibf_scheme){
            .name = "libbloom",
            .digest = libbloom_digest,
            .positions = stride_positions,
            .size = libbloom_size,
            .max_bits = UINT32_MAX,
        },
    [IBF_SCHEME_GUAVA] =
        &(const ibf_scheme){
            .name = "guava",
            .digest = ibf_murmur3_128,
            .positions = guava_positions_64,
            .size = ibf_size_as_guava,
            .max_bits = IBF_MAX_BITS,
            .unit_shift = 6,
            .own_surrogates = true,
        },
    [IBF_SCHEME_GUAVA_32] =
        &(const ibf_scheme){
            .name = "guava-32",
            .digest = ibf_murmur3_128,
            .positions = int_stride_positions,
            .size = ibf_size_as_guava,
            .max_bits = UINT32_MAX,
            .reachable_bits = UINT64_C(1) << 31,
            .unit_shift = 6,
            .own_surrogates = true,
        },
    [IBF_SCHEME_MEZIANTOU_XXH128] = &(const ibf_scheme)MEZIANTOU_SCHEME(xxh128),
    [IBF_SCHEME_MEZIANTOU_XXH64] = &(const ibf_scheme)MEZIANTOU_SCHEME(xxh64),
    [IBF_SCHEME_MEZIANTOU_XXH32] = &(const ibf_scheme)MEZIANTOU_SCHEME(xxh32),
    [IBF_SCHEME_MEZIANTOU_XXH3] = &(const ibf_scheme)MEZIANTOU_SCHEME(xxh3),
    [IBF_SCHEME_SPARK_V1] =
        &(const ibf_scheme){
            .name = "spark-v1",
            .digest = spark_digest,
            .positions = int_stride_positions,
            .size = ibf_size_as_guava,
            .max_bits = IBF_MAX_BITS,
            .reachable_bits = UINT64_C(1) << 31,
            .unit_shift = 6,
            .own_surrogates = true,
        },
    [IBF_SCHEME_SPARK_V2] =
        &(const ibf_scheme){
            .name = "spark-v2",
            .digest = spark_digest,
            .positions = spark_positions_v2,
            .size = ibf_size_as_guava,
            .max_bits = IBF_MAX_BITS,
            .unit_shift = 6,
            .own_surrogates = true,
            .seeded = true,
        },
    [IBF_SCHEME_BITS_AND_BLOOMS] =
        &(const ibf_scheme){
            .name = "bits-and-blooms",
            .digest = ibf_murmur3_128_and_extended,
            .positions = go_positions,
            .size = ibf_size_rounded_up,
            .max_bits = IBF_MAX_BITS,
        },
    [IBF_SCHEME_DCSO] =
        &(const ibf_scheme){
            .name = "dcso",
            .digest = dcso_digest,
            .positions = dcso_positions,
            .size = dcso_size,
            .max_bits = IBF_MAX_BITS,
        },
    [IBF_SCHEME_BLOOM_FILTERS] =
        &(const ibf_scheme){
            .name = "bloom-filters",
            .digest = bloom_filters_digest,
            .positions = cubic_stride_positions,
            .size = ibf_size_rounded_up,
            .max_bits = UINT32_MAX,
            .default_seed = UINT64_C(0x1234567890),
            .own_surrogates = true,
            .seeded = true,
        },
    [IBF_SCHEME_BLOOMFILTER] =
        &(const ibf_scheme){
            .name = "bloomfilter",
            .digest = bloomfilter_digest,
            .positions = bloomfilter_positions,
            .size = ibf_size_rounded_up,
            .max_bits = UINT64_C(1) << 32,
            .unit_shift = 5,
            .own_surrogates = true,
        },
    [IBF_SCHEME_XXH3] = &ibf_scheme_xxh3,
};

const char *ibf_scheme_name(unsigned id) {
  return id > 0 && id < IBF_COUNT(ibf_schemes) ? ibf_schemes[id]->name : NULL;
}
