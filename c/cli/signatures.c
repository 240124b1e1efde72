#include "cli/signatures.h"

#include <ctype.h>
#include <string.h>

#include "isobloom.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static const signature signatures[] = {
    {BYTES("\xEF\xBB\xBF"), "UTF-8", NULL},
    {BYTES("\xFF\xFE\0\0"), "UTF-32LE", NULL},
    {BYTES("\xFF\xFE"), "UTF-16LE", NULL},
    {BYTES("\0\0\xFE\xFF"), "UTF-32BE", NULL},
    {BYTES("\xFE\xFF"), "UTF-16BE", NULL},
    {BYTES("\x1F\x8B\x08"), NULL, "a gzip file, not a list: pipe it through zcat"},
    {BYTES("\x28\xB5\x2F\xFD"), NULL, "a zstd file, not a list: pipe it through zstdcat"},
    {BYTES("\xFD\x37zXZ\0"), NULL, "an xz file, not a list: pipe it through xzcat"},
    {BYTES("BZh?1AY&SY"), NULL, "a bzip2 file, not a list: pipe it through bzcat"},
    {BYTES("PK\3\4"), NULL,
     "a zip file or a spreadsheet, not a list: unpack it or save it as text"},
    {0},
};

/* Compares as far as both go. A ? stands for a digit. */
static bool agrees(const signature *expected, const char *head, size_t size) {
  for (size_t i = 0; i < size && i < expected->size; i++) {
    if (expected->bytes[i] == '?' ? !isdigit((unsigned char)head[i])
                                  : expected->bytes[i] != head[i]) {
      return false;
    }
  }
  return true;
}

const signature *find_signature(const char *head, size_t size) {
  for (const signature *each = signatures; each->bytes; each++) {
    if (size >= each->size && agrees(each, head, size)) {
      return each;
    }
  }
  return NULL;
}

bool signature_may_follow(const char *head, size_t size) {
  for (const signature *each = signatures; each->bytes; each++) {
    if (size < each->size && agrees(each, head, size)) {
      return true;
    }
  }
  return false;
}

bool starts_as_hex(const char *head, size_t size) {
  size = size < HEX_SIGN_BYTES ? size : HEX_SIGN_BYTES;
  size_t at = size >= 3 && memcmp(head, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  while (at < size && isspace((unsigned char)head[at])) {
    at++;
  }
  if (size - at >= 2 && (head[at] == '0' || head[at] == '\\') && (head[at + 1] | 0x20) == 'x') {
    at += 2;
  }
  while (at < size && (isxdigit((unsigned char)head[at]) || isspace((unsigned char)head[at]))) {
    at++;
  }
  return at == size;
}

typedef struct unread {
  const char *bytes;
  size_t size;
} unread;

static bool read_head(void *context, void *buffer, size_t capacity, size_t *size) {
  unread *head = context;
  *size = head->size < capacity ? head->size : capacity;
  memcpy(buffer, head->bytes, *size);
  *head = (unread){head->bytes + *size, head->size - *size};
  return true;
}

/* With no room allowed, the loader says "too large" exactly when a header passes its checks. */
bool starts_as_filter(const char *head, size_t size) {
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.hex = starts_as_hex(head, size);
  options.max_bytes = 0;
  isobloom_filter *none;
  return isobloom_load_chunks(read_head, &(unread){head, size}, ISOBLOOM_UNKNOWN, &options, &none,
                              NULL) == ISOBLOOM_TOO_LARGE;
}
