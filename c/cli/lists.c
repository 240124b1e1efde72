/* The lists that a command line names, and reading them all, once or twice. */
#include <stdlib.h>
#include <unistd.h>

#include "cli/cli.h"

static void check_flags(const arguments *args) {
  const char *encoding = args->given[FLAG_ENCODING];
  if (encoding && args->given[FLAG_RAW]) {
    fail("--encoding does not go with --raw, which takes the bytes as they are");
  }
  isobloom_lines *lines;
  isobloom_error error;
  require(isobloom_lines_open(&args->list_options, &lines, &error), &error);
  isobloom_lines_free(lines);
  if (encoding) {
    start_converting(encoding);
  }
}

/* Loading the filter would use up a stream that they share, and leave an empty list. */
static void check_not_same_stream(const char *filter_path, const list *item) {
  if (is_standard_input(filter_path) && is_standard_input(item->path)) {
    fail("the filter and the list cannot both be standard input");
  }
  struct stat filter = stat_input(filter_path);
  if (!S_ISREG(filter.st_mode) && is_same_file(&filter, &item->file)) {
    fail("%s: this is both the filter and a list", input_name(filter_path));
  }
}

/* Before the FILE is loaded, whose error would mislead if the two are swapped. */
static void check_not_a_filter(const list *item) {
  if (!S_ISREG(item->file.st_mode) || is_standard_input(item->path)) {
    return;
  }
  int descriptor = open_input(item->path);
  char head[ISOBLOOM_IDENTIFY_BYTES];
  ssize_t size = pread(descriptor, head, sizeof head, 0);
  close(descriptor);
  if (size > 0 && is_content(isobloom_identify(head, (size_t)size, ISOBLOOM_UNKNOWN), "filter")) {
    fail("%s: this is a filter, not a list (the filter comes before its lists, and isobloom merge "
         "combines filters)",
         item->path);
  }
}

static lists lists_at(const arguments *args, const char *const *paths, size_t count) {
  list *items = allocated(calloc(count + 1, sizeof *items));
  for (size_t i = 0; i < count; i++) {
    items[i] = (list){.path = paths[i], .file = stat_input(paths[i])};
  }
  return (lists){.args = args, .items = items, .count = count};
}

lists lists_open(const arguments *args, bool after_file) {
  size_t named = args->operand_count - after_file;
  lists input = named > 0 ? lists_at(args, args->operands + after_file, named)
                          : lists_at(args, (const char *[]){"-"}, 1);
  for (size_t i = 0; after_file && i < input.count; i++) {
    check_not_same_stream(args->operands[0], &input.items[i]);
    check_not_a_filter(&input.items[i]);
  }
  check_flags(args);
  return input;
}

lists lists_open_exact_for(const lists *members) {
  lists input = lists_at(members->args, members->args->exact_for, members->args->exact_for_count);
  for (const list *item = input.items; item < input.items + input.count; item++) {
    /* The members would use up a stream that they share, and leave nothing to be exact for. */
    bool is_stream = is_standard_input(item->path) || !S_ISREG(item->file.st_mode);
    for (size_t i = 0; is_stream && i < members->count; i++) {
      if (is_same_file(&item->file, &members->items[i].file)) {
        fail("%s: this is both a list and --exact-for", input_name(item->path));
      }
    }
  }
  return input;
}

void lists_close(lists *input) {
  free(input->items);
}

void lists_differ_from_output(const lists *input, const char *path) {
  for (const list *item = input->items; item < input->items + input->count; item++) {
    if (is_also_output(&item->file, path)) {
      fail("%s: this is both a list and the output", input_name(item->path));
    }
  }
}

static void start_progress(const lists *input, const char *label) {
  uint64_t total = 0;
  for (const list *item = input->items; item < input->items + input->count; item++) {
    struct stat file = item->file;
    if (item->copy) {
      (void)fstat(item->copy, &file);
    }
    bool sized = S_ISREG(file.st_mode) && total != ISOBLOOM_UNKNOWN;
    total = sized ? total + (uint64_t)file.st_size : ISOBLOOM_UNKNOWN;
    if (is_dash(item->path) && isatty(STDIN_FILENO)) {
      label = NULL; /* it would overwrite what is being typed */
    }
  }
  progress_start(label, total);
}

static void count_list(const lists *input, list *item, const char *key_type) {
  input_stream file = {.name = input_name(item->path), .descriptor = open_input(item->path)};
  if (S_ISREG(item->file.st_mode)) {
    item->start = lseek(file.descriptor, 0, SEEK_CUR);
  } else {
    const char *folder = input->args->options.temporary_folder;
    file.copy = item->copy = ibf_open_temporary(folder);
    if (file.copy < 0) {
      fail_errno(folder, "create a temporary file in $TMPDIR");
    }
  }
  list_counts counts = {0};
  read_list(&file, input->args, &(list_handler){.key_type = key_type}, &counts);
  close_input(file.descriptor);
  item->counted = true;
  item->keys = counts.keys;
}

uint64_t lists_count(lists *input, const char *key_type, bool pipes_only) {
  uint64_t keys = 0;
  start_progress(input, pipes_only ? "Reading" : "Counting");
  for (list *item = input->items; item < input->items + input->count; item++) {
    if (!pipes_only || !S_ISREG(item->file.st_mode)) {
      count_list(input, item, key_type);
    }
    keys += item->keys;
  }
  progress_end();
  return keys;
}

static void read_item(lists *input, const list *item, const list_handler *handler) {
  input_stream file = {.name = input_name(item->path),
                       .descriptor = item->copy ? item->copy : open_input(item->path)};
  if (item->counted && lseek(file.descriptor, item->start, SEEK_SET) < 0) {
    fail_errno(file.name, "read it a second time");
  }
  uint64_t keys_before = input->counts.keys;
  read_list(&file, input->args, handler, &input->counts);
  close_input(file.descriptor);
  /* A copy cannot change, and may have been counted before the key type was known. */
  if (item->counted && !item->copy && input->counts.keys - keys_before != item->keys) {
    fail("%s: the list changed while it was read. With --capacity it is read only once", file.name);
  }
}

void lists_read(lists *input, const list_handler *handler) {
  if (!handler->key_type) {
    fail("the key type is unknown, as the filter's file does not store it: give --key-type text, "
         "integer, int32, uuid or bytes");
  }
  start_progress(input, handler->label);
  for (size_t i = 0; i < input->count; i++) {
    read_item(input, &input->items[i], handler);
  }
  progress_end();
}
