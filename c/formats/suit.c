#include "formats/suit.h"

#include "base/error.h"
#include "base/names.h"
#include "formats/format.h"

isobloom_status ibf_suit_format(isobloom_options *options, const char *format_name,
                                isobloom_error *error) {
  uint8_t id;
  IBF_TRY(ibf_find_format(format_name, &id, error));
  const ibf_format *format = ibf_formats[id];
  if (format->kinds == 0) {
    return ISOBLOOM_OK;
  }
  uint8_t kind = (uint8_t)__builtin_ctz(format->kinds);
  uint8_t scheme = format->usual_scheme;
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
