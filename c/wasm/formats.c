/* The exports that fit a filter to a format. */
#include "formats/format.h"
#include "formats/suit.h"
#include "wasm/export.h"

SHARE_FIELD(SUITED, kind, isobloom_options, kind);
SHARE_FIELD(SUITED, scheme, isobloom_options, scheme);
SHARE_FIELD(SUITED, sizing, isobloom_options, sizing);

int EXPORT(suitFormat)(isobloom_options *options) {
  return outcome(ibf_suit_format(options, options->format, FAILURE));
}

/* It leaves the warning as the last failure. */
int EXPORT(dumpWarning)(const ibf_header *header, const isobloom_options *options) {
  uint8_t id;
  if (outcome(ibf_find_format(options->format, &id, FAILURE))) {
    return FAILED;
  }
  return ibf_dump_warning(header, id, FAILURE);
}
