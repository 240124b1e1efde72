#include "formats/lookalikes.h"

#include "base/error.h"
#include "base/signatures.h"
#include "base/text.h"
#include "formats/head.h"

const char *ibf_markup_of(const uint8_t *bytes, size_t size) {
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

static bool mentions(const ibf_sample *sample, const char *text) {
  size_t size = strlen(text);
  for (size_t at = 0; at + size <= IBF_MIN(sample->size, IBF_RECOGNITION_BYTES); at++) {
    if (memcmp(sample->bytes + at, text, size) == 0) {
      return true;
    }
  }
  return false;
}

static const char *describe_json(const ibf_sample *sample) {
  if (mentions(sample, "Filter\"") || mentions(sample, "\"_size\"")) {
    return "the JSON of npm's bloom-filters: open it with Filter.fromJSON, in JavaScript";
  }
  if (mentions(sample, "\"k\"") && mentions(sample, "\"b\"")) {
    return "the JSON of Go's bits-and-blooms: save it with WriteTo instead";
  }
  if (mentions(sample, "\"k\"") && mentions(sample, "\"m\"")) {
    return "the JSON of npm's bloomfilter: open it with Filter.fromJSON, in JavaScript";
  }
  return "JSON: check where it came from, or build a filter from its keys";
}

/* What the input looks like, and what to do about it; else NULL. */
static const char *describe(const ibf_sample *sample) {
  const char *markup = ibf_markup_of(sample->bytes, sample->size);
  if (markup) {
    return strcmp(markup, "json") == 0 ? describe_json(sample)
                                       : "HTML or XML: check the address that it came from";
  }
  const ibf_signature *signature = ibf_find_signature(sample->bytes, sample->size);
  if (signature) {
    return signature->no_filter;
  }
  return ibf_match_prefix(sample->bytes, sample->size, "\x89IBF", 4) == IBF_MATCH
             ? "a filter that was copied as text: copy it as binary"
             : NULL;
}

/* Hex with a typo or two, or one long word, must not pass for it. */
static bool is_base64(const ibf_sample *sample) {
  static const char SIGNS[] = {'+', '/', '-', '_'};
  const uint8_t *text = sample->bytes;
  unsigned beyond_hex[2] = {0}; /* capitals, and small letters */
  size_t end = IBF_MIN(sample->size, IBF_RECOGNITION_BYTES);
  size_t at = 0;
  for (; at < end && text[at] != '='; at++) {
    uint8_t small = text[at] | 0x20;
    if (small >= 'g' && small <= 'z') {
      beyond_hex[text[at] == small]++;
    } else if (ibf_hex_value(text[at]) == IBF_NOT_HEX && !memchr(SIGNS, text[at], sizeof SIGNS)) {
      return false;
    }
  }
  return at >= 16 && beyond_hex[0] >= 2 && beyond_hex[1] >= 2;
}

isobloom_status ibf_rule_out_lookalikes(const ibf_sample *sample, isobloom_error *error) {
  const char *description =
      is_base64(sample) ? "base64: decode it, and load the bytes" : describe(sample);
  if (!description) {
    return ISOBLOOM_OK;
  }
  return ibf_fail_because(error, ISOBLOOM_NOT_A_FILTER, ISOBLOOM_REASON_OTHER_CONTENT,
                          "not a filter: it looks like %s", description);
}
