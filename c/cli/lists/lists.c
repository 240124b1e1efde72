#include "cli/lists/lists.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/files/streams.h"
#include "cli/messages/report.h"
#include "cli/os/same_file.h"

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
static bool check_apart(const char *filter_path, const list *item) {
  if (is_standard_input(filter_path) && is_standard_input(item->path)) {
    return fail("the filter and the list cannot both be standard input");
  }
  struct stat filter;
  return stat_input(filter_path, &filter) &&
         (S_ISREG(filter.st_mode) || !is_same_file(&filter, &item->file) ||
          fail("%s: this is both the filter and a list", input_name(filter_path)));
}

/* Before the FILE is loaded, whose error would mislead if the two are swapped. */
static bool check_order(const list *item) {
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

bool lists_open(lists *all, const arguments *args, bool after_file) {
  size_t named = args->operand_count - after_file;
  size_t count = named > 0 ? named : 1;
  *all = (lists){.args = args, .items = calloc(count, sizeof *all->items)};
  if (!all->items) {
    return fail("out of memory");
  }
  while (all->count < count) {
    list *item = &all->items[all->count];
    item->path = named > 0 ? args->operands[after_file + all->count] : "-";
    all->count++;
    if (!stat_input(item->path, &item->file) ||
        (after_file && !(check_apart(args->operands[0], item) && check_order(item)))) {
      return false;
    }
  }
  return check_flags(args);
}

void lists_close(lists *all) {
  for (size_t i = 0; i < all->count; i++) {
    if (all->items[i].copy) {
      (void)fclose(all->items[i].copy);
    }
  }
  free(all->items);
}

bool lists_differ_from_output(const lists *all, const char *path) {
  for (const list *item = all->items; item < all->items + all->count; item++) {
    if (is_also_output(&item->file, path)) {
      return fail("%s: this is both a list and the output", input_name(item->path));
    }
  }
  return true;
}
