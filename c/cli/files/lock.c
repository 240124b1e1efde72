#include "cli/files/lock.h"

#include <errno.h>

#include "api/paths.h"
#include "cli/files/streams.h"
#include "cli/messages/progress.h"
#include "cli/messages/report.h"
#include "cli/os/os.h"

static ibf_replacement locked;
static bool is_locked, ends_by_signal;

static bool wait_for_turn(void *path, bool holder_lives) {
  static bool noted;
  if (holder_lives && !noted && progress_is_on()) {
    note("waiting for another writer to finish with %s", (const char *)path);
    noted = true;
  }
  return !os_caught_signal();
}

static bool wait_if_stale(void *path, bool holder_lives) {
  (void)path;
  return !holder_lives && !os_caught_signal();
}

static bool take(const char *path, ibf_waiting *waiting) {
  os_catch_signals(true);
  is_locked = ends_by_signal = true;
  isobloom_error error;
  isobloom_status status = ibf_replacement_begin(&locked, path, waiting, (void *)path, &error);
  bool gave_up = errno == ECANCELED;
  /* A pipe leaves nothing to remove, and a write to it may never return. */
  if (!locked.lock) {
    os_catch_signals(false);
  }
  end_if_signalled();
  return status == ISOBLOOM_OK ||
         (gave_up ? fail("%s: another command is using it. Give each run its own --state", path)
                  : fail("%s: %s", path, error.message));
}

bool lock_file(const char *path) {
  return is_dash(path) || take(path, wait_for_turn);
}

bool lock_state(const char *path) {
  bool taken = take(path, wait_if_stale);
  ends_by_signal = false;
  return taken;
}

isobloom_status dump_to_locked(const isobloom_filter *filter, const char *format, bool hex,
                               isobloom_progress *progress, void *context, isobloom_error *error) {
  return ibf_dump_locked(filter, format, hex, &locked, progress, context, error);
}

void unlock_file(void) {
  if (is_locked) {
    ibf_replacement_end(&locked);
  }
  is_locked = ends_by_signal = false;
}

void end_if_signalled(void) {
  if (ends_by_signal && os_caught_signal()) {
    unlock_file();
    progress_end();
    os_end_by_signal(os_caught_signal());
  }
}
