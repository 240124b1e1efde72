#include "cli/files/state.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "cli/files/load.h"
#include "cli/files/lock.h"
#include "cli/files/streams.h"
#include "cli/messages/report.h"
#include "cli/os/same_file.h"

static bool take_lock(state_file *state) {
  const char *path = state->to.path;
  if (os_lock_file(&state->lock, path, false)) {
    return stat_input(path, &state->known);
  }
  return errno == EWOULDBLOCK
             ? fail("%s: another command is using it. Give each run its own --state", path)
             : fail_to_lock(path);
}

/* Only a file that exists has a lock, and of two runs that start at once, each would rename its own
 * into place. */
static bool create_if_absent(const char *path) {
  struct stat file;
  if (stat(path, &file) == 0) {
    return S_ISREG(file.st_mode) || fail("%s: --state needs a regular file", path);
  }
  int created = open(path, O_WRONLY | O_CREAT, 0666);
  return (created >= 0 && close(created) == 0) || fail_errno(path, "write");
}

bool state_open(state_file *state, const arguments *args, isobloom_filter **filter) {
  const char *path = args->given[FLAG_STATE];
  *filter = NULL;
  state->to.path = path;
  if (is_open_output(path)) {
    return fail("--state needs a file of its own, by its name, not %s", quote_word(path).text);
  }
  if (!create_if_absent(path) || !take_lock(state)) {
    return false;
  }
  if (state->known.st_size == 0) {
    return true;
  }
  *filter = load_filter(args, path, &state->to);
  return *filter && (os_can_create(path) || fail_errno(path, "write"));
}

/* The libraries take no lock. A file that was only deleted holds no keys to lose. */
static bool is_as_left(const state_file *state) {
  struct stat now;
  return stat(state->to.path, &now) != 0 ||
         (is_same_file(&now, &state->known) && now.st_size == state->known.st_size &&
          now.st_mtime == state->known.st_mtime);
}

static bool matches_next_bytes(void *descriptor, const void *bytes, size_t size) {
  char stored[1 << 16];
  for (size_t done = 0; done < size;) {
    size_t most = size - done < sizeof stored ? size - done : sizeof stored;
    ssize_t got = read(*(int *)descriptor, stored, most);
    if (got <= 0 || memcmp(stored, (const char *)bytes + done, (size_t)got) != 0) {
      return false;
    }
    done += (size_t)got;
  }
  return true;
}

/* From the rename until the new file is locked, another command can take a whole turn. */
static bool check_own(const state_file *state, const isobloom_filter *filter) {
  int descriptor = open_input(state->to.path);
  if (descriptor < 0) {
    return false;
  }
  isobloom_status status = isobloom_dump_chunks(filter, state->to.format, state->to.hex,
                                                matches_next_bytes, &descriptor, NULL);
  close(descriptor);
  return status == ISOBLOOM_OK ||
         fail("%s: another command changed it just as it was saved", state->to.path);
}

bool state_save(state_file *state, const isobloom_filter *filter) {
  const destination *to = &state->to;
  if (!is_as_left(state)) {
    return fail("%s: another program has changed it, so the keys of this run were not saved",
                to->path);
  }
  isobloom_error error;
  if (isobloom_dump_path(filter, to->format, to->hex, to->path, NULL, NULL, &error) !=
      ISOBLOOM_OK) {
    return fail_about(to->path, &error);
  }
  return take_lock(state) && check_own(state, filter);
}
