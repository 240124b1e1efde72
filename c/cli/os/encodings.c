/* Both sides have iconv: the system's own, or the one in Emscripten's C library. */
#include <ctype.h>
#include <errno.h>
#include <iconv.h>

#include "cli/os/os.h"

/* Systems differ in the case and the punctuation that they take in a name. */
static bool is_spelling_of(const char *given, const char *name) {
  for (; *given && *given != '/'; given++) {
    if (isalnum((unsigned char)*given) && tolower((unsigned char)*given) != *name++) {
      return false;
    }
  }
  return !*name;
}

bool os_encoding_lacks_order(const char *encoding) {
  static const char *const names[] = {"utf16", "utf32", "ucs2", "ucs4", "unicode", "wchart"};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    if (is_spelling_of(encoding, names[i])) {
      return true;
    }
  }
  return false;
}

os_converter *os_converter_open(const char *encoding) {
#ifdef __EMSCRIPTEN__
  /* Its iconv takes many characters of four bytes for others, emoji and the byte order mark too. */
  if (is_spelling_of(encoding, "gb18030")) {
    errno = EINVAL;
    return NULL;
  }
#endif
  iconv_t converter = iconv_open("UTF-8", encoding);
  return (intptr_t)converter == -1 ? NULL : (os_converter *)converter;
}

static int convert(os_converter *converter, char **input, os_buffers *buffers) {
  size_t result = iconv((iconv_t)converter, input, &buffers->input_size, &buffers->output,
                        &buffers->output_size);
  return result == (size_t)-1 ? errno : 0;
}

os_decoding os_convert(os_converter *converter, os_buffers *buffers) {
  char *input = (char *)buffers->input;
  int cause = buffers->input_size > 0 ? convert(converter, &input, buffers) : 0;
  buffers->input = input;
  if (cause == 0 && buffers->is_last) {
    /* With no input, iconv gives up a letter that it held back for an accent. */
    cause = convert(converter, NULL, buffers);
  }
  switch (cause) {
  case 0:
    return OS_DECODED;
  case E2BIG:
    return OS_OUTPUT_FULL;
  case EINVAL:
    return buffers->is_last ? OS_CUT_SHORT : OS_DECODED;
  default:
    return OS_DAMAGED;
  }
}

void os_converter_close(os_converter *converter) {
  if (converter) {
    iconv_close((iconv_t)converter);
  }
}
