/* Reading all the lists, once or twice. */
#pragma once

#include "cli/lists/lists.h"

/* First passes, after which lists_read gives the same keys again. */
bool lists_count(lists *all, const char *key_type, uint64_t *keys);
bool lists_drain_pipes(lists *all);

bool lists_read(lists *all, const list_handler *handler);
