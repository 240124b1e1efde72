#include "cli/files/state.h"

#include "cli/files/load.h"
#include "cli/files/lock.h"
#include "cli/files/streams.h"
#include "cli/messages/report.h"
#include "posix/file_status.h"

bool state_open(state_file *state, const arguments *args, isobloom_filter **filter) {
  const char *path = args->given[FLAG_STATE];
  *filter = NULL;
  state->to.path = path;
  if (is_open_output(path)) {
    return fail("--state needs a file of its own, by its name, not %s", quote_word(path).text);
  }
  if (!check_destination((destination){.path = path, .hex = true}) || !lock_state(path)) {
    return false;
  }
  if (stat(path, &state->known) != 0) {
    return true;
  }
  if (!S_ISREG(state->known.st_mode)) {
    return fail("%s: --state needs a regular file", path);
  }
  return state->known.st_size == 0 || (*filter = load_filter(args, path, &state->to));
}

/* Programs such as cp and mv take no lock. A file that was only deleted holds no keys to lose. */
static bool is_as_left(const state_file *state) {
  struct stat now;
  return stat(state->to.path, &now) != 0 || ibf_version_of(&now) == ibf_version_of(&state->known);
}

bool state_save(state_file *state, const isobloom_filter *filter) {
  const destination *to = &state->to;
  if (!is_as_left(state)) {
    return fail("%s: another program has changed it, so the keys of this run were not saved",
                to->path);
  }
  isobloom_error error;
  return dump_to_locked(filter, to->format, to->hex, NULL, NULL, &error) == ISOBLOOM_OK
             ? stat_input(to->path, &state->known)
             : fail_about(to->path, &error);
}
