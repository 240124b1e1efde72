/* Telling what an input is from its first bytes. */

#include "formats/formats.h"

/* A shorter input is not tried as other formats: the first nine bytes of a Spark file are a whole
 * Jennifer file. */
enum { MIN_TELLING_BYTES = 10 };

/* The first format whose signature the input has, or ends inside; else 0. */
static uint8_t find_by_signature(const ibf_sample *sample, ibf_match least) {
  for (uint8_t id = 1; ibf_format_name(id); id++) {
    if (ibf_formats[id]->match && ibf_formats[id]->match(sample->bytes, sample->size) >= least) {
      return id;
    }
  }
  return 0;
}

/* Reads and checks the sample's head as one of `format`, and sets its size. */
static isobloom_status try_head(const ibf_format *format, const ibf_sample *sample,
                                ibf_headers *headers, size_t *size) {
  *headers = (ibf_headers){.header.kind = IBF_CLASSIC};
  IBF_TRY(format->read_head(sample->bytes, sample->size, &headers->header, size, NULL));
  return ibf_header_check(&headers->header, ISOBLOOM_CORRUPT, NULL);
}

/* The head's size if it is valid and agrees with the input's length, where that is known. Otherwise
 * 0. */
static size_t fitting_head_size(const ibf_format *format, const ibf_sample *sample) {
  ibf_headers headers;
  size_t size;
  if (try_head(format, sample, &headers, &size) != ISOBLOOM_OK) {
    return 0;
  }
  uint64_t length = ibf_file_bytes(format, &headers.header, size);
  bool may_go_on = sample->length == ISOBLOOM_UNKNOWN || format->trailer != IBF_NOTHING_FOLLOWS;
  return length == sample->length || (may_go_on && length < sample->length) ? size : 0;
}

/* Among the formats with no signature, the one with the longest valid head, or 0. A short head is
 * more often valid by chance. */
static uint8_t find_by_head(const ibf_sample *sample) {
  uint8_t best = 0;
  size_t longest = 0;
  for (uint8_t id = 1; ibf_format_name(id); id++) {
    const ibf_format *format = ibf_formats[id];
    size_t size = format->read_head && !format->match ? fitting_head_size(format, sample) : 0;
    if (size > longest) {
      best = id;
      longest = size;
    }
  }
  return best;
}

uint8_t ibf_format_by_signature(const ibf_sample *sample) {
  return find_by_signature(sample, IBF_MATCH);
}

static uint8_t format_by_length(const ibf_sample *sample) {
  return sample->length == ISOBLOOM_UNKNOWN ? 0 : find_by_head(sample);
}

/* "json" or "html" for text that starts as those do; else NULL. */
static const char *markup_of(const uint8_t *bytes, size_t size) {
  uint8_t first = 0;
  size = IBF_MIN(size, IBF_RECOGNITION_BYTES);
  for (size_t i = ibf_starts_with_bom(bytes, size) ? 3 : 0; i < size; i++) {
    if (bytes[i] < '\t') {
      return NULL;
    }
    first = first > ' ' ? first : bytes[i];
  }
  if (first == '{' || first == '[') {
    return "json";
  }
  return first == '<' ? "html" : NULL;
}

isobloom_status ibf_rule_out_other_content(const ibf_sample *sample, isobloom_error *error) {
  const ibf_signature *signature = ibf_find_signature(sample->bytes, sample->size);
  const char *description = signature ? signature->no_filter : NULL;
  const char *markup = markup_of(sample->bytes, sample->size);
  if (markup) {
    description = strcmp(markup, "json") == 0
                      ? "JSON: Filter.fromJSON opens a filter that was saved as JSON"
                      : "HTML or XML: check the address that it came from";
  }
  return description ? ibf_fail_because(error, ISOBLOOM_NOT_A_FILTER, ISOBLOOM_REASON_OTHER_CONTENT,
                                        "not a filter: it looks like %s", description)
                     : ISOBLOOM_OK;
}

/* Fails if the input looks like something other than `given`, which may be 0. */
static isobloom_status refuse_other(const ibf_sample *sample, uint8_t given,
                                    isobloom_error *error) {
  uint8_t other = find_by_signature(sample, IBF_MATCH);
  other = other ? other : find_by_head(sample);
  if (!other && given == IBF_FORMAT_RAW && ibf_starts_as_hex(sample->bytes, sample->size)) {
    return ibf_fail_because(error, ISOBLOOM_NOT_A_FILTER, ISOBLOOM_REASON_IS_HEX,
                            "not a filter: it looks like hex: load it as hex");
  }
  if (!other) {
    return ibf_rule_out_other_content(sample, error);
  }
  if (other == given) {
    return ISOBLOOM_OK;
  }
  return ibf_fail_because(error, ISOBLOOM_NOT_A_FILTER, ISOBLOOM_REASON_OTHER_FORMAT,
                          "the input looks like %s: load it with `format` %s",
                          ibf_formats[other]->title, ibf_format_name(other));
}

static isobloom_status refuse_unsigned(uint8_t given, isobloom_error *error) {
  ibf_error_set(error, "not a filter: it has no %s signature",
                given ? ibf_format_name(given) : "known");
  const char *lead = " (";
  for (uint8_t id = 1; ibf_format_name(id); id++) {
    if (!ibf_formats[id]->match) {
      ibf_error_append(error, "%s%s", lead, ibf_format_name(id));
      lead = ", ";
    }
  }
  ibf_error_append(error, " files have none, and need `format`)");
  return ISOBLOOM_NOT_A_FILTER;
}

isobloom_status ibf_recognise(const ibf_sample *sample, uint8_t *format, isobloom_error *error) {
  uint8_t given = *format;
  uint8_t id = given ? given : find_by_signature(sample, IBF_MATCH_SO_FAR);
  if (id != 0) {
    const ibf_format *found = ibf_formats[id];
    ibf_match match = found->match ? found->match(sample->bytes, sample->size) : IBF_MATCH;
    if (match != IBF_NO_MATCH) {
      *format = id;
      return match == IBF_MATCH ? ISOBLOOM_OK : ISOBLOOM_TRUNCATED;
    }
  }
  IBF_TRY(refuse_other(sample, given, error));
  return refuse_unsigned(given, error);
}

isobloom_status ibf_rule_out_mixup(const ibf_sample *sample, uint8_t format,
                                   isobloom_error *error) {
  if (format == 0 || ibf_formats[format]->match || sample->size < MIN_TELLING_BYTES) {
    return ISOBLOOM_OK;
  }
  return refuse_other(sample, format, error);
}

/* A list's first key could look like a signature, so the whole head must be valid as far as the
 * sample goes. */
static bool has_sound_head(const ibf_sample *sample, uint8_t format) {
  ibf_headers headers;
  size_t head_size;
  isobloom_status status = try_head(ibf_formats[format], sample, &headers, &head_size);
  if (status == ISOBLOOM_TRUNCATED) {
    return sample->size >= IBF_MAX_BARE_HEAD_BYTES; /* only the table of layers is cut off */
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
  identity.content = markup_of(start, sample.size);
  if (identity.hex) {
    sample = (ibf_sample){decoded, ibf_hex_peek(start, sample.size, decoded), ISOBLOOM_UNKNOWN};
  }
  uint8_t format = ibf_format_by_signature(&sample);
  if (format != 0 && has_sound_head(&sample, format)) {
    identity.content = "filter";
    identity.refusal = "a filter, not a list";
  } else if (format == 0) {
    format = format_by_length(&sample);
  }
  identity.format = ibf_format_name(format);
  return identity;
}
