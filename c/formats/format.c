/* What a format can hold, and the checks that readers of heads share. */

#include "formats/formats.h"

static void append_names(isobloom_error *error, ibf_namer *namer, ibf_id_set set) {
  const char *lead = "";
  for (unsigned id = 1; namer(id); id++) {
    if (set & IBF_ID(id)) {
      ibf_error_append(error, "%s %s", lead, namer(id));
      lead = " or";
    }
  }
}

isobloom_status ibf_format_check(const ibf_format *format, const ibf_header *header,
                                 isobloom_error *error) {
  const ibf_kind *kind = ibf_kind_of(header);
  if (!format->holds_all && header->ignore_case) {
    return ibf_fail(error, ISOBLOOM_INCOMPATIBLE,
                    "format %s cannot record `ignoreCase`, so its readers would miss keys",
                    format->name);
  }
  if (!format->holds_all && kind->has_extras) {
    return ibf_fail(error, ISOBLOOM_INCOMPATIBLE, "format %s cannot hold a filter of `kind` %s",
                    format->name, kind->name);
  }
  if (format->widens_integers && header->key_type == IBF_INT32_KEYS) {
    return ibf_fail(error, ISOBLOOM_INCOMPATIBLE, "format %s needs `keyType` integer, not int32",
                    format->name);
  }
  bool fits = ibf_format_lists(format, header->kind, header->scheme);
  bool too_large = format->bits_below_power != 0 && header->bits >> format->bits_below_power != 0;
  bool seed_fits = header->seed >> format->seed_bits == 0;
  if (format->kinds == 0 || (fits && !too_large && seed_fits)) {
    return ISOBLOOM_OK;
  }
  ibf_error_set(error, "format %s needs ", format->name);
  if (!fits) {
    ibf_error_append(error, "`kind`");
    append_names(error, ibf_kind_name, format->kinds);
    ibf_error_append(error, " and `scheme`");
    append_names(error, ibf_scheme_name, format->schemes);
    ibf_error_append(error, ", not %s and %s", ibf_kind_name(header->kind),
                     ibf_scheme_name(header->scheme));
  } else if (!seed_fits && format->seed_bits > 0) {
    ibf_error_append(error, "`seed` below 2^%u, not %llu", format->seed_bits,
                     (ibf_llu)header->seed);
  } else if (!seed_fits) {
    ibf_error_append(error, "`seed` 0, not %llu", (ibf_llu)header->seed);
  } else {
    ibf_error_append(error, "`bits` below 2^%u, not %llu", format->bits_below_power,
                     (ibf_llu)header->bits);
  }
  return ISOBLOOM_INCOMPATIBLE;
}

void ibf_reverse_words(uint8_t *bytes, size_t size) {
  for (size_t i = 0; i < size; i += 8) {
    ibf_write64_big(bytes + i, ibf_read64(bytes + i));
  }
}

ibf_match ibf_match_prefix(const uint8_t *bytes, size_t size, const char *prefix,
                           size_t prefix_size) {
  if (size > 0 && memcmp(bytes, prefix, IBF_MIN(size, prefix_size)) != 0) {
    return IBF_NO_MATCH;
  }
  return size < prefix_size ? IBF_MATCH_SO_FAR : IBF_MATCH;
}

isobloom_status ibf_require_supported(bool supported, const char *field, uint64_t value,
                                      isobloom_error *error) {
  return supported ? ISOBLOOM_OK
                   : ibf_fail(error, ISOBLOOM_UNSUPPORTED, "the file's %s, %llu, is not supported",
                              field, (ibf_llu)value);
}

isobloom_status ibf_require_valid(bool sound, const char *field, isobloom_error *error) {
  return sound ? ISOBLOOM_OK
               : ibf_fail(error, ISOBLOOM_CORRUPT, "the file is damaged: its %s is wrong", field);
}

isobloom_status ibf_require_length(bool sound, isobloom_error *error) {
  return sound ? ISOBLOOM_OK : ibf_fail(error, ISOBLOOM_CORRUPT, "its length is wrong");
}

isobloom_status ibf_take_bits(uint64_t bits, ibf_header *header, isobloom_error *error) {
  header->bits = bits;
  return ibf_require_supported(bits <= ibf_schemes[header->scheme]->max_bits, "number of bits",
                               bits, error);
}

isobloom_status ibf_take_hashes(uint64_t hashes, ibf_header *header, isobloom_error *error) {
  header->hashes = (uint8_t)hashes;
  return ibf_require_supported(hashes <= IBF_MAX_HASHES, "number of hashes", hashes, error);
}
