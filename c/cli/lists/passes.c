#include "cli/lists/passes.h"

#include <unistd.h>

#include "cli/files/streams.h"
#include "cli/messages/keys.h"
#include "cli/messages/progress.h"
#include "cli/messages/report.h"
#include "cli/os/os.h"

static bool create_copy(list *item) {
  int descriptor = os_open_temporary();
  item->copy = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
  return item->copy ? setvbuf(item->copy, NULL, _IONBF, 0) == 0
                    : fail_errno(os_temporary_folder(), "create a temporary file in $TMPDIR");
}

static void start_progress(const lists *all, const char *label) {
  uint64_t total = 0;
  for (const list *item = all->items; item < all->items + all->count; item++) {
    struct stat file = item->file;
    if (item->copy) {
      (void)fstat(fileno(item->copy), &file);
    }
    bool sized = S_ISREG(file.st_mode) && total != ISOBLOOM_UNKNOWN;
    total = sized ? total + (uint64_t)file.st_size : ISOBLOOM_UNKNOWN;
    if (is_dash(item->path) && os_is_terminal(STDIN_FILENO)) {
      label = NULL; /* it would overwrite what is being typed */
    }
  }
  progress_start(label, total);
}

/* Its descriptor is -1 after a failure. */
static list_pass begin_pass(const lists *all, const list *item, const list_handler *handler) {
  return (list_pass){.name = input_name(item->path),
                     .descriptor = item->copy ? fileno(item->copy) : open_input(item->path),
                     .args = all->args,
                     .handler = handler};
}

static bool count_list(const lists *all, list *item, const char *key_type) {
  list_handler counter = {.key_type = key_type};
  list_pass pass = begin_pass(all, item, &counter);
  if (pass.descriptor < 0) {
    return false;
  }
  bool regular = S_ISREG(item->file.st_mode);
  item->start = regular ? lseek(pass.descriptor, 0, SEEK_CUR) : 0;
  if (regular || create_copy(item)) {
    pass.copy = item->copy;
    item->counted = read_list(&pass) == FLOW_ON;
    item->keys = pass.tally.keys;
  }
  close(pass.descriptor);
  return item->counted;
}

bool lists_count(lists *all, const char *key_type, uint64_t *keys) {
  *keys = 0;
  start_progress(all, "Counting");
  for (list *item = all->items; item < all->items + all->count; item++) {
    if (!count_list(all, item, key_type)) {
      return false;
    }
    *keys += item->keys;
  }
  progress_end();
  return true;
}

bool lists_drain_pipes(lists *all) {
  start_progress(all, "Reading");
  for (list *item = all->items; item < all->items + all->count; item++) {
    if (!S_ISREG(item->file.st_mode) && !count_list(all, item, NULL)) {
      return false;
    }
  }
  progress_end();
  return true;
}

static flow read_again(list_pass *pass, const list *item) {
  if (lseek(pass->descriptor, item->start, SEEK_SET) < 0) {
    report_errno(pass->name, "read it a second time");
    return FLOW_FAILED;
  }
  flow next = read_list(pass);
  /* A copy cannot change, and may have been counted before the key type was known. */
  if (next == FLOW_ON && !item->copy && pass->tally.keys != item->keys) {
    report_error("%s: the list changed while it was read. With --capacity it is read only once",
                 pass->name);
    return FLOW_FAILED;
  }
  return next;
}

bool lists_read(lists *all, const list_handler *handler) {
  if (!require_key_type(handler->key_type)) {
    return false;
  }
  start_progress(all, handler->label);
  flow next = FLOW_ON;
  for (const list *item = all->items; next == FLOW_ON && item < all->items + all->count; item++) {
    list_pass pass = begin_pass(all, item, handler);
    if (pass.descriptor < 0) {
      return false;
    }
    next = item->counted ? read_again(&pass, item) : read_list(&pass);
    if (!item->copy) {
      close(pass.descriptor);
    }
    if (all->tally.keys == 0) {
      all->tally.first_key = pass.tally.first_key;
    }
    all->tally.keys += pass.tally.keys;
    all->tally.trimmed += pass.tally.trimmed;
  }
  progress_end();
  return next != FLOW_FAILED;
}
