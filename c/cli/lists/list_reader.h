/* One pass over one list: from its bytes, converted to UTF-8 if need be, to rows. */
#pragma once

#include "cli/files/flow.h"
#include "cli/files/input.h"
#include "cli/flags/arguments.h"
#include "cli/lists/rows.h"

/* What a command does with its lists. A call that it does not need is NULL. */
typedef struct list_handler {
  const char *key_type;
  const char *label;      /* of the progress bar; with NULL there is none */
  bool wants_keyless;     /* otherwise rows with an empty cell are left out */
  bool wants_whole_lines; /* as with --as-written */
  flow (*take_header)(void *context, const char *list_name, isobloom_line header);
  flow (*take_rows)(void *context, const rows *some); /* up to ROWS_AT_ONCE */
  input_hook *before_read;
  void *context;
} list_handler;

typedef struct list_tally {
  uint64_t keys, trimmed;
  sentence first_key;
} list_tally;

typedef struct list_pass {
  const char *name;
  int descriptor;
  FILE *copy; /* takes the bytes as they are read, unless it is NULL */
  const arguments *args;
  const list_handler *handler;
  list_tally tally;
} list_pass;

bool check_encoding(const char *encoding);
flow read_list(list_pass *pass);
