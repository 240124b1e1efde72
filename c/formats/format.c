/* What a format can hold, the defaults that it brings, and reading and writing its head. */

#include "formats/formats.h"

static ibf_id_set schemes_of(const ibf_format *format) {
  return IBF_ID(format->default_scheme) | format->other_schemes;
}

static bool format_lists(const ibf_format *format, unsigned kind, unsigned scheme) {
  return format->kinds & IBF_ID(kind) && schemes_of(format) & IBF_ID(scheme);
}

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
  bool fits = format_lists(format, header->kind, header->scheme);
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
    append_names(error, ibf_scheme_name, schemes_of(format));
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

/* If the format cannot hold the given kind or scheme, it sets no defaults, so that the later error
 * names only what the user chose. */
isobloom_status isobloom_suit_format(isobloom_options *options, const char *format_name,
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
  if (format_lists(format, kind, scheme)) {
    options->kind = ibf_kind_name(kind);
    options->scheme = ibf_scheme_name(scheme);
    if (!options->sizing && options->bits == 0 && options->hashes == 0) {
      options->sizing = "compatible";
    }
  }
  return ISOBLOOM_OK;
}

void ibf_reverse_words(uint8_t *bytes, size_t size) {
  for (size_t i = 0; i < size; i += 8) {
    ibf_write64_big(bytes + i, ibf_read64(bytes + i));
  }
}

ibf_match ibf_match_prefix(const uint8_t *bytes, size_t size, const char *prefix) {
  size_t same = 0;
  while (prefix[same] && same < size && bytes[same] == (uint8_t)prefix[same]) {
    same++;
  }
  return !prefix[same] ? IBF_MATCH : same == size ? IBF_MATCH_SO_FAR : IBF_NO_MATCH;
}

uint64_t ibf_take(ibf_head *head, size_t size) {
  uint8_t field[8] = {0};
  if (head->used + size <= head->size) {
    memcpy(field, head->bytes + head->used, size);
  }
  head->used += size;
  return ibf_read64(field);
}

void ibf_put(uint8_t **at, size_t size, uint64_t value) {
  for (size_t i = 0; i < size; i++) {
    *(*at)++ = (uint8_t)(value >> 8 * i);
  }
}

isobloom_status ibf_read_head(const ibf_format *format, ibf_head *head, ibf_header *header,
                              isobloom_error *error) {
  if (!format->read_head) {
    return ISOBLOOM_OK;
  }
  head->used = format->magic ? strlen(format->magic) : 0;
  header->scheme = format->default_scheme;
  isobloom_status status = format->read_head(head, header, error);
  return head->used > head->size ? ISOBLOOM_TRUNCATED : status;
}

size_t ibf_write_head(const ibf_format *format, const ibf_header *header, uint8_t *head) {
  uint8_t *at = head;
  for (const char *magic = format->magic; magic && *magic; magic++) {
    *at++ = (uint8_t)*magic;
  }
  if (format->write_head) {
    format->write_head(header, &at);
  }
  return (size_t)(at - head);
}

isobloom_status ibf_require_valid(bool sound, const char *field, isobloom_error *error) {
  return sound ? ISOBLOOM_OK
               : ibf_fail(error, ISOBLOOM_CORRUPT, "the file is damaged: its %s is wrong", field);
}
