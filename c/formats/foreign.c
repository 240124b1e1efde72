/* Other systems' formats. Each reads and writes the fields of its head in their order. The table
 * of all formats is at the end. */

#include "filter/filter.h"
#include "formats/formats.h"

static uint64_t take_big(ibf_head *head, size_t size) {
  return __builtin_bswap64(ibf_take(head, size)) >> (64 - 8 * size);
}

static void put_big(uint8_t **at, size_t size, uint64_t value) {
  ibf_put(at, size, __builtin_bswap64(value) >> (64 - 8 * size));
}

static isobloom_status require_between(uint64_t least, uint64_t most, const char *field,
                                       uint64_t value, isobloom_error *error) {
  return value >= least && value <= most
             ? ISOBLOOM_OK
             : ibf_fail(error, ISOBLOOM_UNSUPPORTED, "the file's %s, %llu, is not supported", field,
                        (ibf_llu)value);
}

/* For a format with no signature. The message does not say "damaged", since the input may be
 * another sort of file. */
static isobloom_status require_length(bool sound, isobloom_error *error) {
  return sound ? ISOBLOOM_OK : ibf_fail(error, ISOBLOOM_CORRUPT, "its length is wrong");
}

/* In these two fields another system can go past our limits. The scheme must be set first. */
static isobloom_status accept_bits(uint64_t bits, ibf_header *header, isobloom_error *error) {
  header->bits = bits;
  return require_between(0, ibf_schemes[header->scheme]->max_bits, "number of bits", bits, error);
}

static isobloom_status accept_hashes(uint64_t hashes, ibf_header *header, isobloom_error *error) {
  header->hashes = (uint8_t)hashes;
  return require_between(0, IBF_MAX_HASHES, "number of hashes", hashes, error);
}

/* --- The file of Jennifer's bloom.j. */

static isobloom_status jennifer_read(ibf_head *head, ibf_header *header, isobloom_error *error) {
  header->bits = take_big(head, 4);
  return accept_hashes(take_big(head, 4), header, error);
}

static void jennifer_write(const ibf_header *header, uint8_t **at) {
  put_big(at, 4, header->bits);
  put_big(at, 4, header->hashes);
}

const ibf_format ibf_format_jennifer = {
    .name = "jennifer",
    .title = "a Jennifer file",
    .read_head = jennifer_read,
    .write_head = jennifer_write,
    .kinds = IBF_ID(IBF_CLASSIC),
    .default_scheme = IBF_SCHEME_JENNIFER,
    .holds_text = true,
    .allows_unused_bits = true,
};

/* --- What Guava's BloomFilter.writeTo writes. The bits are a counted array of longs. */

enum { GUAVA_STRATEGY_32, GUAVA_STRATEGY_64 };

static isobloom_status guava_read(ibf_head *head, ibf_header *header, isobloom_error *error) {
  uint64_t strategy = take_big(head, 1);
  header->hashes = (uint8_t)take_big(head, 1);
  uint64_t words = take_big(head, 4);
  IBF_TRY(require_between(GUAVA_STRATEGY_32, GUAVA_STRATEGY_64, "strategy", strategy, error));
  IBF_TRY(require_length(words <= INT32_MAX, error));
  header->scheme = strategy == GUAVA_STRATEGY_64 ? IBF_SCHEME_GUAVA : IBF_SCHEME_GUAVA_32;
  return accept_bits(64 * words, header, error);
}

static void guava_write(const ibf_header *header, uint8_t **at) {
  put_big(at, 1, header->scheme == IBF_SCHEME_GUAVA ? GUAVA_STRATEGY_64 : GUAVA_STRATEGY_32);
  put_big(at, 1, header->hashes);
  put_big(at, 4, header->bits / 64);
}

const ibf_format ibf_format_guava = {
    .name = "guava",
    .title = "a Guava file",
    .read_head = guava_read,
    .write_head = guava_write,
    .kinds = IBF_ID(IBF_CLASSIC),
    .default_scheme = IBF_SCHEME_GUAVA,
    .other_schemes = IBF_ID(IBF_SCHEME_GUAVA_32),
    .bits_below_power = 37,
    .big_endian_words = true,
};

/* --- What Spark's BloomFilter.writeTo writes. It too counts longs, and has a seed in version 2. */

static isobloom_status spark_read(ibf_head *head, ibf_header *header, isobloom_error *error) {
  uint64_t version = take_big(head, 4);
  uint64_t hashes = take_big(head, 4);
  header->seed = version == 2 ? take_big(head, 4) : 0;
  uint64_t words = take_big(head, 4);
  IBF_TRY(require_between(1, 2, "version", version, error));
  IBF_TRY(require_length(words <= INT32_MAX, error));
  header->scheme = version == 2 ? IBF_SCHEME_SPARK_V2 : IBF_SCHEME_SPARK_V1;
  header->bits = 64 * words;
  return accept_hashes(hashes, header, error);
}

static void spark_write(const ibf_header *header, uint8_t **at) {
  put_big(at, 4, header->scheme == IBF_SCHEME_SPARK_V2 ? 2 : 1);
  put_big(at, 4, header->hashes);
  if (header->scheme == IBF_SCHEME_SPARK_V2) {
    put_big(at, 4, header->seed);
  }
  put_big(at, 4, header->bits / 64);
}

const ibf_format ibf_format_spark = {
    .name = "spark",
    .title = "a Spark file",
    .read_head = spark_read,
    .write_head = spark_write,
    .kinds = IBF_ID(IBF_CLASSIC),
    .default_scheme = IBF_SCHEME_SPARK_V2,
    .other_schemes = IBF_ID(IBF_SCHEME_SPARK_V1),
    .bits_below_power = 37,
    .seed_bits = 32,
    .widens_integers = true,
    .big_endian_words = true,
};

/* --- What WriteTo of Go's bits-and-blooms/bloom writes. Its bit set starts with its own length. */

static isobloom_status go_read(ibf_head *head, ibf_header *header, isobloom_error *error) {
  uint64_t bits = take_big(head, 8);
  uint64_t hashes = take_big(head, 8);
  uint64_t set_bits = take_big(head, 8);
  IBF_TRY(accept_bits(bits, header, error));
  /* The set of a filter that FromWithM made runs on to the end of its last word. */
  IBF_TRY(require_length(set_bits == bits || set_bits == (bits + 63) / 64 * 64, error));
  return accept_hashes(hashes, header, error);
}

static void go_write(const ibf_header *header, uint8_t **at) {
  put_big(at, 8, header->bits);
  put_big(at, 8, header->hashes);
  put_big(at, 8, header->bits);
}

const ibf_format ibf_format_bits_and_blooms = {
    .name = "bits-and-blooms",
    .title = "a Go bits-and-blooms file",
    .read_head = go_read,
    .write_head = go_write,
    .kinds = IBF_ID(IBF_CLASSIC),
    .default_scheme = IBF_SCHEME_BITS_AND_BLOOMS,
    .big_endian_words = true,
    .pads_bits_to_words = true,
    .allows_unused_bits = true,
};

/* --- The file of DCSO's bloom and flor. After the bit array comes any data that its owner
 * attached. */

enum { DCSO_VERSION = 1 };

static isobloom_status dcso_read(ibf_head *head, ibf_header *header, isobloom_error *error) {
  /* This is checked at once, since another system's whole file can be shorter than this head. */
  IBF_TRY(require_between(DCSO_VERSION, DCSO_VERSION, "version", ibf_take(head, 8), error));
  header->capacity = ibf_take(head, 8);
  header->error_rate = ibf_double_of(ibf_take(head, 8));
  uint64_t hashes = ibf_take(head, 8);
  uint64_t bits = ibf_take(head, 8);
  uint64_t added = ibf_take(head, 8);
  header->added = IBF_MIN(added, IBF_ADDED_UNKNOWN);
  IBF_TRY(accept_bits(bits, header, error));
  return accept_hashes(hashes, header, error);
}

static void dcso_write(const ibf_header *header, uint8_t **at) {
  ibf_put(at, 8, DCSO_VERSION);
  ibf_put(at, 8, header->capacity);
  ibf_put(at, 8, ibf_pattern_of(header->error_rate));
  ibf_put(at, 8, header->hashes);
  ibf_put(at, 8, header->bits);
  ibf_put(at, 8, ibf_knows_added(header) ? header->added : 0);
}

const ibf_format ibf_format_dcso = {
    .name = "dcso",
    .title = "a DCSO file",
    .read_head = dcso_read,
    .write_head = dcso_write,
    .kinds = IBF_ID(IBF_CLASSIC),
    .default_scheme = IBF_SCHEME_DCSO,
    .trailer = IBF_ATTACHMENT_FOLLOWS,
    .pads_bits_to_words = true,
    .holds_text = true,
    .allows_unused_bits = true,
};

/* --- The file of Meziantou.Framework.BloomFilters. Its kind ids are ours, and its first four hash
 * ids are in the order of our schemes. */

enum { MEZIANTOU_XXH128 = 1, MEZIANTOU_CRC64 = 5, MEZIANTOU_CRC32, MEZIANTOU_ADLER32 };

extern const ibf_format ibf_format_meziantou;

static uint64_t padded_length(const ibf_header *header) {
  return ibf_payload_bytes(header) + ibf_padding_bytes(&ibf_format_meziantou, header);
}

static isobloom_status meziantou_read(ibf_head *head, ibf_header *header, isobloom_error *error) {
  static const char refused_hashes[][16] = {"Crc64 hash", "Crc32 hash", "Adler32 hash"};
  IBF_TRY(require_between(1, 1, "version", ibf_take(head, 2), error));
  uint64_t kind = ibf_take(head, 1);
  uint64_t hash = ibf_take(head, 1);
  IBF_TRY(require_between(1, 1, "derivation version", ibf_take(head, 2), error));
  IBF_TRY(require_between(1, 1, "byte order", ibf_take(head, 1), error));
  if (kind == IBF_BLOCKED || (hash >= MEZIANTOU_CRC64 && hash <= MEZIANTOU_ADLER32)) {
    return ibf_fail(error, ISOBLOOM_UNSUPPORTED, "Meziantou's %s is not supported",
                    kind == IBF_BLOCKED ? "blocked kind" : refused_hashes[hash - MEZIANTOU_CRC64]);
  }
  IBF_TRY(require_between(IBF_CLASSIC, IBF_COUNTING, "kind", kind, error));
  IBF_TRY(require_between(MEZIANTOU_XXH128, MEZIANTOU_CRC64 - 1, "hash", hash, error));
  header->kind = (uint8_t)kind;
  header->scheme = (uint8_t)(hash - MEZIANTOU_XXH128 + IBF_SCHEME_MEZIANTOU_XXH128);
  IBF_TRY(ibf_require_valid(ibf_take(head, 1) == 0, "reserved byte", error));
  uint64_t hashes = ibf_take(head, 4);
  header->bits = ibf_take(head, 8);
  IBF_TRY(ibf_require_valid(ibf_take(head, 8) == padded_length(header), "length", error));
  return accept_hashes(hashes, header, error);
}

static void meziantou_write(const ibf_header *header, uint8_t **at) {
  ibf_put(at, 2, 1); /* the version */
  ibf_put(at, 1, header->kind);
  ibf_put(at, 1, (uint64_t)header->scheme - IBF_SCHEME_MEZIANTOU_XXH128 + MEZIANTOU_XXH128);
  ibf_put(at, 2, 1); /* the derivation's version */
  ibf_put(at, 1, 1); /* keys are little-endian */
  ibf_put(at, 1, 0); /* reserved */
  ibf_put(at, 4, header->hashes);
  ibf_put(at, 8, header->bits);
  ibf_put(at, 8, padded_length(header));
}

const ibf_format ibf_format_meziantou = {
    .name = "meziantou",
    .title = "a Meziantou file",
    .magic = "MZBF",
    .read_head = meziantou_read,
    .write_head = meziantou_write,
    .kinds = IBF_ID(IBF_CLASSIC) | IBF_ID(IBF_COUNTING),
    .default_scheme = IBF_SCHEME_MEZIANTOU_XXH128,
    .other_schemes = IBF_ID(IBF_SCHEME_MEZIANTOU_XXH64) | IBF_ID(IBF_SCHEME_MEZIANTOU_XXH32) |
                     IBF_ID(IBF_SCHEME_MEZIANTOU_XXH3),
    .pads_bits_to_words = true,
    .checksummed = true,
};

/* --- What libbloom 2's bloom_save writes on a 64-bit little-endian machine: its struct, as it is.
 * Padding fills the capacity, the hashes and the version up to a word. */

enum { LIBBLOOM_STRUCT_SIZE = 64, LIBBLOOM_VERSION = 2 };

static isobloom_status libbloom_read(ibf_head *head, ibf_header *header, isobloom_error *error) {
  uint64_t size = ibf_take(head, 2);
  header->capacity = (uint32_t)ibf_take(head, 8);
  uint64_t bits = ibf_take(head, 8);
  uint64_t bytes = ibf_take(head, 8);
  header->hashes = (uint8_t)ibf_take(head, 8);
  header->error_rate = ibf_double_of(ibf_take(head, 8));
  head->used++; /* "ready" */
  uint8_t version = (uint8_t)ibf_take(head, 7);
  head->used += 16; /* the bits per key, and a pointer */
  IBF_TRY(require_between(LIBBLOOM_STRUCT_SIZE, LIBBLOOM_STRUCT_SIZE, "struct size", size, error));
  IBF_TRY(require_between(LIBBLOOM_VERSION, LIBBLOOM_VERSION, "version", version, error));
  IBF_TRY(accept_bits(bits, header, error));
  return ibf_require_valid(bytes == ibf_payload_bytes(header), "length", error);
}

/* bloom_merge takes an equal capacity and error rate to mean equal bits and hashes, and would lose
 * every key of a filter that had those figures beside another size. */
static bool has_own_size(const ibf_header *header, uint64_t capacity) {
  if (capacity == 0 || capacity > UINT32_MAX || header->error_rate == 0) {
    return false;
  }
  ibf_size own = ibf_schemes[header->scheme]->size((double)capacity, header->error_rate);
  return own.bits == (double)header->bits && own.hashes == header->hashes;
}

static void libbloom_write(const ibf_header *header, uint8_t **at) {
  uint64_t capacity = ibf_capacity_in_own_system(header);
  bool is_own = has_own_size(header, capacity);
  ibf_put(at, 2, LIBBLOOM_STRUCT_SIZE);
  ibf_put(at, 8, is_own ? capacity : 0);
  ibf_put(at, 8, header->bits);
  ibf_put(at, 8, ibf_payload_bytes(header));
  ibf_put(at, 8, header->hashes);
  ibf_put(at, 8, is_own ? ibf_pattern_of(header->error_rate) : 0);
  ibf_put(at, 1, 1); /* "ready" */
  ibf_put(at, 7, LIBBLOOM_VERSION);
  ibf_put(at, 8, is_own ? ibf_pattern_of(ibf_libbloom_bits_per_key(header->error_rate)) : 0);
  ibf_put(at, 8, 0); /* the pointer */
}

const ibf_format ibf_format_libbloom = {
    .name = "libbloom",
    .title = "a libbloom file",
    .magic = "libbloom2",
    .read_head = libbloom_read,
    .write_head = libbloom_write,
    .kinds = IBF_ID(IBF_CLASSIC),
    .trailer = IBF_LEFTOVERS_FOLLOW, /* bloom_save does not truncate an older, longer file */
    .default_scheme = IBF_SCHEME_LIBBLOOM,
    .allows_unused_bits = true,
};

/* --- A column chunk's filter in a Parquet file: a BloomFilterHeader in Thrift's compact protocol,
 * then the bit array. */

enum { PARQUET_LENGTH_FIELD = 0x15, PARQUET_STRUCT_FIELD = 0x1C, VARINT_MORE = 0x80 };

/* The fields after the length: split blocks, xxHash, no compression, and the header's end. */
static const uint8_t PARQUET_CHOICES[] = {0x1C, 0x1C, 0, 0, 0x1C, 0x1C, 0, 0, 0x1C, 0x1C, 0, 0, 0};

/* Reads a varint of up to five bytes, and gives UINT64_MAX if it goes on. */
static uint64_t take_varint(ibf_head *head) {
  uint64_t value = 0;
  for (unsigned shift = 0; shift < 5 * 7; shift += 7) {
    uint64_t byte = ibf_take(head, 1);
    value |= byte % VARINT_MORE << shift;
    if (byte < VARINT_MORE) {
      return value;
    }
  }
  return UINT64_MAX;
}

static ibf_match parquet_match(const uint8_t *bytes, size_t size) {
  /* A Jennifer file of some 350 million bits can start the same. Its zeros tell it apart. */
  bool is_jennifer = size >= 8 && ibf_read32_big(bytes + 4) <= IBF_MAX_HASHES;
  if (is_jennifer || (size > 0 && bytes[0] != PARQUET_LENGTH_FIELD)) {
    return IBF_NO_MATCH;
  }
  ibf_head head = {bytes, size, 1};
  bool ends = take_varint(&head) != UINT64_MAX;
  if (head.used >= size) {
    return IBF_MATCH_SO_FAR;
  }
  return ends && bytes[head.used] == PARQUET_STRUCT_FIELD ? IBF_MATCH : IBF_NO_MATCH;
}

static isobloom_status parquet_read(ibf_head *head, ibf_header *header, isobloom_error *error) {
  head->used++; /* PARQUET_LENGTH_FIELD */
  uint64_t twice_length = take_varint(head);
  bool is_usual = true;
  for (size_t i = 0; i < sizeof PARQUET_CHOICES; i++) {
    is_usual &= ibf_take(head, 1) == PARQUET_CHOICES[i];
  }
  if (!is_usual) {
    return ibf_fail(error, ISOBLOOM_UNSUPPORTED,
                    "the file's algorithm, hash or compression is not supported");
  }
  header->kind = IBF_BLOCKED;
  header->hashes = IBF_BLOCK_HASHES;
  header->bits = twice_length * 4;
  return ibf_require_valid(twice_length % (2 * IBF_BLOCK_BYTES) == 0 && twice_length <= UINT32_MAX,
                           "length", error);
}

static void parquet_write(const ibf_header *header, uint8_t **at) {
  ibf_put(at, 1, PARQUET_LENGTH_FIELD);
  for (uint64_t rest = header->bits / 4; rest > 0; rest /= VARINT_MORE) {
    ibf_put(at, 1, rest >= VARINT_MORE ? rest | VARINT_MORE : rest);
  }
  memcpy(*at, PARQUET_CHOICES, sizeof PARQUET_CHOICES);
  *at += sizeof PARQUET_CHOICES;
}

const ibf_format ibf_format_parquet = {
    .name = "parquet",
    .title = "a Parquet filter",
    .match = parquet_match,
    .read_head = parquet_read,
    .write_head = parquet_write,
    .kinds = IBF_ID(IBF_BLOCKED),
    .trailer = IBF_CONTAINER_GOES_ON, /* older writers record no length for a filter */
    .default_scheme = IBF_SCHEME_PARQUET,
    .bits_below_power = 34,
};

bool ibf_dump_warning(const ibf_header *header, uint8_t format_id, isobloom_error *warning) {
  const ibf_format *format = ibf_formats[format_id];
  if (format != &ibf_format_parquet || ibf_format_check(format, header, NULL) != ISOBLOOM_OK) {
    return false;
  }
  uint64_t bytes = ibf_payload_bytes(header);
  if (bytes > IBF_PARQUET_MAX_BYTES) {
    ibf_error_set(warning, "Arrow and parquet-java refuse a Parquet filter of over 128 MiB");
  } else if ((bytes & (bytes - 1)) != 0) {
    ibf_error_set(warning, "Arrow refuses a Parquet filter whose size is not a power of two");
  } else {
    return false;
  }
  ibf_error_append(warning, ", and this one has %llu bytes: build it with `sizing` compatible",
                   (ibf_llu)bytes);
  return true;
}

/* --- The table of all formats. */

/* The bare payload. The decoder takes its shape from the options. */
const ibf_format ibf_format_raw = {.name = "raw"};

const ibf_format *const ibf_formats[] = {
    [IBF_FORMAT_ISOBLOOM] = &ibf_format_isobloom,
    [IBF_FORMAT_RAW] = &ibf_format_raw,
    &ibf_format_jennifer,
    &ibf_format_meziantou,
    &ibf_format_libbloom,
    &ibf_format_guava,
    &ibf_format_parquet,
    &ibf_format_spark,
    &ibf_format_bits_and_blooms,
    &ibf_format_dcso,
};

const char *ibf_format_name(unsigned id) {
  return id > 0 && id < IBF_COUNT(ibf_formats) ? ibf_formats[id]->name : NULL;
}

isobloom_status ibf_find_format(const char *name, uint8_t *id, isobloom_error *error) {
  *id = IBF_FORMAT_ISOBLOOM;
  return ibf_find_name(ibf_format_name, "format", name, id, error);
}
