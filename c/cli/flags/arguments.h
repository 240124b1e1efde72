/* Reading a command line. */
#pragma once

#include "cli/flags/flags.h"
#include "isobloom_tools.h"

typedef struct arguments {
  const char *given[FLAG_TOTAL];      /* each flag's value, "" if it takes none, NULL if absent */
  isobloom_options options;           /* all but `format` and `hex`, which depend on the file */
  isobloom_list_options list_options; /* all but `key_type`, which is the filter's */
  uint64_t min_keys, save_every;
  const char **operands, **keys;
  size_t operand_count, key_count;
} arguments;

/* `words` follow the command's name. Call arguments_free afterwards, after a failure too. */
bool arguments_parse(arguments *args, const char *command, flag_set allowed, char *const *words);
void arguments_free(arguments *args);
