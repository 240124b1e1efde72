/* The system's iconv does the work. */
#include <errno.h>
#include <iconv.h>

#include "cli/os/os.h"

os_converter *os_converter_open(const char *encoding) {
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
