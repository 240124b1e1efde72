#include "keys/raw.h"

#include "base/error.h"
#include "keys/key.h"

bool ibf_raw_warning(const ibf_header *header, isobloom_error *warning) {
  if (!ibf_hashes_utf16(header)) {
    return false;
  }
  ibf_error_set(warning,
                "%s hashes text as UTF-16LE but a `raw` key as its bytes, so a key that was added "
                "one way is absent the other way",
                ibf_scheme_name(header->scheme));
  return true;
}
