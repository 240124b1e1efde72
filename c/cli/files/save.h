/* Writing a FILE. */
#pragma once

#include "cli/flags/arguments.h"

typedef struct destination {
  const char *path, *format;
  bool hex;
  bool guards_keys; /* a filter with no keys and no size does not replace one that has keys */
} destination;

/* What -o, --to and --hex say. */
destination output_of(const arguments *args);
const char *destination_name(destination to);

/* These find, before any long work, what would make the write fail. */
bool check_destination(destination to);
bool measure_dump(const isobloom_filter *filter, destination to, uint64_t *bytes);
/* A descriptor is appended to. In a FILE that is read too, the old filter would hide the new. */
bool check_not_appended(const char *output, const char *input);

/* Comes after lock_file, and unlocks. */
bool save_filter(const isobloom_filter *filter, destination to);
