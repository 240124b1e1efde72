/* The first bytes of files that are mistaken for a list or a filter, and what to tell the user. */
#include "base/base.h"

#define SIGNATURE_BYTES(literal) literal, sizeof(literal) - 1

#define WIDE_TEXT(name)                                                                            \
  name, NULL, NULL,                                                                                \
      name " text: if it holds hex, save it as UTF-8, and otherwise copy it again as binary"

static const ibf_signature signatures[] = {
    {SIGNATURE_BYTES("\xEF\xBB\xBF"), "UTF-8", NULL, NULL, NULL},
    {SIGNATURE_BYTES("\xFF\xFE\0\0"), WIDE_TEXT("UTF-32LE")},
    {SIGNATURE_BYTES("\xFF\xFE"), WIDE_TEXT("UTF-16LE")},
    {SIGNATURE_BYTES("\0\0\xFE\xFF"), WIDE_TEXT("UTF-32BE")},
    {SIGNATURE_BYTES("\xFE\xFF"), WIDE_TEXT("UTF-16BE")},
    {SIGNATURE_BYTES("\x1F\x8B\x08"), NULL, "gzip", "a gzip file, not a list: decompress it first",
     "gzip: decompress it first"},
    {SIGNATURE_BYTES("\x28\xB5\x2F\xFD"), NULL, "zstd",
     "a zstd file, not a list: unpack it with unzstd", "zstd: decompress it first"},
    {SIGNATURE_BYTES("\xFD\x37zXZ\0"), NULL, "xz", "an xz file, not a list: unpack it with unxz",
     "xz: decompress it first"},
    {SIGNATURE_BYTES("BZh?1AY&SY"), NULL, "bzip2",
     "a bzip2 file, not a list: unpack it with bunzip2", "bzip2: decompress it first"},
    {SIGNATURE_BYTES("PK\3\4"), NULL, "zip",
     "a zip file or a spreadsheet, not a list: unpack it or save it as text",
     "a zip file: unpack it first"},
    {SIGNATURE_BYTES("\xD0\xCF\x11\xE0"), NULL, "xls",
     "an old Excel file, not a list: save it as text",
     "an old Excel file: save it as text, and build a filter from that"},
    {SIGNATURE_BYTES("PAR1\x15"), NULL, "parquet",
     "a Parquet file, not a list: export its column as text",
     "a whole Parquet file: load only the bytes at a column's bloom_filter_offset"},
};

/* Whether the input and the signature agree, up to the end of the shorter one. */
static bool agrees(const ibf_signature *expected, const uint8_t *start, size_t size) {
  for (size_t i = 0; i < size && i < expected->size; i++) {
    uint8_t byte = (uint8_t)expected->bytes[i];
    if (byte == '?' ? !ibf_is_digit(start[i]) : start[i] != byte) {
      return false;
    }
  }
  return true;
}

const ibf_signature *ibf_find_signature(const uint8_t *start, size_t size) {
  for (size_t i = 0; i < IBF_COUNT(signatures); i++) {
    if (size >= signatures[i].size && agrees(&signatures[i], start, size)) {
      return &signatures[i];
    }
  }
  return NULL;
}

bool ibf_signature_may_follow(const uint8_t *start, size_t size) {
  for (size_t i = 0; i < IBF_COUNT(signatures); i++) {
    if (size < signatures[i].size && agrees(&signatures[i], start, size)) {
      return true;
    }
  }
  return false;
}
