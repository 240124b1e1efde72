#include "formats/identify.h"

#include "base/signatures.h"
#include "formats/format.h"
#include "formats/hex.h"
#include "formats/recognise.h"

/* A signature alone could be the first key of a list, so the head must be sound as far as it goes.
 */
static bool has_sound_head(const ibf_sample *sample, uint8_t format) {
  ibf_outline outline;
  size_t head_size;
  isobloom_status status = ibf_try_head(ibf_formats[format], sample, &outline, &head_size);
  if (status == ISOBLOOM_TRUNCATED) {
    return sample->size >= IBF_MAX_BARE_HEAD_BYTES; /* it is the layers that go on */
  }
  return status == ISOBLOOM_OK;
}

isobloom_identity ibf_identify(const uint8_t *start, size_t size, uint64_t length) {
  ibf_sample sample = {start, IBF_MIN(size, ISOBLOOM_IDENTIFY_BYTES), length};
  isobloom_identity identity = {.hex = ibf_starts_as_hex(start, size),
                                .undecided = ibf_signature_may_follow(start, size)};
  const ibf_signature *signature = ibf_find_signature(start, size);
  if (signature) {
    identity.encoding = signature->encoding;
    identity.content = signature->content;
    identity.refusal = signature->refusal;
  }
  if (identity.content || size == 0) {
    return identity;
  }
  uint8_t decoded[ISOBLOOM_IDENTIFY_BYTES];
  identity.content = ibf_markup_of(start, sample.size);
  if (identity.hex) {
    sample = (ibf_sample){decoded, ibf_hex_peek(start, sample.size, decoded), ISOBLOOM_UNKNOWN};
  }
  uint8_t format = ibf_format_by_signature(&sample);
  if (format != 0 && has_sound_head(&sample, format)) {
    identity.content = "filter";
    identity.refusal = "a filter, not a list";
  } else if (format == 0) {
    format = ibf_format_by_length(&sample);
  }
  identity.format = ibf_format_name(format);
  return identity;
}
