/* The exports that tell why a call failed. */
#include "wasm/export.h"

struct ibf_failure ibf_failure;

/* The class of the error in JavaScript, or else its `code`. */
const char *EXPORT(failureCode)(void) {
  static const char *const codes[] = {
      LITE_ERROR_CODES,
      [ISOBLOOM_INCOMPATIBLE] = "INCOMPATIBLE",
      [ISOBLOOM_BAD_LINE] = "BAD_LINE",
      [ISOBLOOM_TOO_LARGE] = "TOO_LARGE",
      [ISOBLOOM_OUT_OF_MEMORY] = "OUT_OF_MEMORY",
  };
  return codes[ibf_failure.status];
}

const char *EXPORT(failureReason)(void) {
  static const char *const reasons[] = {
      [ISOBLOOM_REASON_BAD_RATE] = "BAD_RATE",
      [ISOBLOOM_REASON_BAD_KEY] = "BAD_KEY",
      [ISOBLOOM_REASON_NOT_UTF8] = "NOT_UTF8",
      [ISOBLOOM_REASON_NUL_BYTE] = "NUL_BYTE",
      [ISOBLOOM_REASON_LONG_LINE] = "LONG_LINE",
      [ISOBLOOM_REASON_NO_COLUMN] = "NO_COLUMN",
      [ISOBLOOM_REASON_BAD_ROW] = "BAD_ROW",
      [ISOBLOOM_REASON_OTHER_FORMAT] = "OTHER_FORMAT",
      [ISOBLOOM_REASON_OTHER_CONTENT] = "OTHER_CONTENT",
      [ISOBLOOM_REASON_IS_HEX] = "IS_HEX",
      [ISOBLOOM_REASON_NOT_HEX] = "NOT_HEX",
      [ISOBLOOM_REASON_LIKE_TABLE] = "LIKE_TABLE",
      [ISOBLOOM_REASON_LIKE_HOSTS] = "LIKE_HOSTS",
      [ISOBLOOM_REASON_LIKE_HASHES] = "LIKE_HASHES",
      [ISOBLOOM_REASON_IN_DOUBT] = "IN_DOUBT",
  };
  return reasons[FAILURE->reason];
}

double EXPORT(failurePosition)(void) {
  return (double)FAILURE->position;
}

typedef struct message_part {
  const char *text;
  size_t size;
  const char *option;
} message_part;

SHARE(EXCERPT_BYTES, IBF_EXCERPT_BYTES);
SHARE(MESSAGE_PART_BYTES, sizeof(message_part));
SHARE_FIELD_AS(MESSAGE_PART, address, message_part, text, 'I');
SHARE_FIELD(MESSAGE_PART, size, message_part, size);
SHARE_FIELD(MESSAGE_PART, option, message_part, option);

static void take_part(void *context, const char *text, size_t size, const char *option) {
  message_part **next = context;
  *(*next)++ = (message_part){text, size, option};
}

/* Returns their number. */
size_t EXPORT(failureParts)(message_part *parts) {
  message_part *next = parts;
  isobloom_error_parts(FAILURE, take_part, &next);
  return (size_t)(next - parts);
}
