/* Turns the text that tools/core.js makes of a wasm module back into its bytes. It is wasm itself,
 * since the same loop in JavaScript would add a third to the package's start. */
#include <stdint.h>

enum { INSTRUCTIONS, LOCALS, CONSTANTS, DATA, STREAMS };
enum { FIRST_LONG = '#', FIRST_SHORT = '&', SHORT_CODES = '~' + 1 - FIRST_SHORT };

/* `streams` has where each starts. Each has its table of short codes first, and ends with a NUL.
 * Returns the end of the bytes. */
__attribute__((export_name("decode"))) uint8_t *decode(const uint8_t **streams, uint8_t *out) {
  const uint8_t **cursors = streams + STREAMS;
  for (unsigned i = 0; i < STREAMS; i++) {
    cursors[i] = streams[i] + 2 * SHORT_CODES;
  }
  for (unsigned stream = INSTRUCTIONS;;) {
    const uint8_t *code = cursors[stream];
    cursors[stream] = code + 1;
    if (*code >= FIRST_SHORT) {
      code = streams[stream] + 2 * (*code - FIRST_SHORT);
    } else if (*code != 0) {
      cursors[stream] = code + 2;
    } else if (stream == DATA) {
      return out;
    } else {
      stream = DATA;
      continue;
    }
    unsigned byte = (unsigned)((code[0] - FIRST_LONG) * SHORT_CODES + code[1] - FIRST_SHORT);
    *out++ = (uint8_t)byte;
    /* As streamsOf in tools/core.js. */
    if (stream == INSTRUCTIONS) {
      stream = (byte - 0x20 < 3) * LOCALS + (byte - 0x41 < 2) * CONSTANTS;
    } else if (byte < 0x80 && stream != DATA) {
      stream = INSTRUCTIONS;
    }
  }
}
