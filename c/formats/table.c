/* The table of formats. */

#include "formats/formats.h"

/* The bare payload. The decoder takes its shape from the options. */
const ibf_format ibf_format_raw = {.name = "raw"};

extern const ibf_format ibf_format_isobloom, ibf_format_jennifer, ibf_format_meziantou,
    ibf_format_libbloom, ibf_format_guava, ibf_format_parquet, ibf_format_spark,
    ibf_format_bits_and_blooms, ibf_format_dcso;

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
