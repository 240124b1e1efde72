#include "cli/progress.h"

#include <math.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "cli/numbers.h"
#include "isobloom.h"

static const double FIRST_DRAW_SECONDS = 0.3;
static const double REDRAW_SECONDS = 0.1;
static const char FILLED[] = "########################";

static struct {
  bool on;
  const char *label; /* NULL between tasks */
  uint64_t done, total;
  double next_draw;
  int width; /* of what is on the screen */
} bar;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void progress_allow(bool allowed) {
  bar.on = allowed && isatty(STDERR_FILENO);
}

bool progress_is_on(void) {
  return bar.on;
}

void progress_start(const char *label, uint64_t total_bytes) {
  bar.label = bar.on ? label : NULL;
  bar.done = 0;
  bar.total = total_bytes;
  bar.next_draw = now() + FIRST_DRAW_SECONDS;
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
  if (bar.label && bytes > 0 && now() >= bar.next_draw) {
    draw();
    bar.next_draw = now() + REDRAW_SECONDS;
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
