/* The lists that a command line names, and reading them all, once or twice. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cli.h"

static bool check_flags(const arguments *args) {
  const char *encoding = args->given[FLAG_ENCODING];
  if (encoding && args->given[FLAG_RAW]) {
    return fail("--encoding does not go with --raw, which takes the bytes as they are");
  }
  isobloom_lines *lines;
  isobloom_error error;
  if (!succeeded(isobloom_lines_open(&args->list_options, &lines, &error), &error)) {
    return false;
  }
  isobloom_lines_free(lines);
  return !encoding || check_encoding(encoding);
}

/* Loading the filter would use up a stream that they share, and leave an empty list. */
static bool check_not_same_stream(const char *filter_path, const list *item) {
  if (is_standard_input(filter_path) && is_standard_input(item->path)) {
    return fail("the filter and the list cannot both be standard input");
  }
  struct stat filter;
  return stat_input(filter_path, &filter) &&
         (S_ISREG(filter.st_mode) || !is_same_file(&filter, &item->file) ||
          fail("%s: this is both the filter and a list", input_name(filter_path)));
}

/* Before the FILE is loaded, whose error would mislead if the two are swapped. */
static bool check_not_a_filter(const list *item) {
  bool peekable = S_ISREG(item->file.st_mode) && !is_standard_input(item->path);
  int descriptor = peekable ? open(item->path, O_RDONLY) : -1;
  if (descriptor < 0) {
    return true;
  }
  char head[ISOBLOOM_IDENTIFY_BYTES];
  ssize_t size = pread(descriptor, head, sizeof head, 0);
  close(descriptor);
  return size <= 0 ||
         !is_content(isobloom_identify(head, (size_t)size, ISOBLOOM_UNKNOWN), "filter") ||
         fail("%s: this is a filter, not a list (the filter comes before its lists, and isobloom "
              "merge combines filters)",
              item->path);
}

bool lists_open(lists *input, const arguments *args, bool after_file) {
  size_t named = args->operand_count - after_file;
  size_t count = named > 0 ? named : 1;
  *input = (lists){.args = args, .items = calloc(count, sizeof *input->items)};
  if (!input->items) {
    return fail("out of memory");
  }
  while (input->count < count) {
    list *item = &input->items[input->count];
    item->path = named > 0 ? args->operands[after_file + input->count] : "-";
    input->count++;
    if (!stat_input(item->path, &item->file) ||
        (after_file &&
         !(check_not_same_stream(args->operands[0], item) && check_not_a_filter(item)))) {
      return false;
    }
  }
  return check_flags(args);
}

bool lists_open_exact_for(lists *input, const lists *members) {
  const arguments *args = members->args;
  *input = (lists){.args = args, .items = calloc(args->exact_for_count + 1, sizeof *input->items)};
  if (!input->items) {
    return fail("out of memory");
  }
  while (input->count < args->exact_for_count) {
    list *item = &input->items[input->count];
    item->path = args->exact_for[input->count++];
    if (!stat_input(item->path, &item->file)) {
      return false;
    }
    /* The members would use up a stream that they share, and leave nothing to be exact for. */
    bool is_stream = is_standard_input(item->path) || !S_ISREG(item->file.st_mode);
    for (size_t i = 0; is_stream && i < members->count; i++) {
      if (is_same_file(&item->file, &members->items[i].file)) {
        return fail("%s: this is both a list and --exact-for", input_name(item->path));
      }
    }
  }
  return true;
}

void lists_close(lists *input) {
  for (size_t i = 0; i < input->count; i++) {
    if (input->items[i].copy) {
      (void)fclose(input->items[i].copy);
    }
  }
  free(input->items);
}

bool lists_differ_from_output(const lists *input, const char *path) {
  for (const list *item = input->items; item < input->items + input->count; item++) {
    if (is_also_output(&item->file, path)) {
      return fail("%s: this is both a list and the output", input_name(item->path));
    }
  }
  return true;
}

static bool create_copy(list *item) {
  int descriptor = ibf_open_temporary(os_temporary_folder());
  item->copy = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
  return item->copy ? setvbuf(item->copy, NULL, _IONBF, 0) == 0
                    : fail_errno(os_temporary_folder(), "create a temporary file in $TMPDIR");
}

static void start_progress(const lists *input, const char *label) {
  uint64_t total = 0;
  for (const list *item = input->items; item < input->items + input->count; item++) {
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
static list_pass begin_pass(const lists *input, const list *item, const list_handler *handler) {
  return (list_pass){.name = input_name(item->path),
                     .descriptor = item->copy ? fileno(item->copy) : open_input(item->path),
                     .args = input->args,
                     .handler = handler};
}

static bool count_list(const lists *input, list *item, const char *key_type) {
  list_handler counter = {.key_type = key_type};
  list_pass pass = begin_pass(input, item, &counter);
  if (pass.descriptor < 0) {
    return false;
  }
  bool regular = S_ISREG(item->file.st_mode);
  item->start = regular ? lseek(pass.descriptor, 0, SEEK_CUR) : 0;
  if (regular || create_copy(item)) {
    pass.copy = item->copy;
    item->counted = read_list(&pass) == STEP_CONTINUE;
    item->keys = pass.counts.keys;
  }
  close(pass.descriptor);
  return item->counted;
}

bool lists_count(lists *input, const char *key_type, uint64_t *keys) {
  *keys = 0;
  start_progress(input, "Counting");
  for (list *item = input->items; item < input->items + input->count; item++) {
    if (!count_list(input, item, key_type)) {
      return false;
    }
    *keys += item->keys;
  }
  progress_end();
  return true;
}

bool lists_drain_pipes(lists *input) {
  start_progress(input, "Reading");
  for (list *item = input->items; item < input->items + input->count; item++) {
    if (!S_ISREG(item->file.st_mode) && !count_list(input, item, NULL)) {
      return false;
    }
  }
  progress_end();
  return true;
}

static next_step read_again(list_pass *pass, const list *item) {
  if (lseek(pass->descriptor, item->start, SEEK_SET) < 0) {
    report_errno(pass->name, "read it a second time");
    return STEP_FAIL;
  }
  next_step next = read_list(pass);
  /* A copy cannot change, and may have been counted before the key type was known. */
  if (next == STEP_CONTINUE && !item->copy && pass->counts.keys != item->keys) {
    report_error("%s: the list changed while it was read. With --capacity it is read only once",
                 pass->name);
    return STEP_FAIL;
  }
  return next;
}

bool lists_read(lists *input, const list_handler *handler) {
  if (!handler->key_type) {
    return fail("the key type is unknown, as the filter's file does not store it: give "
                "--key-type text, integer, int32, uuid or bytes");
  }
  start_progress(input, handler->label);
  next_step next = STEP_CONTINUE;
  for (const list *item = input->items; next == STEP_CONTINUE && item < input->items + input->count;
       item++) {
    list_pass pass = begin_pass(input, item, handler);
    if (pass.descriptor < 0) {
      return false;
    }
    next = item->counted ? read_again(&pass, item) : read_list(&pass);
    if (!item->copy) {
      close(pass.descriptor);
    }
    if (input->counts.keys == 0) {
      input->counts.first_key = pass.counts.first_key;
    }
    input->counts.keys += pass.counts.keys;
    input->counts.trimmed += pass.counts.trimmed;
  }
  progress_end();
  return next != STEP_FAIL;
}
