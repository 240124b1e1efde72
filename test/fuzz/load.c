/* Fuzzes the loading of one format, or of hex. An input must give the same result whole and in
 * chunks, and a filter that loads must work, and survive a dump and another load. */
#include <ctype.h>
#include <stdlib.h>

#include "base/base.h"
#include "formats/formats.h"
#include "fuzz.h"
#include "keys/keys.h"
#include "kinds/kinds.h"
#include "schemes/schemes.h"

/* For raw, an input starts with this many bytes that choose its shape. */
enum { SHAPE_BYTES = 5 };

enum { MAX_FILE_BYTES = 1 << 16, ANY_TIME = 1000 };

static isobloom_options target_options = ISOBLOOM_OPTIONS_INIT;

static bool is_format(const char *format, const char *name) {
  return format && strcmp(format, name) == 0;
}

/* Loading finds hex by itself, but for raw. */
static bool may_be_hex(const uint8_t *bytes, size_t size, const isobloom_options *options) {
  return options->hex || (!is_format(options->format, "raw") && ibf_starts_as_hex(bytes, size));
}

typedef struct result {
  isobloom_status status;
  isobloom_error error;
  isobloom_filter *filter;
} result;

static result checked(result loaded) {
  REQUIRE((loaded.status == ISOBLOOM_OK) == (loaded.filter != NULL));
  REQUIRE(loaded.status == ISOBLOOM_OK || loaded.error.message[0] != '\0');
  return loaded;
}

static result load_whole(const uint8_t *bytes, size_t size, const isobloom_options *options) {
  result loaded = {0};
  loaded.status = isobloom_load(bytes, size, options, &loaded.filter, &loaded.error);
  return checked(loaded);
}

static bool read_chunk(void *cutter, void *buffer, size_t capacity, size_t *size) {
  const uint8_t *chunk = fuzz_cut(cutter, capacity, size);
  memcpy(buffer, chunk, *size);
  return true;
}

static result load_chunks(const uint8_t *bytes, size_t size, uint64_t length,
                          const isobloom_options *options) {
  result loaded = {0};
  fuzz_cutter cutter = fuzz_cutter_start(bytes, size);
  loaded.status =
      isobloom_load_chunks(read_chunk, &cutter, length, options, &loaded.filter, &loaded.error);
  return checked(loaded);
}

/* Both are refused, or both are the same filter. Frees the second. */
static void require_same(result expected, result actual) {
  REQUIRE(!expected.filter == !actual.filter);
  if (expected.filter) {
    isobloom_shape shapes[] = {isobloom_shape_of(expected.filter),
                               isobloom_shape_of(actual.filter)};
    REQUIRE(isobloom_equals(expected.filter, actual.filter));
    REQUIRE(shapes[0].capacity == shapes[1].capacity);
    REQUIRE(shapes[0].error_rate == shapes[1].error_rate);
  }
  isobloom_free(actual.filter);
}

static uint8_t dumped[4 * MAX_FILE_BYTES];

/* Returns the size of the dump in `dumped`, or 0 if the format cannot hold the filter. */
static size_t dump(const isobloom_filter *filter, const char *format, bool hex) {
  uint64_t size;
  isobloom_status status = isobloom_dump(filter, format, hex, dumped, sizeof dumped, &size, NULL);
  REQUIRE(status == ISOBLOOM_OK || status == ISOBLOOM_INCOMPATIBLE);
  return (size_t)size;
}

static void require_round_trip(result loaded, const uint8_t *bytes, size_t size,
                               const isobloom_options *options) {
  const char *format = isobloom_format_of(loaded.filter);
  size_t dump_size = dump(loaded.filter, format, options->hex);
  result again = load_whole(dumped, dump_size, options);
  /* A libbloom dump has only a capacity and an error rate that give its size. */
  if (is_format(format, "libbloom") && again.filter &&
      (again.filter->header.capacity == 0 || loaded.filter->header.is_fitted)) {
    REQUIRE(isobloom_equals(loaded.filter, again.filter));
    isobloom_free(again.filter);
  } else {
    require_same(loaded, again);
  }
  /* These allow bytes that mean nothing, or two ways to write a length. */
  bool lax = may_be_hex(bytes, size, options) || is_format(format, "libbloom") ||
             is_format(format, "jennifer") || is_format(format, "parquet") ||
             is_format(format, "bits-and-blooms") || is_format(format, "dcso");
  REQUIRE(lax ? dump_size <= size : dump_size == size && memcmp(dumped, bytes, size) == 0);
  dump_size = dump(loaded.filter, "isobloom", false);
  require_same(loaded, load_whole(dumped, dump_size, NULL));
}

static void require_usable(isobloom_filter *filter) {
  isobloom_key key = ibf_any_key(filter->header.key_type);
  bool can_add = ibf_kind_can(ibf_kind_of(&filter->header), ISOBLOOM_CAN_ADD, NULL) == ISOBLOOM_OK;
  bool present = false;
  isobloom_set_time(filter, ANY_TIME);
  isobloom_status status = isobloom_add(filter, key, NULL, NULL);
  bool is_grown_out = status == ISOBLOOM_TOO_LARGE && (filter->layers || filter->header.is_fitted);
  REQUIRE(is_grown_out || status == (can_add ? ISOBLOOM_OK : ISOBLOOM_UNSUPPORTED));
  REQUIRE(isobloom_has(filter, key, &present, NULL) == ISOBLOOM_OK);
  isobloom_stats stats = isobloom_stats_of(filter);
  REQUIRE(status != ISOBLOOM_OK || (present && stats.set_bits > 0));
  REQUIRE(stats.set_bits <= isobloom_shape_of(filter).bits);
}

static void try_input(const uint8_t *bytes, size_t size, const isobloom_options *options) {
  result whole = load_whole(bytes, size, options);
  result chunked = load_chunks(bytes, size, size, options);
  /* Of two faults in hex, the chunks decide which is met first. */
  bool hex = may_be_hex(bytes, size, options);
  REQUIRE(hex || whole.status == chunked.status);
  REQUIRE(hex || strcmp(whole.error.message, chunked.error.message) == 0);
  require_same(whole, chunked);
  require_same(whole, load_chunks(bytes, size, ISOBLOOM_UNKNOWN, options));
  if (whole.filter) {
    require_round_trip(whole, bytes, size, options);
    require_usable(whole.filter);
  }
  isobloom_free(whole.filter);
}

static void try_resealed(const uint8_t *bytes, size_t size) {
  uint8_t *copy = fuzz_copy(bytes, size);
  fuzz_reseal(copy, size, is_format(target_options.format, "isobloom"));
  try_input(copy, size, &target_options);
  free(copy);
}

static void try_raw(const uint8_t *bytes, size_t size) {
  if (size >= SHAPE_BYTES) {
    isobloom_options options = target_options;
    options.kind = ibf_kind_name(bytes[0]);
    options.scheme = ibf_scheme_name(bytes[1]);
    options.hashes = bytes[2];
    options.bits = ibf_read16(bytes + 3);
    try_input(bytes + SHAPE_BYTES, size - SHAPE_BYTES, &options);
  }
}

/* The plain reading of hex, all at once. Returns false if it is not hex. */
static bool decode_hex(const uint8_t *text, size_t size, uint8_t *bytes, size_t *count) {
  size_t at = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  while (at < size && isspace(text[at])) {
    at++;
  }
  if (size - at >= 2 && (text[at] == '0' || text[at] == '\\') && tolower(text[at + 1]) == 'x') {
    at += 2;
  }
  char pair[3] = {0};
  size_t digits = 0;
  for (; at < size && (isspace(text[at]) || isxdigit(text[at])); at++) {
    if (isxdigit(text[at])) {
      pair[digits % 2] = (char)text[at];
      bytes[digits++ / 2] = (uint8_t)strtoul(pair, NULL, 16);
    }
  }
  *count = digits / 2;
  return at == size && digits % 2 == 0;
}

/* As raw counters any bytes are a filter, so this shows exactly what the hex reader made. */
static void try_hex(const uint8_t *text, size_t size) {
  static uint8_t bytes[MAX_FILE_BYTES];
  size_t count;
  bool is_hex = decode_hex(text, size, bytes, &count);
  isobloom_options options = target_options;
  options.format = "raw";
  options.kind = "counting";
  options.scheme = "xxh128";
  options.hashes = 1;
  options.bits = count > 0 ? count : 1;
  result loaded = load_whole(text, size, &options);
  REQUIRE((loaded.filter != NULL) == (is_hex && count > 0));
  REQUIRE(!loaded.filter ||
          (dump(loaded.filter, "raw", false) == count && memcmp(dumped, bytes, count) == 0));
  isobloom_free(loaded.filter);
  try_input(text, size, &options);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const char *format = target_options.format;
  if (target_options.hex) {
    try_hex(bytes, size);
  } else if (is_format(format, "raw")) {
    try_raw(bytes, size);
  } else if (is_format(format, "isobloom") || is_format(format, "meziantou")) {
    try_resealed(bytes, size);
  } else {
    try_input(bytes, size, &target_options);
  }
  isobloom_options recognised = target_options;
  recognised.format = NULL;
  try_input(bytes, size, &recognised);
  return 0;
}

/* With `later_keys`, it is built with no size, and then offered so many more. */
static void save_filter(uint8_t kind, uint8_t scheme, uint64_t keys, uint64_t later_keys) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.kind = ibf_kind_name(kind);
  options.scheme = ibf_scheme_name(scheme);
  options.capacity = kind == IBF_STATIC || later_keys > 0 ? 0 : keys;
  isobloom_builder *builder;
  if (isobloom_builder_create(&options, &builder, NULL) != ISOBLOOM_OK) {
    return; /* the scheme is not for this kind */
  }
  for (uint64_t number = 0; number < keys; number++) {
    isobloom_key key = isobloom_uint64(number);
    REQUIRE(isobloom_builder_add(builder, &key, 1, NULL) == ISOBLOOM_OK);
  }
  /* A static filter takes no later keys, so it is made exact for them. */
  for (uint64_t number = keys; kind == IBF_STATIC && number < keys + later_keys; number++) {
    isobloom_key key = isobloom_uint64(number);
    REQUIRE(isobloom_builder_exact_for(builder, &key, 1, NULL) == ISOBLOOM_OK);
  }
  isobloom_filter *filter;
  REQUIRE(isobloom_builder_finish(builder, &filter, NULL) == ISOBLOOM_OK);
  isobloom_builder_free(builder);
  for (uint64_t number = keys; number < keys + later_keys; number++) {
    if (isobloom_add(filter, isobloom_uint64(number), NULL, NULL) != ISOBLOOM_OK) {
      break;
    }
  }
  size_t size = dump(filter, target_options.format, target_options.hex);
  if (is_format(target_options.format, "raw")) {
    isobloom_shape shape = isobloom_shape_of(filter);
    uint8_t choice[SHAPE_BYTES] = {kind, scheme, (uint8_t)shape.hashes};
    ibf_write16(choice + 3, (uint16_t)shape.bits);
    memmove(dumped + SHAPE_BYTES, dumped, size);
    memcpy(dumped, choice, SHAPE_BYTES);
    size += SHAPE_BYTES;
  }
  if (size > 0) {
    fuzz_save_seed(dumped, size);
  }
  isobloom_free(filter);
}

void fuzz_set_up(const char *target) {
  target_options.hex = strcmp(target, "hex") == 0;
  target_options.format = target_options.hex ? NULL : target;
  target_options.max_bytes = MAX_FILE_BYTES;
  /* What a reader of hex takes, and our writer never makes. */
  static const char *const dressed[] = {"\xEF\xBB\xBF \\x00ff", "0X0A 1b\r\n", "\t\\X12"};
  for (size_t i = 0; target_options.hex && i < IBF_COUNT(dressed); i++) {
    fuzz_save_seed(dressed[i], strlen(dressed[i]));
  }
  for (uint8_t kind = 1; ibf_kind_name(kind); kind++) {
    for (uint8_t scheme = 1; ibf_scheme_name(scheme); scheme++) {
      save_filter(kind, scheme, 1, 0);
      save_filter(kind, scheme, 30, 0);
      save_filter(kind, scheme, 300, 0);
      save_filter(kind, scheme, 30, 1);
      save_filter(kind, scheme, 30, 30);
    }
  }
}
