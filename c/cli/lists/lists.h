/* The lists that a command line names. */
#pragma once

#include <sys/stat.h>

#include "cli/flags/arguments.h"
#include "cli/lists/list_reader.h"

typedef struct list {
  const char *path;
  struct stat file;
  bool counted; /* the rest is what that first pass found */
  uint64_t keys;
  off_t start;
  FILE *copy; /* of what can't be read twice */
} list;

typedef struct lists {
  const arguments *args;
  list *items;
  size_t count;
  list_tally tally; /* of lists_read */
} lists;

/* They follow the FILE, if the command has one. Call lists_close afterwards in any case. */
bool lists_open(lists *all, const arguments *args, bool after_file);
void lists_close(lists *all);

/* Refuses a list that writing to `path` would destroy, or feed without end. */
bool lists_differ_from_output(const lists *all, const char *path);
