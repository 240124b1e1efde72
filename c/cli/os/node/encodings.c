/* Node's TextDecoder does the work. */
#include <stdlib.h>

#include "cli/os/node/imports.h"
#include "cli/os/os.h"

/* A byte becomes at most three, and the decoder holds back at most a character. */
enum { MOST_GROWTH = 3, MOST_HELD_BYTES = 4 };

os_converter *os_converter_open(const char *encoding) {
  os_converter *converter = malloc(1);
  if (converter && node_result(node_open_converter(converter, encoding)) < 0) {
    free(converter);
    return NULL;
  }
  return converter;
}

os_decoding os_convert(os_converter *converter, os_buffers *buffers) {
  size_t fitting = buffers->output_size / MOST_GROWTH - MOST_HELD_BYTES;
  size_t size = buffers->input_size < fitting ? buffers->input_size : fitting;
  bool is_all = size == buffers->input_size;
  size_t made = buffers->output_size;
  os_decoding result = (os_decoding)node_convert(
      converter, buffers->input, size, is_all && buffers->is_last, buffers->output, &made);
  buffers->input += size;
  buffers->input_size -= size;
  buffers->output += made;
  buffers->output_size -= made;
  return result == OS_DECODED && !is_all ? OS_OUTPUT_FULL : result;
}

void os_converter_close(os_converter *converter) {
  if (converter) {
    node_close_converter(converter);
    free(converter);
  }
}
