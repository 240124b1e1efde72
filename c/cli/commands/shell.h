/* isobloom shell */
#pragma once

#include <stdio.h>

#include "isobloom_tools.h"

/* Answers each line of `in` on `out`, and returns whether every line was good. INIT supplies the
 * capacity and error rate of `options`. With `quiet`, only errors are written. */
bool shell_loop(FILE *in, FILE *out, isobloom_options options, bool quiet);
