/* The table of formats, and the defaults and warnings that each brings. */

#include "formats/formats.h"

/* --- The bare payload. The decoder takes its shape from the options. */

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

isobloom_status ibf_format_defaults(isobloom_options *options, const char *format_name,
                                    isobloom_error *error) {
  uint8_t id;
  IBF_TRY(ibf_find_format(format_name, &id, error));
  const ibf_format *format = ibf_formats[id];
  if (format->kinds == 0) {
    return ISOBLOOM_OK;
  }
  uint8_t kind = (uint8_t)__builtin_ctz(format->kinds);
  uint8_t scheme = format->default_scheme;
  IBF_TRY(ibf_find_name(ibf_kind_name, "kind", options->kind, &kind, error));
  IBF_TRY(ibf_find_name(ibf_scheme_name, "scheme", options->scheme, &scheme, error));
  if (ibf_format_lists(format, kind, scheme)) {
    options->kind = ibf_kind_name(kind);
    options->scheme = ibf_scheme_name(scheme);
    if (!options->sizing && options->bits == 0 && options->hashes == 0) {
      options->sizing = "compatible";
    }
  }
  return ISOBLOOM_OK;
}

bool ibf_dump_warning(const ibf_header *header, uint8_t format_id, isobloom_error *warning) {
  const ibf_format *format = ibf_formats[format_id];
  return format->warn && ibf_format_check(format, header, NULL) == ISOBLOOM_OK &&
         format->warn(header, warning);
}
