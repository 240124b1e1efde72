/* Formatting error messages. vsnprintf would be a tenth of the wasm, and would pass on control
 * characters. */
#include <stdarg.h>

#include "base/base.h"

/* An error records each option that its message names: the offset of the opening backtick, and the
 * option's index in option_names. */
enum { MENTION_AT, MENTION_OPTION };
static const char *const option_names[] = {
    NULL,        "capacity", "errorRate", "sizing",   "bits",      "hashes",     "kind",
    "keyType",   "scheme",   "seed",      "maxBytes", "format",    "ignoreCase", "window",
    "raw",       "column",   "field",     "comment",  "delimiter", "threads",    "hex",
    "asWritten", "skip",     "quotes",    "encoding", "exactFor",
};

/* What does not fit is cut off, between two characters. */
static void append_text(isobloom_error *error, const void *text, size_t size) {
  size_t used = strlen(error->message);
  size_t fits = IBF_MIN(size, sizeof error->message - 1 - used);
  while (fits > 0 && fits < size && (((const uint8_t *)text)[fits] & 0xC0) == 0x80) {
    fits--;
  }
  memcpy(error->message + used, text, fits);
  error->message[used + fits] = '\0';
}

static void append_number(isobloom_error *error, uint64_t value) {
  uint8_t digits[IBF_MAX_DECIMAL_BYTES];
  const uint8_t *start = ibf_write_decimal(value, digits + sizeof digits);
  append_text(error, start, (size_t)(digits + sizeof digits - start));
}

static void append_excerpt(isobloom_error *error, const uint8_t *text, size_t size) {
  for (const uint8_t *cursor = text; cursor < text + size;) {
    if (cursor - text >= IBF_EXCERPT_BYTES) {
      append_text(error, "...", 3);
      return;
    }
    const uint8_t *start = cursor;
    int32_t point = ibf_utf8_next(&cursor, text + size);
    if (point < ' ' || (point >= 0x7F && point < 0xA0)) {
      append_text(error, "?", 1);
    } else {
      append_text(error, start, (size_t)(cursor - start));
    }
  }
}

static size_t count_mentions(const isobloom_error *error) {
  size_t count = 0;
  while (count < IBF_COUNT(error->mentions) && error->mentions[count][MENTION_OPTION] != 0) {
    count++;
  }
  return count;
}

/* Records the option whose name the message ends with, from the backtick at `at` on. */
static void record_mention(isobloom_error *error, size_t at) {
  size_t count = count_mentions(error);
  const char *quoted = error->message + at;
  for (size_t id = 1; id < IBF_COUNT(option_names) && count < IBF_COUNT(error->mentions); id++) {
    size_t size = strlen(option_names[id]);
    if (strlen(quoted) == size + 2 && memcmp(quoted + 1, option_names[id], size) == 0) {
      error->mentions[count][MENTION_AT] = (uint16_t)at;
      error->mentions[count][MENTION_OPTION] = (uint16_t)id;
    }
  }
}

/* Returns the size of the specifier, or 0 if it is not known. */
static size_t append_argument(isobloom_error *error, const char *specifier, va_list *arguments) {
  if (specifier[1] == 's') {
    const char *text = va_arg(*arguments, const char *);
    append_text(error, text, strlen(text));
    return 2;
  }
  if (specifier[1] == 'u') {
    append_number(error, va_arg(*arguments, unsigned));
    return 2;
  }
  if (strncmp(specifier, "%llu", 4) == 0) {
    append_number(error, va_arg(*arguments, ibf_llu));
    return 4;
  }
  if (strncmp(specifier, "%.*s", 4) == 0) {
    size_t size = (size_t)va_arg(*arguments, int);
    append_excerpt(error, (const uint8_t *)va_arg(*arguments, const char *), size);
    return 4;
  }
  return 0;
}

static void append_formatted(isobloom_error *error, const char *format, va_list *arguments) {
  size_t opening = SIZE_MAX;
  for (size_t step = 1; step > 0 && *format; format += step) {
    size_t used = strlen(error->message);
    step = *format == '%' ? append_argument(error, format, arguments) : 1;
    if (*format != '%') {
      append_text(error, format, 1);
    }
    if (*format == '`' && opening != SIZE_MAX) {
      record_mention(error, opening);
      opening = SIZE_MAX;
    } else if (*format == '`') {
      opening = used;
    }
  }
  append_text(error, format, strlen(format));
}

void ibf_error_set(isobloom_error *error, const char *format, ...) {
  if (error) {
    *error = (isobloom_error){0};
    va_list arguments;
    va_start(arguments, format);
    append_formatted(error, format, &arguments);
    va_end(arguments);
  }
}

void ibf_error_append(isobloom_error *error, const char *format, ...) {
  if (error) {
    va_list arguments;
    va_start(arguments, format);
    append_formatted(error, format, &arguments);
    va_end(arguments);
  }
}

const char *isobloom_error_option(const isobloom_error *error) {
  return option_names[error->mentions[0][MENTION_OPTION]];
}

void isobloom_error_parts(const isobloom_error *error, isobloom_message_part *take, void *context) {
  size_t done = 0;
  for (size_t i = 0; i < count_mentions(error); i++) {
    size_t at = error->mentions[i][MENTION_AT];
    const char *option = option_names[error->mentions[i][MENTION_OPTION]];
    /* NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): what is counted has an option */
    size_t size = strlen(option) + 2;
    take(context, error->message + done, at - done, NULL);
    take(context, error->message + at, size, option);
    done = at + size;
  }
  take(context, error->message + done, strlen(error->message + done), NULL);
}

static void append_field(void *error, const char *text, size_t size, const char *option) {
  append_text(error, option ? option : text, option ? strlen(option) : size);
}

void ibf_error_append_fields(isobloom_error *error, const isobloom_error *cause) {
  if (error) {
    isobloom_error_parts(cause, append_field, error);
  }
}

isobloom_status ibf_find_name(ibf_namer *namer, const char *option, const char *name, uint8_t *id,
                              isobloom_error *error) {
  if (!name) {
    return ISOBLOOM_OK;
  }
  for (uint8_t candidate = 1; namer(candidate); candidate++) {
    if (strcmp(namer(candidate), name) == 0) {
      *id = candidate;
      return ISOBLOOM_OK;
    }
  }
  ibf_error_set(error, "`%s` must be one of ", option);
  for (unsigned candidate = 1; namer(candidate); candidate++) {
    ibf_error_append(error, "%s, ", namer(candidate));
  }
  ibf_error_append(error, "not \"%.*s\"", (int)strlen(name), name);
  return ISOBLOOM_OUT_OF_RANGE;
}
