#include "cli/messages/progress.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/messages/numbers.h"
#include "cli/os/os.h"
#include "isobloom_tools.h"

enum { FIRST_DRAW_MS = 300, REDRAW_MS = 100 };
static const char FILLED[] = "########################";

static struct {
  bool on;
  const char *label; /* NULL between tasks */
  uint64_t done, total, next_draw;
  int width; /* of what is on the screen */
} bar;

void progress_allow(bool allowed) {
  bar.on = allowed && os_is_terminal(STDERR_FILENO);
}

bool progress_is_on(void) {
  return bar.on;
}

void progress_start(const char *label, uint64_t total_bytes) {
  bar.label = bar.on ? label : NULL;
  bar.done = 0;
  bar.total = total_bytes;
  bar.next_draw = os_steady_time() + FIRST_DRAW_MS;
}

static void draw(void) {
  char line[160];
  int width;
  if (bar.total == ISOBLOOM_UNKNOWN) {
    width = snprintf(line, sizeof line, "%s %s", bar.label, show_size(bar.done).text);
  } else {
    double share = fmin((double)bar.done / (double)bar.total, 1);
    int cells = (int)sizeof FILLED - 1;
    width = snprintf(line, sizeof line, "%s [%-*.*s] %3d%% of %s", bar.label, cells,
                     (int)(share * cells), FILLED, (int)(share * 100), show_size(bar.total).text);
  }
  bar.width = width > bar.width ? width : bar.width;
  (void)fprintf(stderr, "\r%-*s", bar.width, line);
  (void)fflush(stderr);
}

void progress_advance(uint64_t bytes) {
  bar.done += bytes;
  if (bar.label && bytes > 0 && os_steady_time() >= bar.next_draw) {
    draw();
    bar.next_draw = os_steady_time() + REDRAW_MS;
  }
}

void progress_end(void) {
  if (bar.width > 0) {
    (void)fprintf(stderr, "\r%*s\r", bar.width, "");
    (void)fflush(stderr);
  }
  bar.width = 0;
  bar.label = NULL;
}
