/* Telling what an input is from its first bytes. */

#include "formats/formats.h"

/* A shorter input is not tried as other formats: the first nine bytes of a Spark file are a whole
 * Jennifer file. */
enum { MIN_TELLING_BYTES = 10 };

/* Any input matches a format that has none. */
static ibf_match match_signature(const ibf_format *format, const uint8_t *bytes, size_t size) {
  return format->match ? format->match(bytes, size)
                       : ibf_match_prefix(bytes, size, format->magic ? format->magic : "");
}

uint8_t ibf_format_by_signature(const uint8_t *bytes, size_t size, ibf_match least) {
  for (uint8_t id = 1; ibf_format_name(id); id++) {
    if (ibf_has_signature(ibf_formats[id]) &&
        match_signature(ibf_formats[id], bytes, size) >= least) {
      return id;
    }
  }
  return 0;
}

/* Reads and checks a head as one of `format`, and sets the length of the file that it starts. */
static isobloom_status try_head(const ibf_format *format, ibf_head *head, uint64_t *length) {
  ibf_headers headers = {.header.kind = IBF_CLASSIC};
  IBF_TRY(ibf_read_head(format, head, &headers.header, NULL));
  IBF_TRY(ibf_header_check(&headers.header, ISOBLOOM_CORRUPT, NULL));
  *length = ibf_file_bytes(format, &headers.header, head->used);
  return ISOBLOOM_OK;
}

/* Among the formats with no signature, the one with the longest head that is valid and agrees with
 * the input's length, where that is known; or 0. A short head is more often valid by chance. */
static uint8_t find_by_head(const ibf_sample *sample) {
  uint8_t best = 0;
  size_t longest = 0;
  for (uint8_t id = 1; ibf_format_name(id); id++) {
    const ibf_format *format = ibf_formats[id];
    ibf_head head = {sample->bytes, sample->size, 0};
    uint64_t length;
    bool may_go_on = sample->length == ISOBLOOM_UNKNOWN || format->trailer != IBF_NOTHING_FOLLOWS;
    if (format->read_head && !ibf_has_signature(format) &&
        try_head(format, &head, &length) == ISOBLOOM_OK &&
        (length == sample->length || (may_go_on && length < sample->length)) &&
        head.used > longest) {
      best = id;
      longest = head.used;
    }
  }
  return best;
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
  uint8_t other = ibf_format_by_signature(sample->bytes, sample->size, IBF_MATCH);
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
    if (!ibf_has_signature(ibf_formats[id])) {
      ibf_error_append(error, "%s%s", lead, ibf_format_name(id));
      lead = ", ";
    }
  }
  ibf_error_append(error, " files have none, and need `format`)");
  return ISOBLOOM_NOT_A_FILTER;
}

isobloom_status ibf_recognise(const ibf_sample *sample, uint8_t *format, isobloom_error *error) {
  uint8_t given = *format;
  uint8_t id =
      given ? given : ibf_format_by_signature(sample->bytes, sample->size, IBF_MATCH_SO_FAR);
  ibf_match match =
      id ? match_signature(ibf_formats[id], sample->bytes, sample->size) : IBF_NO_MATCH;
  if (match != IBF_NO_MATCH) {
    *format = id;
    return match == IBF_MATCH ? ISOBLOOM_OK : ISOBLOOM_TRUNCATED;
  }
  IBF_TRY(refuse_other(sample, given, error));
  return refuse_unsigned(given, error);
}

isobloom_status ibf_rule_out_mixup(const ibf_sample *sample, uint8_t format,
                                   isobloom_error *error) {
  if (format == 0 || ibf_has_signature(ibf_formats[format]) || sample->size < MIN_TELLING_BYTES) {
    return ISOBLOOM_OK;
  }
  return refuse_other(sample, format, error);
}

/* A list's first key could look like a signature, so the whole head must be valid as far as the
 * sample goes. */
static bool has_sound_head(const ibf_sample *sample, uint8_t format) {
  ibf_head head = {sample->bytes, sample->size, 0};
  isobloom_status status = try_head(ibf_formats[format], &head, &(uint64_t){0});
  if (status == ISOBLOOM_TRUNCATED) {
    return sample->size >= IBF_MAX_BARE_HEAD_BYTES; /* only the table of layers is cut off */
  }
  return status == ISOBLOOM_OK;
}

isobloom_identity isobloom_identify(const void *start, size_t size, uint64_t length) {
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
  uint8_t format = ibf_format_by_signature(sample.bytes, sample.size, IBF_MATCH);
  if (format != 0 && has_sound_head(&sample, format)) {
    identity.content = "filter";
    identity.refusal = "a filter, not a list";
  } else if (format == 0 && sample.length != ISOBLOOM_UNKNOWN) {
    format = find_by_head(&sample);
  }
  identity.format = ibf_format_name(format);
  return identity;
}
