#include "formats/recognise.h"

#include "core/error.h"
#include "formats/format.h"

isobloom_status ibf_recognise(const uint8_t *bytes, size_t size, uint64_t length, uint8_t *format,
                              isobloom_error *error) {
  (void)length;
  if (*format != 0 && !ibf_formats[*format]->match) {
    return ISOBLOOM_OK;
  }
  for (uint8_t id = 1; ibf_format_name(id); id++) {
    ibf_match match = ibf_formats[id]->match ? ibf_formats[id]->match(bytes, size) : IBF_NO_MATCH;
    if (match != IBF_NO_MATCH && (*format == 0 || *format == id)) {
      *format = id;
      return match == IBF_MATCH ? ISOBLOOM_OK : ISOBLOOM_TRUNCATED;
    }
  }
  return ibf_fail(error, ISOBLOOM_NOT_A_FILTER, "not a filter: it has no known signature");
}
