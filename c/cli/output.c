/* The lines that check and uniq print: a table's header, once, and the selected rows. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cli.h"

static bool add_line(output_buffer *out, isobloom_line line) {
  if (line.size >= out->room - out->size) {
    size_t room = 2 * (out->size + line.size + 1);
    char *larger = realloc(out->text, room);
    if (!larger) {
      return fail("out of memory");
    }
    out->text = larger;
    out->room = room;
  }
  memcpy(out->text + out->size, line.text, line.size);
  out->size += line.size;
  out->text[out->size++] = '\n';
  return true;
}

bool output_add_header(output_buffer *out, const char *list_name, isobloom_line header) {
  if (!out->header) {
    out->header = strndup(header.text, header.size);
    return out->header ? add_line(out, header) : fail("out of memory");
  }
  return (strlen(out->header) == header.size &&
          memcmp(out->header, header.text, header.size) == 0) ||
         fail("%s: its header is not the one that was printed, so its rows may not fit under that. "
              "Give it a run of its own",
              list_name);
}

bool output_add_rows(output_buffer *out, const isobloom_batch *batch, const uint8_t *answers,
                     uint8_t wanted) {
  for (size_t i = 0; i < batch->count; i++) {
    if (answers[i] == wanted && !add_line(out, batch->lines[i])) {
      return false;
    }
  }
  return true;
}

void output_write(output_buffer *out) {
  if (out->size > 0) {
    (void)fwrite(out->text, 1, out->size, stdout);
  }
  out->size = 0;
}

next_step output_write_header(output_buffer *out, const char *list_name, isobloom_line header) {
  bool taken = output_add_header(out, list_name, header);
  output_write(out);
  return continue_if(taken);
}

void output_free(output_buffer *out) {
  free(out->text);
  free(out->header);
}

bool output_may_reach_terminal(void) {
  struct stat output;
  return fstat(STDOUT_FILENO, &output) != 0 || S_ISFIFO(output.st_mode) ||
         os_is_terminal(STDOUT_FILENO);
}
