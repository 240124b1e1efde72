/* The lines that check and uniq print: a table's header, once, and the selected rows. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

static struct {
  char *text;
  size_t size, room;
  char *header; /* the first list's */
} out;

static void add_line(isobloom_line line) {
  if (line.size >= out.room - out.size) {
    out.room = 2 * (out.size + line.size + 1);
    out.text = allocated(realloc(out.text, out.room));
  }
  memcpy(out.text + out.size, line.text, line.size);
  out.size += line.size;
  out.text[out.size++] = '\n';
}

void output_add_header(const char *list_name, isobloom_line header) {
  if (!out.header) {
    out.header = allocated(strndup(header.text, header.size));
    add_line(header);
  } else if (strlen(out.header) != header.size ||
             memcmp(out.header, header.text, header.size) != 0) {
    fail("%s: its header is not the one that was printed, so its rows may not fit under that. "
         "Give it a run of its own",
         list_name);
  }
}

void output_add_rows(const isobloom_batch *batch, const uint8_t *answers, uint8_t wanted) {
  for (size_t i = 0; i < batch->count; i++) {
    if (answers[i] == wanted) {
      add_line(batch->lines[i]);
    }
  }
}

const char *output_take(size_t *size) {
  *size = out.size;
  out.size = 0;
  return out.text;
}

void output_write(void) {
  if (out.size > 0 && fwrite(out.text, 1, out.size, stdout) != out.size) {
    fail_errno("standard output", "write");
  }
  out.size = 0;
}

void output_write_header(void *context, const char *list_name, isobloom_line header) {
  (void)context;
  output_add_header(list_name, header);
  output_write();
}

bool output_may_reach_terminal(void) {
  struct stat output;
  return fstat(STDOUT_FILENO, &output) != 0 || S_ISFIFO(output.st_mode) || isatty(STDOUT_FILENO);
}
