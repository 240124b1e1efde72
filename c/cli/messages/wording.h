/* The library's messages and a user's text, as the command shows them. */
#pragma once

#include "isobloom_tools.h"

typedef struct sentence {
  char text[1024]; /* an error's message, with flags for its options */
} sentence;

/* Where the user does not call an option by its usual flag. */
typedef struct wording {
  const char *format;     /* the flag that gave it, unless that is --from */
  bool in_shell;          /* the capacity and the error rate come from INIT */
  const char *given_rate; /* the library can't print one, so its complaints lack the value */
} wording;

#define FOR_WRITING .format = "--to"

/* The library's message, with the command's flags for the options that it names. */
sentence describe(const isobloom_error *error, wording words);
/* A user's text in quotes, cut if it is long, with nothing in it that a terminal would obey. */
sentence quote(const char *text, size_t size);
sentence quote_word(const char *word);
sentence quote_key(isobloom_key key);
